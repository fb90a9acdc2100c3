import type { Sql } from '../../sql.js';
import { type AnyItem, KINDS, keyOf, type OutboxItem, type ServerItem } from './outbox-items.js';

const BOARD_PRIORITY = KINDS.indexOf('board');

/** Which items to look at. `messages` are all that are neither panels nor boards. */
export type Kinds = Readonly<Partial<Record<'panels' | 'messages' | 'boards', boolean>>>;

const ALL_KINDS: Kinds = { panels: true, messages: true, boards: true };
const queries = new Map<string, string>();

/** With the priorities listed, each takes one short look into the index, however much is pending. */
function nextQuery({ panels, messages, boards }: Kinds): string {
  const priorities = KINDS.flatMap((kind, priority) =>
    (kind === 'panel' ? panels : kind === 'board' ? boards : messages) ? [priority] : [],
  ).join();
  const query =
    queries.get(priorities) ??
    `SELECT id, matchId, guildId, payload, queuedAt, revision, failures, sending FROM outbox AS this
     WHERE priority IN (${priorities}) AND dueAt <= ? AND NOT instr(?, ' ' || ifnull(matchId, guildId) || ' ')
       AND CASE
         WHEN kind = 'post' THEN NOT EXISTS
           (SELECT 1 FROM outbox WHERE matchId = this.matchId AND kind = 'post' AND id < this.id)
         WHEN kind = 'board' THEN NOT EXISTS
           (SELECT 1 FROM matchChannels WHERE matchId = this.matchId AND instr(?, ' ' || channelId || ' '))
         WHEN priority > ${BOARD_PRIORITY} THEN NOT EXISTS
           (SELECT 1 FROM outbox WHERE matchId = this.matchId AND kind = 'board' AND dueAt <= ?)
         ELSE 1 END
     ORDER BY priority, dueAt, id LIMIT 1`;
  queries.set(priorities, query);
  return query;
}

/** A message about to be sent, noted so that it can be found if the answer is lost. */
export interface Sending {
  readonly channelId: string;
  readonly content: string;
  readonly occasion: string;
  readonly at: number;
}

/** A match's id, or a server's. One item of each is sent at a time. */
export type Owner = number | string;

interface Pending {
  readonly id: number;
  readonly queuedAt: number;
  /** Rises each time that the item is enqueued again. */
  readonly revision: number;
  readonly failures: number;
  readonly sending: Sending | null;
}

export interface PendingForMatch extends Pending {
  readonly matchId: number;
  readonly guildId: null;
  readonly item: OutboxItem;
}

export interface PendingForServer extends Pending {
  readonly matchId: null;
  readonly guildId: string;
  readonly item: ServerItem;
}

/** An item as it waits in the outbox. */
export type PendingItem = PendingForMatch | PendingForServer;

export function ownerOf(pending: PendingItem): Owner {
  return pending.matchId === null ? pending.guildId : pending.matchId;
}

type PendingRow = Omit<PendingItem, 'item' | 'sending'> & {
  readonly payload: string;
  readonly sending: string | null;
};

/** What has been committed but not yet sent to Discord. */
export class Outbox {
  constructor(private readonly sql: Sql) {}

  /** Resolves once every commit so far is on disk. Nobody may be told of one before then. */
  flushed(): Promise<void> {
    return this.sql.flushed();
  }

  enqueue(matchId: number, item: OutboxItem, dueAt: number): void {
    this.#enqueue(matchId, null, item, dueAt);
  }

  enqueueForServer(guildId: string, item: ServerItem, dueAt: number): void {
    this.#enqueue(null, guildId, item, dueAt);
  }

  #enqueue(matchId: number | null, guildId: string | null, item: AnyItem, dueAt: number): void {
    this.sql.run(
      `INSERT INTO outbox (matchId, guildId, kind, key, priority, payload, queuedAt, dueAt) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET payload = excluded.payload, queuedAt = excluded.queuedAt,
         dueAt = min(dueAt, excluded.dueAt), revision = revision + 1`,
      ...[
        matchId,
        guildId,
        item.kind,
        keyOf(item),
        KINDS.indexOf(item.kind),
        JSON.stringify(item),
        dueAt,
        dueAt,
      ],
    );
  }

  cancel(matchId: number, item: OutboxItem): void {
    this.sql.run(
      'DELETE FROM outbox WHERE matchId = ? AND kind = ? AND key = ?',
      matchId,
      item.kind,
      keyOf(item),
    );
  }

  cancelForServer(guildId: string, item: ServerItem): void {
    const query = 'DELETE FROM outbox WHERE guildId = ? AND kind = ? AND key = ?';
    this.sql.run(query, guildId, item.kind, keyOf(item));
  }

  /** Whether a server's pending item has been enqueued more than once. */
  wasEnqueuedAgain(guildId: string, item: ServerItem): boolean {
    const query = 'SELECT 1 FROM outbox WHERE guildId = ? AND kind = ? AND key = ? AND revision > 0';
    return this.sql.get(query, guildId, item.kind, keyOf(item)) !== null;
  }

  /**
   * The most urgent item that is due, outside the given matches and servers. A match's posts keep their order,
   * and what is less urgent than its board waits for that. No board is given for a held channel.
   */
  next(
    now: number,
    busy: readonly Owner[],
    kinds = ALL_KINDS,
    heldChannels: readonly string[] = [],
  ): PendingItem | null {
    // A list as text is searched in place, where `IN` would build a table at every call.
    const lists = [busy, heldChannels].map((ids) => ` ${ids.join(' ')} `);
    const row = this.sql.get<PendingRow>(nextQuery(kinds), now, ...lists, now);
    if (!row) return null;
    const { payload, sending, ...rest } = row;
    try {
      const parsed = { item: JSON.parse(payload), sending: sending === null ? null : JSON.parse(sending) };
      return { ...rest, ...parsed } as PendingItem;
    } catch {
      // One damaged row must not hold up every other match.
      this.sql.run('DELETE FROM outbox WHERE id = ?', row.id);
      return this.next(now, busy, kinds, heldChannels);
    }
  }

  /** The tournaments' matches, of those made since a time, that wait for their first board or their thread. */
  listUnposted(since: number): { channelId: string; dueAt: number }[] {
    return this.sql.all(
      `SELECT channelId, outbox.dueAt FROM outbox JOIN matches ON matches.id = matchId JOIN matchChannels USING (matchId)
       WHERE priority IN (${KINDS.indexOf('thread')}, ${BOARD_PRIORITY}) AND failures = 0
         AND tournamentId IS NOT NULL AND createdAt > ? AND threadId IS NULL AND (kind = 'thread' OR boardId IS NULL)`,
      since,
    );
  }

  markSending({ id }: PendingItem, sending: Sending | null): void {
    this.sql.run('UPDATE outbox SET sending = ? WHERE id = ?', sending && JSON.stringify(sending), id);
  }

  /** An item that was enqueued again in the meantime stays, to be sent again. */
  markDone({ id, revision }: PendingItem): void {
    if (this.sql.run('DELETE FROM outbox WHERE id = ? AND revision = ?', id, revision) > 0) return;
    this.sql.run('UPDATE outbox SET sending = NULL, failures = 0 WHERE id = ?', id);
  }

  postpone({ id, matchId, revision, item }: PendingItem, dueAt: number, failures: number): void {
    const query = 'UPDATE outbox SET failures = ?, dueAt = iif(revision = ?, ?, dueAt) WHERE id = ?';
    this.sql.run(query, failures, revision, dueAt, id);
    // Later posts wait for this one anyway, and need not be passed over at every look until then.
    if (item.kind !== 'post') return;
    this.sql.run(
      "UPDATE outbox SET dueAt = (SELECT dueAt FROM outbox WHERE id = ?) WHERE matchId = ? AND kind = 'post' AND id > ?",
      id,
      matchId,
      id,
    );
  }

  /** Makes all of a match's pending items due now. */
  makeAllDue(matchId: number, now: number): void {
    this.sql.run('UPDATE outbox SET dueAt = min(dueAt, ?) WHERE matchId = ?', now, matchId);
  }

  /** Makes every item that has failed in a server due now. */
  retryIn(guildId: string, now: number): void {
    const query =
      'UPDATE outbox SET dueAt = min(dueAt, ?) WHERE failures > 0 AND (guildId = ? OR matchId IN (SELECT matchId FROM matchChannels WHERE guildId = ?))';
    this.sql.run(query, now, guildId, guildId);
  }

  /** Makes an item due now, if it is pending. */
  makeDue(matchId: number, item: OutboxItem, now: number): void {
    const query = 'UPDATE outbox SET dueAt = min(dueAt, ?) WHERE matchId = ? AND kind = ? AND key = ?';
    this.sql.run(query, now, matchId, item.kind, keyOf(item));
  }

  /** Whether another public message of the same match has failed and is still pending. */
  hasOtherPublicFailure({ id, matchId }: PendingItem): boolean {
    const query =
      "SELECT 1 FROM outbox WHERE matchId = ? AND kind IN ('board', 'post') AND failures > 0 AND id != ?";
    return this.sql.get(query, matchId, id) !== null;
  }

  isPending(matchId: number, item: OutboxItem): boolean {
    const query = 'SELECT 1 FROM outbox WHERE matchId = ? AND kind = ? AND key = ?';
    return this.sql.get(query, matchId, item.kind, keyOf(item)) !== null;
  }

  /** Drops what is pending for a seat that no longer exists. */
  cancelForSeat(matchId: number, seat: string): void {
    this.sql.run('DELETE FROM outbox WHERE matchId = ? AND key = ?', matchId, seat);
  }

  /** Call while the person's seats still name them. The text of a message that is on its way may hold their name. */
  erase(userId: string): void {
    for (const query of [
      'DELETE FROM outbox WHERE (matchId, key) IN (SELECT matchId, seat FROM seats WHERE userId = ?)',
      'UPDATE outbox SET sending = NULL WHERE matchId IN (SELECT matchId FROM seats WHERE userId = ?)',
      "DELETE FROM outbox WHERE kind = 'farewell' AND key = ?",
      "DELETE FROM outbox WHERE guildId IS NOT NULL AND json_valid(payload) AND payload ->> 'userId' = ?",
    ])
      this.sql.run(query, userId);
    // A server's message may name anyone. Its nonce still catches a repeat.
    this.sql.run('UPDATE outbox SET sending = NULL WHERE guildId IS NOT NULL AND sending IS NOT NULL');
  }

  /** Whether a notice for the seat could be on its way, or have arrived without our knowing. */
  mayBeNotifying(matchId: number, seat: string, now: number): boolean {
    const query =
      "SELECT 1 FROM outbox WHERE matchId = ? AND kind = 'notice' AND key = ? AND (dueAt <= ? OR sending IS NOT NULL)";
    return this.sql.get(query, matchId, seat, now) !== null;
  }

  countDue(by: number): number {
    return this.sql.column<number>('SELECT count(*) FROM outbox WHERE dueAt <= ?', by)[0] ?? 0;
  }
}
