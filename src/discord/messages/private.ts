import type { APIButtonComponent } from 'discord.js';
import type { Game } from '../../games/game.js';
import { type Button, isMenu, type Menu, MOST_ROWS, type Row } from '../../games/panel.js';
import type { Display } from '../../matches/display.js';
import type { OfferKind } from '../../matches/index.js';
import { isAgainstComputer, isUnderWay, type MatchInfo, playerAt } from '../../matches/info.js';
import type { PrivateBoard } from '../../matches/views.js';
import { type Action, ANY_STEP, action } from '../actions.js';
import { type Secret, seal } from '../door.js';
import type { ActionRow, Message } from '../message.js';
import {
  afterMatchButtons,
  button,
  buttonRow,
  MOST_BUTTONS_A_ROW,
  menuRow,
  myBoardButton,
  viewAction,
} from './components.js';
import { withPicture } from './display.js';
import { recapLines } from './recap.js';
import { banksPhrase, offerLine, resultLine, troubleLine, turnLines } from './status.js';
import { boardLink, lines, listOf, textName, title } from './text.js';

const BUTTONS_ACROSS_A_PHONE = 3;

const OFFER_LABELS: Record<OfferKind, string> = { draw: 'draw', pause: 'pause', resume: 'resuming' };

export function opponentsOf(info: MatchInfo, seat: string, name = textName): string {
  return listOf(info.players.filter((player) => player.seat !== seat).map(name));
}

export function offerButtons({ id, offer }: MatchInfo, seat: string): APIButtonComponent[] {
  if (!offer) return [];
  const answer = (reply: string): Action => action('answer', id, String(offer.number), reply);
  if (offer.seat === seat) return [button('Take my offer back', answer('no'))];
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
  // The answers come last, so that a thumb already on its way to Refresh cannot end the match.
  return [...refresh, more('More…'), ...answers];
}

function endedRows({ info: { id, stage } }: PrivateBoard): ActionRow[] {
  if (stage !== 'over') return [];
  return [
    buttonRow(...afterMatchButtons(id)),
    buttonRow(button('Open board', action('record', id), 'primary')),
  ];
}

/** The host's buttons get a row of their own, or else share the game's shortest. */
function controls(board: PrivateBoard): ActionRow[] {
  if (!board.panel || !isUnderWay(board.info)) return endedRows(board);
  const { rows: gameRows, aside } = board.panel;
  const rows = gameRows.map((row) => gameRow(board, row));
  if (rows.length < MOST_ROWS) {
    const own = aside ? [gameButton(board, aside)] : [];
    const needed = hostButtons(board, MOST_BUTTONS_A_ROW - own.length);
    const { recap, info, seat } = board;
    const hasRoom = own.length + needed.length < BUTTONS_ACROSS_A_PHONE;
    const earlier = recap && hasRoom ? [button('Earlier', viewAction(info.id, seat, recap.after))] : [];
    return [...rows, buttonRow(...own, ...earlier, ...needed)];
  }
  const rooms = gameRows.map((row) => (isMenu(row) ? 0 : MOST_BUTTONS_A_ROW - row.length));
  const room = Math.max(...rooms);
  rows[rooms.lastIndexOf(room)]?.components.push(...hostButtons(board, room));
  return rows;
}

/** `note` goes first, and says what came of the request that this answers. */
export function panelSecret(board: PrivateBoard, note: string | null = null): Secret {
  const { info, seat, panel } = board;
  const about = [
    boardLink(info),
    `you are ${info.game.seatName(seat)}, against ${opponentsOf(info, seat)}`,
    info.isExhibition && 'exhibition',
    banksPhrase(info),
  ];
  const content = lines(
    note,
    `-# ${about.filter(Boolean).join(' · ')}`,
    troubleLine(info),
    resultLine(info, textName),
    ...turnLines(info, textName, seat),
    offerLine(info, textName, seat),
    ...recapLines(board),
    ...(panel?.lines ?? []),
    ...board.tips.map((tip) => `💡 ${tip}`),
  );
  const message = { content, rows: controls(board) };
  return seal(board.userId, panel ? withPicture(message, panel.picture, board.display) : message);
}

/** Stands in for a DM panel that is no longer kept up, and so would soon show the wrong turn. */
export function pointerMessage(info: MatchInfo, seat: string): Message {
  return {
    content: `${boardLink(info)} against ${opponentsOf(info, seat)} is under way.`,
    rows: [buttonRow(myBoardButton(info.id))],
  };
}

export function whisperMessage(info: MatchInfo, seat: string, text: string): Message {
  return {
    content: lines(text, `-# ${boardLink(info)} against ${opponentsOf(info, seat)} · move ${info.turn}`),
    rows: [buttonRow(myBoardButton(info.id))],
  };
}

export function moreMessage(info: MatchInfo, seat: string): Message {
  const { id, stage, pausedUntil } = info;
  const againstComputer = isAgainstComputer(info);
  const [pause, playOn] = againstComputer ? ['Pause', 'Play on'] : ['Offer a pause', 'Offer to play on'];
  const offers = [
    ...(againstComputer ? [] : [button('Offer a draw', action('offer', id, 'draw'))]),
    pausedUntil === null
      ? button(pause, action('offer', id, 'pause'))
      : button(playOn, action('offer', id, 'resume')),
  ];
  return {
    content: lines(`**${title(info)}** against ${opponentsOf(info, seat)}`, offerLine(info, textName, seat)),
    rows: [
      ...(stage === 'play' ? [buttonRow(...(info.offer ? offerButtons(info, seat) : offers))] : []),
      buttonRow(
        ...(info.turn > 0 ? [button('Earlier views', viewAction(id, seat, info.turn - 1))] : []),
        ...(info.venue.guildId === null ? [] : [button('Bring the board down', action('lower', id))]),
        button('How to play', action('rules', id, info.game.id)),
      ),
      buttonRow(
        button('Back to my board', action('board', id), 'primary'),
        button(stage === 'play' ? 'Resign' : 'Call it off', action('resign', id), 'danger'),
      ),
    ],
  };
}

export function resignMessage(info: MatchInfo, seat: string): Message {
  const match = `**${title(info)}** against ${opponentsOf(info, seat)}`;
  const inPlay = info.stage === 'play';
  return {
    content: inPlay
      ? `Resign ${match}? It counts as a loss, and both armies are shown.`
      : `Call off ${match}? The battle has not begun, so there is no result and neither army is shown.`,
    rows: [
      buttonRow(
        button(
          inPlay ? 'Yes, resign' : 'Yes, call it off',
          action('resign-confirmed', info.id, info.stage),
          'danger',
        ),
        button('Keep playing', action('board', info.id)),
      ),
    ],
  };
}

/** `matchId` is the match whose panel this replaces, or 0. */
export function guideMessage(game: Game, display: Display, matchId = 0): Message {
  const { text, picture } = game.face.guide();
  const rows = matchId ? [buttonRow(button('Back to my board', action('board', matchId), 'primary'))] : [];
  return withPicture({ content: text, rows }, picture, display, 'rules.png');
}
