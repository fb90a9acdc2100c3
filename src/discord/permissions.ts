import { type BaseInteraction, ChannelType, PermissionFlagsBits as Permission } from 'discord.js';
import { allow, type Checked, refuse } from '../games/rules.js';
import { listOf } from '../games/text.js';
import type { Host, Venue } from '../matches/index.js';
import type { Channel } from '../matches/venues.js';
import { channelMention } from './messages/text.js';

const FOR_THREADS =
  Permission.CreatePublicThreads | Permission.SendMessagesInThreads | Permission.ReadMessageHistory;
const FOR_BOARDS =
  Permission.ViewChannel | Permission.SendMessages | Permission.EmbedLinks | Permission.AttachFiles;

export function inviteUrl(applicationId: string): string {
  const permissions = FOR_BOARDS | FOR_THREADS;
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}`;
}

/** Discord delivers commands even from channels that the bot cannot see, so this must be asked first. */
export function checkCanPost({ channel, appPermissions }: BaseInteraction): Checked<null> {
  const inThread = channel?.isThread() === true;
  const needed: Record<string, bigint> = {
    'View Channel': Permission.ViewChannel,
    ...(inThread
      ? { 'Send Messages in Threads': Permission.SendMessagesInThreads }
      : { 'Send Messages': Permission.SendMessages }),
    'Attach Files': Permission.AttachFiles,
  };
  const missing = Object.entries(needed).filter(([, bit]) => !appPermissions.has(bit));
  if (missing.length > 0) {
    const names = listOf(missing.map(([name]) => `**${name}**`));
    return refuse(
      `I could not post the board here, because I lack ${names}. Use another channel, or ask a server manager to allow that under Edit Channel, Permissions.`,
    );
  }
  if (inThread && channel.locked)
    return refuse('This thread is locked, so I could not post the board. Unlock it, or use another channel.');
  return allow(null);
}

/** Whether the server lets matches start in a channel. A thread counts as its parent. */
export function checkAllowed(
  host: Host,
  guildId: string,
  channelId: string,
  parentId: string | null,
): Checked<null> {
  const allowed = host.venues.allowedChannels(guildId);
  if (allowed.length === 0 || allowed.some((id) => id === channelId || id === parentId)) return allow(null);
  return refuse(
    `This server plays its matches in ${listOf(allowed.map(channelMention))}. Start yours there.`,
  );
}

/** Whether someone can see a match's public board, as far as can be told without asking Discord. */
export function canSeeBoard(interaction: BaseInteraction, { guildId, channelId, threadId }: Venue): boolean {
  if (interaction.guildId !== guildId || !interaction.inCachedGuild()) return false;
  if (interaction.channelId === channelId || interaction.channelId === threadId) return true;
  const channel = interaction.guild.channels.cache.get(channelId);
  if (!channel || channel.type === ChannelType.PrivateThread) return false;
  return channel.permissionsFor(interaction.member)?.has(Permission.ViewChannel) ?? false;
}

/** Whether a public board may go where this command was typed. */
export function checkChannel(
  host: Host,
  interaction: BaseInteraction,
): Checked<Channel & { guildId: string }> {
  const { guildId, channelId, channel, appPermissions } = interaction;
  if (guildId === null || channelId === null) {
    return refuse('A match needs a server channel for its public board. Use this command in one.');
  }
  const allowed = checkAllowed(host, guildId, channelId, channel?.isThread() ? channel.parentId : null);
  if (!allowed.ok) return allowed;
  const canPost = checkCanPost(interaction);
  if (!canPost.ok) return canPost;
  const takesThreads =
    channel?.type === ChannelType.GuildText || channel?.type === ChannelType.GuildAnnouncement;
  return allow({ guildId, channelId, wantsThread: takesThreads && appPermissions.has(FOR_THREADS) });
}
