import { expect, it } from 'vitest';
import { z } from 'zod';
import { hunt } from '../../examples/hunt.js';
import { deadlines } from '../../src/kit/clock.js';
import { defineGame } from '../../src/kit/define-game.js';
import { declareControls } from '../../src/kit/ui/controls.js';
import { NO_SUCH_CONTROL } from '../../src/kit/ui/panel.js';
import { allow } from '../../src/lib/checked.js';

const controls = declareControls({
  ready: [],
  page: [z.coerce.number().int()],
  order: [z.enum(['a', 'b']).optional(), z.string()],
});
const echo = (_context, ...args) => allow(args);
const dispatch = controls.dispatcher({ ready: echo, page: echo, order: echo });

it.each([
  [controls.id('ready'), [], []],
  [controls.id('page', 2), [], [2]],
  [controls.id('order', 'a', 'go to B2'), [], ['a', 'go to B2']],
  [controls.partialId('order', 'b'), ['two  words'], ['b', 'two  words']],
  [controls.partialId('order'), [''], [undefined, '']],
])('the control %j with the values %j is handed %j', (id, values, args) => {
  expect(dispatch(null, { id, values })).toEqual(allow(args));
});

it.each(['', 'redy', 'constructor', '__proto__', 'page two', 'order c go', 'order a'])(
  '%j is refused',
  (id) => {
    expect(dispatch(null, { id, values: [] })).toBe(NO_SUCH_CONTROL);
  },
);

it('a game with deadlines must say what a missed turn does', () => {
  expect(() => defineGame({ ...hunt, timing: deadlines({ live: 1, daily: 1 }) })).toThrow('silence');
});
