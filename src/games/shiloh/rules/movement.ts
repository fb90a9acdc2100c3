import { distance, type Hex } from '../../hexes/hex.js';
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
import { walk } from './walk.js';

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

function toGo({ unit, slot }: Errand): number {
  return distance(unit.hex, slot ?? unit.hex);
}

/** Regiments go before guns and wagons, which would take their room, and the nearest to its slot goes first. */
function inMarchingOrder(one: Errand, other: Errand): number {
  return Number(isRegiment(other.unit)) - Number(isRegiment(one.unit)) || toGo(one) - toGo(other);
}

/** How far short of its slot a unit must stop. Guns on a road would otherwise run on alone into the enemy. */
function lagOf({ unit, duty }: Errand, errands: readonly Errand[]): number {
  if (unit.kind !== 'artillery' || duty === 'retire') return 0;
  const escort = errands.filter((other) => other.unit.command === unit.command && isRegiment(other.unit));
  return escort.length > 0 ? Math.min(...escort.map(toGo)) : 0;
}

/** Moves these units under their commands' standing orders. */
export function carryOut(manoeuvre: Manoeuvre, obeying: readonly Piece[]): Errand[] {
  const errands = errandsOf(manoeuvre.board, obeying);
  const queue = errands.toSorted(inMarchingOrder);
  for (const errand of queue) walk(manoeuvre, errand, lagOf(errand, errands));
  for (const errand of queue) if (errand.state === 'crowded') walk(manoeuvre, errand, lagOf(errand, errands));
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
