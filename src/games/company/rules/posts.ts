import { holdsPost } from '../../../kit/roles.js';
import type { Finish } from './orders.js';
import type { Scenario } from './scenario.js';
import type { Force } from './state.js';
import { COMMANDER, type Side } from './troops.js';
import type { PostStatus } from './view.js';

/** The commander's comes first. */
export function postIds(scenario: Scenario, side: Side): string[] {
  return [...new Set([COMMANDER, ...scenario.forces[side].platoons.map(({ post }) => post)])];
}

/**
 * Who has a part in a turn, counted from 1, or in the setup, for 0. It follows from the scenario alone:
 * everyone can see who is awaited, so the leader of a lost platoon must still answer.
 */
export function openPosts(scenario: Scenario, side: Side, turn: number): Record<string, PostStatus> {
  const hasPart = (post: string): boolean =>
    scenario.forces[side].platoons.some(
      (plan) => turn > 0 && plan.post === post && (plan.entry.by !== 'road' || plan.entry.turn <= turn),
    );
  return Object.fromEntries(
    postIds(scenario, side).map((post) => [post, post === COMMANDER || hasPart(post) ? 'working' : 'ready']),
  );
}

export function isAtWork(status: PostStatus | undefined): boolean {
  return status === 'working' || status === 'recalled';
}

export function isSubmitted({ posts }: Force): boolean {
  return Object.values(posts).every((status) => status === 'ready');
}

/** Rule 3.7. What it does depends on nothing but who has finished, and how. */
export function finishPart(force: Force, role: string, finish: Finish): Force {
  const commits = finish === 'ready' && holdsPost(role, force.side, COMMANDER);
  const isTimeUp = force.isTimeUp || finish === 'silence';
  const after = (post: string, status: PostStatus): PostStatus => {
    if (!holdsPost(role, force.side, post)) return commits && isAtWork(status) ? 'ready' : status;
    return finish === 'wait' && (status === 'working' || status === 'waiting') ? 'waiting' : 'ready';
  };
  const posts = Object.entries(force.posts).map(([post, status]) => [post, after(post, status)] as const);
  const isQuiet = !posts.some(([, status]) => isAtWork(status));
  const woken: PostStatus = isTimeUp ? 'ready' : 'recalled';
  return {
    ...force,
    isTimeUp,
    posts: Object.fromEntries(
      posts.map(([post, status]) => [post, isQuiet && status === 'waiting' ? woken : status]),
    ),
  };
}

/** Puts a role's posts back as the turn opened, even on a side that has submitted, unless its time has run out. */
export function resumePart(force: Force, role: string, opening: Force['posts']): Force {
  const own = Object.entries(opening).filter(([post]) => holdsPost(role, force.side, post));
  return force.isTimeUp ? force : { ...force, posts: { ...force.posts, ...Object.fromEntries(own) } };
}
