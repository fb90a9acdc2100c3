import { expect, it } from 'vitest';
import { drawableName } from '../../../src/kit/render/crosstable.js';

it.each([
  ['Żofia 🐉 the Bold', 'Żofia the Bold'],
  ['𝕱𝖆𝖓𝖈𝖞', 'Fancy'],
  [`q${'\u0301'.repeat(30)}`, expect.stringMatching(/^q\p{M}{0,2}$/u)],
  ['👨‍👩‍👧 🇵🇱', null],
])('a picture writes the name %s as %s', (name, drawn) => {
  expect(drawableName(name)).toEqual(drawn);
});
