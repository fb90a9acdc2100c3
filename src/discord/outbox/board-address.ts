// Which message is a match's public board.

import { allow, type Checked, refuse } from '../../lib/checked.js';
import { SECOND } from '../../lib/time.js';
import { isUnderWay, type MatchSummary } from '../../matches/summary.js';
import type { Services } from '../services.js';

const MOVE_COOL_DOWN_MS = 10 * SECOND;

/** A channel that a public board can be posted in. */
export interface BoardChannel {
  readonly channelId: string;
  readonly wantsThread: boolean;
  readonly isPrivateThread?: boolean;
}

/** Makes the answer to the command that made the match its board, unless it has had one. */
export function adoptFirstBoard({ host, store }: Services, matchId: number, messageId: string): void {
  const { outbox, tokens } = store;
  const channel = host.channels.find(matchId);
  const match = channel?.boardId === null && channel.boardNumber === 0 ? host.views.summary(matchId) : null;
  if (!match) return;
  store.transaction(() => {
    host.channels.update(matchId, { boardId: messageId });
    tokens.drop(match.requestId);
    if (match.stage !== 'challenge') {
      if (match.channel.guildId === null) return;
      outbox.enqueue(matchId, { kind: 'board' }, host.now());
      outbox.enqueue(matchId, { kind: 'thread' }, host.now());
    }
    // Until a challenge first changes, its board is pending only in case this answer was lost.
    else if (match.version === 1) outbox.cancel(matchId, { kind: 'board' });
  });
}

/** No answer will become the match's board, so one is posted. */
export function postBoardSeparately({ host, store }: Services, matchId: number): void {
  store.transaction(() => {
    const channel = host.channels.find(matchId);
    if (!channel) return;
    if (channel.boardNumber === 0) host.channels.update(matchId, { boardNumber: 1 });
    store.outbox.enqueue(matchId, { kind: 'board' }, host.now());
  });
}

/** Has the board posted again at the foot of its channel, or of the channel `to`. */
export function moveBoard(
  { host, store }: Services,
  match: MatchSummary,
  to: BoardChannel | null,
): Checked<null> {
  const { guildId, boardId, boardNumber, boardMovedAt, channelId, threadId, trouble } = match.channel;
  const now = host.now();
  if (guildId === null)
    return refuse(`${match.practice ? 'Practice' : 'A private match'} has no public board.`);
  const isInLobby = match.team !== null && match.stage === 'challenge';
  if (!isUnderWay(match) && !isInLobby && trouble === null) return refuse('That match is not being played.');
  if (trouble === null && now - boardMovedAt < MOVE_COOL_DOWN_MS)
    return refuse('The board has only just been moved.');
  store.transaction(() => {
    // The board that the thread was started from is not deleted, but made to point to the new one.
    for (const key of [boardId, threadId])
      if (key) store.outbox.enqueue(match.id, { kind: 'retire', key, channelId }, now);
    host.channels.update(match.id, {
      boardId: null,
      boardNumber: boardNumber + 1,
      boardMovedAt: now,
      ...(to &&
        to.channelId !== channelId && {
          channelId: to.channelId,
          threadId: null,
          wantsThread: to.wantsThread ? 1 : 0,
          isPrivateThread: to.isPrivateThread ? 1 : 0,
        }),
    });
    store.outbox.enqueue(match.id, { kind: 'board' }, now);
  });
  return allow(null);
}
