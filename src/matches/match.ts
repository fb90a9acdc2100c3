import { type Pace, TIME_BANKS, type Timing } from '../kit/clock.js';
import { type Level, parseLevel } from '../kit/computer.js';
import type { Game } from '../kit/game.js';
import type { Lesson } from '../kit/lesson.js';
import { sideOfRole } from '../kit/roles.js';
import type { Settings } from '../kit/rules.js';
import type { MatchChannel } from '../store/tables/channels.js';
import type { MatchRow, SeatRow } from '../store/tables/matches.js';
import type { Context } from './context.js';
import { DamagedMatch } from './damaged-match.js';
import type { Cause, MatchEvent, PrivateFact, PublicFact } from './events.js';
import { StateKeeper } from './play/state.js';
import { parseStoredTerms, type Terms, timingOf } from './terms.js';

export function sideOf({ role }: SeatRow): string {
  return sideOfRole(role);
}

/** One match, loaded for the length of one transaction. It never leaves the host. */
export class Match {
  readonly terms: Terms;
  readonly game: Game;
  readonly pace: Pace;
  readonly settings: Settings;
  /** Set if the match is its game's lesson. */
  readonly lesson: Lesson | null;
  /** Set for a team match, which begins in a lobby. */
  readonly lobbyLevel: Level | null;
  readonly seats: SeatRow[];
  readonly state: StateKeeper;
  /** While its server is unreachable, the clock time at which that began. */
  readonly stoppedAt: number | null;
  readonly events: MatchEvent[] = [];
  /** Seats that were given up. Their rows are deleted once the listeners have been told. */
  readonly vacatedSeats: SeatRow[] = [];
  channel: MatchChannel;
  /** The request that is being carried out. Null while time-outs are applied. */
  cause: Cause | null = null;
  readonly #storedRow: MatchRow;
  readonly #storedSeats: Map<SeatRow, SeatRow>;

  constructor(
    readonly context: Context,
    readonly row: MatchRow,
  ) {
    const terms = parseStoredTerms(context.games, row);
    if (!terms) throw new DamagedMatch(row.id);
    const { game, pace, settings } = terms;
    this.terms = terms;
    this.game = game;
    this.pace = pace;
    this.settings = settings;
    this.lesson = (row.practice === 'lesson' && game.lesson) || null;
    this.lobbyLevel = parseLevel(row.lobbyLevel);
    this.seats = context.store.matches.seats(row.id);
    this.#storedRow = { ...row };
    this.#storedSeats = new Map(this.seats.map((seat) => [seat, { ...seat }]));
    const { stoppedAt, ...channel } = context.store.channels.get(row.id);
    this.stoppedAt = stoppedAt;
    this.channel = channel;
    this.state = new StateKeeper(context.store.log, game, row, settings);
  }

  static load(context: Context, id: number): Match | null {
    const row = context.store.matches.get(id);
    return row && new Match(context, row);
  }

  get timing(): Timing {
    // No turn of practice is ever played for its player, in any game.
    return this.row.practice ? TIME_BANKS.untimed : timingOf(this.terms);
  }

  get isBothSides(): boolean {
    return this.row.practice === 'both-sides';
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

  /** Someone who plays both sides is in the first seat that is awaited. */
  seatOf(userId: string): SeatRow | null {
    const own = this.seats.filter((seat) => seat.userId === userId);
    return own.find(({ waiting }) => waiting) ?? own[0] ?? null;
  }

  opponentsOf(seat: SeatRow): SeatRow[] {
    return this.seats.filter((other) => sideOf(other) !== sideOf(seat));
  }

  /** The other people on a seat's side. */
  matesOf(seat: SeatRow): SeatRow[] {
    return this.people.filter((other) => other !== seat && sideOf(other) === sideOf(seat));
  }

  addSeat(seat: SeatRow): void {
    this.context.store.matches.insertSeat(seat);
    this.seats.push(seat);
    this.#storedSeats.set(seat, { ...seat });
    this.emit({ type: 'seat-taken', seat: seat.seat });
  }

  removeSeat(seat: SeatRow): void {
    this.seats.splice(this.seats.indexOf(seat), 1);
    this.vacatedSeats.push(seat);
    this.emit({ type: 'seat-left', seat: seat.seat, userId: seat.userId, wasUnderWay: this.isUnderWay });
  }

  /** An event carries the present version, so call `raiseVersion` first if the change is a public one. */
  emit(fact: PublicFact): void {
    this.events.push({ ...fact, audience: 'everyone', version: this.row.version, cause: this.cause });
  }

  emitTo(seats: readonly SeatRow[], fact: PrivateFact): void {
    if (seats.length === 0) return;
    const audience = seats.map(({ seat }) => seat);
    this.events.push({ ...fact, audience, version: this.row.version, cause: this.cause });
  }

  /** Call for a change that everyone can see, and for no other: the version is public. */
  raiseVersion(): void {
    this.row.version++;
    this.emit({ type: 'changed' });
  }

  /** Call once, at the end of the transaction. */
  save(): void {
    const { matches } = this.context.store;
    matches.update(this.#storedRow, this.row);
    for (const seat of this.seats) matches.updateSeat(this.#storedSeats.get(seat) ?? seat, seat);
  }
}
