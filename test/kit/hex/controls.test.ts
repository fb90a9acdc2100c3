import { describe, expect, it } from 'vitest';
import { hexControls } from '../../../src/kit/hex/controls/declared.js';
import { facingMenu } from '../../../src/kit/hex/controls/facing.js';
import { fitUnderMap } from '../../../src/kit/hex/controls/fit.js';
import { hexPickerRows, pressHexPicker } from '../../../src/kit/hex/controls/hex-picker.js';
import { matchName, parsePlace } from '../../../src/kit/hex/controls/names.js';
import { wordsOf } from '../../../src/kit/hex/controls/typed.js';
import { fieldOf } from '../../../src/kit/hex/field.js';
import { gridOf } from '../../../src/kit/hex/grid.js';
import { parseFacing } from '../../../src/kit/hex/parse.js';

const field = fieldOf({
  columns: 15,
  rows: 13,
  base: 'clear',
  places: { G4: 'Shiloh Church', J7: 'Rhea Field' },
});
const done = { input: 'done', label: 'Done' };
const dispatch = hexControls.dispatcher({
  hex: (cursor, part, value) => pressHexPicker(field, cursor, part, value),
});
const press = (cursor, id, ...values) => dispatch(cursor, { id, values });

describe('the hex picker', () => {
  const choose = (cursor, row, label) => {
    const menu = hexPickerRows(field, cursor, done)[row];
    return press(cursor, menu.input, menu.options.find((option) => option.label.includes(label)).value).value;
  };

  it('reaches any hex by a column and a row, and a place at once', () => {
    expect(choose(choose('A1', 0, 'Column O').hex, 1, 'Row 13')).toEqual({ hex: 'O13', isWhole: false });
    expect(choose('A1', 0, 'Church')).toEqual({ hex: 'G4', isWhole: true });
  });

  it('moves the cursor the way that each arrow points, and not off the map', () => {
    const arrows = (cursor) =>
      hexPickerRows(field, cursor, done)
        .slice(2)
        .flat()
        .filter(({ label }) => label.length === 1);
    expect(arrows('C4').map(({ label, input }) => label + press('C4', input).value.hex)).toEqual([
      '←B4',
      '↖C3',
      '↗D3',
      '→D4',
      '↙C5',
      '↘D5',
    ]);
    expect(
      arrows('A1')
        .filter(({ disabled }) => !disabled)
        .map(({ label }) => label),
    ).toEqual(['→', '↘']);
  });

  it('takes a typed hex or place', () => {
    const { form } = press('A1', 'hex type').value;
    expect([' k 9', 'rea field'].map((typed) => press('A1', form.input, typed).value.hex)).toEqual([
      'K9',
      'J7',
    ]);
  });

  it.each(['> 1. **g4**, please', '~~J7~~ ||G4||', 'the church // or J7', 'shiloh chruch'])(
    'reads %j as G4',
    (typed) => {
      expect(press('A1', 'hex typed', typed).value.hex).toBe('G4');
    },
  );

  it.each(['~~G4~~', 'G4; J7', 'G4?', 'G1 2', 'not G4', 'no church', 'not Shiloh Church'])(
    'refuses %j',
    (typed) => {
      expect(press('A1', 'hex typed', typed).ok).toBe(false);
    },
  );

  it('refuses what no control offers', () => {
    for (const [id, value] of [['hex W'], ['hex row', '13'], ['hex row', ''], ['hex column', 'P1']]) {
      expect(press('A1', id, value)).toMatchObject({ ok: false, message: 'That is off the map.' });
    }
    expect(press('A1', 'hex up').ok).toBe(false);
  });

  it('keeps to 25 distinct options however many shortcuts there are', () => {
    const shortcuts = gridOf(field)
      .hexes.flatMap((hex) => [hex, hex])
      .map((hex) => ({ hex, label: 'Enemy' }));
    const values = hexPickerRows(field, 'A1', done, shortcuts)[0].options.map(({ value }) => value);
    expect([values.length, new Set(values).size]).toEqual([25, 25]);
  });
});

it('offers facings that can be read back', () => {
  expect(facingMenu('face', null).options.map(({ value }) => parseFacing(value).value)).toEqual([
    'N',
    'NE',
    'SE',
    'S',
    'SW',
    'NW',
  ]);
});

describe('typed orders', () => {
  it('are read word by word', () => {
    expect(wordsOf('Cleburne’s: march → Ｇ-4, face North East.')).toEqual([
      'cleburne',
      'march',
      'g4',
      'face',
      'northeast',
    ]);
  });
});

describe('names', () => {
  const names = ['Stephens', 'Statham', 'Cleburne', 'Advance', 'Advance to Contact', 'Platoon 1'];
  const match = (typed) =>
    matchName(
      typed,
      names.map((name) => ({ value: name, names: [name] })),
      'known',
    );

  it.each([
    ['CLEBURNE’S', 'Cleburne'],
    ['clebourne', 'Cleburne'],
    ['ste', 'Stephens'],
    ['advance', 'Advance'],
    ['contact', 'Advance to Contact'],
  ])('reads %s as %s', (typed, name) => expect(match(typed).value).toBe(name));

  it('never guesses between two, or at another number', () => {
    expect(match('st').message).toBe('`st` could be Stephens or Statham.');
    expect(match('platoon 2').message).toContain('is not known. Try Stephens');
    expect(parsePlace(field, 'z9').message).toContain('off the map');
  });
});

describe('the text under a map', () => {
  const long = 'word '.repeat(80).trim();

  const rows = Array.from({ length: 4 }, () => [done]);
  const fitted = (...lines: string[]) => fitUnderMap({ picture: null, rows }, lines).lines;

  it('keeps to whole sentences', () => {
    expect(fitted(`One two. ${long}`)).toEqual(['One two.']);
    expect(fitted('One two.', long)).toEqual(['One two.']);
  });

  it('cuts a first sentence that is too long at a word, and never leaves bold open', () => {
    expect(fitted(`**${long}**`)[0]).toMatch(/^\*\*word[ a-z]+\*\*…$/);
  });

  it('keeps a warning, and always one line of the answer', () => {
    const { lines, warnings } = fitUnderMap({ picture: null, rows, warnings: [long] }, [long, 'Second.']);
    expect([lines.length, lines[0].length < 50, warnings[0].length > 100]).toEqual([1, true, true]);
  });
});
