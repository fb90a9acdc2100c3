// Discord may carry out an edit after the bot has given up on it, and so after a newer one.

import { MINUTE, SECOND } from '../../lib/time.js';
import { unlessDiskFails } from '../../matches/index.js';
import type { OutboxItem } from '../../store/tables/discord/outbox-items.js';
import { isFromNetwork } from '../errors.js';
import type { Services } from '../services.js';
import type { Job } from './job.js';
import type { SendResult } from './sender.js';

type Recheck = Extract<OutboxItem, { kind: 'recheck' }>;

/** How long after such an edit its message is drawn again. */
const REDRAW_AFTER_MS = [15 * SECOND, MINUTE, 4 * MINUTE] as const;

export function enqueueRecheck({ host, store }: Services, matchId: number, of: Recheck['of']): void {
  const [key, since] = [`${of.kind} ${'seat' in of ? of.seat : ''}`, host.now()];
  unlessDiskFails(() => {
    if (host.views.progress(matchId))
      store.outbox.enqueue(matchId, { kind: 'recheck', key, of, since }, since + REDRAW_AFTER_MS[0]);
  }, undefined);
}

/**
 * Runs `edit`, and calls `onDoubt` if one of its requests may still be on its way. One that
 * took a whole time-out has been sent again by discord.js, which does not say so.
 */
export async function watchForLateEdit<T>(
  timeoutMs: number,
  edit: () => Promise<T>,
  onDoubt: () => void,
): Promise<T> {
  const startedAt = performance.now();
  try {
    const outcome = await edit();
    if (performance.now() - startedAt >= timeoutMs) onDoubt();
    return outcome;
  } catch (error) {
    if (isFromNetwork(error)) onDoubt();
    throw error;
  }
}

export function deliverRecheck(job: Job, { of, since }: Recheck): SendResult {
  const { host, match } = job;
  const { threadId, boardId, channelId } = match.channel;
  job.enqueue(of);
  // The edit may have been to a board that has since been replaced, and is kept only for its thread.
  if (of.kind === 'board' && threadId !== null && threadId !== boardId)
    job.enqueue({ kind: 'retire', key: threadId, channelId });
  const at = REDRAW_AFTER_MS.map((ms) => since + ms).find((time) => time > host.now());
  return at === undefined ? 'done' : { at };
}
