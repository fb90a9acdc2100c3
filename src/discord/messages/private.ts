import type { APIButtonComponent } from 'discord.js';
import type { Game } from '../../games/game.js';
import { isMenu, type Row } from '../../games/panel.js';
import type { OfferKind } from '../../matches/index.js';
import { isAgainstComputer, isUnderWay, type MatchInfo, playerAt } from '../../matches/info.js';
import type { PrivateBoard } from '../../matches/views.js';
import { type Action, ANY_STEP, action } from '../actions.js';
import { type Secret, seal } from '../door.js';
import { type ActionRow, type Message, pictureFile } from '../message.js';
import { button, buttonRow, menuRow, myBoardButton } from './components.js';
import { banksPhrase, offerLine, resultLine, troubleLine, turnLines } from './status.js';
import { boardLink, lines, listOf, textName, title } from './text.js';

const MOST_ROWS = 5;
const MOST_BUTTONS_A_ROW = 5;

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

function gameRow({ info, seat, step }: PrivateBoard, row: Row): ActionRow {
  const press = ({ input, anyStep }: { input: string; anyStep?: boolean }): Action =>
    action('press', info.id, seat, anyStep ? ANY_STEP : step, input);
  if (isMenu(row)) return menuRow(press(row), row);
  return buttonRow(...row.map((each) => button(each.label, press(each), each.tone, each.disabled)));
}

function hostButtons({ info, seat }: PrivateBoard, room: number): APIButtonComponent[] {
  if (!isUnderWay(info))
    return info.stage === 'over' ? [button('Open board', action('record', info.id), 'primary')] : [];
  const isIdle = !playerAt(info, seat)?.waiting || info.pausedUntil !== null;
  // A panel stops updating itself after 15 minutes, so one that waits needs a way to catch up.
  const refresh = isIdle ? [button('Refresh', action('board', info.id))] : [];
  const answers = info.offer?.seat === seat ? [] : offerButtons(info, seat);
  const more = (label: string): APIButtonComponent => button(label, action('more', info.id));
  // The answers come last, so that a thumb already on its way to Refresh cannot end the match.
  if (answers.length + refresh.length < room) return [...refresh, more('More…'), ...answers];
  return [...refresh, more(answers.length > 0 ? 'Answer offer…' : 'More…')].slice(-room);
}

/** The host's buttons get a row of their own, or else share the game's shortest. */
function controls(board: PrivateBoard): ActionRow[] {
  const gameRows = board.panel?.rows ?? [];
  const rows = gameRows.map((row) => gameRow(board, row));
  if (rows.length < MOST_ROWS) {
    const buttons = hostButtons(board, MOST_BUTTONS_A_ROW);
    return buttons.length > 0 ? [...rows, buttonRow(...buttons)] : rows;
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
    banksPhrase(info),
  ];
  const content = lines(
    note,
    `-# ${about.filter(Boolean).join(' · ')}`,
    troubleLine(info),
    resultLine(info, textName),
    ...turnLines(info, textName, seat),
    offerLine(info, textName, seat),
    ...(panel?.lines ?? []),
    ...board.tips.map((tip) => `💡 ${tip}`),
  );
  return seal(board.userId, {
    content,
    rows: controls(board),
    files: panel ? [pictureFile(panel.picture)] : [],
  });
}

/** Stands in for a DM panel that is no longer kept up, and so would soon show the wrong turn. */
export function pointerMessage(info: MatchInfo, seat: string): Message {
  return {
    content: `${boardLink(info)} against ${opponentsOf(info, seat)} is under way.`,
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
export function guideMessage(game: Game, matchId = 0): Message {
  const { text, picture } = game.face.guide();
  const rows = matchId ? [buttonRow(button('Back to my board', action('board', matchId), 'primary'))] : [];
  return { content: text, files: [pictureFile(picture, 'rules.png')], rows };
}
