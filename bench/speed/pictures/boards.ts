import { chooseMove, chooseSetup } from '../../../src/games/assault/computer/index.js';
import { bySide, type Hex, hexesOf } from '../../../src/games/assault/rules/board.js';
import { type Battle, battleView, playMove, startBattle } from '../../../src/games/assault/rules/match.js';
import type { BattleView } from '../../../src/games/assault/rules/view.js';
import type { Thinking } from '../../../src/kit/computer.js';
import { Chance } from '../../soak/chance.js';

export interface Board {
  readonly view: BattleView;
  readonly picked: Hex | null;
}

const EARLIEST_MOVE = 30;
const LATEST_MOVE = 110;

/** A match between two `normal` computer players, stopped after `moves` or just short of its end. */
function playedTo(moves: number, chance: Chance): Battle {
  const thinking = (): Thinking => ({
    level: 'normal',
    seed: chance.below(2 ** 31),
    budget: { iterations: 1 },
  });
  let battle = startBattle(
    bySide(() => chooseSetup(thinking())),
    'south',
  );
  for (
    let side = battle.position.toMove;
    side && battle.position.ply < moves;
    side = battle.position.toMove
  ) {
    const played = playMove(battle, side, chooseMove([battleView(battle, side)], thinking()));
    if (!played.ok) throw new Error(`The computer broke a rule: ${played.message}`);
    if (played.value.position.result) break;
    battle = played.value;
  }
  return battle;
}

/** Each is the board of the player to move in a match of its own, and every other one has a piece picked. */
export function midGameBoards(count: number, seed: number): Board[] {
  const chance = new Chance(seed);
  return Array.from({ length: count }, (_, index) => {
    const battle = playedTo(EARLIEST_MOVE + chance.below(LATEST_MOVE - EARLIEST_MOVE + 1), chance);
    const side = battle.position.toMove ?? 'south';
    const view = battleView(battle, side);
    return { view, picked: index % 2 ? chance.pick(hexesOf(view.pieces[side])) : null };
  });
}
