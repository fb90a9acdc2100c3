import { expect, it } from 'vitest';
import { SCREEN_HEIGHT, TALLEST_PICTURE } from '../../src/kit/ui/phone.js';
import type { Message } from '../../src/sandbox/index.js';
import { numberedNames, openCup } from '../support/cup.js';
import { openPhone } from '../support/phone.js';

const NAMES = ['Bob', '山田太郎', 'W'.repeat(32), '🎉🎉', 'Żofia 🐉 the Bold', 'Александр', 'محمد', '𝕱𝖆𝖓𝖈𝖞'];

it.each([
  ['swiss', 8, {}],
  ['swiss', 19, { rounds: 12, 'both-sides': true }],
  ['round-robin', 16, {}],
])('a %s of %i fits a phone', async (format, count, options) => {
  const names = [...NAMES, ...numberedNames(count - NAMES.length)];
  const cup = await openCup(names, { game: 'assault', format, ...options });
  const { bob } = cup.world.users;
  const phone = await openPhone(cup.world.sandbox, bob);
  const expectFit = async (message: Message, name: string) => {
    const { span, ratio, ...faults } = await phone.measure(message, `cup-${format}-${count}-${name}`);
    expect(faults, name).toMatchObject({ wrappedRows: 0, cutLabels: [] });
    expect(span, name).toBeLessThanOrEqual(SCREEN_HEIGHT);
    expect(ratio, name).toBeLessThanOrEqual(TALLEST_PICTURE);
  };
  await cup.wait();
  await expectFit(cup.message, 'open');
  await cup.command('start');
  const actor = { id: bob.id, name: bob.name, guildId: cup.world.sandbox.guildId, isManager: false };
  for (const _ of [1, 2]) {
    for (const { number } of cup.info.pairings.filter(({ decidedBy }) => !decidedBy)) {
      const award = (['first', 'draw', 'second'] as const)[number % 3]!;
      cup.world.host.tournaments.execute(cup.id, actor, { type: 'award', pairing: number, award });
    }
    await cup.wait();
  }
  await expectFit(cup.message, 'public');
  expect(cup.world.sandbox.file(cup.message.attachments[0]!).length).toBeLessThan(80_000);
  await expectFit(await cup.command('standings'), 'private');
  await expectFit(await cup.command('leave'), 'leave');
});
