import { OverwriteType, PermissionFlagsBits } from 'discord-api-types/v10';
import { type Message, type SandboxUser, textOf } from '../../../src/sandbox/index.js';
import { labelsOf } from '../../support/table.js';
import type { World } from '../../support/world.js';

export function overwrite(id: string, ruling: 'allow' | 'deny', type = OverwriteType.Role) {
  return { id, type, allow: '0', deny: '0', [ruling]: String(PermissionFlagsBits.ViewChannel) };
}

/** A channel that only these people and the bot can see. */
export function addHiddenChannel({ sandbox }: World, ...members: SandboxUser[]) {
  const id = sandbox.addChannel({ name: 'staff' });
  const allowed = [sandbox.botId, ...members.map((member) => member.id)];
  sandbox.setOverwrites(id, [
    overwrite(sandbox.guildId, 'deny'),
    ...allowed.map((each) => overwrite(each, 'allow', OverwriteType.Member)),
  ]);
  return id;
}

export function matchesIn(message: Message) {
  return [...textOf(message).matchAll(/ #(\d+)\]/g)].map(([, id]) => Number(id));
}

/** Taps the button beside the entry that says this. */
export function tapBeside(world: World, user: SandboxUser, list: Message, text: string) {
  const entry = list.components.find(
    (each) => each.type === 9 && textOf({ content: '', components: [each] }).includes(text),
  );
  if (entry?.type !== 9 || entry.accessory.type !== 2) throw new Error(`No entry says ${text}`);
  return world.answer(user.press(list, entry.accessory.custom_id!));
}

/** Posts it even if a like one is waiting. */
export async function challenge(
  world: World,
  user: SandboxUser,
  game = 'navy',
  channel = world.channel,
  options = {},
) {
  const answer = await world.answer(user.command(channel, `${game} challenge`, options));
  if (!labelsOf(answer).includes('Post mine anyway')) return answer;
  return world.answer(user.click(answer, 'Post mine anyway'));
}

export function createTournament(
  { host, sandbox }: World,
  { id }: SandboxUser,
  name: string,
  channelId: string,
) {
  const created = host.tournaments.create({
    organiser: { id, name: 'Organiser', requestId: name },
    name,
    format: 'swiss',
    terms: { game: host.games[0]!, pace: 'daily' },
    guildId: sandbox.guildId,
    channelId,
    wantsThread: false,
  });
  if (!created.ok) throw new Error(created.message);
}
