import { PACES, type Pace, type Timing } from '../kit/clock.js';
import { LEVELS, type Level } from '../kit/computer.js';
import type { Game } from '../kit/game.js';
import { parseSettings } from '../kit/options.js';
import { sideOfRole } from '../kit/roles.js';
import type { Settings } from '../kit/rules.js';
import type { Debt, Occasion } from '../store/tables/debts.js';
import type { MatchRow, SeatRow } from '../store/tables/matches.js';
import type { Context } from './context.js';
import { DamagedMatch } from './damaged-match.js';
import { ANSWER_GRACE_MS } from './limits.js';
import { StateKeeper } from './play/state.js';

function settingsOf(game: Game, { id, settings }: MatchRow): Settings {
  try {
    const parsed = parseSettings(game.options ?? [], JSON.parse(settings));
    if (parsed.ok) return parsed.value;
  } catch {
    // Reported below, without the stored text.
  }
  throw new DamagedMatch(id);
}

export function sideOf({ role }: SeatRow): string {
  return sideOfRole(role);
}

/** One match, loaded for the length of one transaction. It never leaves the host. */
export class Match {
  readonly game: Game;
  readonly pace: Pace;
  readonly settings: Settings;
  /** Set for a team match, which begins in a lobby. */
  readonly lobbyLevel: Level | null;
  readonly seats: SeatRow[];
  readonly state: StateKeeper;
  /** While its server is out of reach, the clock time at which that began. */
  readonly stoppedAt: number | null;
  /** The seat whose request this is. Its answer will show whatever standing orders then bring about. */
  requester: SeatRow | null = null;
  /** The request is a click on the public board, whose answer will bring that up to date. */
  isAnsweredOnBoard = false;

  constructor(
    readonly context: Context,
    readonly row: MatchRow,
  ) {
    const game = context.games.find(({ id }) => id === row.game);
    const pace = PACES.find((known) => known === row.pace);
    if (!game || !pace) throw new DamagedMatch(row.id);
    this.game = game;
    this.pace = pace;
    this.settings = settingsOf(game, row);
    this.lobbyLevel = LEVELS.find((known) => known === row.lobbyLevel) ?? null;
    this.seats = context.store.matches.seats(row.id);
    this.stoppedAt = context.store.guilds.stoppedAtOfMatch(row.id);
    this.state = new StateKeeper(context.store.log, game, row, this.settings);
  }

  static load(context: Context, id: number): Match | null {
    const row = context.store.matches.get(id);
    return row && new Match(context, row);
  }

  get timing(): Timing {
    const usual = this.game.timing[this.pace];
    const { turnMs } = this.row;
    return turnMs === null ? usual : { ...usual, clock: { kind: 'deadline', turnMs } };
  }

  get isUnderWay(): boolean {
    return this.row.stage === 'setup' || this.row.stage === 'play';
  }

  /** One side has nobody but the computer. */
  get isAgainstComputer(): boolean {
    return this.seats.some((seat) => seat.level !== null && this.matesOf(seat).length === 0);
  }

  get people(): SeatRow[] {
    return this.seats.filter(({ level }) => level === null);
  }

  seatOf(userId: string): SeatRow | null {
    return this.seats.find((seat) => seat.userId === userId) ?? null;
  }

  opponentsOf(seat: SeatRow): SeatRow[] {
    return this.seats.filter((other) => sideOf(other) !== sideOf(seat));
  }

  /** The other people on a seat's side. */
  matesOf(seat: SeatRow): SeatRow[] {
    return this.people.filter((other) => other !== seat && sideOf(other) === sideOf(seat));
  }

  /** Nothing is owed to a seat with no person in it, nor to the audience of a match played in DMs. */
  owe(debt: Debt, delayMs = 0): void {
    const { store, now } = this.context;
    if ('seat' in debt && !this.seats.some(({ seat, userId }) => seat === debt.seat && userId !== null))
      return;
    const isForAudience =
      debt.kind === 'board' || debt.kind === 'thread' || (debt.kind === 'post' && debt.post.type === 'news');
    if (isForAudience && store.addresses.venue(this.row.id).guildId === null) return;
    store.outbox.owe(this.row.id, debt, now() + delayMs);
  }

  /** Something public has changed, so the board and every open panel are behind. */
  announce(actor: SeatRow | null = null): void {
    this.row.version++;
    this.owe({ kind: 'board' }, this.isAnsweredOnBoard ? ANSWER_GRACE_MS : 0);
    for (const seat of this.seats)
      this.owe(
        { kind: 'panel', seat: seat.seat },
        seat === actor || seat === this.requester ? ANSWER_GRACE_MS : 0,
      );
  }

  /** Call after `announce`. */
  notify(seat: SeatRow, occasion: Occasion): void {
    const delayMs = seat === this.requester && occasion === 'turn' ? ANSWER_GRACE_MS : 0;
    this.owe({ kind: 'notice', seat: seat.seat, occasion, version: this.row.version }, delayMs);
  }

  /** Call after `announce`, once for each. */
  tell(text: string): void {
    this.owe({ kind: 'post', key: `news ${this.row.version}`, post: { type: 'news', text } });
  }

  save(): void {
    this.context.store.matches.save(this.row, this.seats);
  }
}
