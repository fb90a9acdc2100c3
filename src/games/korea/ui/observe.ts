import type { Observed } from '../../../kit/game.js';
import { stillPossible } from '../input/orders/plan.js';
import { awaitedIn, type KoreaView } from '../rules/position.js';
import { fieldOf } from '../scenarios/index.js';
import { accountLines } from '../text/news.js';
import { draftOf } from './draft.js';
import { CLEAN_UI_STATE, type UiState } from './state.js';

/** Clears the UI state for the new turn, and lays out what the standing orders would do in it. */
export function observe(_before: KoreaView, after: KoreaView, uiState: UiState): Observed<UiState> {
  const field = fieldOf(after);
  const standing = stillPossible(field, uiState.standing);
  const mover = awaitedIn(after);
  const draft = mover === after.viewer ? draftOf(after, mover, standing, true) : null;
  const lines = after.accounts.slice(-1).flatMap((account) => accountLines(field, account));
  return { uiState: { ...CLEAN_UI_STATE, standing, draft }, lines };
}
