import { allow, type Checked } from '../lib/checked.js';
import { catchUp, removeAbsentees, watchDeadlines } from './clocks/deadlines.js';
import type { Context } from './context.js';
import { replyInLesson } from './lessons/steps.js';
import { Match } from './match.js';
import { followOrders } from './play/standing-orders.js';
import { NO_SUCH_MATCH } from './refusals.js';
import { summarise } from './summarise.js';
import type { MatchSummary } from './summary.js';

/** Saves the match and tells the listeners. Returns the summary that they were given, if there was anything to tell. */
export function commit(match: Match): MatchSummary | null {
  const { listeners, store } = match.context;
  match.save();
  if (match.events.length === 0) return null;
  const summary = summarise(match);
  for (const listener of listeners) listener.onMatchEvents(match.events, summary);
  // A listener's rows for a seat are deleted along with it, and the listener may need them until now.
  for (const seat of match.vacatedSeats) store.matches.deleteSeat(seat);
  return summary;
}

/** The one way that a match changes: in one transaction it is loaded, brought up to date, worked on and committed. */
export function transact<T>(
  context: Context,
  matchId: number,
  work: (match: Match) => T,
): { match: Match; summary: MatchSummary | null; result: T } | null {
  return context.store.transaction(() => {
    const match = Match.load(context, matchId);
    if (!match) return null;
    const emitMovedDeadlines = watchDeadlines(match);
    catchUp(match);
    const result = work(match);
    followOrders(match);
    replyInLesson(match);
    removeAbsentees(match);
    emitMovedDeadlines();
    return { match, summary: commit(match), result };
  });
}

/** For the host's own changes, which nobody is shown in an answer. */
export function change<T>(context: Context, matchId: number, work: (match: Match) => Checked<T>): Checked<T> {
  return transact(context, matchId, work)?.result ?? NO_SUCH_MATCH;
}

/** Like `change`, for work that cannot be refused. */
export function update(context: Context, matchId: number, work: (match: Match) => void): void {
  change(context, matchId, (match) => allow(work(match)));
}
