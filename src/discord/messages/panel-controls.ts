import type { APIButtonComponent } from 'discord.js';
import {
  BUTTONS_ACROSS_A_PHONE,
  type Button,
  isMenu,
  type Menu,
  MOST_BUTTONS_A_ROW,
  MOST_ROWS,
  type Row,
} from '../../kit/ui/panel.js';
import { isUnderWay, matesOf, playerAt } from '../../matches/summary.js';
import type { PrivateBoard } from '../../matches/views.js';
import { type Action, ANY_STEP, action } from '../interactions/custom-ids.js';
import type { ActionRow } from '../message.js';
import {
  afterMatchButtons,
  button,
  buttonRow,
  editTextButton,
  menuRow,
  ON_PANEL,
  recordButton,
  viewAction,
  writeButton,
} from './components.js';
import { offerButtons } from './offers.js';

function pressOf({ match, seat, step }: PrivateBoard, { input, anyStep }: Button | Menu): Action {
  return action('press', match.id, seat, anyStep ? ANY_STEP : step, input);
}

/** During a pause, only the controls that change no orders stay enabled. */
function isDisabled({ match }: PrivateBoard, { disabled, anyStep }: Button | Menu): boolean | undefined {
  return match.pausedUntil !== null && !anyStep ? true : disabled;
}

function gameButton(board: PrivateBoard, each: Button): APIButtonComponent {
  return button(each.label, pressOf(board, each), each.tone, isDisabled(board, each));
}

function gameRow(board: PrivateBoard, row: Row): ActionRow {
  return isMenu(row)
    ? menuRow(pressOf(board, row), { ...row, disabled: isDisabled(board, row) })
    : buttonRow(...row.map((each) => gameButton(board, each)));
}

/**
 * Gives at most `room` buttons. Earlier is among them only if the others number fewer than `spare`. An offer can
 * arrive just before a tap, so its buttons come after the others. Where they do not fit, More… leads to them.
 */
function hostButtons(board: PrivateBoard, room: number, spare: number): APIButtonComponent[] {
  const { match, seat, recap, keptText } = board;
  const isIdle = !playerAt(match, seat)?.waiting || match.pausedUntil !== null;
  const more = button('More…', action('more', match.id));
  // A panel stops updating itself after 15 minutes, so one that waits needs a way to catch up.
  const refresh = isIdle && button('Refresh', action('board', match.id));
  const edit = keptText !== null && editTextButton(match.id);
  const write = matesOf(match, seat).length > 0 && writeButton(match.id);
  const needed = [more, edit, refresh, write].filter(Boolean).slice(0, room);
  const earlier =
    recap && needed.length < spare && button('Earlier', viewAction(match.id, '', recap.after, ON_PANEL));
  const usual = [refresh, write, more, edit].flatMap((each) => (each && needed.includes(each) ? [each] : []));
  const shown = earlier ? [earlier, ...usual] : usual;
  const answers = match.offer?.seat === seat ? [] : offerButtons(match, seat);
  if (shown.length + answers.length <= room) return [...shown, ...answers];
  return shown.map((each) => (each === more ? button('Answer offer…', action('more', match.id)) : each));
}

function endedRows({ match: { id, stage, game } }: PrivateBoard): ActionRow[] {
  if (stage !== 'over') return [];
  return [buttonRow(...afterMatchButtons(id)), buttonRow(recordButton(game, id, 'primary'))];
}

/** The host's buttons get a row of their own, or else share the game's shortest. */
export function panelControls(board: PrivateBoard): ActionRow[] {
  if (!board.panel || !isUnderWay(board.match)) return endedRows(board);
  const { rows: gameRows, aside } = board.panel;
  const rows = gameRows.map((row) => gameRow(board, row));
  if (rows.length < MOST_ROWS) {
    const own = aside ? [gameButton(board, aside)] : [];
    const hosts = hostButtons(board, MOST_BUTTONS_A_ROW - own.length, BUTTONS_ACROSS_A_PHONE - own.length);
    return [...rows, buttonRow(...own, ...hosts)];
  }
  const rooms = gameRows.map((row) => (isMenu(row) ? 0 : MOST_BUTTONS_A_ROW - row.length));
  const room = Math.max(...rooms);
  rows[rooms.lastIndexOf(room)]?.components.push(...hostButtons(board, room, 0));
  return rows;
}
