import { describe, expect, it } from 'vitest';
import { fitInRow, heightOfText, roomForText } from '../../src/kit/ui/phone.js';
import { ALWAYS, fitText } from '../../src/kit/ui/screen.js';

const LINE = heightOfText('a');
const SQUARE = { width: 360, height: 360 };
const FIVE_ROWS = { buttons: 4, menus: 1 };

describe('on a phone', () => {
  it('text wraps between words, and small print takes less', () => {
    const words = 'advance to the bridge '.repeat(5).trim();
    expect([heightOfText(words), heightOfText(`${words}\nand hold`)]).toEqual([3 * LINE, 4 * LINE]);
    expect(heightOfText(`-# ${words}`)).toBeLessThan(2 * LINE);
  });

  it('a link and a time take the room of what they show', () => {
    expect(
      heightOfText(`[Navy #1](<https://discord.com/channels/${'1'.repeat(60)}>) · <t:1800000000:R>`),
    ).toBe(LINE);
  });

  it('a word that is longer than a line takes several', () => {
    expect(heightOfText('m'.repeat(400))).toBeGreaterThan(14 * LINE);
  });

  it('wide letters keep their width when they are quoted as code', () => {
    expect(
      heightOfText(`\`${'戦'.repeat(20)} ${'戦'.repeat(20)} ${'戦'.repeat(20)}\``),
    ).toBeGreaterThanOrEqual(3 * LINE);
  });

  it.each([
    [['A1', 'B2', 'C3', 'D4', 'E5'], true],
    [['Decline resuming', 'Accept resuming'], true],
    [['Answer offer…', 'Refresh', 'Message', 'Edit text'], false],
    [['⚓⚓⚓', 'A1', 'B2', 'C3', 'D4'], false],
  ])('%j fit side by side: %s', (labels, fit) => expect(fitInRow(labels)).toBe(fit));

  it('a square picture and five rows leave four lines', () => {
    expect(Math.floor(roomForText(SQUARE, FIVE_ROWS) / LINE)).toBe(4);
  });
});

describe('a screen', () => {
  const passages = (...ranks: number[]) => ranks.map((rank, index) => ({ text: `${index}`, rank }));

  it('keeps its text in order, and moves what matters least above the picture', () => {
    expect(fitText(SQUARE, FIVE_ROWS, passages(3, 1, 2, 3, 1, ALWAYS))).toEqual({
      inView: ['1', '2', '4', '5'],
      above: ['0', '3'],
      hasPicture: true,
    });
  });

  it('gives up its picture before a warning', () => {
    expect(fitText(SQUARE, FIVE_ROWS, passages(1, ...Array(5).fill(ALWAYS)))).toEqual({
      inView: ['0', '1', '2', '3', '4', '5'],
      above: [],
      hasPicture: false,
    });
  });

  it.each([null, SQUARE])('keeps a long refusal in view, whatever follows it', (picture) => {
    const { inView, above } = fitText(
      picture,
      FIVE_ROWS,
      passages(...Array(5).fill(ALWAYS), ...Array(40).fill(2)),
    );
    expect([inView[0], above.at(-1)]).toEqual(['0', '44']);
    expect(inView.length * LINE).toBeLessThanOrEqual(roomForText(null, FIVE_ROWS));
  });
});
