import type Database from 'better-sqlite3';
import { type Store, storeOver } from '../index.js';
import type { Entry, Erasure } from '../journal/entries.js';
import { closeMatch, createPersonFinder, isOpen, replayEnding, replayRatings } from '../journal/replay.js';
import { Sql } from '../sql.js';
import type { EndedMatch, OldDatabase } from './old-database.js';

/** What a restore has kept of the time after its backup. */
export interface Carried {
  readonly erased: number;
  readonly ended: number;
  /** Of those that ended, how many are closed without their result. */
  readonly withoutResult: number;
}

export interface Since {
  readonly entries: readonly Entry[];
  readonly old: OldDatabase;
  /** Does all that a person's own request would: only the host knows how they leave an open match. */
  readonly forget: (store: Store, userId: string) => void;
}

/** What the backup does not know yet. */
interface News {
  readonly entries: Entry[];
  readonly ended: EndedMatch[];
  readonly erased: string[];
}

/** Reads only what every format has. */
function findNews(sql: Sql, { entries, old }: Since, lastMatchId: number): News {
  const hasErasures = sql.get("SELECT 1 FROM sqlite_schema WHERE name = 'erasures'") !== null;
  const isNew = (match: { id: number; origin: string }): boolean =>
    match.id > lastMatchId || isOpen(sql, match);
  const openIds = sql.column<number>('SELECT id FROM matches WHERE endedAt IS NULL');
  const seatQuery =
    'SELECT userId FROM seats JOIN matches ON id = matchId WHERE origin = ? AND seat = ? AND userId NOT NULL';
  // A crash can leave an ending that was never committed, and the match then ends again.
  const lastEndings = new Map(
    entries.flatMap((entry) => (entry.type === 'ending' ? [[entry.match.origin, entry]] : [])),
  );
  return {
    entries: entries.filter((entry) =>
      entry.type === 'ending'
        ? lastEndings.get(entry.match.origin) === entry && isNew(entry.match)
        : !hasErasures || !sql.get('SELECT 1 FROM erasures WHERE id = ?', entry.id),
    ),
    ended: old.endedAmong([...openIds, ...old.idsAfter(lastMatchId)]).filter(isNew),
    erased: old.erasedSeats().flatMap(({ origin, seat }) => sql.column<string>(seatQuery, origin, seat)),
  };
}

/**
 * Brings a backup's copy up to date with every later erasure and ending. The journal has them even when the old
 * database is lost. The old database has whole matches, and those from before there was a journal.
 * A copy of an older format is upgraded, unless there is nothing to carry.
 */
export function carryForward(database: Database.Database, since: Since, lastMatchId: number): Carried {
  const sql = new Sql(database);
  const news = findNews(sql, since, lastMatchId);
  if (Object.values(news).every(({ length }) => length === 0))
    return { erased: 0, ended: 0, withoutResult: 0 };
  const store = storeOver(database);
  const [erased, ended] = [new Set<string>(), new Set<number>()];
  const forget = (userId: string | null): void => {
    if (userId === null) return;
    since.forget(store, userId);
    erased.add(userId);
  };

  store.transaction(() => {
    // Matches are closed first, so that an erasure does not resign one that ended in another way.
    const closing = [
      ...news.ended,
      ...news.entries.flatMap((entry) => (entry.type === 'ending' ? entry.match : [])),
    ];
    for (const match of closing.filter((each) => isOpen(sql, each))) {
      closeMatch(sql, match.id, match.endedAt);
      ended.add(match.id);
    }
    let findPerson = createPersonFinder(sql);
    for (const entry of news.entries) {
      if (entry.type === 'erasure') {
        forget(findPerson(entry, entry.mark));
        sql.insert('erasures', { id: entry.id });
        continue;
      }
      if (ended.has(entry.match.id)) replayEnding(sql, entry);
      replayRatings(sql, entry, findPerson);
    }
    for (const userId of news.erased) if (!erased.has(userId)) forget(userId);

    database.pragma('defer_foreign_keys = ON');
    for (const match of news.ended) if (since.old.copyMatch(match, sql)) ended.add(match.id);
    // An old database that was itself put back by hand can name someone who has been erased.
    const isMissed = (entry: Entry): entry is Erasure =>
      entry.type === 'erasure' && since.old.lacksErasure(entry.id);
    findPerson = createPersonFinder(sql);
    for (const entry of news.entries.filter(isMissed)) forget(findPerson(entry, entry.mark));
  });
  const reasons = [...ended].flatMap((id) =>
    sql.column<string>('SELECT reason FROM matches WHERE id = ?', id),
  );
  return {
    erased: erased.size,
    ended: reasons.length,
    withoutResult: reasons.filter((reason) => reason === 'restored').length,
  };
}
