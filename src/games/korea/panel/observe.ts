import type { Observed } from '../../game.js';
import { accountLines } from '../news.js';
import { stillPossible } from '../orders/plan.js';
import { awaitedIn, type KoreaView } from '../rules/position.js';
import { fieldOf } from '../setup.js';
import { CLEAN_DESK, type Desk } from './desk.js';
import { draftOf } from './draft.js';

/** Clears the desk for the new turn, and lays out what the standing orders would do in it. */
export function observe(_before: KoreaView, after: KoreaView, desk: Desk): Observed<Desk> {
  const field = fieldOf(after);
  const standing = stillPossible(field, desk.standing);
  const mover = awaitedIn(after);
  const draft = mover === after.viewer ? draftOf(after, mover, standing, true) : null;
  const lines = after.accounts.slice(-1).flatMap((account) => accountLines(field, account));
  return { desk: { ...CLEAN_DESK, standing, draft }, lines };
}
