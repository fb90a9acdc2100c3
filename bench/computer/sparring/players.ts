import type { Player } from '../../../src/cli/selfplay/player.js';
import { hexOf, originOf, targetOf } from '../../../src/games/assault/computer/grid.js';
import { observe } from '../../../src/games/assault/computer/observation.js';
import type { Side } from '../../../src/games/assault/rules/board.js';
import type { AssaultAction } from '../../../src/games/assault/rules/match.js';
import type { Move } from '../../../src/games/assault/rules/moves.js';
import type { Setup } from '../../../src/games/assault/rules/pieces.js';
import type { BattleView } from '../../../src/games/assault/rules/view.js';
import { type Chance, chanceFrom } from '../../../src/kit/chance.js';
import { counter } from './counter.js';
import { fortress } from './fortress.js';
import { rush } from './rush.js';
import { strangerMove, strangerSetup } from './stranger.js';
import type { Style } from './style.js';

function scriptedPlayer(
  name: string,
  setup: (chance: Chance) => Setup,
  move: (view: BattleView, side: Side, chance: Chance) => Move,
): Player {
  return {
    name,
    sit(seat, seed) {
      const chance = chanceFrom(seed);
      return {
        act: (views, placing): { action: AssaultAction } => ({
          action: placing
            ? { type: 'place', setup: setup(chance) }
            : { type: 'move', ...move(views.at(-1) as BattleView, seat as Side, chance) },
        }),
      };
    },
  };
}

function styledPlayer(name: string, style: Style): Player {
  return scriptedPlayer(name, style.setup, (view, side, chance) => {
    const move = style.move(observe(view, side), chance);
    return { from: hexOf(originOf(move), side), to: hexOf(targetOf(move), side) };
  });
}

export const SPARRING_PARTNERS: readonly Player[] = [
  styledPlayer('rush', rush),
  styledPlayer('fortress', fortress),
  styledPlayer('counter', counter()),
  scriptedPlayer('stranger', strangerSetup, strangerMove),
];
