import { UNPOSTED_RESULT, withheldMessage } from '../messages/plain.js';
import type { Job, Payment } from './job.js';
import { sendPanelByDm } from './panels.js';

/** Call whenever the result's post is held up. A DM that is refused is then tried again with the post. */
export function oweResultByDm({ host, info }: Job): void {
  for (const { seat, userId } of info.players)
    if (userId !== null && !host.addresses.contact(info.id, seat).hasResult)
      host.outbox.owe(info.id, { kind: 'result', seat }, host.now());
}

/** `content` is what went out in the end, which may only say that Discord refused the result. */
export function noteResultSent(job: Job, content: string): void {
  const { host, info } = job;
  if (content === withheldMessage(info).content) oweResultByDm(job);
  else for (const { seat } of info.players) host.addresses.updateContact(info.id, seat, { hasResult: 1 });
}

export async function deliverResult(job: Job, seat: string): Promise<Payment> {
  if (!job.host.addresses.contact(job.info.id, seat).hasResult)
    await sendPanelByDm(job, seat, UNPOSTED_RESULT, `result ${seat}`);
  return 'paid';
}
