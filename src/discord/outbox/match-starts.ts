import { MINUTE } from '../../lib/time.js';
import type { Services } from '../services.js';

/** In all servers together. So few leave most of Discord's limit to the matches that are being played. */
const MOST_AT_ONCE = 8;
/** Discord can refuse new threads for five minutes. No match holds up a tournament for much longer. */
const LONGEST_WAIT_MS = 10 * MINUTE;

/**
 * Whether a tournament in this channel should wait, because earlier matches have no board or thread yet.
 * This keeps to Discord's limits even where they are not published, and however many tournaments share them.
 */
export function isPostingMatches({ host, store }: Services, channelId: string): boolean {
  const now = host.now();
  const unposted = store.outbox.listUnposted(now - LONGEST_WAIT_MS);
  return (
    unposted.some((each) => each.channelId === channelId) ||
    unposted.filter(({ dueAt }) => dueAt <= now).length >= MOST_AT_ONCE
  );
}
