import type { Suggestion } from '../../../kit/game.js';
import { compactMove, formatMove, LONGEST_MOVE } from '../input/notation.js';
import { pointOf, sideOf } from '../rules/board.js';
import { legalMoves, type Move } from '../rules/moves.js';
import { PIECES } from '../rules/pieces.js';
import { sightOf } from '../rules/sight.js';
import { type AssaultView, forcesOf } from '../rules/view.js';

/** Suggests the legal moves that fit the text. Attacks come first, then moves that end furthest forward. */
export function suggest(view: AssaultView, typed: string): Suggestion[] {
  const side = sideOf(view.viewer);
  if (view.stage !== 'battle' || !side || view.toMove !== side || typed.length > LONGEST_MOVE) return [];
  const forces = forcesOf(view, side);
  const sight = sightOf(forces.own);
  const nameOf = ({ from }: Move): string => PIECES[forces.own[from] ?? 'SC'].name;

  const label = (move: Move): string => {
    const enemy = forces.enemy[move.to];
    const attack = enemy === undefined ? '' : ` attacks ${enemy ? PIECES[enemy].name : 'an unknown piece'}`;
    return `${formatMove(move)} · ${nameOf(move)}${sight.has(move.to) ? attack : ' into fog'}`;
  };
  const rank = ({ to }: Move): number => (forces.enemy[to] === undefined ? 0 : 100) + pointOf(to, side).y;

  const wanted = compactMove(typed);
  // "C1-" has finished its first hex, so it does not begin a move from C10.
  const closedHex = /^\s*[a-j]1\s*[^\d\s]|^\s*[a-j]1\s+$/i.test(typed) ? wanted.slice(0, 2) : null;
  const moves = legalMoves(forces).sort((a, b) => rank(b) - rank(a));
  const matchers: ((move: Move) => boolean)[] = [
    ({ from, to }) => `${from}${to}`.startsWith(wanted) && (closedHex ?? from) === from,
    ({ to }) => closedHex === null && to === wanted,
    (move) => compactMove(nameOf(move)).startsWith(wanted) || forces.own[move.from] === wanted,
  ];
  const fitting = matchers.map((fits) => moves.filter(fits)).find((found) => found.length > 0) ?? [];
  return fitting.map((move) => ({ label: label(move), value: formatMove(move) }));
}
