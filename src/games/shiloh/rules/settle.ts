import { type Corner, cornerToward, isInArc } from '../../../kit/hex/directions.js';
import { distance, type Hex, inBoardOrder } from '../../../kit/hex/hex.js';
import { fits } from './board.js';
import { type Errand, engagingRange, isNearEnemy, type Manoeuvre, marksFrom } from './errand.js';
import { tellFate } from './journal.js';
import { allowanceOf, FORMATION_COST, TURNING_COST } from './terrain.js';
import { DEPLOYED, type Formation, isRegiment } from './units.js';
import { isClosedTo } from './walk.js';

/** It is in its slot, or as near as the enemy and its friends will let it be. */
function hasArrived(manoeuvre: Manoeuvre, { unit, ahead }: Errand): boolean {
  const barred = ahead.findIndex((hex) => isClosedTo(manoeuvre, unit, hex));
  return (barred < 0 ? ahead : ahead.slice(0, barred)).every((hex) => !fits(manoeuvre.board, unit, hex));
}

function formationAtRest(manoeuvre: Manoeuvre, errand: Errand, isDone: boolean): Formation {
  const { unit, duty } = errand;
  if (duty === 'rest') return unit.formation;
  if (unit.kind === 'cavalry' && duty === 'assault') return 'mounted';
  const mustForm = isRegiment(unit) && (duty !== 'march' || isNearEnemy(manoeuvre, unit.hex));
  return isDone || mustForm ? DEPLOYED[unit.kind] : unit.formation;
}

/** The enemies that a unit would want in front of it: its ordered target, or else the nearest. */
function threatsTo(manoeuvre: Manoeuvre, { unit, duty, order }: Errand): Hex[] {
  const isLeftAlone = duty === 'retire' || duty === 'rest' || (duty === 'hold' && order.facing !== null);
  if (isLeftAlone) return [];
  const marks = marksFrom(manoeuvre, unit, unit.hex, Infinity);
  const nearest = Math.min(engagingRange(unit), ...marks.map((mark) => distance(unit.hex, mark)));
  const target = marks.find((mark) => mark === order.target);
  // A distant target never draws a unit's eyes off an enemy at its elbow.
  if (target && (nearest > 1 || distance(unit.hex, target) === 1)) return [target];
  return marks.filter((mark) => distance(unit.hex, mark) === nearest).sort(inBoardOrder);
}

function facingAtRest(manoeuvre: Manoeuvre, errand: Errand, isDone: boolean): Corner {
  const { unit, duty, order, path, state } = errand;
  const isFiring = state === 'halted' && path.length === 1;
  const dressesLine = order.hex !== null && duty !== 'retire' && isDone && !isFiring;
  const isTold = order.facing !== null && (order.hex === null || duty === 'retire');
  const wanted = dressesLine || isTold ? order.front : unit.facing;
  const threats = threatsTo(manoeuvre, errand);
  const [first] = threats;
  if (first === undefined) return wanted;
  const covers = (facing: Corner): boolean => threats.some((hex) => isInArc(unit.hex, facing, hex));
  return [wanted, unit.facing].find(covers) ?? cornerToward(unit.hex, first, wanted);
}

/** Once everyone has moved: forms line or unlimbers if there is movement left for it, and faces. */
export function settle(manoeuvre: Manoeuvre, errand: Errand): void {
  const { board } = manoeuvre;
  const { unit } = errand;
  if (unit.kind !== 'wagon') {
    const isDone = errand.state === 'halted' || hasArrived(manoeuvre, errand);
    const formation = formationAtRest(manoeuvre, errand, isDone);
    if (formation !== unit.formation && errand.spent + FORMATION_COST <= allowanceOf(unit)) {
      unit.formation = formation;
      errand.spent += FORMATION_COST;
    }
    const facing = facingAtRest(manoeuvre, errand, isDone);
    if (facing !== unit.facing && errand.path.length === 1) errand.spent += TURNING_COST;
    unit.facing = facing;
  }
  if (errand.spent > 0) unit.movedOn = board.turn;
  if (errand.hasStumbled && unit.condition === 'good') {
    unit.condition = 'disrupted';
    tellFate(board, unit, 'disrupted');
  }
}
