import type Database from 'better-sqlite3';
import { groupBy } from 'es-toolkit/array/groupBy';
import { maxBy } from 'es-toolkit/array/maxBy';
import { createStore, type Store } from '../index.js';
import type {
  ClocksEntry,
  Ending,
  Entry,
  Erasure,
  MatchKey,
  NotifyEntry,
  VacationEntry,
  WitnessEntry,
} from '../journal/entries.js';
import {
  closeMatch,
  createPersonFinder,
  type FindPerson,
  hasBegun,
  hasTable,
  isOpen,
  listEveryone,
  replayEnding,
} from '../journal/replay.js';
import { Sql } from '../sql.js';
import { People } from '../tables/people.js';
import type { EndedMatch, OldDatabase } from './old-database.js';
import { carryTournaments, findLaterTournaments, type LaterTournament } from './tournaments.js';

/** What a restore has kept of the time after its backup. */
export interface CarriedCounts {
  readonly erased: number;
  readonly ended: number;
  /** Of those that ended, how many are closed without their result. */
  readonly withoutResult: number;
}

/** The changes that only the host can make, since they follow from the rules of an open match. */
export interface HostChanges {
  /** Does all that the person's own request would. */
  forget(userId: string): void;
  setVacation(userId: string, vacation: { remainingMs: number; year: number; usedMs: number }): void;
  restoreClocks(
    matchId: number,
    later: { version: number; pauseLeftMs: number; leftMs: number } | null,
  ): void;
  /** Lets a tournament go on, and has its standings drawn again. */
  resumeTournament(id: number): void;
}

/** What is known of the time after a backup. */
export interface LaterHistory {
  readonly entries: readonly Entry[];
  readonly old: OldDatabase;
  readonly now: number;
  readonly openHost: (store: Store) => HostChanges;
}

/** What the backup lacks. Finding it reads only what the backup's format has. */
interface Missing {
  /** In the order in which they happened, since each can change ratings. */
  readonly events: (Erasure | Ending)[];
  readonly oldMatches: EndedMatch[];
  readonly witnesses: WitnessEntry[];
  readonly vacations: [userId: string, entry: VacationEntry][];
  readonly notifyModes: [userId: string, entry: NotifyEntry][];
  /** The matches that may have gone on, each with the last that is known of its clocks. */
  readonly clocks: [match: MatchKey, entry: ClocksEntry | undefined][];
  readonly tournaments: LaterTournament[];
}

function findEvents(
  sql: Sql,
  entries: readonly Entry[],
  isNew: (match: MatchKey) => boolean,
): Missing['events'] {
  const hasErasures = hasTable(sql, 'erasures');
  // A crash can leave an ending that was never committed, and the match then ends again.
  const lastEndings = new Map(
    entries.flatMap((entry) => (entry.type === 'ending' ? [[entry.match.origin, entry]] : [])),
  );
  return entries.filter((entry): entry is Erasure | Ending =>
    entry.type === 'ending'
      ? lastEndings.get(entry.match.origin) === entry && isNew(entry.match)
      : entry.type === 'erasure' &&
        !(hasErasures && sql.get('SELECT 1 FROM erasures WHERE id = ?', entry.id)),
  );
}

/** A match that had not begun at the backup will begin with new dice, so what was seen of it does not matter. */
function findWitnesses(sql: Sql, entries: readonly Entry[]): WitnessEntry[] {
  const query = 'SELECT 1 FROM witnesses WHERE matchId = ? AND mark = ? AND viewer = ?';
  return entries
    .filter((entry) => entry.type === 'witness')
    .filter(({ match }) => isOpen(sql, match) && hasBegun(sql, match))
    .filter(({ match, mark, viewer }) => !sql.get(query, match.id, mark, viewer));
}

/** Each person's latest entry, unless they were erased after it. */
function findLatest<T extends VacationEntry | NotifyEntry>(
  findPerson: FindPerson,
  entries: readonly (T | Erasure)[],
): [string, T][] {
  const latest = new Map<string, T>();
  for (const entry of entries) {
    const userId = findPerson(entry, entry.mark);
    if (userId === null) continue;
    if (entry.type === 'erasure') latest.delete(userId);
    else latest.set(userId, entry);
  }
  return [...latest];
}

function findVacations(sql: Sql, entries: readonly Entry[], findPerson: FindPerson): Missing['vacations'] {
  const query = 'SELECT 1 FROM people WHERE id = ? AND vacationUntil = ? AND vacationUsedMs = ?';
  return findLatest<VacationEntry>(
    findPerson,
    entries.filter((entry) => entry.type === 'vacation' || entry.type === 'erasure'),
  ).filter(([id, entry]) => !sql.get(query, id, entry.vacationUntil, entry.vacationUsedMs));
}

function findNotifyModes(
  sql: Sql,
  entries: readonly Entry[],
  findPerson: FindPerson,
): Missing['notifyModes'] {
  const people = new People(sql);
  return findLatest<NotifyEntry>(
    findPerson,
    entries.filter((entry) => entry.type === 'notify' || entry.type === 'erasure'),
  ).filter(([id, { notify }]) => people.get(id).notify !== notify);
}

/** The journal has no moves, so a match may have gone on unless the old database shows that it has not. */
function findClocks(sql: Sql, entries: readonly Entry[], old: OldDatabase): Missing['clocks'] {
  const byOrigin = groupBy(
    entries.filter((entry) => entry.type === 'clocks'),
    ({ match }) => match.origin,
  );
  return sql
    .all<MatchKey & { version: number }>(
      "SELECT id, origin, version FROM matches WHERE stage IN ('setup', 'play')",
    )
    .flatMap((match): Missing['clocks'] => {
      const later = (byOrigin[match.origin] ?? []).filter(({ version }) => version > match.version);
      const latest = maxBy(later.reverse(), ({ version }) => version);
      return latest || !old.isUnchanged(match, sql) ? [[match, latest]] : [];
    });
}

function findMissing(sql: Sql, { entries: journal, old }: LaterHistory, lastMatchId: number): Missing {
  const isNew = (match: MatchKey): boolean => match.id > lastMatchId || isOpen(sql, match);
  const openIds = sql.column<number>('SELECT id FROM matches WHERE endedAt IS NULL');
  // Where both have a person's vacation, the journal's is the later. An erasure that only the old database shows has no time.
  const entries = [
    ...old.describeVacations(),
    ...old.describeNotifyModes(),
    ...old.describeClocks(),
    ...old.describeWitnesses(),
    ...journal,
    ...old.describeErasures(sql),
  ];
  const tournaments = findLaterTournaments(sql, journal, old);
  const findPerson = createPersonFinder([
    ...sql.column<string>('SELECT id FROM people UNION SELECT userId FROM seats WHERE userId NOT NULL'),
    ...(hasTable(sql, 'entrants')
      ? sql.column<string>('SELECT userId FROM entrants WHERE userId NOT NULL')
      : []),
    ...tournaments.flatMap(({ copy }) => copy?.entrants.flatMap(({ userId }) => userId ?? []) ?? []),
  ]);
  return {
    tournaments,
    events: findEvents(sql, entries, isNew),
    oldMatches: old.endedAmong([...openIds, ...old.idsAfter(lastMatchId)]).filter(isNew),
    witnesses: findWitnesses(sql, entries),
    vacations: findVacations(sql, entries, findPerson),
    notifyModes: findNotifyModes(sql, entries, findPerson),
    clocks: findClocks(sql, entries, old),
  };
}

/**
 * Brings a backup's copy up to date with all that a restore must not undo. Journal entries are replayed first, and
 * then each match that the old database still has is copied over its replay, which lacks names and unsent messages.
 * A copy of an older format is upgraded, unless there is nothing to carry.
 */
export function carryForward(
  database: Database.Database,
  later: LaterHistory,
  lastMatchId: number,
): CarriedCounts {
  const sql = new Sql(database);
  const missing = findMissing(sql, later, lastMatchId);
  if (Object.values(missing).every(({ length }) => length === 0))
    return { erased: 0, ended: 0, withoutResult: 0 };
  const { events, oldMatches, witnesses, vacations, notifyModes, clocks, tournaments } = missing;
  const store = createStore(database);
  const host = later.openHost(store);
  const ended = [...oldMatches, ...events.flatMap((entry) => (entry.type === 'ending' ? entry.match : []))];
  const erased = new Set<string>();
  const forget = (userId: string | null): void => {
    if (userId === null) return;
    host.forget(userId);
    erased.add(userId);
  };

  store.transaction(() => {
    // Matches are closed first, so that an erasure does not resign one that ended in another way.
    for (const match of ended) if (isOpen(sql, match)) closeMatch(sql, match.id, match.endedAt);
    for (const { match, mark, viewer } of witnesses)
      if (isOpen(sql, match))
        sql.run('INSERT OR IGNORE INTO witnesses VALUES (?, ?, ?)', match.id, mark, viewer);
    // Clocks are next, since an erasure or a vacation first enforces the deadlines of the person's matches.
    for (const [{ id }, entry] of clocks)
      host.restoreClocks(
        id,
        entry ? { ...entry, pauseLeftMs: Math.max(0, (entry.pauseEndsAt ?? 0) - later.now) } : null,
      );

    let findPerson = createPersonFinder(listEveryone(sql));
    for (const entry of events) {
      if (entry.type === 'ending') {
        replayEnding(sql, entry, findPerson);
        continue;
      }
      forget(findPerson(entry, entry.mark));
      sql.insert('erasures', { id: entry.id });
    }

    database.pragma('defer_foreign_keys = ON');
    for (const match of oldMatches) later.old.copyMatch(match, sql);
    carryTournaments(sql, tournaments);
    // An old database that was itself put back by hand can name someone who has been erased.
    findPerson = createPersonFinder(listEveryone(sql));
    for (const entry of events)
      if (entry.type === 'erasure' && later.old.stillNames(entry)) forget(findPerson(entry, entry.mark));

    for (const [userId, { endsAt, vacationYear: year, vacationUsedMs: usedMs }] of vacations)
      host.setVacation(userId, { remainingMs: Math.max(0, endsAt - later.now), year, usedMs });
    for (const [userId, { notify }] of notifyModes) store.people.update(userId, { notify });
    for (const { id } of tournaments) host.resumeTournament(id);
  });
  const reasons = [...new Set(ended.map(({ origin }) => origin))].flatMap((origin) =>
    sql.column<string>("SELECT reason FROM matches WHERE origin = ? AND practice IS NOT 'lesson'", origin),
  );
  return {
    erased: erased.size,
    ended: reasons.length,
    withoutResult: reasons.filter((reason) => reason === 'restored').length,
  };
}
