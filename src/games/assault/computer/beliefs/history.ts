import type { Side } from '../../rules/board.js';
import { type EngineView, toObservation } from '../observation.js';
import { Beliefs } from './beliefs.js';

interface CachedBeliefs {
  readonly views: EngineView[];
  readonly beliefs: Beliefs;
}

/** The key is a history's first view. The cache only saves time: the same views always give the same beliefs. */
const cache = new WeakMap<EngineView, CachedBeliefs>();
const VIEWS_WHEN_LATE = 3;

function getCachedBeliefs(views: readonly EngineView[], first: EngineView, side: Side): CachedBeliefs {
  const kept = cache.get(first);
  if (kept?.views.every((view, at) => view === views[at])) return kept;
  const cached = { views: [first], beliefs: new Beliefs(toObservation(first, side)) };
  cache.set(first, cached);
  return cached;
}

/** Builds beliefs from the latest `count` views alone. */
export function buildRecentBeliefs(views: readonly EngineView[], side: Side, count: number): Beliefs {
  const [first, ...rest] = views.slice(-count).map((view) => toObservation(view, side));
  if (!first) throw new RangeError('Beliefs need at least one view');
  const beliefs = new Beliefs(first);
  for (const observation of rest) beliefs.update(observation);
  return beliefs;
}

/** Builds beliefs from all the views, or from the last few if reading them all would pass `deadline`. */
export function buildBeliefs(
  views: readonly EngineView[],
  side: Side,
  deadline = Number.POSITIVE_INFINITY,
): Beliefs {
  const [first] = views;
  if (!first) throw new RangeError('Beliefs need at least one view');
  const cached = getCachedBeliefs(views, first, side);
  for (const view of views.slice(cached.views.length)) {
    const unread = views.length - cached.views.length;
    if (unread > VIEWS_WHEN_LATE && performance.now() > deadline) {
      return buildRecentBeliefs(views, side, VIEWS_WHEN_LATE);
    }
    cached.beliefs.update(toObservation(view, side));
    cached.views.push(view);
  }
  return cached.beliefs;
}
