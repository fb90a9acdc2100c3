import { expect, it } from 'vitest';
import { NO_SUCH_CONTROL } from '../../../../src/kit/ui/panel.js';
import { must } from '../../../support/games.js';
import { Players } from '../player.js';

const afterOneMove = () => new Players().type('41 to Mukden; confirm');

it.each([
  ['jump-cities', ['Seoul'], { camera: { zoom: 8 } }],
  ['jump-red', ['Red 7'], { picked: [107] }],
  ['jump-blue', ['next-page'], { pages: { 'jump-blue': 1 } }],
  ['pick', ['next-page'], { pages: { pick: 1 } }],
  ['page report', [], { pages: { report: 1 } }],
  ['screen jump', [], { screen: 'jump' }],
  ['drop all', [], { standing: [] }],
  ['cancel', [], { earlier: [] }],
  ['cancel 1', [], { earlier: [] }],
])('the released control %j with %j still works', (id, values, uiState) => {
  const players = afterOneMove();
  must(players.attempt({ id, values }));
  expect(players.uiState).toMatchObject(uiState);
});

it.each(['jump-moon', 'pan up', 'zoom sideways', 'screen nothing', 'way rail', 'cancel -1', 'fight x'])(
  'the control %j is refused',
  (id) => {
    expect(afterOneMove().attempt({ id, values: [] })).toBe(NO_SUCH_CONTROL);
  },
);

it('typed text is never taken for the option that turns a page', () => {
  expect(afterOneMove().refusal('next-page')).toContain('`next-page`');
});
