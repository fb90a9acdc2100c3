import { describe, expect, it } from 'vitest';
import { VERBS } from '../../src/discord/interactions/custom-ids.js';
import { SECOND } from '../../src/lib/time.js';
import { textOf } from '../../src/sandbox/index.js';
import { startWorld } from '../support/world.js';

/** What each control's `custom_id` holds after the match's number, and what it chooses, where it takes anything. */
const ARGUMENTS = {
  press: [':union:-:ready'],
  'resign-confirmed': [':play'],
  offer: [':pause'],
  answer: [':1:yes'],
  rules: [':navy'],
  view: [':all:0:'],
  start: [':computer'],
  admit: [':1:yes'],
  take: ['', ['union.hancock']],
  volunteer: ['', ['confederate.franklin']],
  choose: ['', ['record:1']],
};

describe.each(['in play', 'over'])("a match in someone's DMs that is %s", (stage) => {
  it('gives a stranger nothing by any control, from a server or from their own DMs', async () => {
    const world = await startWorld({ frozen: true });
    const { bob, dave } = world.users;
    const type = (name: string) => world.answer(bob.command(bob.dmChannelId, `navy ${name}`));
    await type('challenge');
    if (stage === 'over') await world.answer(bob.click(await type('resign'), 'Yes, resign'));
    const stored = () =>
      JSON.stringify([world.store.matches.get(1), world.store.log.length(1), world.store.matches.get(2)]);
    const before = stored();

    for (const channel of [world.channel, dave.dmChannelId]) {
      const anyMessage = dave.say(channel, 'Hello');
      for (const verb of VERBS) {
        await world.wait(SECOND);
        const [tail = '', values] = ARGUMENTS[verb] ?? [];
        const { message, modal } = await world.does(dave.press(anyMessage, `${verb}:1${tail}`, values));
        const files = message?.attachments.map(({ filename }) => filename);
        expect({ verb, modal, files }).toEqual({
          verb,
          modal: undefined,
          files: verb === 'rules' ? ['rules.png'] : [],
        });
        expect(textOf(message!)).not.toMatch(/Bob|#1\b/);
      }
    }
    expect(stored()).toBe(before);
  });
});

it("a server's match gives its record to those who can see its channel, and not in their DMs", async () => {
  const world = await startWorld({ frozen: true });
  const { bob, dave } = world.users;
  await world.answer(bob.command(world.channel, 'navy challenge', { level: 'easy' }));
  await world.answer(bob.click(await world.answer(bob.command(world.channel, 'navy resign')), 'Yes, resign'));
  const filesFor = async (user: typeof dave, channel: string) =>
    (await world.answer(user.press(user.say(channel, 'Hello'), 'record:1'))).attachments.length;
  expect([
    await filesFor(dave, world.channel),
    await filesFor(dave, dave.dmChannelId),
    await filesFor(bob, bob.dmChannelId),
  ]).toEqual([2, 0, 2]);
});
