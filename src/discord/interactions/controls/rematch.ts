import { Routes } from 'discord.js';
import { type Checked, refuse } from '../../../lib/checked.js';
import { type MatchInfo, playerIn } from '../../../matches/info.js';
import { unlessRejected } from '../../errors.js';
import { opponentsOf } from '../../messages/players.js';
import { EXHIBITION_RISK } from '../../messages/public.js';
import { boardLink, channelMention, lines } from '../../messages/text.js';
import type { Action } from '../custom-ids.js';
import { checkAllowed, checkCanPost, checkInServer } from '../permissions.js';
import { answerAside } from '../private-reply.js';
import type { Request } from '../request.js';

/** A finished match's channel is no longer watched, and the button may be in the DMs of someone who has left. */
async function checkVenue(
  { host, interaction, user }: Request,
  { game, venue }: MatchInfo,
  guildId: string,
): Promise<Checked<null>> {
  const { client } = interaction;
  const isHere = interaction.channelId === venue.channelId;
  const canPost = isHere ? await checkCanPost(interaction) : checkInServer(client, guildId);
  if (!canPost.ok) return canPost;
  const [channel, isMember] = await Promise.all([
    // A cached channel may be one that the bot can no longer see.
    unlessRejected(client.channels.fetch(venue.channelId, { force: !isHere })),
    interaction.guildId === guildId || unlessRejected(client.rest.get(Routes.guildMember(guildId, user.id))),
  ]);
  if (channel && isMember)
    return checkAllowed(host, guildId, channel.id, channel.isThread() ? channel.parentId : null);
  if (isMember && venue.isPrivateThread)
    return refuse(
      `I am no longer in the private thread ${channelMention(venue.channelId)}. Mention me there first, or use \`/${game.id} challenge\` in another channel.`,
    );
  return refuse(
    `You and I can no longer both reach the channel of that match. Use \`/${game.id} challenge\` in another.`,
  );
}

function offerText(info: MatchInfo, userId: string): string {
  if (info.team)
    return `🔁 The lobby for the rematch is open in ${channelMention(info.venue.channelId)}. Take your place there.`;
  if (!playerIn(info, userId))
    return `🔁 ${opponentsOf(info, '')} has offered another exhibition. Read and accept it here: ${boardLink(info)}.`;
  return lines(
    `🔁 You have offered a rematch in ${channelMention(info.venue.channelId)}. It begins when your opponent accepts.`,
    info.isExhibition && `It is another exhibition, so ${EXHIBITION_RISK}. You can cancel it there.`,
  );
}

export async function rematch(request: Request, { matchId }: Action): Promise<void> {
  const { host, user, interaction } = request;
  const last = host.views.info(matchId);
  const guildId = last && playerIn(last, user.id) && last.venue.guildId;
  const venue = last && guildId ? await checkVenue(request, last, guildId) : null;
  const asked = venue?.ok === false ? venue : host.rematches.ask(matchId, user, interaction.id);
  if (!asked.ok) return request.refuseAside(asked);
  const info = asked.value;
  if (info.stage !== 'challenge') return request.showBoard(info.id, '🔁 The rematch is on.');
  return answerAside(interaction, offerText(info, user.id));
}
