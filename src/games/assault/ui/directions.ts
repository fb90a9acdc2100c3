import type { Button } from '../../../kit/ui/panel.js';
import { fitInRow } from '../../../kit/ui/phone.js';
import { formatMove } from '../input/notation.js';
import { type Hex, hexAt, opposite, pointOf, type Side } from '../rules/board.js';
import { checkMove } from '../rules/moves.js';
import { sees } from '../rules/sight.js';
import { type BattleView, forcesOf } from '../rules/view.js';
import { battleControls } from './controls.js';

/** A direction is its arrow, and the columns right and half-hexes up that it goes on the player's picture. */
type Direction = readonly [arrow: string, right: number, up: number];

/** Rows of buttons. A leap is a tank's move of two hexes. */
// biome-ignore format: laid out as the buttons are
const DIRECTIONS = {
  leapsAhead: [
    [['⇖', -1, 3], ['⇑', 0, 4], ['⇗', 1, 3]],
  ],
  steps: [
    [['↖', -1, 1], ['↑', 0, 2], ['↗', 1, 1]],
    [['↙', -1, -1], ['↓', 0, -2], ['↘', 1, -1]],
  ],
  otherLeaps: [
    [['⇖', -2, 2], ['⇗', 2, 2]],
    [['⇐', -2, 0], ['⇒', 2, 0]],
    [['⇙', -2, -2], ['⇘', 2, -2]],
    [['⇙', -1, -3], ['⇓', 0, -4], ['⇘', 1, -3]],
  ],
} as const satisfies Record<string, readonly (readonly Direction[])[]>;

type Group = keyof typeof DIRECTIONS;

function targetOf(side: Side, from: Hex, [, right, up]: Direction): Hex | null {
  const { x, y } = pointOf(from, side);
  return hexAt({ x: x + right, y: y + up }, side);
}

function isLegal(view: BattleView, side: Side, from: Hex, to: Hex | null): boolean {
  return to !== null && checkMove(forcesOf(view, side), { from, to }).ok;
}

export function canMove(view: BattleView, side: Side, from: Hex, group: Group): boolean {
  return DIRECTIONS[group].flat().some((each) => isLegal(view, side, from, targetOf(side, from, each)));
}

function deadButton([, right, up]: Direction, label: string): Button {
  return { input: battleControls.id('edge', `${right},${up}`), label, disabled: true };
}

/** These hold the places of the steps until a piece is picked. */
export const IDLE_STEPS: readonly Button[][] = DIRECTIONS.steps.map((row) =>
  row.map((direction) => deadButton(direction, direction[0])),
);

/** Every direction has a button, so that each keeps its place from piece to piece. */
export function directionRows(view: BattleView, side: Side, from: Hex, group: Group): Button[][] {
  const button = (direction: Direction, isBrief: boolean): Button => {
    const [arrow] = direction;
    const to = targetOf(side, from, direction);
    if (!to) return deadButton(direction, `${arrow} edge`);
    const input = battleControls.id('move', formatMove({ from, to }));
    const isOpen = isLegal(view, side, from, to);
    const disabled = view.toMove !== side || !isOpen;
    if (isOpen && view.pieces[opposite(side)][to] !== undefined)
      return { input, label: isBrief ? `⚔ ${to}` : `${arrow} Attack ${to}`, tone: 'danger', disabled };
    const label = `${arrow} ${to}${isOpen && !sees(view.pieces[side], to) ? '?' : ''}`;
    return { input, label, tone: isOpen ? 'primary' : 'plain', disabled };
  };
  return DIRECTIONS[group].map((row) => {
    const full = row.map((direction) => button(direction, false));
    return fitInRow(full.map(({ label }) => label)) ? full : row.map((direction) => button(direction, true));
  });
}
