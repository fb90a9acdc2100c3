import { expect } from 'vitest';
import type { PlayerContext } from '../../src/kit/game.js';
import { type Input, isMenu, type Panel } from '../../src/kit/ui/panel.js';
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
      return control.options.map(({ value, label }) => ({ id, values: [value], label }));
    return control.disabled ? [] : [{ id, values: [], label: control.label }];
  });
}

/** Discord's limits, with room left for the host's two buttons. */
export function expectToFit(panel: Panel, { mostRows = 5, mostCharacters = Infinity } = {}) {
  const { rows, lines } = panel;
  const menus = rows.filter(isMenu).map(({ options }) => options);
  const widths = rows.flatMap((row) => (isMenu(row) ? [] : [row.length]));
  const inputs = controlsOf(panel).map(({ input }) => input);
  const optionTexts = menus
    .flat()
    .flatMap((option) => Object.values(option).filter((text) => text !== undefined));
  const limits = {
    'few enough rows': rows.length <= mostRows,
    'one to five buttons a row': widths.every((width) => width >= 1 && width <= 5),
    'room for two more': rows.length < 5 || widths.some((width) => width <= 3),
    'one to 25 options': menus.every(({ length }) => length >= 1 && length <= 25),
    'unique options': menus.every((menu) => new Set(menu.map(({ value }) => value)).size === menu.length),
    'options of one to 100 characters': optionTexts.every(({ length }) => length >= 1 && length <= 100),
    'unique inputs': new Set(inputs).size === inputs.length,
    'short inputs': inputs.every((input) => input.length <= 60),
    'short text': lines.join('\n').length <= mostCharacters,
    'no gap in the text':
      !/undefined|NaN|Infinity/.test(JSON.stringify([lines, rows])) &&
      !/null|false/.test(JSON.stringify([lines, choicesOf(panel)])),
  };
  const broken = Object.entries(limits).flatMap(([limit, isKept]) => (isKept ? [] : [limit]));
  expect(broken, lines[0]).toEqual([]);
}

/** For a game that leaves the host a row of its own, and room for its lines. */
export function expectToLeaveRoom(panel: Panel) {
  expectToFit(panel, { mostRows: 4, mostCharacters: 1300 });
}
