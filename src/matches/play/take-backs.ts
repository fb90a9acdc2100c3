import { createHash } from 'node:crypto';

/** A shorter detour stays in the log, since cutting it makes each worker replay the match from its start. */
const SHORTEST_CUT = 8;
const MOST_REMEMBERED = 64;

/** A state that the turn has passed through, with the length of the log that leads to it. */
type Visit = readonly [logLength: number, hash: string];

export interface Shortcut {
  /** How much of the log it takes to reach the state. */
  readonly logLength: number;
  /** To be stored, and passed in after the turn's next action. */
  readonly visits: string;
}

function parseVisits(stored: string | null): Visit[] {
  return [...(stored ?? '').matchAll(/(\d+):(\S+)/g)].map(([, length, hash = '']) => [Number(length), hash]);
}

/**
 * Rules are pure, so actions that lead back to an earlier state have changed nothing, and the log can do without them.
 * `stored` is null as a turn begins.
 */
export function findShortcut(stored: string | null, logLength: number, json: string): Shortcut {
  const hash = createHash('sha256').update(json).digest('base64url').slice(0, 22);
  const earlier = parseVisits(stored);
  const [first] = earlier.find((visit) => visit[1] === hash) ?? [];
  const kept = first !== undefined && logLength - first >= SHORTEST_CUT ? first : logLength;
  const visits =
    first === undefined ? [...earlier, [kept, hash]] : earlier.filter(([length]) => length <= kept);
  // The turn's first state is the likeliest to come again.
  if (visits.length > MOST_REMEMBERED) visits.splice(1, 1);
  return { logLength: kept, visits: visits.map((visit) => visit.join(':')).join(' ') };
}
