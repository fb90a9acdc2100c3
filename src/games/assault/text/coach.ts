import type { Tip } from '../../../kit/game.js';
import { tipsFrom } from '../../../kit/ui/wording.js';
import {
  distance,
  entriesOf,
  type Hex,
  hexesOf,
  OBJECTIVES,
  opposite,
  type Side,
  sideOf,
} from '../rules/board.js';
import { PIECES } from '../rules/pieces.js';
import type { AssaultView, BattleView } from '../rules/view.js';

const NEAR = 2;

function nearObjective(view: BattleView, side: Side): Hex | undefined {
  return hexesOf(view.pieces[side]).find((hex) =>
    OBJECTIVES[side].some((goal) => distance(hex, goal) <= NEAR),
  );
}

function scoutTip(view: BattleView, side: Side): string | null {
  const scouts = entriesOf(view.pieces[side]).filter(([, type]) => type === 'SC');
  for (const [hex, type] of entriesOf(view.pieces[opposite(side)])) {
    const [scout] = scouts.find(([from]) => distance(from, hex) <= 2) ?? [];
    if (!scout) continue;
    return type
      ? `Your scout on ${scout} sees a ${PIECES[type].name} on ${hex}. A scout is your weakest piece, so let a stronger one do the fighting.`
      : `Your scout on ${scout} sees an enemy on ${hex}. Touch it with the scout to learn what it is, but a scout beats nothing in a fight.`;
  }
  return null;
}

/** Gives every tip that fits this view. The host shows each topic once. */
export function coach(view: AssaultView): Tip[] {
  const side = sideOf(view.viewer);
  if (view.stage !== 'battle' || !side) return [];
  const fight = view.last?.fight;
  const [mine, theirs] = [nearObjective(view, side), nearObjective(view, opposite(side))];
  const lines = {
    start:
      view.ply === 0 &&
      'Win by standing on two of the five flags on the far edge. Keep some pieces back to guard your own.',
    scout: scoutTip(view, side),
    sniper:
      (fight?.attacker === 'SN' || fight?.defender === 'SN') &&
      'A sniper falls together with whatever it fights. Spend yours on generals, and test unknown pieces with cheap ones.',
    objective:
      mine &&
      `Your piece on ${mine} is near an objective. You need two at once, so bring a second piece before you are noticed.`,
    threat:
      theirs && `The enemy on ${theirs} is near one of your flags. If they stand on two at once, you lose.`,
  };
  return tipsFrom(lines);
}
