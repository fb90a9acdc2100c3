import { distance, type Hex } from '../../../../kit/hex/hex.js';
import { least } from '../../../../lib/numbers.js';
import type { BoardUnit } from '../../rules/board.js';
import { isTroops } from '../../rules/units.js';
import type { Mission } from '../missions.js';
import { type Site, siteOf } from '../model/map.js';
import { createPiece, createTraits, type Piece, type Start } from '../model/state.js';
import { type Choice, listEnteredHexes } from '../simulation.js';
import type { Situation } from '../situation.js';
import { travelDistance } from '../travel.js';

/** An enemy is expected to leave an objective of its own that is not threatened for one this much farther off. */
const QUIET_DETOUR = 4;
const QUIET_RANGE = 3;

function guessGoal({ view, board }: Situation, unit: BoardUnit): Site {
  const { field } = view.setting;
  const isQuiet = (hex: Hex): boolean =>
    !board.units.some((other) => other.side !== unit.side && distance(other.hex, hex) <= QUIET_RANGE);
  const goal = least(
    view.objectives,
    ({ hex, holder }) =>
      travelDistance(field, unit.hex, hex) + (holder === unit.side && isQuiet(hex) ? QUIET_DETOUR : 0),
  );
  return siteOf(field, goal?.hex ?? unit.hex);
}

/** Returns a function that sets up the model for one of a brigade's orders, with the other brigades' as chosen. */
export function prepareStarts(
  situation: Situation,
  { units }: Mission,
  others: readonly Choice[],
): (choice: Choice) => Start {
  const { board, view, tables, side } = situation;
  const { field } = view.setting;
  const commands = [...new Set(board.units.map(({ command }) => command))];
  const ids = new Map(board.units.map((unit, index) => [unit.id, index]));
  const toPiece = (unit: BoardUnit, choice: Choice | undefined): Piece => {
    const traits = createTraits(board, unit, ids.get(unit.id) ?? 0, commands.indexOf(unit.command));
    const goal = choice ? siteOf(field, choice.mission.goal) : guessGoal(situation, unit);
    const piece = createPiece(board, unit, traits, goal);
    piece.isFixed = view.awaited.some(({ name }) => name === unit.command);
    piece.isResting = choice?.simulation.order.kind === 'rest';
    for (const [hex, attackers] of choice?.simulation.meleeAttackers ?? [])
      if (attackers.includes(unit)) piece.meleeTarget = siteOf(field, hex);
    return piece;
  };
  const rest = board.units
    .filter((unit) => isTroops(unit) && !units.includes(unit))
    .map((unit) =>
      toPiece(
        unit,
        others.find(({ mission }) => mission.brigade.name === unit.command),
      ),
    );
  const enteredByOthers = new Set([...situation.plannedPaths.values()].flat());
  return (choice) => {
    const entered = listEnteredHexes(choice.simulation);
    return {
      setting: view.setting,
      tables,
      turn: view.turn,
      objectives: view.objectives.map(({ hex, points, holder }) => ({
        site: siteOf(field, hex),
        points,
        holder: entered.includes(hex) || enteredByOthers.has(hex) ? side : holder,
      })),
      pieces: [...choice.simulation.moves.map(({ unit }) => toPiece(unit, choice)), ...rest],
    };
  };
}
