import { MINUTE, SECOND } from '../../../src/lib/time.js';
import { type AnsweredRequest, type Message, textOf } from '../../../src/sandbox/index.js';
import { movesShownBy, type SeededMatch } from './seeded-match.js';

/** The bot pings nobody who tapped more recently than this. */
const AT_BOARD_MS = MINUTE;
/** One window of Discord's limit, which may already be spent when a notice falls due. */
const NOTICE_GRACE_MS = SECOND;
const TOO_MANY_REQUESTS = 429;

interface Delivery {
  readonly at: number;
  readonly count: number;
}

/** A turn of which its player had to be told. */
export interface Notice {
  readonly waitMs: number;
  /** Board edits, of any match, that reached Discord while it was overdue. */
  readonly passedBy: number;
}

/** What reached Discord and when, by `performance.now`, to be held against what the players did. */
export class DeliveryLog {
  reports = 0;
  refreshes = 0;
  rateLimited = 0;
  readonly #byBoard: Map<string, { edits: Delivery[]; pings: Delivery[] }>;
  readonly #editTimes: number[] = [];

  constructor(
    private readonly matches: readonly SeededMatch[],
    private readonly onPing: (userId: string) => void,
  ) {
    this.#byBoard = new Map(matches.map(({ boardId }) => [boardId, { edits: [], pings: [] }]));
  }

  get boardEdits(): number {
    return this.#editTimes.length;
  }

  note({ method, path, status, response }: AnsweredRequest): void {
    if (status === TOO_MANY_REQUESTS) this.rateLimited++;
    if (status !== 200 || !/\/messages(\/[^/]+)?$/.test(path) || method === 'GET') return;
    const [message, at] = [response as Message, performance.now()];
    const board = this.#byBoard.get(message.id);
    // A thread has its board's id.
    const thread = this.#byBoard.get(message.channel_id);
    const [, turn] = /your turn \(move (\d+)\)/.exec(textOf(message)) ?? [];
    if (path.startsWith('/webhooks')) this.refreshes++;
    else if (board) {
      board.edits.push({ at, count: movesShownBy(message) });
      this.#editTimes.push(at);
    } else if (thread && turn) {
      thread.pings.push({ at, count: Number(turn) - 1 });
      for (const { id } of message.mentions) this.onPing(id);
    } else if (thread && /^Move \d+ ⚔️/.test(textOf(message))) this.reports++;
  }

  /** For each move, the time from its tap until the public board showed it. Infinite if it never did. */
  boardLags(): number[] {
    return this.matches.flatMap(({ boardId, moves }) => {
      const edits = this.#byBoard.get(boardId)?.edits ?? [];
      return moves.map(({ at, count }) => (edits.find((edit) => edit.count >= count)?.at ?? Infinity) - at);
    });
  }

  /** Worked out from the taps alone, so that a ping which never came still counts. */
  notices(until: number): Notice[] {
    return this.matches.flatMap(({ boardId, moves, taps, isOver }) =>
      moves.slice(0, isOver ? -1 : undefined).flatMap(({ at, count }) => {
        const mover = taps.find(({ sentAt }) => sentAt === at)?.userId;
        const ownTaps = taps.filter(({ userId }) => userId !== mover).map(({ sentAt }) => sentAt);
        const lastTap = ownTaps.findLast((sentAt) => sentAt < at) ?? -Infinity;
        const dueAt = Math.max(at, lastTap + AT_BOARD_MS);
        const ping = this.#byBoard.get(boardId)?.pings.find((each) => each.count === count);
        const endedAt = ping?.at ?? ownTaps.find((sentAt) => sentAt > at) ?? until;
        if (!ping && endedAt <= dueAt) return [];
        const passedBy = this.#editTimes.filter((time) => time > dueAt + NOTICE_GRACE_MS && time < endedAt);
        return [{ waitMs: endedAt - dueAt, passedBy: passedBy.length }];
      }),
    );
  }
}
