import { UNPOSTED_RESULT, withheldMessage } from '../../messages/plain.js';
import type { Job } from '../job.js';
import type { SendResult } from '../sender.js';
import { sendPanelByDm } from './panels.js';

/** Call whenever the result's post is held up. A DM that is refused is then tried again with the post. */
export function enqueueResultDms(job: Job): void {
  const { match } = job;
  for (const { seat, userId } of match.players)
    if (userId !== null && !job.store.addresses.contact(match.id, seat).hasResult)
      job.enqueue({ kind: 'result', seat });
}

/** `content` is what went out in the end, which may only say that Discord refused the result. */
export function noteResultSent(job: Job, content: string): void {
  const { match } = job;
  if (content === withheldMessage(match).content) enqueueResultDms(job);
  else
    for (const { seat } of match.players) job.store.addresses.updateContact(match.id, seat, { hasResult: 1 });
}

export async function deliverResult(job: Job, seat: string): Promise<SendResult> {
  if (!job.store.addresses.contact(job.matchId, seat).hasResult)
    await sendPanelByDm(job, seat, UNPOSTED_RESULT, `result ${seat}`);
  return 'done';
}
