import type { Observed } from '../../../kit/game.js';
import { keepPossibleOrders } from '../input/orders/plan.js';
import { awaitedIn, type KoreaView } from '../rules/position.js';
import { fieldOf } from '../scenarios/index.js';
import { turnSummaryLines } from '../text/news.js';
import { planDraft } from './draft.js';
import { CLEAN_UI_STATE, type UiState } from './state.js';

/** Clears the UI state for the new turn, and previews what the standing orders would do in it. */
export function observe(_before: KoreaView, after: KoreaView, uiState: UiState): Observed<UiState> {
  const field = fieldOf(after);
  const standing = keepPossibleOrders(field, uiState.standing);
  const mover = awaitedIn(after);
  const draft = mover === after.viewer ? planDraft(after, mover, standing, true) : null;
  const lines = after.accounts.slice(-1).flatMap((turnSummary) => turnSummaryLines(field, turnSummary));
  return { uiState: { ...CLEAN_UI_STATE, standing, draft }, lines };
}
