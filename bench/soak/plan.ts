import { GAMES } from '../../src/games/index.js';
import type { Game } from '../../src/kit/game.js';
import { roleOf } from '../../src/kit/roles.js';
import type { Chance } from './chance.js';
import { HABITS, type Habits } from './games.js';

/** A match that is played to its game's own end is given up if that takes more inputs than this. */
const WHOLE_MATCH_INPUTS = 120;

export type Kind = 'two people' | 'against the computer' | 'teams';

/** What one match is to be. */
export interface Plan {
  readonly game: Game;
  readonly habits: Habits;
  readonly kind: Kind;
  /** The people's roles. The first sets the match up, and in a team the second hands their post to a newcomer. */
  readonly roles: readonly string[];
  /** The options of the command that sets it up. */
  readonly terms: Readonly<Record<string, string>>;
  /** After this many inputs, the players end the match. */
  readonly inputs: number;
  readonly ending: 'resignation' | 'agreement';
}

const FORMATS = (['two people', 'against the computer', 'teams'] as const).flatMap((kind) =>
  GAMES.flatMap((game) => (kind !== 'teams' || game.teams ? [{ game, kind }] : [])),
);

/** This many matches have every game in every kind of match. */
export const MATCHES_A_ROUND = FORMATS.length;

function rolesFor(game: Game, kind: Kind, sides: readonly string[]): string[] {
  if (kind !== 'teams') return sides.slice(0, kind === 'two people' ? 2 : 1);
  const posts = game.teams?.postsOf({}) ?? [];
  return sides.flatMap((side, place) =>
    posts
      .filter((post) => post.side === side)
      .slice(0, place === 0 ? 2 : 1)
      .map(roleOf),
  );
}

function inputsFor({ ratedInputs }: Habits, kind: Kind, round: number, chance: Chance): number {
  if (round % 50 === 2) return WHOLE_MATCH_INPUTS;
  if (kind === 'two people' && round % 3 === 0) return ratedInputs;
  return (kind === 'teams' ? 10 : 5) + chance.below(5);
}

export function planMatch(index: number, chance: Chance): Plan {
  const round = Math.floor(index / FORMATS.length);
  const { game, kind } = FORMATS[index % FORMATS.length] as (typeof FORMATS)[number];
  const habits = HABITS[game.id];
  if (!habits) throw new Error(`The soak cannot play ${game.title}: add it to bench/soak/games.ts`);
  const sides = game.sidesDiffer && chance.oneIn(2) ? [...game.rules.seats].reverse() : game.rules.seats;
  const terms = {
    ...habits.terms,
    ...(game.sidesDiffer && { side: sides[0] }),
    ...(kind !== 'two people' && { level: 'easy' }),
    // A team waits for posts in the thread, which come last when the bot is busy.
    ...(kind === 'teams' ? { turn: '15 min' } : { pace: round % 5 === 4 ? 'daily' : 'live' }),
  };
  return {
    game,
    habits,
    kind,
    roles: rolesFor(game, kind, sides),
    terms,
    inputs: inputsFor(habits, kind, round, chance),
    ending: kind !== 'against the computer' && chance.oneIn(3) ? 'agreement' : 'resignation',
  };
}
