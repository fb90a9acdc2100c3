import { BUTTONS_ACROSS_A_PHONE, type Button, type Menu, type Row } from '../../../kit/ui/panel.js';
import { heightOfText } from '../../../kit/ui/phone.js';
import { present } from '../../../lib/text.js';
import { entriesOf, type Hex, pointOf, type Side } from '../rules/board.js';
import { destinations } from '../rules/moves.js';
import { PIECES, type PieceType } from '../rules/pieces.js';
import { type BattleView, forcesOf } from '../rules/view.js';
import { coach } from '../text/coach.js';
import { battleControls } from './controls.js';
import { canMove, directionRows, IDLE_STEPS } from './directions.js';
import { queueButtons, summariseQueue } from './orders.js';
import { describeAttacks } from './pick.js';
import { LINE, linesThatFit, roomLeft } from './room.js';
import type { BattleScreen, PanelBody, PickedPiece } from './state.js';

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

/**
 * The likeliest pieces. The next likeliest stands in for the picked one, so that the others keep their places. A tank
 * that can leap ahead is only in the menu, since its leaps would come up under the thumb.
 */
function pickButtons({ view, side, pick }: BattleScreen, movable: readonly MovablePiece[]): Button[] {
  const offered = movable.filter(({ hex }) => !canMove(view, side, hex, 'leapsAhead'));
  return offered
    .slice(0, BUTTONS_ACROSS_A_PHONE)
    .flatMap((piece) => (piece.hex === pick?.hex ? (offered[BUTTONS_ACROSS_A_PHONE] ?? []) : piece))
    .map(({ hex, type }) => ({
      input: battleControls.id('pick', hex),
      anyStep: true,
      label: `${hex} ${PIECES[type].name.replace(/^(Gen|Inf)\w+/, '$1')}`,
    }));
}

/** The host may add tips. It gives each only once, so more than two lines of them are rare. */
function roomForTips(view: BattleView): number {
  const tips = coach(view).map(({ line }) => `💡 ${line}`);
  return tips.length > 0 ? Math.min(2 * LINE, heightOfText(tips.join('\n'))) : 0;
}

/** The text for these rows. What is `wanted` is left out where it does not fit, and `extras` also give way to tips. */
function textFor(
  screen: BattleScreen,
  rows: readonly Row[],
  wanted: readonly string[],
  extras: readonly string[],
): Omit<PanelBody, 'rows'> {
  const { view, uiState, pick, news, isPaused } = screen;
  // Holding a march clears the pick, so a player who has picked since has read why.
  const notice = !(pick && uiState.isHeld) && uiState.notice;
  const warnings = present([...news.fights, notice, ...news.dangers]);
  const lines = linesThatFit(wanted, roomLeft(rows, warnings, isPaused));
  const left = roomLeft(rows, [...lines, ...warnings], isPaused) - roomForTips(view);
  return { warnings, lines: [...lines, ...linesThatFit(extras, left)] };
}

/**
 * From the foot: the piece menu, two rows of steps, and a top row. That holds a tank's leaps ahead, the queue's
 * buttons or pieces to pick. Pieces give way to the text, and so do the steps while none is picked.
 */
export function movesScreen(screen: BattleScreen): PanelBody {
  const { view, side, uiState, plan, pick, news } = screen;
  const movable = listMovablePieces(view, side);
  const queue = queueButtons(uiState, plan);
  const leapsAhead =
    pick && canMove(view, side, pick.hex, 'leapsAhead')
      ? directionRows(view, side, pick.hex, 'leapsAhead')
      : [];
  const hasOtherLeaps = pick !== null && canMove(view, side, pick.hex, 'otherLeaps');
  const steps = pick ? directionRows(view, side, pick.hex, 'steps') : IDLE_STEPS;
  const menu = pieceMenu(movable, pick, hasOtherLeaps);
  const aside: Button = hasOtherLeaps
    ? { input: battleControls.id('leaps'), label: 'Leaps…', anyStep: true }
    : { input: battleControls.id('orders'), label: queue.length > 0 ? 'Orders…' : 'March…', anyStep: true };
  const wanted = present([
    pick && describeAttacks(view, side, pick),
    summariseQueue(screen, leapsAhead.length === 0),
  ]);
  const bodyWith = (buttons: readonly (readonly Button[])[]): PanelBody => {
    const rows = [...buttons.filter((row) => row.length > 0), menu];
    return { ...textFor(screen, rows, wanted, news.quietMove), rows, aside };
  };

  if (leapsAhead.length > 0) return bodyWith([...leapsAhead, ...steps]);
  const full = bodyWith([queue.length > 0 ? queue : pickButtons(screen, movable), ...steps]);
  const left = roomLeft(full.rows, [...wanted, ...news.quietMove, ...(full.warnings ?? [])], screen.isPaused);
  // Any other answer needs a line too.
  return left >= Math.max(LINE, roomForTips(view)) ? full : bodyWith([queue, ...(pick ? steps : [])]);
}

/** A tank's leaps to the sides and rear. */
export function leapsScreen(screen: BattleScreen, pick: PickedPiece): PanelBody {
  const { view, side } = screen;
  const rows = directionRows(view, side, pick.hex, 'otherLeaps');
  const wanted = present([describeAttacks(view, side, pick)]);
  return {
    ...textFor(screen, rows, wanted, ['-# A hex with ? is in fog, and may hold an enemy.']),
    rows,
    aside: { input: battleControls.id('moves'), label: 'Back', anyStep: true },
  };
}
