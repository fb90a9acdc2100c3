import type { APIButtonComponent } from 'discord.js';
import {
  BUTTONS_ACROSS_A_PHONE,
  type Button,
  isMenu,
  type Menu,
  MOST_BUTTONS_A_ROW,
  MOST_ROWS,
  type Row,
} from '../../games/panel.js';
import type { OfferKind } from '../../matches/index.js';
import { isUnderWay, type MatchInfo, matesOf, playerAt } from '../../matches/info.js';
import type { PrivateBoard } from '../../matches/views.js';
import { type Action, ANY_STEP, action } from '../actions.js';
import type { ActionRow } from '../message.js';
import {
  afterMatchButtons,
  button,
  buttonRow,
  menuRow,
  ON_PANEL,
  recordButton,
  viewAction,
  writeButton,
} from './components.js';

const OFFER_LABELS: Record<OfferKind, string> = {
  draw: 'draw',
  pause: 'pause',
  resume: 'resuming',
  extend: 'extension',
};

export function offerButtons(info: MatchInfo, seat: string): APIButtonComponent[] {
  const { id, offer } = info;
  if (!offer) return [];
  const answer = (reply: string): Action => action('answer', id, String(offer.number), reply);
  if (offer.seat === seat) return [button('Take my offer back', answer('no'))];
  if (!playerAt(info, seat)?.isAsked) return [];
  const what = OFFER_LABELS[offer.kind];
  return [button(`Accept ${what}`, answer('yes'), 'go'), button(`Decline ${what}`, answer('no'))];
}

function pressOf({ info, seat, step }: PrivateBoard, { input, anyStep }: Button | Menu): Action {
  return action('press', info.id, seat, anyStep ? ANY_STEP : step, input);
}

function gameButton(board: PrivateBoard, each: Button): APIButtonComponent {
  return button(each.label, pressOf(board, each), each.tone, each.disabled);
}

function gameRow(board: PrivateBoard, row: Row): ActionRow {
  return isMenu(row)
    ? menuRow(pressOf(board, row), row)
    : buttonRow(...row.map((each) => gameButton(board, each)));
}

function hostButtons({ info, seat }: PrivateBoard, room: number): APIButtonComponent[] {
  const isIdle = !playerAt(info, seat)?.waiting || info.pausedUntil !== null;
  // A panel stops updating itself after 15 minutes, so one that waits needs a way to catch up.
  const refresh = isIdle ? [button('Refresh', action('board', info.id))] : [];
  const answers = info.offer?.seat === seat ? [] : offerButtons(info, seat);
  const more = (label: string): APIButtonComponent => button(label, action('more', info.id));
  if (answers.length + refresh.length >= room)
    return [...refresh, more(answers.length > 0 ? 'Answer offer…' : 'More…')].slice(-room);
  const hasRoomToWrite = answers.length === 0 && refresh.length + 1 < room;
  const write = hasRoomToWrite && matesOf(info, seat).length > 0 ? [writeButton(info.id)] : [];
  // The answers come last, so that a thumb already on its way to Refresh cannot end the match.
  return [...refresh, ...write, more('More…'), ...answers];
}

function endedRows({ info: { id, stage, game } }: PrivateBoard): ActionRow[] {
  if (stage !== 'over') return [];
  return [buttonRow(...afterMatchButtons(id)), buttonRow(recordButton(game, id, 'primary'))];
}

/** The host's buttons get a row of their own, or else share the game's shortest. */
export function panelControls(board: PrivateBoard): ActionRow[] {
  if (!board.panel || !isUnderWay(board.info)) return endedRows(board);
  const { rows: gameRows, aside } = board.panel;
  const rows = gameRows.map((row) => gameRow(board, row));
  if (rows.length < MOST_ROWS) {
    const own = aside ? [gameButton(board, aside)] : [];
    const needed = hostButtons(board, MOST_BUTTONS_A_ROW - own.length);
    const { recap, info } = board;
    const hasRoom = own.length + needed.length < BUTTONS_ACROSS_A_PHONE;
    const earlier =
      recap && hasRoom ? [button('Earlier', viewAction(info.id, '', recap.after, ON_PANEL))] : [];
    return [...rows, buttonRow(...own, ...earlier, ...needed)];
  }
  const rooms = gameRows.map((row) => (isMenu(row) ? 0 : MOST_BUTTONS_A_ROW - row.length));
  const room = Math.max(...rooms);
  rows[rooms.lastIndexOf(room)]?.components.push(...hostButtons(board, room));
  return rows;
}
