import { expect, it } from 'vitest';
import type { Message } from '../../src/sandbox/index.js';
import { autoplay } from '../support/autoplay.js';
import { openPhone } from '../support/phone.js';
import { startBothSides } from '../support/practice.js';

it.each(['assault', 'shiloh', 'company'] as const)('fits practice in %s to a phone', async (game) => {
  const { world, bob, duel } = await startBothSides(game);
  const phone = await openPhone(world.sandbox, bob);
  async function check(message: Message, name: string) {
    const { span, ...rest } = await phone.measure(message, `practice ${game} ${name}`);
    expect(span, name).toBeLessThanOrEqual(615);
    expect(rest, name).toMatchObject({ hasPicture: true, wrappedRows: 0, cutLabels: [] });
  }
  await autoplay(world, duel.id, game === 'assault' ? 24 : 2);
  await check(await duel.command('board'), 'both sides');
  await duel.tap(await duel.command('resign'), 'Yes, end it');
  const frame = await duel.tap(await duel.command('replay'), 'Next ▶');
  await check(frame, 'replay');
  await check(await duel.tap(frame, 'Play on from here'), 'play on');
});
