import type { Sql } from '../sql.js';
import { type Debt, KINDS, keyOf } from './debts.js';

const BOARD_PRIORITY = KINDS.indexOf('board');

/** Which debts to look at. `messages` are all that are neither panels nor boards. */
export type Kinds = Readonly<Partial<Record<'panels' | 'messages' | 'boards', boolean>>>;

const ALL_KINDS: Kinds = { panels: true, messages: true, boards: true };
const queries = new Map<string, string>();

/** Listing the priorities lets each be one short look into the index, however much is owed. */
function nextQuery({ panels, messages, boards }: Kinds): string {
  const priorities = KINDS.flatMap((kind, priority) =>
    (kind === 'panel' ? panels : kind === 'board' ? boards : messages) ? [priority] : [],
  ).join();
  const query =
    queries.get(priorities) ??
    `SELECT id, matchId, payload, owedAt, revision, failures, sending FROM owed AS this
     WHERE priority IN (${priorities}) AND dueAt <= ? AND matchId NOT IN (SELECT value FROM json_each(?))
       AND CASE
         WHEN kind = 'post' THEN NOT EXISTS
           (SELECT 1 FROM owed WHERE matchId = this.matchId AND kind = 'post' AND id < this.id)
         WHEN kind = 'board' THEN NOT EXISTS
           (SELECT 1 FROM venues WHERE matchId = this.matchId AND channelId IN (SELECT value FROM json_each(?)))
         WHEN priority > ${BOARD_PRIORITY} THEN NOT EXISTS
           (SELECT 1 FROM owed WHERE matchId = this.matchId AND kind = 'board' AND dueAt <= ?)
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

export interface Owed<D extends Debt = Debt> {
  readonly id: number;
  readonly matchId: number;
  readonly debt: D;
  readonly owedAt: number;
  readonly revision: number;
  readonly failures: number;
  readonly sending: Sending | null;
}

type OwedRow = Omit<Owed, 'debt' | 'sending'> & { readonly payload: string; readonly sending: string | null };

export class Outbox {
  constructor(private readonly sql: Sql) {}

  /** Resolves once every commit so far is on disk. Nobody may be told of one before then. */
  flushed(): Promise<void> {
    return this.sql.flushed();
  }

  owe(matchId: number, debt: Debt, dueAt: number): void {
    this.sql.run(
      `INSERT INTO owed (matchId, kind, key, priority, payload, owedAt, dueAt) VALUES (?, ?, ?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET payload = excluded.payload, owedAt = excluded.owedAt,
         dueAt = min(dueAt, excluded.dueAt), revision = revision + 1`,
      ...[matchId, debt.kind, keyOf(debt), KINDS.indexOf(debt.kind), JSON.stringify(debt), dueAt, dueAt],
    );
  }

  waive(matchId: number, debt: Debt): void {
    this.sql.run(
      'DELETE FROM owed WHERE matchId = ? AND kind = ? AND key = ?',
      matchId,
      debt.kind,
      keyOf(debt),
    );
  }

  /**
   * The most urgent debt that is due, outside the given matches. A match's posts keep their order,
   * and what is less urgent than its board waits for that. No board is given for a full channel.
   */
  next(
    now: number,
    busyMatches: readonly number[],
    kinds = ALL_KINDS,
    fullChannels: readonly string[] = [],
  ): Owed | null {
    const lists = [JSON.stringify(busyMatches), JSON.stringify(fullChannels)];
    const row = this.sql.get<OwedRow>(nextQuery(kinds), now, ...lists, now);
    if (!row) return null;
    const { payload, sending, ...rest } = row;
    try {
      return { ...rest, debt: JSON.parse(payload), sending: sending === null ? null : JSON.parse(sending) };
    } catch {
      // One damaged row must not hold up every other match.
      this.sql.run('DELETE FROM owed WHERE id = ?', row.id);
      return this.next(now, busyMatches, kinds, fullChannels);
    }
  }

  markSending({ id }: Owed, sending: Sending | null): void {
    this.sql.run('UPDATE owed SET sending = ? WHERE id = ?', sending && JSON.stringify(sending), id);
  }

  /** A debt that was owed again in the meantime stays, to be paid afresh. */
  settle({ id, revision }: Owed): void {
    if (this.sql.run('DELETE FROM owed WHERE id = ? AND revision = ?', id, revision) > 0) return;
    this.sql.run('UPDATE owed SET sending = NULL, failures = 0 WHERE id = ?', id);
  }

  postpone({ id, matchId, revision, debt }: Owed, dueAt: number, failures: number): void {
    const query = 'UPDATE owed SET failures = ?, dueAt = iif(revision = ?, ?, dueAt) WHERE id = ?';
    this.sql.run(query, failures, revision, dueAt, id);
    // Later posts wait for this one anyway, and need not be passed over at every look until then.
    if (debt.kind !== 'post') return;
    this.sql.run(
      "UPDATE owed SET dueAt = (SELECT dueAt FROM owed WHERE id = ?) WHERE matchId = ? AND kind = 'post' AND id > ?",
      id,
      matchId,
      id,
    );
  }

  /** Tries everything that a match is owed again now. */
  hasten(matchId: number, now: number): void {
    this.sql.run('UPDATE owed SET dueAt = min(dueAt, ?) WHERE matchId = ?', now, matchId);
  }

  /** Tries again now all that has failed in a server. */
  retryIn(guildId: string, now: number): void {
    const query =
      'UPDATE owed SET dueAt = min(dueAt, ?) WHERE failures > 0 AND matchId IN (SELECT matchId FROM venues WHERE guildId = ?)';
    this.sql.run(query, now, guildId);
  }

  /** Makes a debt due now, if it is owed at all. */
  expedite(matchId: number, debt: Debt, now: number): void {
    const query = 'UPDATE owed SET dueAt = min(dueAt, ?) WHERE matchId = ? AND kind = ? AND key = ?';
    this.sql.run(query, now, matchId, debt.kind, keyOf(debt));
  }

  /** Whether another public message of the same match has failed and is still owed. */
  hasOtherPublicFailure({ id, matchId }: Owed): boolean {
    const query =
      "SELECT 1 FROM owed WHERE matchId = ? AND kind IN ('board', 'post') AND failures > 0 AND id != ?";
    return this.sql.get(query, matchId, id) !== null;
  }

  isOwed(matchId: number, debt: Debt): boolean {
    const query = 'SELECT 1 FROM owed WHERE matchId = ? AND kind = ? AND key = ?';
    return this.sql.get(query, matchId, debt.kind, keyOf(debt)) !== null;
  }

  /** Whether a notice for the seat could be on its way, or have arrived without our knowing. */
  mayBeNotifying(matchId: number, seat: string, now: number): boolean {
    const query =
      "SELECT 1 FROM owed WHERE matchId = ? AND kind = 'notice' AND key = ? AND (dueAt <= ? OR sending IS NOT NULL)";
    return this.sql.get(query, matchId, seat, now) !== null;
  }

  countDue(by: number): number {
    return this.sql.column<number>('SELECT count(*) FROM owed WHERE dueAt <= ?', by)[0] ?? 0;
  }
}
