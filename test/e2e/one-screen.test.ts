import { describe, expect, it } from 'vitest';
import { type Message, textOf } from '../../src/sandbox/index.js';
import { autoplay } from '../support/autoplay.js';
import { startDuel } from '../support/duel.js';

const WIDE_NAME = 'W'.repeat(32);

const tipsIn = (message: Message) => textOf(message).match(/^💡.*/gm) ?? [];
/** The text next to the controls. */
const inViewOf = ({ components }: Message) => components.findLast(({ type }) => type === 10)!.content;

describe('a tip', () => {
  it('is on the map, and not on a page of text', async () => {
    const duel = await startDuel('navy');
    const map = await duel.command('board');
    expect(tipsIn(map)).not.toEqual([]);
    const page = await duel.tap(map, 'Orders');
    expect([page.attachments, tipsIn(page)]).toEqual([[], []]);
  });

  it.each(['navy', 'korea', 'shiloh', 'company'] as const)(
    'of %s goes once the player has moved',
    async (game) => {
      const duel = await startDuel(game);
      const first = tipsIn(await duel.command('board'));
      expect(first).not.toEqual([]);
      await autoplay(duel.world, duel.id, 1);
      expect(tipsIn(await duel.command('board')).filter((tip) => first.includes(tip))).toEqual([]);
    },
  );
});

it('a wide name is shortened under the picture, and whole above it', async () => {
  const duel = await startDuel('navy', { againstPerson: true });
  const { carol } = duel.world.users;
  carol.rename(WIDE_NAME);
  await duel.command('draw', {}, carol);
  for (const message of [await duel.command('board'), carol.message(duel.info.channel.boardId!)!]) {
    expect([message.attachments.length, textOf(message).includes(WIDE_NAME)]).toEqual([1, true]);
    expect(inViewOf(message)).toMatch(/✋ W{8,16}… offers a draw/);
  }
});
