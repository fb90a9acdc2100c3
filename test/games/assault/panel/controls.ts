import { expect } from 'vitest';
import type { PlayerContext } from '../../../../src/games/game.js';
import { isMenu, type Panel } from '../../../../src/games/panel.js';
import { seededRandom } from '../../../support/games.js';

export function newcomer(history: Partial<PlayerContext> = {}): PlayerContext {
  return {
    lastOpening: () => null,
    exposureOf: () => null,
    random: seededRandom(1),
    confirmsAttacks: () => false,
    ...history,
  };
}

export function buttonsOf({ rows }: Panel) {
  return rows.flatMap((row) => (isMenu(row) ? [] : row));
}

/** Discord's limits, with room left for the host's two buttons. */
export function expectToFit(panel: Panel) {
  const { rows } = panel;
  const menus = rows.filter(isMenu);
  const widths = rows.flatMap((row) => (isMenu(row) ? [] : [row.length]));
  const inputs = [...menus, ...buttonsOf(panel)].map(({ input }) => input);
  const limits = {
    'five rows': rows.length <= 5,
    'one to five buttons a row': widths.every((width) => width >= 1 && width <= 5),
    'room for two more': rows.length < 5 || widths.some((width) => width <= 3),
    'one to 25 options': menus.every(({ options }) => options.length >= 1 && options.length <= 25),
    'unique inputs': new Set(inputs).size === inputs.length,
    'short inputs': inputs.every((input) => input.length <= 60),
  };
  expect(Object.entries(limits).filter(([, kept]) => !kept)).toEqual([]);
}
