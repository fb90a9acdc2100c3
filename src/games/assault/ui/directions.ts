import { BUTTONS_ACROSS_A_PHONE, type Button, isMenu, type Menu, type Row } from '../../../kit/ui/panel.js';
import { formatMove } from '../input/notation.js';
import { type Hex, hexAt, opposite, pointOf, type Side } from '../rules/board.js';
import { destinations } from '../rules/moves.js';
import { sightOf } from '../rules/sight.js';
import { type BattleView, forcesOf } from '../rules/view.js';
import { battleControls } from './controls.js';

/** A direction is its arrow, and the columns right and half-hexes up that it goes on the player's picture. */
type Direction = readonly [arrow: string, right: number, up: number];

// biome-ignore format: laid out as the buttons are
const DIRECTIONS = {
  farAhead: [['⇖', -1, 3], ['⇑', 0, 4], ['⇗', 1, 3]],
  ahead: [['↖', -1, 1], ['↑', 0, 2], ['↗', 1, 1]],
  back: [['↙', -1, -1], ['↓', 0, -2], ['↘', 1, -1]],
  otherLeaps: [
    ['⇖', -2, 2], ['⇗', 2, 2], ['⇐', -2, 0], ['⇒', 2, 0],
    ['⇙', -2, -2], ['⇙', -1, -3], ['⇓', 0, -4], ['⇘', 1, -3], ['⇘', 2, -2],
  ],
} as const satisfies Record<string, readonly Direction[]>;

/** The six one-hex buttons always keep their places. A two-hex move (a leap) shows only when it is legal. */
export function directionRows(view: BattleView, side: Side, from: Hex): Row[] {
  const legal = destinations(forcesOf(view, side), from);
  const sight = sightOf(view.pieces[side]);
  const origin = pointOf(from, side);
  const target = ([, right, up]: Direction): Hex | null =>
    hexAt({ x: origin.x + right, y: origin.y + up }, side);
  const isLegal = (direction: Direction): boolean => legal.some((hex) => hex === target(direction));

  const button = (direction: Direction): Button => {
    const [arrow] = direction;
    const to = target(direction);
    if (!to) return { input: battleControls.id('edge', arrow), label: `${arrow} edge`, disabled: true };
    const input = battleControls.id('move', formatMove({ from, to }));
    const disabled = view.toMove !== side || !isLegal(direction);
    if (view.pieces[opposite(side)][to] !== undefined) {
      return { input, label: `${arrow} Attack ${to}`, tone: 'danger', disabled };
    }
    const label = `${arrow} ${to}${sight.has(to) ? '' : '?'}`;
    return { input, label, tone: isLegal(direction) ? 'primary' : 'plain', disabled };
  };

  const otherLeaps = DIRECTIONS.otherLeaps.filter(isLegal);
  const leapMenu: Menu = {
    input: battleControls.partialId('move'),
    placeholder: 'Other two-hex moves…',
    options: otherLeaps.flatMap((direction) => {
      const to = target(direction);
      return to ? [{ value: formatMove({ from, to }), label: button(direction).label }] : [];
    }),
    disabled: view.toMove !== side,
  };
  const rows: Row[] = [
    DIRECTIONS.farAhead.filter(isLegal).map(button),
    DIRECTIONS.ahead.map(button),
    DIRECTIONS.back.map(button),
    otherLeaps.length > BUTTONS_ACROSS_A_PHONE ? leapMenu : otherLeaps.map(button),
  ];
  return rows.filter((row) => isMenu(row) || row.length > 0);
}
