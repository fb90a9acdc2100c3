import { cellOf, distance, type Hex } from '../../../kit/hex/hex.js';
import type { Board, Piece } from './board.js';
import { dutyOf, orderOf } from './commands.js';
import type { Errand, Manoeuvre } from './errand.js';
import { flee } from './flight.js';
import { type Trail, tellGlimpses, tellMoves } from './journal.js';
import { Lookout } from './lookout.js';
import { rejoin, ride } from './riding.js';
import { settle } from './settle.js';
import type { Side } from './sides.js';
import { sightOf } from './sight.js';
import { assignSlots } from './slots.js';
import { isRegiment } from './units.js';
import { type Bounds, walk } from './walk.js';

/** What the movement phase leaves behind. */
export interface Moved {
  readonly errands: readonly Errand[];
  readonly trails: readonly Trail[];
}

function errandsOf(board: Board, obeying: readonly Piece[]): Errand[] {
  return [...new Set(obeying.map(({ command }) => command))].flatMap((command) => {
    const order = orderOf(board, command);
    const units = obeying.filter((unit) => unit.command === command);
    const slots = order.hex === null ? null : assignSlots(board.setting.field, units, order.hex, order.front);
    return units.map(
      (unit): Errand => ({
        unit,
        duty: dutyOf(board, unit),
        order,
        slot: slots?.get(unit) ?? null,
        path: [unit.hex],
        spent: 0,
        ahead: [],
        state: 'going',
        hasStumbled: false,
      }),
    );
  });
}

/** Regiments go before guns and wagons, which would take their room, and the nearest to its slot goes first. */
function inMarchingOrder(one: Errand, other: Errand): number {
  const toGo = ({ unit, slot }: Errand): number => distance(unit.hex, slot ?? unit.hex);
  return Number(isRegiment(other.unit)) - Number(isRegiment(one.unit)) || toGo(one) - toGo(other);
}

/** The hexes that a battery keeps out of for now. On a road it would otherwise run on alone into the enemy. */
function outOfBounds({ board, side }: Manoeuvre, { unit, slot }: Errand, errands: readonly Errand[]): Bounds {
  if (unit.kind !== 'artillery' || slot === null) return () => false;
  const depthOf = (hex: Hex): number => cellOf(hex).row * (board.setting.home[side] === 'north' ? 1 : -1);
  const escort = errands.filter((other) => other.unit.command === unit.command && isRegiment(other.unit));
  const front = Math.max(depthOf(unit.hex), ...escort.map((other) => depthOf(other.unit.hex)));
  return (hex) => escort.length > 0 && depthOf(slot) > front && depthOf(hex) > front;
}

/** Moves these units under their commands' standing orders. */
export function carryOut(manoeuvre: Manoeuvre, obeying: readonly Piece[]): Errand[] {
  const errands = errandsOf(manoeuvre.board, obeying);
  const queue = errands.toSorted(inMarchingOrder);
  const go = (errand: Errand): void => walk(manoeuvre, errand, outOfBounds(manoeuvre, errand, errands));
  for (const errand of queue) go(errand);
  for (const errand of queue) if (errand.state === 'crowded') go(errand);
  for (const errand of queue) settle(manoeuvre, errand);
  return errands;
}

/** Carries out a side's standing orders. It rolls no dice, so a preview can run it on what the side knows. */
export function moveSide(board: Board, side: Side, contacts: readonly Hex[]): Moved {
  const sight = sightOf(board, side);
  const manoeuvre = { board, side, lookout: new Lookout(board, side, sight) };
  const units = board.units.filter((unit) => unit.side === side && !unit.isUncrewed);
  const trails = units
    .filter(({ condition }) => condition === 'routed')
    .map((who): Trail => ({ who, cause: 'flight', path: flee(manoeuvre, who, contacts) }));

  const errands = carryOut(
    manoeuvre,
    units.filter(({ condition }) => condition !== 'routed'),
  );
  trails.push(...errands.map(({ unit, path }): Trail => ({ who: unit, cause: 'order', path })));

  for (const leader of board.leaders.filter((each) => each.side === side)) {
    if (leader.rank === 'brigade') rejoin(manoeuvre, leader);
    else trails.push({ who: leader, cause: 'order', path: ride(manoeuvre, leader) });
  }
  tellMoves(
    board,
    trails.filter(({ path }) => path.length > 1),
  );
  tellGlimpses(board, side, trails, sight);
  return { errands, trails };
}
