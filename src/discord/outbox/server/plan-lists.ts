// When the hub is redrawn, and when alerts go out.

import { SECOND } from '../../../lib/time.js';
import type { MatchEvent } from '../../../matches/events.js';
import type { MatchSummary } from '../../../matches/summary.js';
import type { DiscordTables } from '../../../store/tables/discord/index.js';
import { nameOf } from '../../../store/tables/discord/outbox-items.js';
import { ALERT_LIMITS } from '../../limits.js';

export const HUB = { kind: 'hub' } as const;
/** Changes within this time cost one edit. */
const MERGE_MS = 5 * SECOND;

export function refreshHub(store: DiscordTables, guildId: string, now: number): void {
  if (store.serverMessages.find(guildId, nameOf(HUB)))
    store.outbox.enqueueForServer(guildId, HUB, now + MERGE_MS);
}

/** The hub only counts the matches under way, so a move does not concern it. */
export function planHub(
  store: DiscordTables,
  events: readonly MatchEvent[],
  { stage, channel }: MatchSummary,
  now: number,
): void {
  const isNews = stage === 'challenge' || events.some(({ type }) => type === 'began' || type === 'ended');
  if (isNews && channel.guildId !== null) refreshHub(store, channel.guildId, now);
}

export function planAlerts(
  { alerts, outbox }: DiscordTables,
  events: readonly MatchEvent[],
  { id, game, stage, invitedId, channel: { guildId } }: MatchSummary,
  now: number,
): void {
  if (stage !== 'challenge' || invitedId !== null || guildId === null) return;
  if (events.some(({ type }) => type === 'challenged') && alerts.waiting(guildId, game.id, 1).length > 0)
    outbox.enqueueForServer(guildId, { kind: 'alerts', key: String(id) }, now + ALERT_LIMITS.delayMs);
}
