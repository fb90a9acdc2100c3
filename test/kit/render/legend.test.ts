import { expect, it } from 'vitest';
import { GAMES } from '../../../src/games/index.js';
import { TALLEST_PICTURE } from '../../../src/kit/ui/phone.js';

it.each(GAMES)('the legend of $id is no taller than any picture may be', ({ ui }) => {
  const { width, height } = ui.guide().picture;
  expect(height).toBeLessThanOrEqual(TALLEST_PICTURE * width);
});
