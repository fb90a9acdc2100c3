// Discord may carry out an edit after the bot has given up on it, and so after a newer one.

import { MINUTE, SECOND } from '../../lib/time.js';
import { type Debt, type Host, isDiskError } from '../../matches/index.js';
import { isFromNetwork } from '../errors.js';
import type { Job, Payment } from './job.js';

type Recheck = Extract<Debt, { kind: 'recheck' }>;

/** How long after such an edit its message is drawn again. */
const REDRAW_AFTER_MS = [15 * SECOND, MINUTE, 4 * MINUTE] as const;

export function oweRecheck(host: Host, matchId: number, of: Recheck['of']): void {
  const [key, since] = [`${of.kind} ${'seat' in of ? of.seat : ''}`, host.now()];
  try {
    if (host.views.info(matchId))
      host.outbox.owe(matchId, { kind: 'recheck', key, of, since }, since + REDRAW_AFTER_MS[0]);
  } catch (error) {
    if (!isDiskError(error)) throw error;
  }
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

export function deliverRecheck({ host, info }: Job, { of, since }: Recheck): Payment {
  const { threadId, boardId, channelId } = info.venue;
  host.outbox.owe(info.id, of, host.now());
  // The edit may have been to a board that has since been left as the thread's anchor.
  if (of.kind === 'board' && threadId !== null && threadId !== boardId)
    host.outbox.owe(info.id, { kind: 'retire', key: threadId, channelId }, host.now());
  const at = REDRAW_AFTER_MS.map((ms) => since + ms).find((time) => time > host.now());
  return at === undefined ? 'paid' : { at };
}
