import { setTimeout as sleep } from 'node:timers/promises';
import { InteractionResponseType as Callback } from 'discord-api-types/v10';
import { formatMove } from '../../../src/games/assault/input/notation.js';
import { isHex, opposite, type Side } from '../../../src/games/assault/rules/board.js';
import { type Battle, playMove } from '../../../src/games/assault/rules/match.js';
import { SECOND } from '../../../src/lib/time.js';
import { type MatchSummary, playerAt } from '../../../src/matches/summary.js';
import {
  buttonsOf,
  type Message,
  type Outcome,
  type SandboxUser,
  selectsOf,
  textOf,
} from '../../../src/sandbox/index.js';
import type { Chance } from '../../soak/chance.js';
import { chooseMove } from './templates.js';

const ATTACK_ONE_IN = 4;
/** The piece that moved stays picked, so going on with it is one tap and any other piece two. */
const SAME_PIECE_ONE_IN = 2;
const MOVE_BUTTON = /^. (Attack )?[A-J]\d+\??$/u;
const PATIENCE_MS = 10 * SECOND;
const LOOK_EVERY_MS = 5;
const MOST_PICKS = 20;

/** One tap, timed by `performance.now`. */
export interface Tap {
  readonly userId: string;
  readonly sentAt: number;
  /** Until the new picture was there, even after a deferral. Infinite if it never came. */
  readonly waitMs: number;
  readonly wasDeferred: boolean;
}

/** How many moves a picture comes after, as its alt text says. */
export function movesShownBy({ attachments }: Message): number {
  const [, next, made] = /Move (\d+)\.|(\d+) moves\./.exec(attachments[0]?.description ?? '') ?? [];
  return next ? Number(next) - 1 : Number(made);
}

/** Two people at one match, who play by the controls that Discord shows them, or else by typing. */
export class SeededMatch {
  readonly matchId: number;
  readonly taps: Tap[] = [];
  /** When each move that the bot took was tapped, and how many had then been made. */
  readonly moves: { readonly at: number; readonly count: number; readonly isFight: boolean }[] = [];
  toMove: Side;
  movesMade: number;
  isOver = false;
  readonly #panelIds: Record<Side, string | null> = { south: null, north: null };

  constructor(
    info: MatchSummary,
    readonly boardId: string,
    readonly users: Record<Side, SandboxUser>,
    private readonly chance: Chance,
    /** Players who type their moves follow the battle here, in place of reading its picture. */
    private battle: Battle | null,
  ) {
    this.matchId = info.id;
    this.toMove = playerAt(info, 'south')?.waiting ? 'south' : 'north';
    this.movesMade = info.turn;
  }

  get board(): Message {
    const board = this.users.south.message(this.boardId);
    if (!board) throw new Error(`Match ${this.matchId} has lost its board`);
    return board;
  }

  /** The side's latest panel, as it is now. */
  panel(side: Side): Message | undefined {
    return this.users[side].message(this.#panelIds[side] ?? '');
  }

  open(side: Side, sentAt = performance.now()): Promise<Message> {
    return this.#tap(side, sentAt, (user) => user.click(this.board, 'My board'));
  }

  async resign(): Promise<void> {
    const { south } = this.users;
    const { message } = await south.command(this.board.channel_id, 'assault resign');
    if (message) await south.click(message, 'Yes, resign');
    this.isOver = true;
  }

  /** The first tap is timed from `dueAt`, so that a late driver cannot flatter the bot. */
  async move(dueAt = performance.now(), { afresh = false } = {}): Promise<void> {
    const side = this.toMove;
    const answer = await (this.battle
      ? this.#type(side, this.battle, dueAt)
      : this.#click(side, dueAt, afresh));
    const at = this.taps.at(-1)?.sentAt ?? dueAt;
    if (movesShownBy(answer) !== this.movesMade + 1)
      throw new Error(`Match ${this.matchId} did not take a move: ${textOf(answer)}`);
    this.moves.push({ at, count: ++this.movesMade, isFight: /^⚔️/m.test(textOf(answer)) });
    this.toMove = opposite(side);
    this.isOver = selectsOf(answer).length === 0;
  }

  #type(side: Side, battle: Battle, dueAt: number): Promise<Message> {
    const move = chooseMove(battle, side, this.chance);
    const played = playMove(battle, side, move);
    if (played.ok) this.battle = played.value;
    return this.#tap(side, dueAt, (user) =>
      user.command(this.board.channel_id, 'assault move', { move: formatMove(move) }),
    );
  }

  async #click(side: Side, dueAt: number, afresh: boolean): Promise<Message> {
    const tapsBefore = this.taps.length;
    const sentAt = (): number => (this.taps.length === tapsBefore ? dueAt : performance.now());
    let panel = (!afresh && this.panel(side)) || (await this.open(side, sentAt()));
    const attacks = this.chance.oneIn(ATTACK_ONE_IN);
    let label = this.chance.oneIn(SAME_PIECE_ONE_IN) ? this.#chooseButton(panel, attacks) : undefined;
    for (let picks = 0; label === undefined; picks++) {
      if (picks === MOST_PICKS) throw new Error(`Match ${this.matchId} offers no move: ${textOf(panel)}`);
      panel = await this.#pick(side, panel, attacks && picks === 0, sentAt());
      label = this.#chooseButton(panel, attacks || picks > 2);
    }
    const [shown, chosen] = [panel, label];
    return this.#tap(side, sentAt(), (user) => user.click(shown, chosen));
  }

  #pick(side: Side, panel: Message, attacks: boolean, sentAt: number): Promise<Message> {
    const options =
      selectsOf(panel).find(({ placeholder }) => /piece/.test(placeholder ?? ''))?.options ?? [];
    const pieces = options.filter(({ value }) => isHex(value));
    // The menu lists the pieces that can attack first.
    const piece = attacks ? pieces[0] : this.chance.pick(pieces);
    return this.#tap(side, sentAt, (user) => user.select(panel, /piece/, [piece?.value ?? '']));
  }

  /** A panel that has not been refreshed yet has every move disabled, and so leads to a pick. */
  #chooseButton(panel: Message, attacks: boolean): string | undefined {
    const labels = buttonsOf(panel).flatMap(({ label = '', disabled }) =>
      !disabled && MOVE_BUTTON.test(label) ? [label] : [],
    );
    const steps = labels.filter((label) => !label.includes('Attack'));
    const attack = attacks ? labels.find((label) => label.includes('Attack')) : undefined;
    return attack ?? (steps.length > 0 ? this.chance.pick(steps) : undefined);
  }

  async #tap(side: Side, sentAt: number, tap: (user: SandboxUser) => Promise<Outcome>): Promise<Message> {
    const user = this.users[side];
    const { callbackType, message } = await tap(user);
    let answer = message;
    if (message && callbackType === Callback.DeferredMessageUpdate) {
      while (user.message(message.id) === message && performance.now() < sentAt + PATIENCE_MS)
        await sleep(LOOK_EVERY_MS);
      answer = user.message(message.id) === message ? undefined : user.message(message.id);
    }
    const wasDeferred =
      callbackType === Callback.DeferredMessageUpdate ||
      callbackType === Callback.DeferredChannelMessageWithSource;
    const waitMs = answer?.attachments.length ? performance.now() - sentAt : Infinity;
    this.taps.push({ userId: user.id, sentAt, waitMs, wasDeferred });
    if (!answer || waitMs === Infinity) throw new Error(`A tap in match ${this.matchId} got no picture`);
    this.#panelIds[side] = answer.id;
    return answer;
  }
}
