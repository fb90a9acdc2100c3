import { distance, type Hex } from '../../../kit/hex/hex.js';
import { type Battle, enemiesOf, hasRoom, marksOf, moveTo, platoonFor, tellOf } from './battle.js';
import { endsMove, isInContact, type March, marchesOf } from './courses.js';
import { rowsFromHome } from './ground.js';
import type { Section } from './state.js';
import { opposite, type Side } from './troops.js';

interface Mover {
  readonly march: March;
  /** What is left of this turn's part of the route. */
  ahead: readonly Hex[];
}

/** Moves one hex on, or through full hexes to the first with room. Gives whether it moved. */
function step(battle: Battle, mover: Mover): boolean {
  const { march, ahead } = mover;
  if (ahead.length === 0) return false;
  const { section, verb } = march;
  const enemies = enemiesOf(battle, section.side).map(({ hex }) => hex);
  if (isInContact(march, section.hex, enemies)) return false;
  for (const [index, hex] of ahead.entries()) {
    const isLast = endsMove(verb, hex, enemies);
    if (hex === section.hex || hasRoom(battle, section.side, hex)) {
      for (const entered of ahead.slice(0, index + 1)) moveTo(battle, section, entered);
      mover.ahead = isLast ? [] : ahead.slice(index + 1);
      return true;
    }
    if (isLast || enemies.includes(hex)) break;
  }
  return false;
}

function finishMove(battle: Battle, { section }: March): void {
  const { tactics, isBroken } = platoonFor(battle, section);
  const { waypoint } = tactics;
  // Beside it is near enough, since the waypoint itself may be full or held.
  if (waypoint && (section.trail.includes(waypoint) || distance(section.hex, waypoint) <= 1))
    section.passed = waypoint;
  if (!isBroken || rowsFromHome(battle.field, section.side, section.hex) > 0) return;
  tellOf(battle, section, 'left');
  (section as Section).hex = null;
}

/** Rule 5.2. The sides take turns to move one section one hex, until none can move. */
export function move(battle: Battle, first: Side): void {
  const [leading = [], following = []] = [first, opposite(first)].map((side) => {
    const force = battle.forces[side];
    return force.platoons.flatMap((platoon) => marchesOf(battle.scenario, force, platoon));
  });
  const movers: Mover[] = Array.from({ length: Math.max(leading.length, following.length) })
    .flatMap((_, index) => [leading[index] ?? [], following[index] ?? []].flat())
    .map((march) => ({ march, ahead: march.route.slice(0, march.allowance) }));
  for (let isMoving = true; isMoving; ) isMoving = movers.filter((mover) => step(battle, mover)).length > 0;
  for (const { march } of movers) {
    marksOf(battle, march.section).march = march;
    finishMove(battle, march);
  }
}
