import type { Side } from '../../rules/board.js';
import { observe, type Shown } from '../observation.js';
import { Beliefs } from './beliefs.js';

interface Memory {
  readonly views: Shown[];
  readonly beliefs: Beliefs;
}

/** Keyed on a history's first view. It only saves time: the same views always give the same beliefs. */
const memories = new WeakMap<Shown, Memory>();
const VIEWS_IN_A_HURRY = 3;

function memoryOf(views: readonly Shown[], first: Shown, side: Side): Memory {
  const kept = memories.get(first);
  if (kept?.views.every((view, at) => view === views[at])) return kept;
  const memory = { views: [first], beliefs: new Beliefs(observe(first, side)) };
  memories.set(first, memory);
  return memory;
}

/** What follows from the latest `count` views alone. */
export function recallLatest(views: readonly Shown[], side: Side, count: number): Beliefs {
  const [first, ...rest] = views.slice(-count).map((view) => observe(view, side));
  if (!first) throw new RangeError('There is no view to recall');
  const beliefs = new Beliefs(first);
  for (const observation of rest) beliefs.update(observation);
  return beliefs;
}

/** What follows from all the views, or from the last few if reading them all would pass `deadline`. */
export function recall(views: readonly Shown[], side: Side, deadline = Number.POSITIVE_INFINITY): Beliefs {
  const [first] = views;
  if (!first) throw new RangeError('There is no view to recall');
  const memory = memoryOf(views, first, side);
  for (const view of views.slice(memory.views.length)) {
    const unread = views.length - memory.views.length;
    if (unread > VIEWS_IN_A_HURRY && performance.now() > deadline) {
      return recallLatest(views, side, VIEWS_IN_A_HURRY);
    }
    memory.beliefs.update(observe(view, side));
    memory.views.push(view);
  }
  return memory.beliefs;
}
