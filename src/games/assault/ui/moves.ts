import {
  BUTTONS_ACROSS_A_PHONE,
  type Button,
  inRowsOf,
  type Menu,
  MOST_ROWS,
  type Row,
} from '../../../kit/ui/panel.js';
import { present } from '../../../lib/text.js';
import { entriesOf, type Hex, pointOf, type Side } from '../rules/board.js';
import { destinations } from '../rules/moves.js';
import { PIECES, type PieceType } from '../rules/pieces.js';
import { type BattleView, forcesOf } from '../rules/view.js';
import { coach } from '../text/coach.js';
import { battleControls } from './controls.js';
import { canMove, directionRows } from './directions.js';
import { queueButtons, summariseQueue } from './orders.js';
import { describeAttacks } from './pick.js';
import { LINE, linesThatFit, roomLeft } from './room.js';
import type { BattleScreen, PanelBody, PickedPiece } from './state.js';

const BUTTON_ROWS = MOST_ROWS - 1;

interface MovablePiece {
  readonly hex: Hex;
  readonly type: PieceType;
  readonly targets: readonly Hex[];
}

/** Lists the pieces that can move. Those that can attack come first, and then those furthest forward. */
function listMovablePieces(view: BattleView, side: Side): MovablePiece[] {
  const forces = forcesOf(view, side);
  const likelihood = ({ hex, type, targets }: MovablePiece): number => {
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

/** The menu names the picked piece, which saves a line of text. */
function describePick({ type, hex }: PickedPiece): string {
  const invitation = type === 'TK' ? '(? is fog) · Pick a piece…' : '· Pick another piece…';
  return `${PIECES[type].name} on ${hex} ${invitation}`;
}

function pieceMenu(movable: readonly MovablePiece[], pick: PickedPiece | null, offersOrders: boolean): Menu {
  const options = movable.map(({ hex, type, targets }) => ({
    value: hex,
    label: `${hex} · ${PIECES[type].name}`,
    description: targets.length > 0 ? `Can attack ${targets.join(', ')}` : undefined,
  }));
  return {
    input: battleControls.partialId('pick'),
    anyStep: true,
    placeholder: pick ? describePick(pick) : 'Pick a piece…',
    options: offersOrders ? [{ value: 'orders', label: '🚩 Marching orders…' }, ...options] : options,
  };
}

function pickButtons(movable: readonly MovablePiece[], rows: number): Button[][] {
  const buttons = movable.slice(0, rows * BUTTONS_ACROSS_A_PHONE).map(
    ({ hex, type }): Button => ({
      input: battleControls.id('pick', hex),
      anyStep: true,
      label: `${hex} ${PIECES[type].name.replace(/^(Gen|Inf)\w+/, '$1')}`,
    }),
  );
  return inRowsOf(BUTTONS_ACROSS_A_PHONE, buttons);
}

/** The host may add tips, of a line each. Any other answer needs a line too. */
function roomToKeep(view: BattleView): number {
  return LINE * Math.max(1, coach(view).length);
}

/** The text for these rows. What need not be in view is left out where it does not fit. */
function textFor(
  screen: BattleScreen,
  rows: readonly Row[],
  wanted: readonly string[],
): Omit<PanelBody, 'rows'> {
  const { uiState, pick, news, isPaused } = screen;
  // Holding a march clears the pick, so a player who has picked since has read why.
  const notice = !(pick && uiState.isHeld) && uiState.notice;
  const warnings = present([...news.fights, notice, ...news.dangers]);
  return { warnings, lines: linesThatFit(wanted, roomLeft(rows, warnings, isPaused)) };
}

/**
 * From the foot: the piece menu, two rows of directions or pieces, and a top row. That holds a tank's leaps ahead,
 * the queue's buttons or more pieces. A row of pieces gives way to the text.
 */
export function movesScreen(screen: BattleScreen): PanelBody {
  const { view, side, uiState, plan, pick, news } = screen;
  const movable = listMovablePieces(view, side);
  const others = movable.filter(({ hex }) => hex !== pick?.hex);
  const queue = queueButtons(uiState, plan);
  const leapsAhead =
    pick && canMove(view, side, pick.hex, 'leapsAhead')
      ? directionRows(view, side, pick.hex, 'leapsAhead')
      : [];
  const hasOtherLeaps = pick !== null && canMove(view, side, pick.hex, 'otherLeaps');
  const steps = pick ? directionRows(view, side, pick.hex, 'steps') : null;
  const menu = pieceMenu(movable, pick, hasOtherLeaps);
  const aside: Button = hasOtherLeaps
    ? { input: battleControls.id('leaps'), label: 'Leaps…', anyStep: true }
    : { input: battleControls.id('orders'), label: queue.length > 0 ? 'Orders…' : 'March…', anyStep: true };
  const wanted = present([
    pick && describeAttacks(view, side, pick),
    ...news.quietMove,
    summariseQueue(screen, leapsAhead.length === 0),
  ]);
  const bodyWith = (buttons: readonly Row[]): PanelBody => {
    const rows = [...buttons, menu];
    return { ...textFor(screen, rows, wanted), rows, aside };
  };

  if (steps && leapsAhead.length > 0) return bodyWith([...leapsAhead, ...steps]);
  const top = queue.length > 0 ? [queue] : [];
  const withPieces = (count: number): PanelBody =>
    bodyWith([...top, ...pickButtons(others, count), ...(steps ?? [])]);
  const hasRoom = ({ rows, warnings = [] }: PanelBody): boolean =>
    roomLeft(rows, [...wanted, ...warnings], screen.isPaused) >= roomToKeep(view);
  for (let count = BUTTON_ROWS - top.length - (steps?.length ?? 0); count > 0; count--) {
    const body = withPieces(count);
    if (hasRoom(body)) return body;
  }
  return withPieces(0);
}

/** A tank's leaps to the sides and rear. */
export function leapsScreen(screen: BattleScreen, pick: PickedPiece): PanelBody {
  const { view, side } = screen;
  const rows = directionRows(view, side, pick.hex, 'otherLeaps');
  const wanted = present([
    describeAttacks(view, side, pick),
    '-# A hex with ? is in fog, and may hold an enemy.',
  ]);
  return {
    ...textFor(screen, rows, wanted),
    rows,
    aside: { input: battleControls.id('moves'), label: 'Back', anyStep: true },
  };
}
