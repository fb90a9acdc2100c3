import { type Point, type Square, xOf, yOf } from './map.js';
import type { Battle, KoreaAction, Move, Position } from './position.js';
import { formatSquare, numberOf, type UnitId } from './units.js';

export const COMPASS: Readonly<Record<string, Point>> = {
  n: [0, -1],
  ne: [1, -1],
  e: [1, 0],
  se: [1, 1],
  s: [0, 1],
  sw: [-1, 1],
  w: [-1, 0],
  nw: [-1, -1],
};

const NAMES_BY_STEP = new Map(Object.entries(COMPASS).map(([name, step]) => [step.join(), name]));

/** Writes steps such as `n3 ne e2`. */
function formatPath(start: Square, path: readonly Square[]): string {
  const runs: { name: string; length: number }[] = [];
  for (const [index, to] of path.entries()) {
    const from = path[index - 1] ?? start;
    const name = NAMES_BY_STEP.get(`${xOf(to) - xOf(from)},${yOf(to) - yOf(from)}`) ?? '';
    const last = runs.at(-1);
    if (last?.name === name) last.length++;
    else runs.push({ name, length: 1 });
  }
  return runs.map(({ name, length }) => (length > 1 ? `${name}${length}` : name)).join(' ');
}

const formatIds = (ids: readonly UnitId[]): string => ids.map(numberOf).join(',');
const formatBattle = ({ attackers, defenders }: Battle): string =>
  `${formatIds(attackers)} v ${formatIds(defenders)}`;

function formatMoves(squares: Map<UnitId, Square>, moves: readonly Move[]): string {
  const formatMove = (move: Move): string => {
    if (move.kind === 'attack') return `attack ${numberOf(move.target)}`;
    const from = squares.get(move.unit) ?? 0;
    squares.set(move.unit, move.kind === 'march' ? (move.path.at(-1) ?? from) : move.to);
    return move.kind === 'march' ? formatPath(from, move.path) : `${move.kind} ${formatSquare(move.to)}`;
  };
  return moves.map((move) => `${numberOf(move.unit)} ${formatMove(move)}`).join('; ');
}

function detailOf(action: KoreaAction, squares: Map<UnitId, Square>): string | number {
  switch (action.type) {
    case 'move':
    case 'done':
      return formatMoves(squares, action.moves ?? []);
    case 'cancel':
      return action.count;
    case 'divide':
      return action.battles.map(formatBattle).join('; ');
    case 'fight':
      return action.battle + 1;
    case 'retreat':
      return formatMoves(
        squares,
        action.retreats.map((retreat) => ({ kind: 'march', ...retreat })),
      );
    case 'lose':
      return formatIds(action.units);
    default:
      return '';
  }
}

/** Writes a legal action for a record. `position` is the one that it was played in. */
export function formatAction(position: Position, action: KoreaAction): string {
  return `${action.type} ${detailOf(action, new Map(position.units.map(({ id, at }) => [id, at])))}`.trim();
}
