import { SECOND } from '../../lib/time.js';
import { TOKEN_LIFE_MS } from '../../matches/clocks/upkeep.js';
import type { Contact } from '../../matches/index.js';
import { playerAt } from '../../matches/info.js';
import { isRejection } from '../errors.js';
import { editAnswer, type Secret, seal } from '../interactions/private-reply.js';
import { panelSecret, pointerMessage } from '../messages/private.js';
import { isDmThePanel } from './dm-panel.js';
import type { Job, Payment } from './job.js';

const TOKEN_MARGIN_MS = 10 * SECOND;

function secretFor({ host, info }: Job, seat: string, note: string | null = null): Secret | null {
  const userId = playerAt(info, seat)?.userId;
  const board = userId ? host.views.privateBoard(info.id, userId) : null;
  return board?.ok ? panelSecret(board.value, note) : null;
}

function liveToken({ host }: Job, { token, activeAt }: Contact): string | null {
  return host.now() - activeAt < TOKEN_LIFE_MS - TOKEN_MARGIN_MS ? token : null;
}

/** A tap during an edit may have been answered first, and then drawn over with the older panel. */
function unlessOvertaken({ host, info }: Job, before: Contact): Payment {
  const { seat, token } = host.addresses.contact(info.id, before.seat);
  if (token !== null && token !== before.token) host.outbox.owe(info.id, { kind: 'panel', seat }, host.now());
  return 'paid';
}

async function editDm(job: Job, contact: Contact, dmId: string): Promise<Payment> {
  const { host, info } = job;
  const userId = playerAt(info, contact.seat)?.userId;
  const isSetAside = userId && info.stage === 'play' && !isDmThePanel(contact);
  const secret = isSetAside ? seal(userId, pointerMessage(info, contact.seat)) : secretFor(job, contact.seat);
  try {
    if (secret) await job.byDm(secret, (channelId, message) => job.edit(channelId, dmId, message));
  } catch (error) {
    if (!isRejection(error)) throw error;
    host.addresses.updateContact(info.id, contact.seat, { dmId: null });
  }
  return unlessOvertaken(job, contact);
}

/** Brings the player's latest panel up to date, for as long as Discord allows. */
export async function refreshPanel(job: Job, seat: string): Promise<Payment> {
  const { host, line, info } = job;
  const contact = host.addresses.contact(info.id, seat);
  const { dmId } = contact;
  const token = liveToken(job, contact);
  if (token === null) {
    return dmId !== null && isDmThePanel(contact) ? editDm(job, contact, dmId) : 'paid';
  }
  const secret = secretFor(job, seat);
  try {
    if (secret) await editAnswer(line.tokenRest, line.applicationId, token, secret, contact.followUpId);
  } catch (error) {
    if (!isRejection(error)) throw error;
    // The panel was dismissed, so the player is not at it. The next notice need not wait.
    if (host.addresses.contact(info.id, seat).token === token)
      host.addresses.updateContact(info.id, seat, { token: null });
  }
  return unlessOvertaken(job, contact);
}

/** Sends the panel as a new DM in place of the last. Returns false if the player cannot be reached. */
export async function sendPanelByDm(
  job: Job,
  seat: string,
  note: string | null,
  occasion: string,
): Promise<boolean> {
  const { host, info } = job;
  const secret = secretFor(job, seat, note);
  if (!secret) return true;
  const quiet = job.isHushed(secret.recipient);
  const previous = host.addresses.contact(info.id, seat).dmId;
  try {
    await job.byDm(secret, async (channelId, message) => {
      const recovered = await job.recover();
      const found = recovered?.channel_id === channelId ? recovered.id : null;
      const dmId = found ?? (await job.send(channelId, { ...message, quiet }, occasion));
      if (previous !== null && previous !== dmId) await job.remove(channelId, previous);
      host.transaction(() => {
        const contact = host.addresses.contact(info.id, seat);
        const hasOtherPanel = !isDmThePanel(contact) && liveToken(job, contact) !== null;
        host.addresses.updateContact(info.id, seat, {
          dmId,
          wantsDm: 0,
          // The panel of a finished match is its result, and so stands for the notice of that too.
          ...(info.stage === 'over' && { hasResult: 1, seenVersion: info.version }),
          ...(!hasOtherPanel && { panelId: dmId, token: null }),
        });
        // What an earlier try sent may show an earlier position.
        if (job.owed.sending) host.outbox.owe(info.id, { kind: 'dm', seat }, host.now());
      });
    });
    return true;
  } catch (error) {
    // Discord's list of reasons for refusing a DM is open.
    if (isRejection(error)) return false;
    throw error;
  }
}

/** Sends the first panel, and afterwards keeps that DM in step. */
export async function deliverDm(job: Job, seat: string): Promise<Payment> {
  const { host, info } = job;
  const contact = host.addresses.contact(info.id, seat);
  if (contact.dmId !== null) return editDm(job, contact, contact.dmId);
  // One that may have arrived is seen through at any stage, or it would ask for an army for ever.
  const isFirst = info.stage === 'setup' || (info.stage === 'play' && contact.activeAt === 0);
  const isWanted = contact.wantsDm && (isFirst || job.owed.sending !== null);
  if (!isWanted || (await sendPanelByDm(job, seat, null, `first ${seat}`)) || !isFirst) return 'paid';
  host.transaction(() => {
    host.addresses.updateContact(info.id, seat, { wantsDm: 0 });
    // Whoever challenges the computer already has the panel, or its button, in front of them.
    if (info.isAgainstComputer && !info.team) return;
    host.outbox.owe(
      info.id,
      { kind: 'post', key: `no-dm ${seat}`, post: { type: 'no-dm', seat } },
      host.now(),
    );
  });
  return 'paid';
}

/** The panel itself says what is wrong and how to mend it. */
export async function deliverTrouble(job: Job, seat: string): Promise<Payment> {
  const { venue, version } = job.info;
  if (venue.trouble !== null) await sendPanelByDm(job, seat, null, `${venue.trouble} ${version}`);
  return 'paid';
}
