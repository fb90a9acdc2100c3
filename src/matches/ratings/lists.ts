import {
  type HeadToHead,
  type Ladder,
  PROVISIONAL_MATCHES,
  type RatingChange,
  type RatingRow,
  type Results,
  type Tally,
} from '../../store/tables/ratings.js';
import type { Context } from '../context.js';
import { afterIdling } from './glicko.js';

export { PROVISIONAL_MATCHES, type Results };

export interface Standing extends Tally {
  readonly userId: string;
  readonly name: string;
  /** The best rank is 1, and equal ratings share a rank. */
  readonly rank: number;
  readonly rating: number;
  readonly deviation: number;
  readonly isProvisional: boolean;
}

export interface Profile {
  /** Null before the first rated match. */
  readonly standing: Standing | null;
  readonly changes: readonly RatingChange[];
  readonly headToHead: readonly HeadToHead[];
}

/** Who stands where in a server. Only finished matches count, so nothing here is secret. */
export class RatingLists {
  constructor(private readonly context: Context) {}

  best(ladder: Ladder, limit: number): Standing[] {
    return this.context.store.ratings.best(ladder, limit).map((row) => this.#standingOf(row));
  }

  of(ladder: Ladder, userId: string): Standing | null {
    const row = this.context.store.ratings.get(ladder, userId);
    return row && this.#standingOf(row);
  }

  profile(ladder: Ladder, userId: string): Profile {
    const { ratings } = this.context.store;
    return {
      standing: this.of(ladder, userId),
      changes: ratings.changesOf(ladder, userId),
      headToHead: ratings.headToHead(ladder, userId),
    };
  }

  /** In every game and server. The latest played come first. */
  resultsOf(userId: string): Results[] {
    return this.context.store.ratings.resultsOf(userId);
  }

  #standingOf(row: RatingRow): Standing {
    const { userId, name, rating, wins, draws, losses } = row;
    const rank = this.context.store.ratings.countAhead(row) + 1;
    const { deviation } = afterIdling(row, this.context.now() - row.ratedAt);
    const isProvisional = wins + draws + losses < PROVISIONAL_MATCHES;
    return { userId, name, rank, rating, deviation, wins, draws, losses, isProvisional };
  }
}
