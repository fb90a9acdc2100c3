import { type Client, Events, type Guild } from 'discord.js';
import { memoize } from 'es-toolkit/function/memoize';
import type { Host } from '../../../matches/index.js';
import type { Message } from '../../message.js';
import { hubMessage, SEATS_ON_THE_HUB } from '../../messages/lists/hub.js';
import type { SendResult } from '../sender.js';
import { isSeenByAllIn } from './audience.js';
import type { ServerJob } from './job.js';
import { showKeptMessage } from './kept-messages.js';

/** Calls back whenever who can see what may have changed in a server, which includes each login. */
export function watchForHubs(client: Client, onChange: (guildId: string) => void): void {
  for (const event of [Events.GuildAvailable, Events.GuildCreate] as const)
    client.on(event, ({ id }) => onChange(id));
  client.on(Events.ChannelUpdate, (channel) => channel.isDMBased() || onChange(channel.guildId));
  client.on(Events.ChannelDelete, (channel) => channel.isDMBased() || onChange(channel.guildId));
  client.on(Events.ThreadDelete, ({ guildId }) => onChange(guildId));
  client.on(Events.GuildRoleUpdate, ({ guild }) => onChange(guild.id));
}

export function composeHub({ games, finder, tournaments }: Host, guild: Guild, channelId: string): Message {
  const isSeen = memoize((id: string) => isSeenByAllIn(guild, channelId, id));
  const open = finder.listOpenIn(guild.id).filter((each) => isSeen(each.channelId));
  const seats = open.filter(({ stage }) => stage === 'challenge');
  return hubMessage({
    games,
    newestSeats: finder.load(seats.slice(0, SEATS_ON_THE_HUB).map(({ id }) => id)),
    seatCount: seats.length,
    matchCount: open.length - seats.length,
    tournaments: tournaments.openIn(guild.id).filter((each) => isSeen(each.channelId)),
  });
}

export async function deliverHub(job: ServerJob): Promise<SendResult> {
  const { host, guild } = job;
  // It is refreshed when the server is back.
  if (!guild) return 'done';
  return showKeptMessage(job, (channelId) => composeHub(host, guild, channelId), 'forget', {
    skipsUnchanged: true,
  });
}
