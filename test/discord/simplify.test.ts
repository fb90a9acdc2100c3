import { DiscordAPIError } from 'discord.js';
import { expect, it } from 'vitest';
import type { Message } from '../../src/discord/message.js';
import { buttonRow, myBoardButton } from '../../src/discord/messages/components.js';
import { sendOrSimplify } from '../../src/discord/simplify.js';

const content = 'See [Assault #1](<https://discord.com/channels/1/2/3>)';
const message: Message = {
  content,
  files: [{ name: 'board.png', data: Buffer.alloc(1) }],
  rows: [buttonRow(myBoardButton(1))],
  inWords: { board: ['A long board. '.repeat(200)] },
};

/** What each try held, when Discord refuses the first few so. */
async function triesAgainst(...refusals: [status: number, code: number][]) {
  const tries: Message[] = [];
  await sendOrSimplify(message, async (form) => {
    const [status, code] = refusals[tries.push(form) - 1] ?? [];
    if (status && code) throw new DiscordAPIError({ code, message: '' }, code, status, 'POST', '', {});
  });
  return tries.map(({ content, files, heading, rows }) =>
    [
      files?.length && 'file',
      heading && 'board',
      content.includes('https') && 'link',
      rows?.length && 'button',
    ]
      .filter(Boolean)
      .join(' '),
  );
}

it('gives up the picture, then the text board and links, and the buttons last', async () => {
  expect(await triesAgainst([413, 40005], [400, 240000], [400, 98765])).toEqual([
    'file link button',
    'board link button',
    'button',
    '',
  ]);
});

it('tries nothing simpler where the channel itself is shut', async () => {
  await expect(triesAgainst([403, 50013])).rejects.toMatchObject({ code: 50013 });
});
