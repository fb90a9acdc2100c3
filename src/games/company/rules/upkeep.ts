import { distance } from '../../../kit/hex/hex.js';
import { allPlatoons, type Battle, isUnderFire, marksOf, platoonFor, tell, tellOf } from './battle.js';
import { DEFAULT_TACTICS } from './orders.js';
import { fielded, hqOf, isDugIn, leadOf, platoonOf } from './roster.js';
import type { Fielded, Force } from './state.js';
import { HQ, type Stand, WEAPONS } from './troops.js';

const PINNING_RANGE = 3;

/** Rules 3.4, 4.1, 4.2 and 4.5: what this turn's fire, or the lack of it, means for the next. */
export function takeStock(battle: Battle, section: Fielded): void {
  const { march, hasMoved, firedOnFrom } = marksOf(battle, section);
  const platoon = platoonFor(battle, section);
  const [isOnGoal, isFiredOn] = [section.hex === march?.goal, isUnderFire(battle, section)];
  section.isPinned = firedOnFrom <= PINNING_RANGE;
  if (march?.verb === 'travel' && (isOnGoal || !hasMoved)) section.hasDeployed = true;
  if (isFiredOn && platoon.tactics.fire === 'ambush') platoon.tactics = { ...platoon.tactics, fire: 'free' };
  if (isDugIn(section)) return;
  const isDigging =
    march?.verb === 'hold' && section.kind === 'infantry' && isOnGoal && !hasMoved && !isFiredOn;
  section.digging = isDigging ? section.digging + 1 : 0;
  if (isDugIn(section)) tellOf(battle, section, 'dug in');
}

/** Rule 3.8. Only the loss of the HQ itself costs a turn: after that, command passes on at once. */
export function passCommand(battle: Battle, force: Force): void {
  const { side } = force;
  const own = platoonOf(force, HQ);
  const audience = { friends: allPlatoons(battle, side) };
  if (force.hq === HQ) {
    if (!own.hasArrived || hqOf(force)) return;
    Object.assign(force, { hq: null, cutOffIn: battle.turn + 1 });
    // All that is left of the HQ's platoon is the truck, which is to follow whoever takes over.
    Object.assign(own, { mission: null, tactics: DEFAULT_TACTICS });
    tell(battle, { type: 'hq lost', side }, audience);
    return;
  }
  const [heir] = force.platoons.flatMap(({ id, isBroken }) => (!isBroken && leadOf(force, id)) || []);
  if (heir && heir.id !== force.hq)
    tell(battle, { type: 'section', side, section: heir.id, hex: heir.hex, news: 'took command' }, audience);
  force.hq = heir?.id ?? null;
}

/** Rule 9.2. */
export function resupply(battle: Battle, force: Force): void {
  const sections = fielded(force);
  for (const section of sections) {
    if (section.firedIn === battle.turn || section.stands.every(({ ammunition }) => ammunition === 'full'))
      continue;
    const { side, id, hex, platoon } = section;
    const near = sections.filter((other) => distance(other.hex, hex) <= 1);
    const hasTruck = near.some(({ kind }) => kind === 'truck');
    const hasHq = near.some((other) => other.id === force.hq);
    for (const isHeavy of hasTruck ? [false, true] : [false]) {
      const needs = ({ weapon, ammunition }: Stand): boolean =>
        weapon !== null && ammunition !== 'full' && WEAPONS[weapon].isHeavy === isHeavy;
      if (!(hasTruck || hasHq) || !section.stands.some(needs)) continue;
      section.stands = section.stands.map((stand) =>
        needs(stand) ? { ...stand, ammunition: 'full' } : stand,
      );
      tell(
        battle,
        { type: 'ammunition', side, section: id, hex, isHeavy, state: 'full' },
        { friends: [platoon] },
      );
    }
  }
}
