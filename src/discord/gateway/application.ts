import { isUnderWay, type MatchSummary } from '../../matches/summary.js';
import type { OutboxItem } from '../../store/tables/discord/outbox-items.js';
import { hasReader, volunteerItem } from '../outbox/plan.js';
import type { Services } from '../services.js';

function repostMessages({ host, store }: Services, match: MatchSummary): void {
  const { addresses, outbox } = store;
  const { id, stage, version } = match;
  const enqueue = (item: OutboxItem): void => {
    if (hasReader(item, match)) outbox.enqueue(id, item, host.now());
  };
  host.channels.update(id, { boardId: null, boardNumber: match.channel.boardNumber + 1 });
  enqueue({ kind: 'board' });
  if (!isUnderWay(match)) return;
  for (const { seat } of match.players) {
    const { dmId, pingId } = addresses.contact(id, seat);
    if (dmId !== null || stage === 'setup') {
      addresses.updateContact(id, seat, { wantsDm: 1, activeAt: 0 });
      enqueue({ kind: 'dm', seat });
    }
    if (pingId !== null && stage === 'play') {
      addresses.updateContact(id, seat, { seenVersion: 0 });
      enqueue({ kind: 'notice', seat, occasion: match.offer ? 'offer' : 'turn', version });
    }
  }
  for (const offerId of host.views.openVolunteerOffers(id)) enqueue(volunteerItem(offerId));
}

/**
 * Returns whether this application may run these matches. Under a token pasted by mistake every clock would run
 * out and every server's data be purged, so a new application must share a server with the old one.
 */
export function claimDatabase(
  services: Services,
  applicationId: string,
  guildIds: ReadonlySet<string>,
): boolean {
  const { host, store } = services;
  const owner = store.addresses.applicationId();
  if (owner === applicationId) return true;
  const known = host.guilds.present();
  if (owner !== null && known.length > 0 && !known.some((id) => guildIds.has(id))) return false;
  store.transaction(() => {
    store.addresses.setApplicationId(applicationId);
    if (owner === null) return;
    // A new application cannot edit the old one's messages, receive their clicks or use its DM channels.
    for (const match of host.finder.allOpen()) repostMessages(services, match);
    store.addresses.forgetPrivateMessages();
    host.profiles.forgetDmChannels();
  });
  return true;
}
