import { distance, type Hex } from '../../../kit/hex/hex.js';
import { least } from '../../../lib/numbers.js';
import { cheapestWays } from '../../../lib/paths.js';
import type { Officer, Piece } from './board.js';
import { orderOf } from './commands.js';
import { isTooHot, type Manoeuvre } from './errand.js';
import { captureAll } from './losses.js';
import { routeOf } from './routes.js';
import { enemyOf } from './sides.js';
import { RIDING_ALLOWANCE, stepCost } from './terrain.js';
import { isRegiment, isTroops } from './units.js';

/** Takes a senior leader toward his hex, and gives his path. */
export function ride(manoeuvre: Manoeuvre, leader: Officer): Hex[] {
  const { board, lookout } = manoeuvre;
  const path = [leader.hex];
  const to = orderOf(board, leader.command).hex ?? leader.hex;
  const toll = (hex: Hex): number => (isTooHot(manoeuvre, hex) ? Infinity : 0);
  let spent = 0;
  for (const hex of routeOf(board, { from: leader.hex, to, formation: 'mounted', toll })) {
    spent += stepCost(board.setting.field, leader.hex, hex, 'mounted');
    if (spent > RIDING_ALLOWANCE || isTooHot(manoeuvre, hex)) break;
    captureAll(board, hex, enemyOf(leader.side));
    leader.hex = hex;
    path.push(hex);
    lookout.lookFrom(hex);
    if (lookout.zone.has(hex)) break;
  }
  return path;
}

/** The unit that a brigadier belongs with: the steady regiment nearest `hex`, or at rest a routed one. */
export function escortAmong(units: readonly Piece[], hex: Hex, isResting = false): Piece | undefined {
  const [routed, steady] = [true, false].map((isRouted) =>
    units.filter((unit) => isTroops(unit) && (unit.condition === 'routed') === isRouted),
  );
  const choices = [isResting ? routed : [], steady?.filter(isRegiment), steady, routed];
  return least(choices.find((some) => some?.length) ?? [], (unit) => distance(unit.hex, hex));
}

function reachOf(manoeuvre: Manoeuvre, from: Hex): ReadonlyMap<Hex, unknown> {
  const { grid, setting } = manoeuvre.board;
  return cheapestWays<Hex>([from], {
    budget: RIDING_ALLOWANCE,
    stepsFrom(hex, step) {
      for (const next of grid.neighbours(hex))
        if (!isTooHot(manoeuvre, next)) step(next, stepCost(setting.field, hex, next, 'mounted'));
    },
  });
}

/** A brigadier joins his escort if he can ride to it. With no brigade left, he leaves the field. */
export function rejoin(manoeuvre: Manoeuvre, leader: Officer): void {
  const { board } = manoeuvre;
  const brigade = board.units.filter((unit) => unit.command === leader.command && isTroops(unit));
  const { kind, hex } = orderOf(board, leader.command);
  const choose = (units: readonly Piece[]): Piece | undefined =>
    escortAmong(units, hex ?? leader.hex, kind === 'rest');
  const wanted = choose(brigade);
  if (!wanted) {
    board.leaders = board.leaders.filter((other) => other !== leader);
    return;
  }
  const reach = distance(wanted.hex, leader.hex) > 1 ? reachOf(manoeuvre, leader.hex) : null;
  const escort = reach ? (choose(brigade.filter((unit) => reach.has(unit.hex))) ?? wanted) : wanted;
  [leader.hex, leader.ridesWith] = [escort.hex, escort.id];
}
