import type { PlayerContext, Pressed } from '../../../kit/game.js';
import { refuseAll, withLeftOut } from '../../../kit/typed/left-out.js';
import { allow, type Checked, refuse } from '../../../lib/checked.js';
import { present, shorten } from '../../../lib/text.js';
import { parseClauses } from '../input/notation.js';
import { sortOut } from '../input/sorting.js';
import { describeTaken } from '../input/taken.js';
import { refuseLate } from '../rules/match.js';
import type { CompanyAction, Order } from '../rules/orders.js';
import { listAttacks } from './confirm.js';
import { CLEAN_UI_STATE, type Post, readingOf, type UiState } from './state.js';

const LONGEST_REMARKS = 200;

/** Giving a mission ends a visit to a platoon, unless it is the player's own and its tactics may be next. */
function uiStateAfter(post: Post, uiState: UiState, orders: readonly Order[]): UiState {
  const isOpenAndLed = post.force.platoons.some(
    ({ plan, isLed, isInTouch }) => plan.id === uiState.platoon && isLed && isInTouch,
  );
  const goesHome = orders.some(({ type }) => type === 'mission') && !isOpenAndLed;
  return goesHome ? CLEAN_UI_STATE : { ...uiState, picking: null, report: null };
}

/** Takes each order that is understood and allowed. The turn is finished only if all of them are. */
export function giveOrders(
  post: Post,
  uiState: UiState,
  written: string,
  player: PlayerContext,
  { isTyped = false } = {},
): Checked<Pressed<CompanyAction, UiState>> {
  const { view, force } = post;
  if (!post.isOpen) return refuseLate(view.stage);
  const clauses = parseClauses(readingOf(post), written);
  const sorted = sortOut(view, force, clauses);
  const { orders, problems } = sorted;
  const wanted = clauses.flatMap((clause) => (clause.ok && clause.value.finish) || []).at(-1);
  const finish = problems.length === 0 ? wanted : undefined;
  const heldBack = wanted ? (wanted === 'standby' ? 'Ready when they are' : 'Ready') : null;
  const needless = [...new Set(sorted.needless)];
  if (orders.length === 0 && problems.length > 0) {
    const notice = heldBack ? [refuse(`**${heldBack}** was held back.`)] : [];
    return refuseAll([...notice, ...problems, ...needless.map((remark) => refuse(remark))]);
  }

  const remarks = needless.length > 0 && shorten(needless.join(' '), LONGEST_REMARKS);
  const note = present([isTyped && describeTaken(view, sorted), remarks]).join(' ') || undefined;
  if (orders.length === 0 && !finish)
    return allow({ uiState: uiStateAfter(post, uiState, orders), note: `Nothing changed. ${note}` });
  if (!finish)
    return allow(
      withLeftOut(
        { uiState: uiStateAfter(post, uiState, orders), action: { orders }, note },
        problems,
        heldBack,
      ),
    );
  if (!player.confirmsAttacks() || listAttacks(sorted.after).length === 0)
    return allow({ uiState: CLEAN_UI_STATE, action: { orders, finish }, note });
  // The Confirm of an earlier question must not answer this one, which may list other attacks.
  const asking = { uiState: { ...CLEAN_UI_STATE, confirming: finish }, edited: true, note };
  return allow(orders.length > 0 ? { ...asking, action: { orders } } : asking);
}
