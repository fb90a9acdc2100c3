import type { Onlooker } from '../../../matches/replays/index.js';
import { playerIn } from '../../../matches/summary.js';
import { buttonRow, myBoardButton, ON_PANEL } from '../../messages/components.js';
import { frameMessage, gifMessage } from '../../messages/replay.js';
import type { Action } from '../custom-ids.js';
import { canSeeBoard } from '../permissions.js';
import { type Request, refusalText } from '../request.js';

export function onlookerOf({ user, interaction }: Request): Onlooker {
  return { userId: user.id, canSeeBoard: (channel) => canSeeBoard(interaction, channel) };
}

export function view(
  request: Request,
  { matchId, args: [viewer = '', turn = '', tag] }: Action,
): Promise<void> {
  const { host, user } = request;
  const match = host.views.summary(matchId);
  const player = match && playerIn(match, user.id);
  const asked = { viewer: viewer || null, turn: /^\d{1,9}$/.test(turn) ? Number(turn) : null };
  if (player && tag === ON_PANEL) request.leavePanel(matchId, player.seat);
  return request.sayWhenReady(
    host.replays.frame(matchId, onlookerOf(request), asked).then((frame) => {
      if (frame.ok) return frameMessage(frame.value, user.id, request.display);
      return { content: refusalText(frame), rows: player ? [buttonRow(myBoardButton(matchId))] : [] };
    }),
  );
}

export function sendGif(request: Request, { matchId }: Action): Promise<void> {
  const ordered = request.host.replays.gif(matchId, onlookerOf(request));
  if (!ordered.ok) return request.refuseAside(ordered);
  const { match, gif } = ordered.value;
  return request.sayAsideLater(gif.then((bytes) => gifMessage(match, bytes)));
}
