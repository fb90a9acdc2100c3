import { update } from './change.js';
import type { Context } from './context.js';
import { infosOf } from './info.js';
import type { Match } from './match.js';

function repostMessages(match: Match): void {
  const { row, context } = match;
  const { addresses, teams } = context.store;
  addresses.updateVenue(row.id, { boardId: null, boardNumber: addresses.venue(row.id).boardNumber + 1 });
  match.owe({ kind: 'board' });
  if (!match.isUnderWay) return;
  for (const seat of match.people) {
    const { dmId, pingId } = addresses.contact(row.id, seat.seat);
    if (dmId !== null || row.stage === 'setup') {
      addresses.updateContact(row.id, seat.seat, { wantsDm: 1, activeAt: 0 });
      match.owe({ kind: 'dm', seat: seat.seat });
    }
    if (pingId !== null && row.stage === 'play') {
      addresses.updateContact(row.id, seat.seat, { seenVersion: 0 });
      match.notify(seat, row.offerKind ? 'offer' : 'turn');
    }
  }
  for (const { id, isOpen } of teams.volunteers(row.id))
    if (isOpen) match.owe({ kind: 'post', key: `volunteer ${id}`, post: { type: 'volunteer', id } });
}

/** A new application cannot edit the old one's messages, hear their buttons or use its DM channels. */
export function moveToNewApplication(context: Context): void {
  const { addresses } = context.store;
  for (const { id } of infosOf(context, addresses.openMatches())) update(context, id, repostMessages);
  addresses.forgetPrivateMessages();
}
