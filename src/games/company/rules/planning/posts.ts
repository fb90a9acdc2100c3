import { holdsPost } from '../../../../kit/roles.js';
import type { Finish } from '../orders.js';
import type { Scenario } from '../scenario.js';
import type { Force, PostStatus } from '../state.js';
import { COMMANDER, type Side } from '../troops.js';

/** The commander's post comes first. */
export function postIds(scenario: Scenario, side: Side): string[] {
  return [...new Set([COMMANDER, ...scenario.forces[side].platoons.map(({ post }) => post)])];
}

/**
 * Says who is awaited as a turn begins, where turn 0 is the setup. Everyone can see who is awaited, so it depends on
 * the scenario alone, and the leader of a lost platoon must still answer.
 */
export function initialPostStatuses(
  scenario: Scenario,
  side: Side,
  turn: number,
): Record<string, PostStatus> {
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

/** The result depends only on who has finished and how, so it reveals nothing about orders (rule 3.7). */
export function finishPart(force: Force, role: string, finish: Finish): Force {
  const commits = finish === 'ready' && holdsPost(role, force.side, COMMANDER);
  const isTimeUp = force.isTimeUp || finish === 'silence';
  const after = (post: string, status: PostStatus): PostStatus => {
    if (!holdsPost(role, force.side, post)) return commits && isAtWork(status) ? 'ready' : status;
    return finish === 'wait' && (status === 'working' || status === 'waiting') ? 'waiting' : 'ready';
  };
  const posts = Object.entries(force.posts).map(([post, status]) => [post, after(post, status)] as const);
  const isNobodyAtWork = !posts.some(([, status]) => isAtWork(status));
  const afterWaiting: PostStatus = isTimeUp ? 'ready' : 'recalled';
  return {
    ...force,
    isTimeUp,
    posts: Object.fromEntries(
      posts.map(([post, status]) => [post, isNobodyAtWork && status === 'waiting' ? afterWaiting : status]),
    ),
  };
}

/** Makes a role's posts awaited again, even on a side that has submitted, unless its time has run out. */
export function resumePart(force: Force, role: string, opening: Force['posts']): Force {
  const own = Object.entries(opening).filter(([post]) => holdsPost(role, force.side, post));
  return force.isTimeUp ? force : { ...force, posts: { ...force.posts, ...Object.fromEntries(own) } };
}
