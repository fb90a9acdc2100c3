import { SECOND } from '../../lib/time.js';
import {
  type Kinds,
  type Outbox,
  type Owner,
  ownerOf,
  type PendingItem,
} from '../../store/tables/discord/outbox.js';
import type { RateBudget } from './rate-budget.js';

/** Boards leave this much of the budget, so that a notice seldom has to wait for any. */
const KEPT_FROM_BOARDS = 4;
const BOARD_OVERDUE_MS = 40 * SECOND;

/**
 * Chooses the item to send next: the most urgent that Discord would take. Notices and reports always go
 * before boards. Panels, which a tap brings up to date anyway, take turns with the rest, and wait
 * while a board is overdue.
 */
export class Scheduler {
  /** When each rate-limited channel takes boards again. Until then they keep their places, undrawn. */
  readonly #fullUntil = new Map<string, number>();
  /** The channel of each board that is being sent, by match. */
  readonly #boardsUnderWay = new Map<number, string>();
  /** What had been spent of the budget when the last panel was chosen. */
  #spentAtPanel = -1;
  /** Whether the budget was too small for a board at the last choice. */
  #wasShort = false;

  constructor(
    private readonly outbox: Outbox,
    private readonly now: () => number,
    private readonly budget: RateBudget,
  ) {}

  holdBoards(channelId: string, until: number): void {
    this.#fullUntil.set(channelId, until);
  }

  /** A channel's boards go one at a time. Any that were drawn together would all be wasted if the channel were full. */
  startBoard(matchId: number, channelId: string): void {
    this.#boardsUnderWay.set(matchId, channelId);
  }

  /** Call whenever an item of the match has been tried. */
  finish(matchId: number): void {
    this.#boardsUnderWay.delete(matchId);
  }

  /** While the render queue is `overloaded`, panels and boards all wait. */
  next(busy: readonly Owner[], overloaded = false): PendingItem | null {
    const { left, spent } = this.budget;
    this.#wasShort = left <= KEPT_FROM_BOARDS;
    if (overloaded) return left > 0 ? this.#find(busy, { messages: true }) : null;
    // A panel is edited by its token, which is outside the budget.
    const kinds = { panels: true, messages: left > 0, boards: !this.#wasShort };
    let pending = this.#find(busy, kinds);
    // Only another match's item can take a turn, so that each match's messages keep their order.
    const besides = (first: PendingItem): Owner[] => [...busy, ownerOf(first)];
    const overdueBoard = (first: PendingItem): PendingItem | null =>
      this.#find(besides(first), { boards: true }, BOARD_OVERDUE_MS);
    if (pending?.item.kind === 'panel' && left > 0 && (spent === this.#spentAtPanel || overdueBoard(pending)))
      pending = this.#find(besides(pending), { ...kinds, panels: false }) ?? pending;
    if (pending?.item.kind === 'panel') this.#spentAtPanel = spent;
    return pending;
  }

  /**
   * Whether the last choice skipped anything for lack of budget. The budget is not read again:
   * if it had grown in between, nothing would come back for what was skipped.
   */
  isHeldUp(busy: readonly Owner[]): boolean {
    return this.#wasShort && this.#find(busy, { messages: true, boards: true }) !== null;
  }

  #find(busy: readonly Owner[], kinds: Kinds, dueForMs = 0): PendingItem | null {
    const now = this.now();
    for (const [channelId, until] of this.#fullUntil) if (until <= now) this.#fullUntil.delete(channelId);
    const heldChannels = [...this.#fullUntil.keys(), ...this.#boardsUnderWay.values()];
    return this.outbox.next(now - dueForMs, busy, kinds, heldChannels);
  }
}
