import { cornerToward } from '../../../kit/hex/directions.js';
import type { Hex } from '../../../kit/hex/hex.js';
import { sumOf } from '../../../lib/numbers.js';
import { fits, isNight, type Piece } from './board.js';
import { type Errand, haltsAt, isNearEnemy, isTooHot, type Manoeuvre, type Stride } from './errand.js';
import { captureAll } from './losses.js';
import { seize } from './objectives.js';
import { routeOf } from './routes.js';
import { enemyOf } from './sides.js';
import { allowanceOf, FORMATION_COST, stepCost } from './terrain.js';
import { type Formation, isRegiment, TRAVELLING } from './units.js';

/** A zone of control ends a move, which is worth about this much to those who have somewhere else to be. */
const ZONE_TOLL = 6;
/** Less than a movement point: of equally cheap ways, the one with room is taken. */
const CROWD_TOLL = 1 / 16;

function routeFor(manoeuvre: Manoeuvre, { unit, duty }: Errand, to: Hex, formation: Formation): Hex[] {
  const { board, lookout } = manoeuvre;
  const danger = (hex: Hex): number => {
    // An attack goes straight at whoever is in the way, and its guns seek no way round without it.
    if (duty === 'advance' || duty === 'assault') return 0;
    if (!isRegiment(unit)) return isTooHot(manoeuvre, hex) ? Infinity : 0;
    if (lookout.held.has(hex)) return Infinity;
    return lookout.zone.has(hex) ? ZONE_TOLL : 0;
  };
  const toll = (hex: Hex): number => danger(hex) + (fits(board, unit, hex) ? 0 : CROWD_TOLL);
  return routeOf(board, { from: unit.hex, to, formation, toll });
}

/** A line that can reach its slot this turn as it stands does not form column for it. */
function isShortHop(manoeuvre: Manoeuvre, errand: Errand, slot: Hex): boolean {
  const { unit } = errand;
  if (unit.formation !== 'line' || isNight(manoeuvre.board)) return false;
  const route = routeFor(manoeuvre, errand, slot, 'line');
  const costOf = ([index, hex]: [number, Hex]): number =>
    stepCost(manoeuvre.board.setting.field, route[index - 1] ?? unit.hex, hex, 'line');
  return sumOf([...route.entries()], costOf) <= allowanceOf(unit);
}

function formationFor(manoeuvre: Manoeuvre, errand: Errand, slot: Hex): Formation {
  const { unit, duty } = errand;
  if (!isRegiment(unit) || (unit.kind === 'cavalry' && duty === 'assault')) return TRAVELLING[unit.kind];
  const staysInLine =
    duty !== 'march' || isNearEnemy(manoeuvre, unit.hex) || isShortHop(manoeuvre, errand, slot);
  return staysInLine ? 'line' : TRAVELLING[unit.kind];
}

export function isClosedTo(manoeuvre: Manoeuvre, unit: Piece, hex: Hex): boolean {
  return isRegiment(unit) ? manoeuvre.lookout.held.has(hex) : isTooHot(manoeuvre, hex);
}

function changedTo(formation: Formation, stride: Stride): Stride {
  return formation === stride.formation
    ? stride
    : { ...stride, formation, spent: stride.spent + FORMATION_COST };
}

/** Every hex that the unit could get to along its route, whether or not it has room to stop there. */
function stridesAlong(manoeuvre: Manoeuvre, errand: Errand, start: Stride, route: readonly Hex[]): Stride[] {
  const { board, lookout } = manoeuvre;
  const { unit, duty, order } = errand;
  const strides: Stride[] = [];
  let now = start;
  const allowance = (): number => allowanceOf({ formation: now.formation, condition: unit.condition });
  for (const hex of route) {
    const spent = now.spent + stepCost(board.setting.field, now.hex, hex, now.formation);
    const isFirstHex = errand.path.length + strides.length === 1;
    if (isClosedTo(manoeuvre, unit, hex) || (spent > allowance() && !isFirstHex)) break;
    const facing = duty === 'retire' ? now.facing : cornerToward(now.hex, hex, order.front);
    now = { hex, facing, formation: now.formation, spent };
    lookout.lookFrom(hex);
    const mustForm =
      duty === 'march' && isRegiment(unit) && now.formation !== 'line' && isNearEnemy(manoeuvre, hex);
    const canForm = spent + FORMATION_COST <= allowance();
    if (mustForm && canForm) now = changedTo('line', now);
    strides.push(now);
    if (lookout.zone.has(hex) || (mustForm && !canForm) || haltsAt(manoeuvre, errand, now)) break;
  }
  return strides;
}

/** Moves a unit into a neighbouring hex, and takes whatever is left undefended there. */
export function enter({ board, side }: Pick<Manoeuvre, 'board' | 'side'>, unit: Piece, hex: Hex): void {
  captureAll(board, hex, enemyOf(side));
  for (const leader of board.leaders) if (leader.ridesWith === unit.id) leader.hex = hex;
  unit.hex = hex;
  seize(board, unit, hex);
}

/** Whether a unit must stop short of a hex. */
export type Bounds = (hex: Hex) => boolean;

/** Takes a unit as far toward its slot as it can go and still have room to stop. */
export function walk(manoeuvre: Manoeuvre, errand: Errand, isTooFar: Bounds): void {
  const { unit, slot } = errand;
  if (slot === null || slot === unit.hex) return;
  const here = (): Stride => ({
    hex: unit.hex,
    facing: unit.facing,
    formation: unit.formation,
    spent: errand.spent,
  });
  errand.state = haltsAt(manoeuvre, errand, here()) ? 'halted' : 'going';
  if (errand.state === 'halted') return;

  const formation = errand.spent > 0 ? unit.formation : formationFor(manoeuvre, errand, slot);
  const route = routeFor(manoeuvre, errand, slot, formation);
  const tooFar = route.findIndex(isTooFar);
  if (tooFar === 0) {
    errand.state = 'halted';
    return;
  }
  errand.ahead = route;
  const start = changedTo(formation, here());
  const strides = stridesAlong(manoeuvre, errand, start, tooFar < 0 ? route : route.slice(0, tooFar));
  const made = strides.slice(0, strides.findLastIndex(({ hex }) => fits(manoeuvre.board, unit, hex)) + 1);
  for (const [index, stride] of made.entries()) {
    const isInLine = (made[index - 1] ?? start).formation === 'line';
    if (isInLine && isNight(manoeuvre.board)) errand.hasStumbled = true;
    enter(manoeuvre, unit, stride.hex);
    errand.path.push(stride.hex);
    [unit.facing, unit.formation, errand.spent] = [stride.facing, stride.formation, stride.spent];
  }
  errand.ahead = errand.ahead.slice(made.length);
  if (made.length < strides.length) errand.state = 'crowded';
  else if (haltsAt(manoeuvre, errand, here())) errand.state = 'halted';
}
