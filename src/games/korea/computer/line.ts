import { groundOf } from '../input/routes/ground.js';
import type { Square } from '../rules/map.js';
import { factorOf, type Unit } from '../rules/units.js';
import { costOfSending } from './cities.js';
import type { Draft } from './draft.js';
import { Inroads } from './inroads.js';
import type { Threat } from './threat.js';

/** The share of an army that may be sent to new posts in the line in one turn. */
const MOST_PLUGS = 0.2;
/** A post that is worth less is given up, and none is worth more than the second. */
const LEAST_DUTY = 0.12;
const GREATEST_DUTY = 0.9;
/** These rank the squares of a way as places to bar it, against the risk of standing there. */
const FOR_RIVER_BANK = 0.5;
const FOR_EACH_OPEN_SIDE = -0.03;

/** The best square on the enemy's worst way that a unit could still be sent to. */
function plugFor(draft: Draft, threat: Threat, way: readonly Square[]): Square | undefined {
  const { field, side, freeUnits } = draft;
  const { map } = field.theatre;
  const { stepsFrom } = groundOf(field.theatre);
  const options = way.flatMap((square, index) => {
    if (!field.isEmpty(square) || field.isInContact(side, square) || map.cityAt(square)) return [];
    if (!freeUnits.some((unit) => draft.likelyReach(unit).has(square))) return [];
    const bank = map.crossesRiver(way[index - 1] ?? square, square) ? FOR_RIVER_BANK : 0;
    const sides = stepsFrom(square).filter(({ to }) => map.terrain(to) !== 'mountain').length;
    return [{ square, merit: bank + sides * FOR_EACH_OPEN_SIDE - threat.riskAt(square, { type: 'INF' }) }];
  });
  return options.sort((one, other) => other.merit - one.merit)[0]?.square;
}

/** Gives up each post that the others can do without, and gives what each of the rest is worth. */
function thinned(draft: Draft, line: Inroads, order: readonly Square[]): Map<Square, number> {
  const duties = new Map<Square, number>();
  let kept = line;
  for (const post of order) {
    const without = kept.toggling(post);
    const duty = (without.exposure - kept.exposure) * draft.style.steadiness;
    if (duty < LEAST_DUTY) kept = without;
    else duties.set(post, Math.min(duty, GREATEST_DUTY));
  }
  return duties;
}

/**
 * Finds the fewest posts that keep the enemy from the side's cities, starting from where its units stand,
 * and mans the new ones. The units on them leave only for something better, and the rest are free to attack.
 */
export function manLine(draft: Draft, threat: Threat): void {
  const { field, side, freeUnits, stakes, style } = draft;
  if (!stakes.hasReply || style.steadiness === 0) return;
  const isPlaced = ({ at }: Unit): boolean => !field.isInContact(side, at) && !field.theatre.map.cityAt(at);
  // Whoever is most use elsewhere is released first.
  const use = (unit: Unit): number => factorOf(unit) + Number(unit.type !== 'INF');
  const standing = freeUnits.filter(isPlaced).sort((one, other) => use(other) - use(one));
  let line = Inroads.past(
    draft,
    standing.map(({ at }) => at),
  );
  const plugs: Square[] = [];
  while (plugs.length < freeUnits.length * MOST_PLUGS && !draft.isHurried()) {
    const plug = plugFor(draft, threat, line.worstWay);
    if (plug === undefined || plugs.includes(plug)) break;
    plugs.push(plug);
    line = line.toggling(plug);
  }
  const duties = thinned(draft, line, line.posts);
  for (const { id, at } of standing) if (duties.has(at)) draft.duties.set(id, duties.get(at) ?? 0);
  for (const plug of plugs) {
    const duty = duties.get(plug);
    if (duty === undefined) continue;
    const sent = draft.freeUnits
      .filter((unit) => draft.likelyReach(unit).has(plug) && !draft.duties.has(unit.id))
      .map((unit) => ({ unit, cost: costOfSending(draft, threat, unit, plug) }))
      .filter(({ cost }) => cost < duty)
      .sort((one, other) => one.cost - other.cost)
      .find(({ unit }) => draft.send(unit, plug));
    if (sent) draft.duties.set(sent.unit.id, duty);
  }
}
