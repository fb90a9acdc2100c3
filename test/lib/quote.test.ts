import { expect, it } from 'vitest';
import { quote } from '../../src/lib/text.js';

it.each([
  ['shows text as code', ' C2-C3 ', '`C2-C3`'],
  ['keeps backticks from closing the code', 'a`**b**`', "`a'**b**'`"],
  ['breaks mentions', '@everyone <@1>', '`@\u200beveryone <@\u200b1>`'],
  ['keeps to one line', 'a\r\n\tb\u2028c', '`a b c`'],
  ['drops terminal escapes and changes of direction', 'a\u001b[2J\u202eb', '`a [2J b`'],
  ['never gives empty code, which Discord would show as bare backticks', '\n', '` `'],
  ['leaves forty characters whole', 'x'.repeat(40), `\`${'x'.repeat(40)}\``],
  ['cuts longer text between characters', '🎲'.repeat(41), `\`${'🎲'.repeat(40)}…\``],
])('%s', (_, typed, shown) => {
  expect(quote(typed)).toBe(shown);
});
