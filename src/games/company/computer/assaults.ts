import { distance, type Hex } from '../../../kit/hex/hex.js';
import { sumOf } from '../../../lib/numbers.js';
import type { Mission } from '../rules/orders.js';
import type { PlatoonView } from '../rules/view.js';
import { type Fighter, meleeHits } from './odds.js';
import { aimOf } from './plan.js';
import { fighterOf, type Situation, stagesTo } from './situation.js';
import { WEIGHTS } from './weights.js';

/** With no more turns left than this, there is no time to wait. */
const LAST_CHANCES = 2;
/** The share by which the latecomers must strengthen an assault, to be worth waiting for. */
const WORTH_THE_WAIT = 0.5;

/** Whether an assault on a hex would be too weak this turn, and much stronger in the next. */
export function isTooEarly(
  situation: Situation,
  missions: ReadonlyMap<PlatoonView, Mission>,
  aim: Hex,
): boolean {
  const { threats, field, turnsLeft } = situation;
  const holders = threats.filter(({ hex, isSeen }) => hex === aim && isSeen);
  const [holder] = holders;
  if (!holder || turnsLeft <= LAST_CHANCES) return false;
  const [now, next]: [Fighter[], Fighter[]] = [[], []];
  for (const [platoon, mission] of missions) {
    if (mission.verb !== 'seize' || aimOf(situation, platoon, mission) !== aim) continue;
    for (const section of platoon.sections) {
      const { hex: from, kind, isShaken } = section;
      if (!from || kind === 'truck') continue;
      // Those already beside it are under the worst of the fire, and gain nothing by waiting.
      if (distance(from, aim) <= 1 && !isShaken) return false;
      const stages = stagesTo(field, platoon.plan, from, { verb: 'seize', hex: aim });
      const turns = stages.findIndex((stage) => distance(stage, aim) <= 1) + Number(isShaken);
      [now, next][turns]?.push(fighterOf(platoon.plan, section));
    }
  }
  const [first] = now;
  if (!first) return false;
  const hitsOf = (party: readonly Fighter[]): number => sumOf(party, (fighter) => meleeHits(fighter, holder));
  const taken = sumOf(holders, (each) => meleeHits(each, first));
  return hitsOf(now) < WEIGHTS.assaultOdds * taken && hitsOf(next) >= WORTH_THE_WAIT * hitsOf(now);
}
