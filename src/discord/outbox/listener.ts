import type { HostEvent, Listener, MatchEvent } from '../../matches/events.js';
import type { MatchSummary } from '../../matches/summary.js';
import type { DiscordTables } from '../../store/tables/discord/index.js';
import { type PlannedItem, planMessages, planRestarts, type SentMessages } from './plan.js';
import { planTournamentMessages } from './plan-tournaments.js';
import { planAlerts, planHub, refreshHub } from './server/plan-lists.js';

/** Keeps the Discord layer's tables in step with the host, inside the host's own transactions. */
export function createOutboxListener(tables: DiscordTables, now: () => number): Listener {
  const { outbox, addresses, drafts, alerts } = tables;

  function enqueue(matchId: number, { delayMs = 0, isPostponed, ...item }: PlannedItem): void {
    if (isPostponed) outbox.cancel(matchId, item);
    outbox.enqueue(matchId, item, now() + delayMs);
  }

  function updateTables(event: MatchEvent, { id }: MatchSummary): void {
    if (event.type === 'seat-taken') addresses.addContact(id, event.seat);
    else if (event.type === 'seat-left') outbox.cancelForSeat(id, event.seat);
    else if (event.type === 'trouble-changed' && event.trouble === null) outbox.makeAllDue(id, now());
  }

  function onMatchEvents(events: readonly MatchEvent[], match: MatchSummary): void {
    const sent: SentMessages = {
      contactOf: (seat) => addresses.contact(match.id, seat),
      mayBeNotifying: (seat) => outbox.mayBeNotifying(match.id, seat, now()),
    };
    for (const event of events) {
      updateTables(event, match);
      for (const item of planMessages(event, match, sent)) enqueue(match.id, item);
    }
    planHub(tables, events, match, now());
    planAlerts(tables, events, match, now());
  }

  function onHostEvent(event: HostEvent): void {
    if (event.type === 'tournament-changed') refreshHub(tables, event.guildId, now());
    switch (event.type) {
      case 'erasing-person':
        for (const table of [addresses, outbox, drafts, alerts]) table.erase(event.userId);
        break;
      case 'settings-changed':
        // A notice that was held for the old quiet hours may be due under the new ones.
        for (const matchId of event.openMatches) outbox.makeAllDue(matchId, now());
        break;
      case 'tournament-changed':
        for (const { delayMs = 0, ...item } of planTournamentMessages(event))
          outbox.enqueueForServer(event.guildId, item, now() + delayMs);
        break;
      case 'guild-returned':
        outbox.retryIn(event.guildId, now());
        break;
      case 'outage-ended':
        for (const { matchId, item } of planRestarts(event)) enqueue(matchId, item);
        break;
    }
  }

  return { onMatchEvents, onHostEvent };
}
