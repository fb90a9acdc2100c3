import { maxBy } from 'es-toolkit/array/maxBy';
import { terrainTablesOf } from '../../input/routes/terrain-tables.js';
import type { Square } from '../../rules/map.js';
import { factorOf, type Unit } from '../../rules/units.js';
import type { Threat } from '../threat.js';
import type { TurnPlan } from '../turn-plan.js';
import { costOfSending } from './cities.js';
import { CityExposure } from './city-exposure.js';

/** At most this share of an army is sent to new posts in one turn. */
const MOST_NEW_BLOCKERS = 0.2;
/** A post's worth is capped at the second of these, and a post worth less than the first is given up. */
const LEAST_POST_WORTH = 0.12;
const MOST_POST_WORTH = 0.9;
/** These bonuses rank the squares of a route as places to block it, against the risk of standing there. */
const FOR_RIVER_BANK = 0.5;
const FOR_EACH_OPEN_SIDE = -0.03;

/** Finds the best square on an enemy route that a unit could still be sent to. */
function findBlockingSquare(plan: TurnPlan, threat: Threat, way: readonly Square[]): Square | undefined {
  const { field, side, freeUnits } = plan;
  const { map } = field.theatre;
  const { stepsFrom } = terrainTablesOf(field.theatre);
  const options = way.flatMap((square, index) => {
    if (!field.isEmpty(square) || field.isInContact(side, square) || map.cityAt(square)) return [];
    if (!freeUnits.some((unit) => plan.cachedReach(unit).has(square))) return [];
    const bank = map.crossesRiver(way[index - 1] ?? square, square) ? FOR_RIVER_BANK : 0;
    const sides = stepsFrom(square).filter(({ to }) => map.terrain(to) !== 'mountain').length;
    return [{ square, merit: bank + sides * FOR_EACH_OPEN_SIDE - threat.riskAt(square, { type: 'INF' }) }];
  });
  return maxBy(options, ({ merit }) => merit)?.square;
}

/** Gives up each post that the others make needless, and returns the worth of each that is kept. */
function keepNeededPosts(plan: TurnPlan, line: CityExposure, order: readonly Square[]): Map<Square, number> {
  const postWorths = new Map<Square, number>();
  let kept = line;
  for (const post of order) {
    const without = kept.withPostToggled(post);
    const postWorth = (without.exposure - kept.exposure) * plan.style.blockingWeight;
    if (postWorth < LEAST_POST_WORTH) kept = without;
    else postWorths.set(post, Math.min(postWorth, MOST_POST_WORTH));
  }
  return postWorths;
}

/**
 * Finds the fewest posts that keep the enemy from the side's cities, and sends units to the new ones. A post is
 * a square where a unit blocks the enemy. Its unit leaves only for something worth more, and the other units are
 * free to attack.
 */
export function blockEnemyRoutes(plan: TurnPlan, threat: Threat): void {
  const { field, side, freeUnits, priorities, style } = plan;
  if (!priorities.enemyMovesAgain || style.blockingWeight === 0) return;
  const isPlaced = ({ at }: Unit): boolean => !field.isInContact(side, at) && !field.theatre.map.cityAt(at);
  // The units that are most useful elsewhere are released first.
  const use = (unit: Unit): number => factorOf(unit) + Number(unit.type !== 'INF');
  const standing = freeUnits.filter(isPlaced).sort((one, other) => use(other) - use(one));
  let line = CityExposure.withPosts(
    plan,
    standing.map(({ at }) => at),
  );
  const blocks: Square[] = [];
  while (blocks.length < freeUnits.length * MOST_NEW_BLOCKERS && !plan.isHurried()) {
    const block = findBlockingSquare(plan, threat, line.worstRoute);
    if (block === undefined || blocks.includes(block)) break;
    blocks.push(block);
    line = line.withPostToggled(block);
  }
  const postWorths = keepNeededPosts(plan, line, line.posts);
  for (const { id, at } of standing) if (postWorths.has(at)) plan.postWorths.set(id, postWorths.get(at) ?? 0);
  for (const block of blocks) {
    const postWorth = postWorths.get(block);
    if (postWorth === undefined) continue;
    const sent = plan.freeUnits
      .filter((unit) => plan.cachedReach(unit).has(block) && !plan.postWorths.has(unit.id))
      .map((unit) => ({ unit, cost: costOfSending(plan, threat, unit, block) }))
      .filter(({ cost }) => cost < postWorth)
      .sort((one, other) => one.cost - other.cost)
      .find(({ unit }) => plan.send(unit, block));
    if (sent) plan.postWorths.set(sent.unit.id, postWorth);
  }
}
