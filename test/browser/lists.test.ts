import { expect, it } from 'vitest';
import { SCREEN_HEIGHT } from '../../src/kit/ui/phone.js';
import { MINUTE } from '../../src/lib/time.js';
import type { Message } from '../../src/sandbox/index.js';
import { challenge, createTournament, tapBeside } from '../e2e/lists/lists.js';
import { muster, openLobby } from '../support/lobby.js';
import { openPhone } from '../support/phone.js';
import { fromHome } from '../support/play.js';
import { playing, resign } from '../support/table.js';
import { startWorld } from '../support/world.js';

it('every list and the hub fit a phone, with long names', async () => {
  const world = await startWorld({ frozen: true });
  const { alice, bob, carol, dave } = world.users;
  bob.rename('Bartholomew the Magnificent III');
  const rated = await playing(world);
  await rated.play('D2-D4', 'D9-D7', 'D4-D6', 'D7-D6');
  await resign(rated, bob);
  const table = await playing(world);
  for (const game of ['company', 'korea', 'shiloh', 'navy', 'company', 'assault'])
    await world.answer(
      bob.click(await challenge(world, alice, game, world.channel, { user: bob.id }), 'Accept'),
    );
  await muster(world, 'navy', { 'union.hancock': carol });
  await challenge(world, carol, 'navy', world.channel, { user: alice.id });
  for (const game of ['assault', 'korea', 'shiloh', 'company']) await challenge(world, bob, game);
  await openLobby(world, 'company', dave);
  for (const name of ['Spring Open', 'The Grand Invitational Championship of the Known World', 'Cup'])
    createTournament(world, alice, name, world.channel);
  await world.wait(MINUTE);

  const phone = await openPhone(world.sandbox, alice);
  async function check(name: string, message: Message) {
    expect(await phone.measure(message, `lists-${name}`), name).toMatchObject({
      wrappedRows: 0,
      cutLabels: [],
    });
    const article = await phone.show(message);
    const top = (await article.locator('.rich-text').first().boundingBox())!;
    const foot = (await article.locator('.row').last().boundingBox())!;
    expect.soft(foot.y + foot.height - top.y, name).toBeLessThanOrEqual(SCREEN_HEIGHT);
    return message;
  }
  for (const label of ['My matches', 'Open seats']) {
    const first = await check(label, await fromHome(world, alice, [label]));
    await check(`${label} 2`, await world.answer(alice.click(first, /^›/)));
  }
  await check('profile', await fromHome(world, alice, ['Profile']));
  await check('alerts', await tapBeside(world, alice, await fromHome(world, alice, ['Alerts']), 'Navy'));
  for (const name of ['matches', 'hub'])
    await check(name, await world.answer(alice.command(world.channel, `assault-admin ${name}`)));
  expect((await phone.measure(await table.move(alice, 'B2-B3'), 'lists-next')).wrappedRows).toBe(0);
});
