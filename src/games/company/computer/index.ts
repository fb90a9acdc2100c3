import { chanceFrom } from '../../../kit/chance.js';
import type { Computer } from '../../../kit/computer.js';
import { holdsPost } from '../../../kit/roles.js';
import type { CompanyAction, Finish, Mission, Order } from '../rules/orders.js';
import { COMMANDER } from '../rules/troops.js';
import { type CompanyView, type PlatoonView, takesOrders } from '../rules/view.js';
import { commandsFor, requestsFor } from './command.js';
import { STYLES } from './levels.js';
import { placementFor } from './placement.js';
import { randomOrders } from './random.js';
import { forceOf, type Situation, situationOf } from './situation.js';
import { supportFor } from './support.js';
import { tacticsFor } from './tactics.js';

/**
 * With people on its side it goes first and waits, to have the last word once they are done.
 * A post can wait only once a turn, so it is asked twice at most.
 */
function finishOf(view: CompanyView): Finish {
  const { posts, side, support } = forceOf(view);
  const isOwn = (post: string): boolean => holdsPost(view.viewer, side, post);
  const unfinished = Object.keys(posts).filter((post) => !isOwn(post) && posts[post] !== 'ready');
  const isFirstCall = Object.keys(posts).some((post) => isOwn(post) && posts[post] === 'working');
  if (unfinished.length === 0) return 'ready';
  if (isFirstCall && (support || unfinished.includes(COMMANDER))) return 'wait';
  return support ? 'standby' : 'ready';
}

function ordersFor(situation: Situation): Order[] {
  const { force, view, style } = situation;
  if (view.stage === 'setup') return force.support ? placementFor(situation) : [];
  const isFirstWord = force.posts[COMMANDER] === 'working';
  const { orders, sent } = force.support
    ? commandsFor(situation, !isFirstWord)
    : { orders: isFirstWord ? requestsFor(situation) : [], sent: new Map<PlatoonView, Mission>() };
  const missions = new Map<PlatoonView, Mission>();
  const led = new Map<PlatoonView, Mission>();
  for (const platoon of force.platoons.filter(takesOrders)) {
    const fresh = sent.get(platoon);
    const mission = fresh && platoon.isInTouch ? fresh : platoon.mission;
    if (!mission) continue;
    missions.set(platoon, fresh ?? mission);
    // A mission that replaces one in transit leaves the platoon on an older one, which the view does not show.
    const isKnown = !fresh || platoon.isInTouch || !platoon.transit;
    if (platoon.isLed && isKnown && style.setsTactics) led.set(platoon, mission);
  }
  const calls = isFirstWord ? supportFor(situation, missions) : [];
  return [...orders, ...calls, ...tacticsFor(situation, led)];
}

/** It judges by rules of thumb and searches nothing, so it needs none of its budget. */
export const computer: Computer<CompanyAction, CompanyView> = {
  decide(views, { level, seed }) {
    const view = views.at(-1) as CompanyView;
    const chance = chanceFrom(seed, view.stage === 'setup' ? 0 : view.turn + 1);
    return { orders: ordersFor(situationOf(views, STYLES[level], chance)), finish: finishOf(view) };
  },
  atRandom: (view, seed) => ({ orders: randomOrders(view, chanceFrom(seed)), finish: finishOf(view) }),
};
