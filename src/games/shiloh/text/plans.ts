import { DIRECTION_NAMES } from '../../../kit/hex/directions.js';
import { distance, type Hex, inBoardOrder } from '../../../kit/hex/hex.js';
import { least } from '../../../lib/numbers.js';
import { listing, listOf, someOf } from '../../../lib/text.js';
import { commandOf, hasLargeArmy, higherLedBy, isDetachedUnit, listOrderedUnits } from '../input/commands.js';
import type { Plan, PlannedMove, ShilohView } from '../rules/view/types.js';

/** A division's plan would otherwise name dozens. */
const MOST_HEXES = 9;

/** Many hexes are given by the two that are farthest apart. */
function describeHexes(hexes: readonly Hex[]): string {
  if (hexes.length <= MOST_HEXES) return someOf(hexes, MOST_HEXES);
  const pairs = hexes.flatMap((one) => hexes.map((other) => [one, other] as const));
  return `the ground from ${least(pairs, ([one, other]) => -distance(one, other))
    ?.toSorted()
    .join(' to ')}`;
}

function listHexes(
  moves: readonly PlannedMove[],
  pick: (move: PlannedMove) => Hex | null | undefined,
): Hex[] {
  return [...new Set(moves.flatMap((move) => pick(move) ?? []))].sort(inBoardOrder);
}

/** Describes what a command should do in its next move, as far as its side can tell. */
export function describePlan({ command, moves, order, hesitates }: Plan, view: ShilohView): string[] {
  const { isNight } = view;
  const ordered = commandOf(view, command);
  const detached = (ordered ? listOrderedUnits(view, ordered) : [])
    .filter(isDetachedUnit)
    .map(({ name }) => `${name} (detached)`);
  const fixed =
    ordered?.kind === 'higher' && !ordered.isFixed ? ordered.brigades.filter(({ isFixed }) => isFixed) : [];
  const apart = listing('Not with it', [...detached, ...fixed.map(({ name }) => `${name} (Fixed)`)]);
  const led =
    ordered?.kind === 'leader' && (order.hex !== null || hasLargeArmy(view)) && higherLedBy(view, command);
  if (moves.length === 0) return [apart[0] ?? 'Routed units take no orders.'];
  const going = moves.filter(({ path }) => path.length > 1);
  const isShort = moves.some(({ path, slot }) => slot !== null && slot !== path.at(-1));
  const attacked = listHexes(moves, ({ meleeTarget }) => meleeTarget);
  const isBrigade = moves.some(({ unit }) => unit !== null) && moves.length > 1;
  const staying = moves.filter(({ path }) => path.length === 1);
  const rest =
    staying.length > 0
      ? `, with the rest still at ${someOf(
          listHexes(staying, ({ path }) => path[0]),
          MOST_HEXES,
        )}`
      : '';
  const sentences = [
    ...apart,
    going.length > 0
      ? `${command} should reach ${describeHexes(listHexes(going, ({ path }) => path.at(-1)))} this turn${rest}.`
      : `${command} stays put${isShort ? ', engaged or with no room to go on' : ''}.`,
    led && order.hex !== null && `He rides alone. Order ${led.name} to move his troops.`,
    led && order.kind === 'hold' && `This is for him alone. Order ${led.name} to halt his troops.`,
    isBrigade && order.hex !== null && `Its line will face ${DIRECTION_NAMES[order.front]}.`,
    attacked.length > 0 && `Storms ${listOf(attacked)}, unless fire disrupts it first.`,
    order.kind === 'assault' && !hesitates && attacked.length === 0 && 'No melee is expected this turn.',
    hesitates &&
      (ordered?.kind === 'higher'
        ? '⚠️ A brigadier failed his command test, so his brigade will only Advance this turn.'
        : '⚠️ Its brigadier failed his command test, so this turn it will only Advance.'),
    isNight && going.some(({ formation }) => formation === 'line') && '⚠️ Moving in line at night disrupts.',
  ];
  return [sentences.filter(Boolean).join(' ')];
}
