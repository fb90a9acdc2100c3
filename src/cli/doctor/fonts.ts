import { PALETTE } from '../../kit/render/palette.js';
import { FONT_FAMILY } from '../../kit/render/surface.js';
import { textWidth } from '../../kit/render/text.js';
import { type Finding, fault, ok } from './finding.js';

/** Unlike most sans-serif fonts, this one gives the capital I serifs, and so a width of its own. */
const SAMPLE = 'IIIIIIIIII';
/** The sample's width at a size of 100. */
const WIDTHS = [
  { bold: false, width: 414 },
  { bold: true, width: 458 },
];
/** Systems round each glyph's place in their own way. */
const TOLERANCE = 0.02;

/** canvas silently falls back on another font, so this checks how wide the text comes out. */
export function checkFonts(): Finding {
  try {
    const isUsed = WIDTHS.every(
      ({ bold, width }) =>
        Math.abs(textWidth(SAMPLE, { size: 100, colour: PALETTE.ink, bold }) / width - 1) < TOLERANCE,
    );
    if (isUsed) return ok(`${FONT_FAMILY} is drawn, regular and bold.`);
  } catch {
    return fault(`A file of ${FONT_FAMILY} is missing or damaged.`, 'Install assault-bot again.');
  }
  return fault(
    `${FONT_FAMILY} loads, but canvas draws with another font.`,
    'Install fontconfig (on Debian and Ubuntu: apt-get install fontconfig). If that is there, install assault-bot again.',
  );
}
