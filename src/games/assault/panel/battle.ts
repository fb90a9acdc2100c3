import { type Button, inRowsOf, type Menu, type Panel, type Row } from '../../panel.js';
import { allow, refuse } from '../../rules.js';
import { parseMove } from '../notation.js';
import { drawBattle } from '../picture/index.js';
import { entriesOf, type Hex, isHex, opposite, pointOf, type Side } from '../rules/board.js';
import { destinations } from '../rules/moves.js';
import { fightBetween, PIECES, type PieceType } from '../rules/pieces.js';
import { type BattleView, forcesOf } from '../rules/view.js';
import { describeLastMove, describeOwnEarlierFight, stalemateWarning } from '../words.js';
import type { Desk, Outcome } from './desk.js';
import { BUTTONS_A_ROW, directionRows } from './directions.js';

interface Choice {
  readonly hex: Hex;
  readonly type: PieceType;
  readonly targets: readonly Hex[];
}

/** The pieces that can move, likeliest first: those that can attack, then the furthest forward. */
function choicesOf(view: BattleView, side: Side): Choice[] {
  const forces = forcesOf(view, side);
  const likelihood = ({ hex, type, targets }: Choice): number => {
    const leads = type === 'TK' || type === 'SC';
    return (targets.length > 0 ? 100 : 0) + pointOf(hex, side).y + (leads ? 1.5 : 0);
  };
  return entriesOf(forces.own)
    .flatMap(([hex, type]) => {
      const reach = destinations(forces, hex);
      const targets = reach.filter((to) => forces.enemy[to] !== undefined);
      return type && reach.length > 0 ? [{ hex, type, targets }] : [];
    })
    .sort((a, b) => likelihood(b) - likelihood(a));
}

function pieceMenu(choices: readonly Choice[], hasPick: boolean): Menu {
  const options = choices.map(({ hex, type, targets }) => ({
    value: hex,
    label: `${hex} · ${PIECES[type].name}`,
    description: targets.length > 0 ? `Can attack ${targets.join(', ')}` : undefined,
  }));
  return {
    input: 'pick',
    anyStep: true,
    placeholder: hasPick ? 'Pick another piece…' : 'Pick a piece…',
    options,
  };
}

function quickPicks(choices: readonly Choice[], rows: number): Button[][] {
  const buttons = choices.slice(0, rows * BUTTONS_A_ROW).map(
    ({ hex, type }): Button => ({
      input: `pick ${hex}`,
      anyStep: true,
      label: `${hex} ${PIECES[type].name.replace(/^(Gen|Inf)\w+/, '$1')}`,
    }),
  );
  return inRowsOf(BUTTONS_A_ROW, buttons);
}

/** A piece that attacked and lost leaves the pick on a hex that is no longer the player's. */
function pickOf(view: BattleView, side: Side, { picked }: Desk): { hex: Hex; type: PieceType } | null {
  const type = picked && view.pieces[side][picked];
  return picked && type && !view.result ? { hex: picked, type } : null;
}

function forecasts(view: BattleView, side: Side, { type, targets }: Choice): string[] {
  return targets.flatMap((hex) => {
    const enemy = view.pieces[opposite(side)][hex];
    if (!enemy) return [];
    const outcome = { attacker: 'you win', defender: 'you lose', both: 'both fall' };
    return [`${PIECES[enemy].name} on ${hex}: ${outcome[fightBetween(type, enemy).survivor ?? 'both']}.`];
  });
}

export function battlePanel(view: BattleView, side: Side, desk: Desk): Panel {
  const pick = pickOf(view, side, desk);
  const picture = drawBattle(view, pick?.hex);
  const lines = [describeOwnEarlierFight(view), describeLastMove(view), stalemateWarning(view)].filter(
    (line) => line !== null,
  );
  if (view.result) return { lines, picture, rows: [] };

  const choices = choicesOf(view, side);
  const menu = pieceMenu(choices, pick !== null);
  if (!pick)
    return {
      lines: [...lines, '-# Pick a piece to see its moves.'],
      picture,
      rows: [...quickPicks(choices, 2), menu],
    };

  const directions = directionRows(view, side, pick.hex);
  const others = choices.filter(({ hex }) => hex !== pick.hex);
  const rows: Row[] = [...directions, ...quickPicks(others, directions.length < 4 ? 1 : 0), menu];
  const hints = [
    `Picked: **${PIECES[pick.type].name}** on ${pick.hex}.`,
    ...choices.filter(({ hex }) => hex === pick.hex).flatMap((choice) => forecasts(view, side, choice)),
    ...(pick.type === 'TK' ? ['A hex with ? is in fog, and may hold an enemy.'] : []),
  ];
  return { lines: [...lines, `-# ${hints.join(' ')}`], picture, rows };
}

export function pickPiece(view: BattleView, side: Side, desk: Desk, hex: string): Outcome {
  if (isHex(hex) && view.pieces[side][hex]) return allow({ desk: { ...desk, picked: hex } });
  return refuse('That piece is no longer there. Pick another.');
}

export function movePiece(desk: Desk, typed: string): Outcome {
  const move = parseMove(typed);
  if (!move.ok) return move;
  return allow({ desk: { ...desk, picked: move.value.to }, action: { type: 'move', ...move.value } });
}
