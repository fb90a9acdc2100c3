import { present } from '../../../lib/text.js';
import type { Side } from '../rules/board.js';
import type { BattleView } from '../rules/view.js';
import { describeThreat } from '../text/warnings.js';
import { describeLastMove, describeOwnEarlierFight, describeStalemateRisk } from '../text/words.js';

/** What a panel tells of the position. */
export interface News {
  /** The last move, if neither it nor the player's own was a fight. */
  readonly quietMove: readonly string[];
  /** Otherwise the fights, and the reply to the player's own. */
  readonly fights: readonly string[];
  /** Ways in which the match could end soon. */
  readonly dangers: readonly string[];
}

export function newsOf(view: BattleView, side: Side): News {
  const ownFight = describeOwnEarlierFight(view);
  const moves = present([ownFight, describeLastMove(view)]);
  const hasFight = Boolean(ownFight ?? view.last?.fight);
  return {
    quietMove: hasFight ? [] : moves,
    fights: hasFight ? moves : [],
    dangers: present([describeStalemateRisk(view), describeThreat(view, side)]),
  };
}
