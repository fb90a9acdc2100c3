import { anyOf, type Chance, chanceFrom } from '../../../kit/chance.js';
import { enemiesOf, lastKnownOf, shipsAfloat } from '../input/planning/knowledge.js';
import { statsAt } from '../rules/condition.js';
import { isArmed, SHIPS, type ShipName } from '../rules/fleets.js';
import type { NavyAction } from '../rules/match.js';
import { type Order, SCOUT, type Task } from '../rules/orders.js';
import { ARCS, HEADINGS, type Square, stepFrom } from '../rules/sea.js';
import type { NavyView } from '../rules/view.js';

const SCOUTING_CHANCE = 0.1;

function randomTask(view: NavyView, name: ShipName, chance: Chance): Task | null {
  const friends = shipsAfloat(view, SHIPS[name].side).filter((friend) => friend !== name);
  const [target, arc] = [anyOf(isArmed(name) ? enemiesOf(view, name) : friends, chance), anyOf(ARCS, chance)];
  if (!target || !arc) return null;
  return isArmed(name) ? { kind: 'fire', arc, target } : { kind: 'repair', target };
}

function randomOrder(view: NavyView, name: ShipName, chance: Chance): Order {
  if (chance() < SCOUTING_CHANCE) return SCOUT;
  const { square, percent } = lastKnownOf(view, name);
  const path: Square[] = [];
  for (let left = Math.floor(chance() * (statsAt(view.fleets, name, percent).speed + 1)); left > 0; left--) {
    const steps = HEADINGS.flatMap((heading) => stepFrom(path.at(-1) ?? square, heading) ?? []);
    path.push(anyOf(steps, chance) ?? square);
  }
  return { path, task: randomTask(view, name, chance) };
}

/** Each ship scouts, or else walks at random and names any target and arc. */
export function atRandom(view: NavyView, seed: number): NavyAction {
  const chance = chanceFrom(seed, 2 * view.turn + Number(view.viewer === 'union'));
  return {
    orders: Object.fromEntries(view.commands.map((name) => [name, randomOrder(view, name, chance)])),
    ready: true,
  };
}
