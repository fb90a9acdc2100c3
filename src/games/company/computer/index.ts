import { chanceFrom } from '../../../kit/chance.js';
import type { Computer } from '../../../kit/computer.js';
import { holdsPost } from '../../../kit/roles.js';
import type { CompanyAction, Finish, Mission, Order } from '../rules/orders.js';
import { COMMANDER } from '../rules/troops.js';
import { type CompanyView, type PlatoonView, takesOrders } from '../rules/view.js';
import { chooseCommanderOrders, chooseRequests } from './commander.js';
import { LEVEL_SETTINGS } from './levels.js';
import { choosePlacement } from './placement.js';
import { randomOrders } from './random.js';
import { improveOrders } from './search/index.js';
import { buildSituation, forceOf, type Situation } from './situation.js';
import { chooseSupport } from './support.js';
import { chooseTactics } from './tactics.js';

/**
 * With people on its side, the computer acts first and then waits, so that it can respond once they are done. A post
 * can wait only once a turn, so it is asked twice at most.
 */
function chooseFinish(view: CompanyView): Finish {
  const { posts, side, support } = forceOf(view);
  const isOwn = (post: string): boolean => holdsPost(view.viewer, side, post);
  const unfinished = Object.keys(posts).filter((post) => !isOwn(post) && posts[post] !== 'ready');
  const isFirstCall = Object.keys(posts).some((post) => isOwn(post) && posts[post] === 'working');
  if (unfinished.length === 0) return 'ready';
  if (isFirstCall && (support || unfinished.includes(COMMANDER))) return 'wait';
  return support ? 'standby' : 'ready';
}

function chooseOrders(situation: Situation): Order[] {
  const { force, view, settings } = situation;
  if (view.stage === 'setup') return force.support ? choosePlacement(situation) : [];
  const isCommanderPlanning = force.posts[COMMANDER] === 'working';
  const { orders, sent } = force.support
    ? chooseCommanderOrders(situation, !isCommanderPlanning)
    : { orders: isCommanderPlanning ? chooseRequests(situation) : [], sent: new Map<PlatoonView, Mission>() };
  const missions = new Map<PlatoonView, Mission>();
  const led = new Map<PlatoonView, Mission>();
  for (const platoon of force.platoons.filter(takesOrders)) {
    const fresh = sent.get(platoon);
    const mission = fresh && platoon.isInTouch ? fresh : platoon.mission;
    if (!mission) continue;
    missions.set(platoon, fresh ?? mission);
    // A mission that replaces one in transit leaves the platoon on an older one, which the view does not show.
    const isKnown = !fresh || platoon.isInTouch || !platoon.transit;
    // A commander that is asked again keeps the tactics that it searched for.
    const isSettled = settings.searches && force.support && !isCommanderPlanning && !fresh;
    if (platoon.isLed && isKnown && settings.setsTactics && !isSettled) led.set(platoon, mission);
  }
  const calls = isCommanderPlanning ? chooseSupport(situation, missions) : [];
  return [...orders, ...calls, ...chooseTactics(situation, led)];
}

export const computer: Computer<CompanyAction, CompanyView> = {
  decide(views, { level, seed, budget }) {
    const began = performance.now();
    const view = views.at(-1) as CompanyView;
    const chance = chanceFrom(seed, view.stage === 'setup' ? 0 : view.turn + 1);
    const situation = buildSituation(views, LEVEL_SETTINGS[level], chance);
    const { settings, force } = situation;
    const orders = chooseOrders(situation);
    // Under a person the computer does not search, since the best plan might be to ignore the mission.
    const searches =
      settings.searches && view.stage === 'play' && force.support && force.posts[COMMANDER] === 'working';
    return {
      orders: searches ? improveOrders(situation, orders, budget, began) : orders,
      finish: chooseFinish(view),
    };
  },
  atRandom: (view, seed) => ({ orders: randomOrders(view, chanceFrom(seed)), finish: chooseFinish(view) }),
};
