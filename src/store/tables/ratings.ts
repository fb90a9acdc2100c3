import type { Sql } from '../sql.js';
import type { Flag } from './matches.js';

/** Ratings are kept apart for each server and game. */
export interface Ladder {
  readonly guildId: string;
  readonly game: string;
}

export interface Tally {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export interface RatingRow extends Ladder, Tally {
  readonly userId: string;
  readonly name: string;
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
  readonly ratedAt: number;
}

export interface RatingChange extends Ladder {
  readonly matchId: number;
  readonly userId: string;
  readonly opponentId: string | null;
  readonly score: number;
  readonly before: number;
  readonly after: number;
  readonly at: number;
}

export interface HeadToHead extends Tally {
  readonly opponentId: string;
  readonly name: string;
}

/** A person's results in one game and server, against people or against the computer. */
export interface Results extends Tally {
  /** Null for matches played in private. */
  readonly guildId: string | null;
  readonly game: string;
  readonly isAgainstComputer: Flag;
}

export const MOST_POINTS_FROM_ONE_OPPONENT = 250;
export const PROVISIONAL_MATCHES = 5;
/** One lucky win must not top the list, so provisional players come after the rest. */
const IS_ESTABLISHED = `wins + draws + losses >= ${PROVISIONAL_MATCHES}`;

export class Ratings {
  constructor(private readonly sql: Sql) {}

  get({ guildId, game }: Ladder, userId: string): RatingRow | null {
    return this.sql.get(
      'SELECT * FROM ratings WHERE guildId = ? AND game = ? AND userId = ?',
      guildId,
      game,
      userId,
    );
  }

  save(row: RatingRow, change: RatingChange): void {
    const { guildId, game, userId } = row;
    if (this.get(row, userId)) this.sql.update<RatingRow>('ratings', { guildId, game, userId }, row);
    else this.sql.insert<RatingRow>('ratings', row);
    this.sql.insert<RatingChange>('ratingChanges', change);
  }

  best({ guildId, game }: Ladder, limit: number): RatingRow[] {
    const query = `SELECT * FROM ratings WHERE guildId = ? AND game = ?
      ORDER BY ${IS_ESTABLISHED} DESC, rating DESC, userId LIMIT ?`;
    return this.sql.all(query, guildId, game, limit);
  }

  countAhead({ guildId, game, userId }: RatingRow): number {
    const query = `SELECT count(*) FROM ratings WHERE guildId = ? AND game = ? AND (${IS_ESTABLISHED}, rating) >
      (SELECT ${IS_ESTABLISHED}, rating FROM ratings WHERE guildId = ? AND game = ? AND userId = ?)`;
    return this.sql.column<number>(query, guildId, game, guildId, game, userId)[0] ?? 0;
  }

  /** The oldest change comes first. */
  changesOf({ guildId, game }: Ladder, userId: string): RatingChange[] {
    const query = 'SELECT * FROM ratingChanges WHERE userId = ? AND guildId = ? AND game = ? ORDER BY id';
    return this.sql.all(query, userId, guildId, game);
  }

  changesIn(matchId: number): RatingChange[] {
    return this.sql.all('SELECT * FROM ratingChanges WHERE matchId = ? ORDER BY id', matchId);
  }

  /** Every result against a person, rated or not, but for exhibitions, team and played-on matches. The most played come first. */
  headToHead({ guildId, game }: Ladder, userId: string): HeadToHead[] {
    // With one max(), SQLite takes the name from the latest match.
    return this.sql.all(
      `SELECT other.userId AS opponentId, other.name, max(id) AS latest, sum(winner IS own.seat) AS wins,
         sum(winner IS NULL) AS draws, sum(winner IS other.seat) AS losses
       FROM seats AS own CROSS JOIN matches ON id = own.matchId CROSS JOIN matchChannels ON matchChannels.matchId = id
         CROSS JOIN seats AS other ON other.matchId = id AND other.userId != own.userId
       WHERE own.userId = ? AND own.isOpen = 0 AND guildId = ? AND game = ? AND stage = 'over'
         AND coalesce(unrated, '') NOT IN ('exhibition', 'abandoned') AND lobbyLevel IS NULL AND sourceId IS NULL
       GROUP BY other.userId ORDER BY count(*) DESC, latest DESC`,
      userId,
      guildId,
      game,
    );
  }

  /** Every result, rated or not, but for practice and matches that were played on or abandoned. The latest played come first. */
  resultsOf(userId: string): Results[] {
    // A role is a side, or a side and its posts with dots between.
    return this.sql.all(
      `SELECT guildId, game, isAgainstComputer, total(isWin) AS wins, total(isWin IS NULL) AS draws, total(NOT isWin) AS losses
       FROM (SELECT id, guildId, game, instr(role || '.', winner || '.') = 1 AS isWin, NOT EXISTS
               (SELECT 1 FROM seats WHERE matchId = id AND level IS NULL
                AND instr(role || '.', substr(own.role, 1, instr(own.role || '.', '.') - 1) || '.') != 1) AS isAgainstComputer
             FROM seats AS own CROSS JOIN matches ON id = own.matchId CROSS JOIN matchChannels ON matchChannels.matchId = id
             WHERE userId = ? AND isOpen = 0 AND stage = 'over' AND practice IS NULL AND sourceTurn IS NULL
               AND (winner NOT NULL OR reason != 'timeout'))
       GROUP BY guildId, game, isAgainstComputer ORDER BY max(id) DESC`,
      userId,
    );
  }

  /**
   * Their opponents keep what they won. All erased accounts count as one opponent, though, and anything past
   * the limit for one is taken back. Otherwise an account could be beaten, erased and beaten again.
   */
  erase(userId: string): void {
    this.sql.run(
      `UPDATE ratings SET rating = rating - max(0, pointsFromErased + won.points - ${MOST_POINTS_FROM_ONE_OPPONENT}),
         pointsFromErased = min(pointsFromErased + won.points, ${MOST_POINTS_FROM_ONE_OPPONENT})
       FROM (SELECT guildId, game, userId, sum(after - before) AS points FROM ratingChanges
             WHERE opponentId = ? GROUP BY guildId, game, userId) AS won
       WHERE (ratings.guildId, ratings.game, ratings.userId) = (won.guildId, won.game, won.userId)`,
      userId,
    );
    this.sql.run('DELETE FROM ratings WHERE userId = ?', userId);
    this.sql.run('DELETE FROM ratingChanges WHERE userId = ?', userId);
    this.sql.run('UPDATE ratingChanges SET opponentId = NULL WHERE opponentId = ?', userId);
  }
}
