import { MINUTE, SECOND } from '../../lib/time.js';
import { update } from '../change.js';
import type { Context } from '../context.js';
import { correctNotices } from '../pings.js';

/** Nobody is pinged for less. */
const SHORTEST_TOLD_MS = MINUTE;
const ALWAYS_TOLD_MS = 10 * MINUTE;
/** In between, a player is pinged if the stop was more than this share of the time until their match is next due. */
const TOLD_SHARE = 0.05;
/** So many matches, at two or three requests each, leave most of Discord's limit to those being played. */
const BATCH = { matches: 20, everyMs: 5 * SECOND };

/** Queues word that clocks run again after a stop, nearest deadline first: in one server, or with null in all. */
export function queueRestarts(context: Context, stoppedMs: number, guildId: string | null): void {
  const { store, uptime, now } = context;
  const isWorthTelling = (dueAt: number): boolean =>
    stoppedMs >= ALWAYS_TOLD_MS ||
    (stoppedMs >= SHORTEST_TOLD_MS && stoppedMs > (dueAt - uptime.now()) * TOLD_SHARE);
  store.transaction(() => {
    for (const [place, { id, dueAt }] of store.guilds.runningMatches(guildId).entries()) {
      const at = now() + Math.floor(place / BATCH.matches) * BATCH.everyMs;
      store.outbox.owe(id, { kind: 'restart', key: isWorthTelling(dueAt) ? 'tell' : 'redraw' }, at);
    }
  });
}

/** Corrects every message of a match that shows a deadline, and with `isTold` notifies those whose clocks run. */
export function showRestart(context: Context, matchId: number, isTold: boolean): void {
  update(context, matchId, (match) => {
    if (match.row.endedAt !== null || match.stoppedAt !== null) return;
    match.announce();
    for (const seat of match.people) {
      correctNotices(match, seat);
      if (isTold && seat.runningSince !== null && !seat.isAway) match.notify(seat, 'restarted');
    }
  });
}
