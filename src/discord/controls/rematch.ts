import { allow } from '../../games/rules.js';
import { playerIn } from '../../matches/info.js';
import type { Action } from '../actions.js';
import { answerAside } from '../door.js';
import { opponentsOf } from '../messages/private.js';
import { boardLink, channelMention } from '../messages/text.js';
import { checkAllowed } from '../permissions.js';
import type { Request } from '../request.js';

export function rematch(request: Request, { matchId }: Action): Promise<void> {
  const { host, user, interaction } = request;
  const venue = host.views.info(matchId)?.venue;
  const allowed = venue?.guildId
    ? checkAllowed(host, interaction, venue.guildId, venue.channelId)
    : allow(null);
  const asked = allowed.ok ? host.rematches.ask(matchId, user, interaction.id) : allowed;
  if (!asked.ok) return request.refuseAside(asked);

  const info = asked.value;
  if (info.stage !== 'challenge') return request.showBoard(info.id, '🔁 The rematch is on.');
  const own = playerIn(info, user.id);
  return answerAside(
    interaction,
    own
      ? `🔁 You have offered a rematch in ${channelMention(info.venue.channelId)}. It begins when your opponent accepts.`
      : `🔁 ${opponentsOf(info, '')} has offered another exhibition. Read and accept it here: ${boardLink(info)}.`,
  );
}
