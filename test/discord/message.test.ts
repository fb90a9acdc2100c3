import { MessageFlags } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { editOf, LONGEST_TEXT, payloadOf, textIn, textOf } from '../../src/discord/message.js';
import { buttonRow, myBoardButton } from '../../src/discord/messages/components.js';
import { withTextBoard } from '../../src/discord/messages/display.js';

const file = (name: string) => ({ name, data: Buffer.alloc(1), description: name });
const rows = [buttonRow(myBoardButton(1))];
const panel = { heading: 'Title', content: 'Answer', files: [file('board.png'), file('record.json')], rows };

describe('a message', () => {
  it('has its picture, then its answer, then its controls', () => {
    expect(payloadOf(panel, MessageFlags.Ephemeral).body).toMatchObject({
      flags: MessageFlags.Ephemeral | MessageFlags.IsComponentsV2,
      components: [
        { content: 'Title' },
        { items: [{ media: { url: 'attachment://board.png' }, description: 'board.png' }] },
        { content: 'Answer' },
        { file: { url: 'attachment://record.json' } },
        ...rows,
      ],
    });
  });

  it('of words alone is classic, so that a push notification can show them, until it is edited', () => {
    const notice = { heading: 'Title', content: 'Your turn', rows };
    expect(payloadOf(notice).body).toMatchObject({ content: 'Title\nYour turn', flags: 0 });
    expect(editOf(notice).body).toMatchObject({
      content: null,
      embeds: [],
      flags: MessageFlags.IsComponentsV2,
    });
  });

  it.each([
    panel,
    { content: ' Padded \n' },
    { content: 'x'.repeat(2001) },
    { heading: 'h'.repeat(3000), content: 'c'.repeat(3000) },
  ])('reads back as it was written, which is how a lost one is found again', (message) => {
    expect(textIn({ content: '', ...payloadOf(message).body })).toBe(textOf(message));
    expect(textOf(message).replace('\n', '').length).toBeLessThanOrEqual(LONGEST_TEXT);
    expect(textOf(message).endsWith(message.content.trim())).toBe(true);
  });
});

describe('a text board that is too long for its message', () => {
  const board = Array.from(
    { length: 100 },
    (_, index) => `Unit ${index} stands in the woods by the old mill road.`,
  );

  it('is attached whole, and leaves the answer in place', () => {
    const message = withTextBoard({ content: 'Answer' }, board);
    expect(String(message.files![0]!.data).trim().split('\n')).toEqual(board);
    expect(textOf(message)).toMatch(/Unit 0 .*road\.\n-# It goes on in the file below\.\nAnswer$/s);
  });

  it('has its file above the picture, where it takes no room on the screen', () => {
    const { components } = payloadOf(withTextBoard(panel, board)).body;
    expect(components.slice(1, 3)).toMatchObject([
      { file: { url: 'attachment://text-board.txt' } },
      { items: [{}] },
    ]);
  });

  it('says that it was cut where files are refused', () => {
    const message = withTextBoard({ content: 'Answer' }, board, false);
    expect([message.files, textOf(message)]).toEqual([[], expect.stringContaining('does not fit')]);
  });
});
