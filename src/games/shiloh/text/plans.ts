import { DIRECTION_NAMES } from '../../../kit/hex/directions.js';
import { type Hex, inBoardOrder } from '../../../kit/hex/hex.js';
import { listOf } from '../../../lib/text.js';
import type { Plan, PlannedMove, ShilohView } from '../rules/view/types.js';

function listHexes(
  moves: readonly PlannedMove[],
  pick: (move: PlannedMove) => Hex | null | undefined,
): Hex[] {
  return [...new Set(moves.flatMap((move) => pick(move) ?? []))].sort(inBoardOrder);
}

/** Describes what a command should do in its next move, as far as its side can tell. */
export function describePlan({ command, moves, order, hesitates }: Plan, { isNight }: ShilohView): string[] {
  if (moves.length === 0) return ['Routed units take no orders.'];
  const going = moves.filter(({ path }) => path.length > 1);
  const isShort = moves.some(({ path, slot }) => slot !== null && slot !== path.at(-1));
  const attacked = listHexes(moves, ({ meleeTarget }) => meleeTarget);
  const isBrigade = moves.some(({ unit }) => unit !== null) && moves.length > 1;
  const staying = moves.filter(({ path }) => path.length === 1);
  const rest =
    staying.length > 0
      ? `, with the rest still at ${listHexes(staying, ({ path }) => path[0]).join(', ')}`
      : '';
  const sentences = [
    going.length > 0
      ? `${command} should reach ${listHexes(going, ({ path }) => path.at(-1)).join(', ')} this turn${rest}.`
      : `${command} stays put${isShort ? ', engaged or with no room to go on' : ''}.`,
    isBrigade && order.hex !== null && `Its line will face ${DIRECTION_NAMES[order.front]}.`,
    attacked.length > 0 && `Storms ${listOf(attacked)}, unless fire disrupts it first.`,
    order.kind === 'assault' && !hesitates && attacked.length === 0 && 'No melee is expected this turn.',
    hesitates && '⚠️ Its brigadier failed his command test, so this turn it will only Advance.',
    isNight && going.some(({ formation }) => formation === 'line') && '⚠️ Moving in line at night disrupts.',
  ];
  return [sentences.filter(Boolean).join(' ')];
}
