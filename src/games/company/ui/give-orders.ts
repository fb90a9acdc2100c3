import type { PlayerContext, Pressed } from '../../../kit/game.js';
import { refuseAll, withLeftOut } from '../../../kit/typed/left-out.js';
import { allow, type Checked, refuse } from '../../../lib/checked.js';
import { present, shorten } from '../../../lib/text.js';
import { checkClauses } from '../input/check-clauses.js';
import { describeTaken } from '../input/describe-taken.js';
import { parseClauses } from '../input/notation.js';
import { refuseLate } from '../rules/match.js';
import { type CompanyAction, type Order, subjectOf } from '../rules/orders.js';
import { listAttacks } from './confirm.js';
import { type PlayerView, parseContextOf, type UiState, withFirstScreen } from './state.js';

const LONGEST_REMARKS = 200;

/** Giving a mission closes the platoon's screen, unless the player leads it and may set its tactics next. */
function uiStateAfter(playerView: PlayerView, uiState: UiState, orders: readonly Order[]): UiState {
  const isOpenAndLed = playerView.force.platoons.some(
    ({ plan, isLed, isInTouch }) => plan.id === uiState.platoon && isLed && isInTouch,
  );
  const closesPlatoon = orders.some(({ type }) => type === 'mission') && !isOpenAndLed;
  const last = orders.at(-1);
  const shown = closesPlatoon ? withFirstScreen(uiState, null) : { ...uiState, picking: null, report: null };
  return last ? { ...shown, layer: 'orders', latest: subjectOf(last) } : shown;
}

/** Takes each order that is understood and allowed. The turn is finished only if all of them are. */
export function giveOrders(
  playerView: PlayerView,
  uiState: UiState,
  written: string,
  player: PlayerContext,
  { isTyped = false } = {},
): Checked<Pressed<CompanyAction, UiState>> {
  const { view, force } = playerView;
  if (!playerView.isOpen) return refuseLate(view.stage);
  const clauses = parseClauses(parseContextOf(playerView), written);
  const checked = checkClauses(view, force, clauses);
  const { orders, problems } = checked;
  const wanted = clauses.flatMap((clause) => (clause.ok && clause.value.finish) || []).at(-1);
  const finish = problems.length === 0 ? wanted : undefined;
  const heldBack = wanted ? (wanted === 'standby' ? 'Ready when they are' : 'Ready') : null;
  const noEffect = [...new Set(checked.noEffect)];
  if (orders.length === 0 && problems.length > 0) {
    const notice = heldBack ? [refuse(`**${heldBack}** was held back.`)] : [];
    return refuseAll([...notice, ...problems, ...noEffect.map((remark) => refuse(remark))]);
  }

  const remarks = noEffect.length > 0 && shorten(noEffect.join(' '), LONGEST_REMARKS);
  const note = present([isTyped && describeTaken(view, checked), remarks]).join(' ') || undefined;
  if (orders.length === 0 && !finish)
    return allow({ uiState: uiStateAfter(playerView, uiState, orders), note: `Nothing changed. ${note}` });
  if (!finish)
    return allow(
      withLeftOut(
        { uiState: uiStateAfter(playerView, uiState, orders), action: { orders }, note },
        problems,
        heldBack,
      ),
    );
  if (!player.confirmsAttacks() || listAttacks(checked.after).length === 0)
    return allow({ uiState: withFirstScreen(uiState, uiState.layer), action: { orders, finish }, note });
  // The Confirm of an earlier question must not answer this one, which may list other attacks.
  const asking = {
    uiState: { ...withFirstScreen(uiState, 'orders'), confirming: finish },
    edited: true,
    note,
  };
  return allow(orders.length > 0 ? { ...asking, action: { orders } } : asking);
}
