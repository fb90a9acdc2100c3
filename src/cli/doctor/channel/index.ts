import { type APIChannel, Routes } from 'discord.js';
import type { Settings } from '../../settings/index.js';
import { type Finding, fault, ok, skipped } from '../finding.js';
import type { Report } from '../report.js';
import { Posts } from './posts.js';
import { explainRefusal } from './refusals.js';
import { createRest, persist } from './requests.js';
import { buildSamples } from './samples.js';
import { Trial, WITH_MESSAGES } from './trial.js';

const NO_ACCESS =
  'Invite the bot to that server with the link above, and allow it View Channel, under Edit Channel, Permissions.\nIn a private thread, mention the bot first.';
const UNCHECKED = skipped(
  'Ephemeral answers, forms and DMs, which need a person, and pings.',
  'The checklist in docs/hosting.md has what to try by hand.',
);

/** Gives the findings about the channel itself, if it cannot be tried. All others go straight to `report`. */
export async function checkChannel(
  settings: Settings,
  channelId: string,
  report: Report,
  waitForStop: () => Promise<unknown>,
): Promise<Finding[]> {
  const rest = createRest(settings);
  let channel: APIChannel;
  try {
    channel = (await persist(() => rest.get(Routes.channel(channelId)))) as APIChannel;
  } catch (error) {
    return [explainRefusal(error, `show channel ${channelId}`, NO_ACCESS)];
  }
  const guildId = 'guild_id' in channel ? channel.guild_id : undefined;
  if (!guildId || !WITH_MESSAGES.includes(channel.type))
    return [
      fault('That is a DM, a category or a forum.', "Name a server's text channel, or a post in the forum."),
    ];
  report.add('channel', ok(`The bot can see #${channel.name}. Posting and cleaning up take about a minute.`));
  const samples = await buildSamples(rest, guildId, channelId);

  const stopping = new AbortController();
  void waitForStop().then(() => {
    console.log('\nStopping. First I will delete what I posted.');
    stopping.abort();
  });
  const posts = new Posts(rest, guildId, stopping.signal);
  try {
    await new Trial({ rest, posts, report, channel, signal: stopping.signal }).run(samples);
  } finally {
    report.isInterrupted = stopping.signal.aborted;
    for (const finding of await posts.cleanUp()) report.add('clean-up', finding);
  }
  report.add('not checked', UNCHECKED);
  return [];
}
