import { distance, type Hex } from '../../../../kit/hex/hex.js';
import { endsMove, isInContact, type March, planMarches } from '../map/marches.js';
import { rowsFromHome } from '../map/terrain.js';
import type { Section } from '../state.js';
import { opposite, type Side } from '../troops.js';
import {
  enemiesOf,
  hasRoom,
  moveTo,
  platoonOfSection,
  recordSectionEvent,
  type TurnState,
  turnStatusOf,
} from './turn-state.js';

interface Mover {
  readonly march: March;
  /** The section has yet to enter these hexes this turn. */
  ahead: readonly Hex[];
}

/** Moves one hex, or through full hexes to the first with room. Returns whether the section moved. */
function moveOneStep(turnState: TurnState, mover: Mover): boolean {
  const { march, ahead } = mover;
  if (ahead.length === 0) return false;
  const { section, verb } = march;
  const enemies = enemiesOf(turnState, section.side).map(({ hex }) => hex);
  if (isInContact(march, section.hex, enemies)) return false;
  for (const [index, hex] of ahead.entries()) {
    const isLast = endsMove(verb, hex, enemies);
    if (hex === section.hex || hasRoom(turnState, section.side, hex)) {
      for (const entered of ahead.slice(0, index + 1)) moveTo(turnState, section, entered);
      mover.ahead = isLast ? [] : ahead.slice(index + 1);
      return true;
    }
    if (isLast || enemies.includes(hex)) break;
  }
  return false;
}

function finishMove(turnState: TurnState, { section }: March): void {
  const { tactics, isBroken } = platoonOfSection(turnState, section);
  const { waypoint } = tactics;
  // Beside it is near enough, since the waypoint itself may be full or held.
  if (waypoint && (section.trail.includes(waypoint) || distance(section.hex, waypoint) <= 1))
    section.passed = waypoint;
  if (!isBroken || rowsFromHome(turnState.field, section.side, section.hex) > 0) return;
  recordSectionEvent(turnState, section, 'left');
  (section as Section).hex = null;
}

/** The sides take turns to move one section one hex, until none can move (rule 5.2). */
export function moveSections(turnState: TurnState, first: Side): void {
  const [leading = [], following = []] = [first, opposite(first)].map((side) => {
    const force = turnState.forces[side];
    return force.platoons.flatMap((platoon) => planMarches(turnState.scenario, force, platoon));
  });
  const movers: Mover[] = Array.from({ length: Math.max(leading.length, following.length) })
    .flatMap((_, index) => [leading[index] ?? [], following[index] ?? []].flat())
    .map((march) => ({ march, ahead: march.route.slice(0, march.affordableSteps) }));
  for (let isMoving = true; isMoving; )
    isMoving = movers.filter((mover) => moveOneStep(turnState, mover)).length > 0;
  for (const { march } of movers) {
    turnStatusOf(turnState, march.section).march = march;
    finishMove(turnState, march);
  }
}
