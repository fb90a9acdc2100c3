import { expect } from 'vitest';
import type { PlayerContext } from '../../src/kit/game.js';
import { type Input, isMenu, MOST_ROWS, type Panel } from '../../src/kit/ui/panel.js';
import { fitInRow, heightOfText, roomOnPanel, TALLEST_PICTURE } from '../../src/kit/ui/phone.js';
import { seededRandom } from './games.js';

export function newcomer(history: Partial<PlayerContext> = {}): PlayerContext {
  return {
    seenTurn: Infinity,
    isPaused: false,
    setups: { last: () => null, exposureOf: () => null },
    random: seededRandom(1),
    confirmsAttacks: () => false,
    ...history,
  };
}

/** Those in the panel's rows. */
export function buttonsOf({ rows }: Panel) {
  return rows.flatMap((row) => (isMenu(row) ? [] : row));
}

/** Every button and menu, the one beside the host's buttons included. */
export function controlsOf({ rows, aside }: Panel) {
  return [...rows.flat(), ...(aside ? [aside] : [])];
}

/** All that can be pressed or chosen, as the game is handed it. */
export function choicesOf(panel: Panel): (Input & { label: string })[] {
  return controlsOf(panel).flatMap((control) => {
    const id = control.input;
    if ('options' in control)
      return (control.disabled ? [] : control.options).map(({ value, label }) => ({
        id,
        values: [value],
        label,
      }));
    return control.disabled ? [] : [{ id, values: [], label: control.label }];
  });
}

/** The host's line that says whose turn it is. */
const TURN_LINE = '**Your orders** · time runs out <t:1:R>';

/** The height that a panel's lines leave free on a phone. A page of text has no picture to keep in view. */
export function spareHeightOf({ picture, rows, lines, warnings = [] }: Panel) {
  const room = roomOnPanel(picture, rows);
  return room - heightOfText([TURN_LINE, ...lines, ...warnings].join('\n'));
}

/** Discord's limits and a phone's, with room left for the host's row and line. */
export function expectToFit(panel: Panel) {
  const { rows, lines, picture, aside } = panel;
  const menus = rows.filter(isMenu).map(({ options }) => options);
  const widths = rows.flatMap((row) => (isMenu(row) ? [] : [row.length]));
  const inputs = controlsOf(panel).map(({ input }) => input);
  const optionTexts = menus
    .flat()
    .flatMap((option) => Object.values(option).filter((text) => text !== undefined));
  const limits = {
    'few enough rows': rows.length <= MOST_ROWS,
    'one to five buttons a row': widths.every((width) => width >= 1 && width <= 5),
    'no row that wraps': rows.every((row) => isMenu(row) || fitInRow(row.map(({ label }) => label))),
    'room for the aside': !aside || fitInRow(['More…', aside.label, 'Edit text']),
    'a picture that is about square': !picture || picture.height <= TALLEST_PICTURE * picture.width,
    'one to 25 options': menus.every(({ length }) => length >= 1 && length <= 25),
    'unique options': menus.every((menu) => new Set(menu.map(({ value }) => value)).size === menu.length),
    'options of one to 100 characters': optionTexts.every(({ length }) => length >= 1 && length <= 100),
    'unique inputs': new Set(inputs).size === inputs.length,
    'short inputs': inputs.every((input) => input.length <= 60),
    'one screen': spareHeightOf(panel) >= 0,
    'no gap in the text':
      !/undefined|NaN|Infinity/.test(JSON.stringify([lines, rows])) &&
      !/null|false/.test(JSON.stringify([lines, choicesOf(panel)])),
  };
  const broken = Object.entries(limits).flatMap(([limit, isKept]) => (isKept ? [] : [limit]));
  expect(broken, [...lines, ...controlsOf(panel).map((each) => each.label ?? '▾')].join(' | ')).toEqual([]);
}
