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
import type { AssaultView, BattleView } from '../rules/view.js';

const NEAR = 2;
/** These fit for one move only, and the reply may come before they are read. */
const LASTING_TOPICS = ['start', 'sniper'];

function nearObjective(view: BattleView, side: Side): Hex | undefined {
  return hexesOf(view.pieces[side]).find((hex) =>
    OBJECTIVES[side].some((goal) => distance(hex, goal) <= NEAR),
  );
}

function scoutTip(view: BattleView, side: Side): string | null {
  const scouts = entriesOf(view.pieces[side]).filter(([, type]) => type === 'SC');
  for (const [hex, type] of entriesOf(view.pieces[opposite(side)])) {
    if (!scouts.some(([from]) => distance(from, hex) <= 2)) continue;
    return type
      ? `Your scout is weak. Let others fight on ${hex}.`
      : `Your scout sees ${hex}. Touch it to identify it.`;
  }
  return null;
}

/** Gives every tip that fits this view. The host shows each topic once. After the first, each is one line of a phone. */
export function coach(view: AssaultView): Tip[] {
  const side = sideOf(view.viewer);
  if (view.stage !== 'battle' || !side) return [];
  const fight = view.last?.fight;
  const [mine, theirs] = [nearObjective(view, side), nearObjective(view, opposite(side))];
  const lines = {
    start:
      view.ply === 0 &&
      'Win by standing on two flags on the far edge. Keep some pieces back to guard your own.',
    scout: scoutTip(view, side),
    sniper:
      (fight?.attacker === 'SN' || fight?.defender === 'SN') &&
      'A sniper falls with its foe. Aim at generals.',
    objective: mine && 'Your piece nears a flag. Bring a second.',
    threat: theirs && `The enemy on ${theirs} is near your flags.`,
  };
  return tipsFrom(lines).map((tip) => ({ ...tip, isLasting: LASTING_TOPICS.includes(tip.topic) }));
}
