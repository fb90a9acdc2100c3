import type { Game } from '../../games/game.js';
import type { Recap } from '../../matches/diary.js';
import type { Display } from '../../matches/display.js';
import { isAgainstComputer, type MatchInfo } from '../../matches/info.js';
import type { PrivateBoard } from '../../matches/views.js';
import { action } from '../actions.js';
import { type Secret, seal } from '../door.js';
import type { Message } from '../message.js';
import { button, buttonRow, myBoardButton, viewAction } from './components.js';
import { withPicture } from './display.js';
import { offerButtons, panelControls } from './panel-controls.js';
import { entryLines, recapLines } from './recap.js';
import { banksPhrase, offerLine, resultLine, troubleLine, turnLines } from './status.js';
import { boardLink, lines, listOf, textName, title } from './text.js';

export function opponentsOf(info: MatchInfo, seat: string, name = textName): string {
  return listOf(info.players.filter((player) => player.seat !== seat).map(name));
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
  const message = { content, rows: panelControls(board) };
  return seal(board.userId, panel ? withPicture(message, panel.picture, board.display) : message);
}

/** Stands in for a DM panel that is no longer kept up, and so would soon show the wrong turn. */
export function pointerMessage(info: MatchInfo, seat: string): Message {
  return {
    content: `${boardLink(info)} against ${opponentsOf(info, seat)} is under way.`,
    rows: [buttonRow(myBoardButton(info.id))],
  };
}

export function whisperMessage(info: MatchInfo, seat: string, entries: Recap['entries']): Message {
  return {
    content: lines(
      `News from ${boardLink(info)} against ${opponentsOf(info, seat)}:`,
      ...entryLines(entries),
    ),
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
