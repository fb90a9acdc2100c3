import { chanceFrom, oneOf } from '../../../kit/chance.js';
import type { Computer, Thinking } from '../../../kit/computer.js';
import { sideOf } from '../rules/board.js';
import type { AssaultAction } from '../rules/match.js';
import { legalMoves, type Move } from '../rules/moves.js';
import type { Setup } from '../rules/pieces.js';
import { type AssaultView, forcesOf } from '../rules/view.js';
import { hexOf, originOf, targetOf } from './grid.js';
import { PLAYERS } from './levels.js';
import type { EngineView } from './observation.js';
import { parseAnswer } from './protocol.js';

export function chooseSetup({ level, seed }: Thinking): Setup {
  return PLAYERS[level].place(chanceFrom(seed));
}

/** `views` are one side's, oldest first. Any but the last may be missing. */
export function chooseMove(views: readonly EngineView[], { level, seed, budget }: Thinking): Move {
  const began = performance.now();
  const latest = views.at(-1);
  const side = latest && sideOf(latest.viewer);
  if (!latest || !side) throw new Error('The computer needs a view of its own seat');
  const move = PLAYERS[level].move({ views, side, budget, began, chance: chanceFrom(seed, latest.ply + 1) });
  return { from: hexOf(originOf(move), side), to: hexOf(targetOf(move), side) };
}

export const computer: Computer<AssaultAction, AssaultView> = {
  parseAnswer,
  decide(views, thinking) {
    if (views.at(-1)?.stage === 'placement') return { type: 'place', setup: chooseSetup(thinking) };
    const played = views.filter((view) => view.stage !== 'placement');
    return { type: 'move', ...chooseMove(played, thinking) };
  },
  atRandom(view, seed) {
    const side = sideOf(view.viewer);
    if (view.stage === 'placement' || !side)
      return { type: 'place', setup: PLAYERS.easy.place(chanceFrom(seed)) };
    const moves = legalMoves(forcesOf(view, side));
    return { type: 'move', ...oneOf(moves, chanceFrom(seed)) };
  },
};
