import { distance, type Hex } from '../../../kit/hex/hex.js';
import { least, sumOf } from '../../../lib/numbers.js';
import { type Piece, troopsOf } from '../rules/board.js';
import { leaderOf } from '../rules/commands.js';
import { SENIOR_RANGE } from '../rules/leadership.js';
import { HOLD, type Order } from '../rules/orders.js';
import { SUPPLY_RANGE } from '../rules/supply.js';
import { isPassable } from '../rules/terrain.js';
import { isRegiment } from '../rules/units.js';
import type { CommandView } from '../rules/view-types.js';
import { gapAt, type Situation } from './situation.js';

/** How far a leader or wagon looks for a better place. */
const SEARCH_RADIUS = 4;
/** How far from the enemy each would like to be, with no troops about it. */
const SAFE_GAP = { leader: 3, wagon: 4 } as const;
/** These are in regiments served. */
const WORTH = { hexOfDanger: 4, shortOfAmmunition: 3, rallying: 2, steadying: 1, hexAway: 0.1 } as const;

function dangerAt(situation: Situation, hex: Hex, safeGap: number): number {
  const { objectives } = situation.view;
  // An enemy objective that has not been looked at may well be held.
  const unknown = objectives.filter(({ holder }) => holder !== situation.side);
  const gap = Math.min(
    gapAt(situation, hex),
    ...unknown.map((objective) => distance(hex, objective.hex) + 1),
  );
  return WORTH.hexOfDanger * Math.max(0, safeGap - gap);
}

/** Counts those within range, and leans toward the rest. */
function serviceAt(hex: Hex, units: readonly Piece[], range: number, need: (unit: Piece) => number): number {
  return sumOf(units, (unit) => {
    const gap = distance(hex, unit.hex);
    return need(unit) * (Number(gap < range) - WORTH.hexAway * gap);
  });
}

function wagonWorth(situation: Situation, regiments: readonly Piece[], hex: Hex): number {
  const need = ({ ammunition }: Piece): number => (ammunition === 'full' ? 1 : WORTH.shortOfAmmunition);
  return serviceAt(hex, regiments, SUPPLY_RANGE, need) - dangerAt(situation, hex, SAFE_GAP.wagon);
}

function leaderWorth(situation: Situation, regiments: readonly Piece[], hex: Hex): number {
  const escort = regiments.filter((unit) => unit.hex === hex);
  const isGuarded = escort.some(({ condition }) => condition !== 'routed');
  const help = sumOf(escort, ({ condition }) => (condition === 'routed' ? WORTH.rallying : WORTH.steadying));
  const danger = dangerAt(situation, hex, isGuarded ? SAFE_GAP.leader - 1 : SAFE_GAP.leader);
  return serviceAt(hex, regiments, SENIOR_RANGE, () => 1) + help - danger;
}

function answersTo({ board }: Situation, command: string, chief: string): boolean {
  for (
    let above = leaderOf(board.leaders, command);
    above;
    above = leaderOf(board.leaders, above.superior ?? '')
  )
    if (above.superior === chief) return true;
  return false;
}

/** Keeps a senior leader or a wagon in reach of the troops, once they have moved, and out of the enemy's. */
export function supportOrder(situation: Situation, { name, kind, hex }: CommandView): Order {
  const { board, side } = situation;
  const all = troopsOf(board, side).filter(isRegiment);
  const own = all.filter(({ command }) => answersTo(situation, command, name));
  const worthAt = (place: Hex): number =>
    kind === 'wagon'
      ? wagonWorth(situation, all, place)
      : leaderWorth(situation, own.length > 0 ? own : all, place);
  const places = board.grid
    .within(hex, SEARCH_RADIUS)
    .filter((place) => isPassable(board.setting.field, place));
  const best = least([hex, ...places], (place) => -worthAt(place)) ?? hex;
  return best === hex ? HOLD : { ...HOLD, kind: 'march', hex: best };
}
