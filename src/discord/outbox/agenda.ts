import { SECOND } from '../../lib/time.js';
import type { Host, Owed } from '../../matches/index.js';
import type { Allowance } from './allowance.js';

/** Boards leave this much of the allowance, so that a notice seldom has to wait for any. */
const KEPT_FROM_BOARDS = 4;
const BOARD_OVERDUE_MS = 40 * SECOND;

/**
 * Chooses the debt to pay next: the most urgent that Discord would take. Notices and reports always go
 * before boards. Panels, which a tap brings up to date anyway, take turns with the rest, and wait
 * while a board is overdue.
 */
export class Agenda {
  /** When each rate-limited channel takes boards again. Until then they keep their places, undrawn. */
  readonly #fullUntil = new Map<string, number>();
  /** What had been spent of the allowance when the last panel was chosen. */
  #spentAtPanel = -1;
  /** Whether the allowance was too small for a board at the last choice. */
  #wasShort = false;

  constructor(
    private readonly host: Pick<Host, 'outbox' | 'now'>,
    private readonly allowance: Allowance,
  ) {}

  holdBoards(channelId: string, until: number): void {
    this.#fullUntil.set(channelId, until);
  }

  /** While answers are `swamped` with pictures, panels and boards all wait. */
  next(busyMatches: readonly number[], swamped = false): Owed | null {
    const { left, spent } = this.allowance;
    this.#wasShort = left <= KEPT_FROM_BOARDS;
    if (swamped) return left > 0 ? this.#find(busyMatches, { messages: true }) : null;
    // A panel is edited by its token, which is outside the allowance.
    const kinds = { panels: true, messages: left > 0, boards: !this.#wasShort };
    let owed = this.#find(busyMatches, kinds);
    // Only another match's debt can take a turn, so that each match's messages keep their order.
    const besides = ({ matchId }: Owed): number[] => [...busyMatches, matchId];
    const overdueBoard = (first: Owed): Owed | null =>
      this.#find(besides(first), { boards: true }, BOARD_OVERDUE_MS);
    if (owed?.debt.kind === 'panel' && left > 0 && (spent === this.#spentAtPanel || overdueBoard(owed)))
      owed = this.#find(besides(owed), { ...kinds, panels: false }) ?? owed;
    if (owed?.debt.kind === 'panel') this.#spentAtPanel = spent;
    return owed;
  }

  /**
   * Whether the last choice passed anything over for want of allowance. The allowance is not read again:
   * if it had grown in between, nothing would come back for what was passed over.
   */
  isHeldUp(busyMatches: readonly number[]): boolean {
    return this.#wasShort && this.#find(busyMatches, { messages: true, boards: true }) !== null;
  }

  #find(
    busyMatches: readonly number[],
    kinds: Parameters<Host['outbox']['next']>[2],
    dueForMs = 0,
  ): Owed | null {
    const now = this.host.now();
    for (const [channelId, until] of this.#fullUntil) if (until <= now) this.#fullUntil.delete(channelId);
    return this.host.outbox.next(now - dueForMs, busyMatches, kinds, [...this.#fullUntil.keys()]);
  }
}
