import { shorten } from '../../lib/text.js';
import { isUnderWay, type MatchInfo, playersOn } from '../../matches/info.js';
import type { Display } from '../../matches/people/display.js';
import type { Disclosure, PublicBoard } from '../../matches/views.js';
import { action } from '../interactions/custom-ids.js';
import type { Message, Upload } from '../message.js';
import {
  afterMatchButtons,
  button,
  buttonRow,
  myBoardButton,
  recordButton,
  viewAction,
} from './components.js';
import { USUAL_DISPLAY, withPicture } from './display.js';
import { offerLine } from './offers.js';
import { crewLine, type Namer, rivals, rivalsWithSides } from './players.js';
import { ratingLine } from './standing.js';
import { banksPhrase, resultLine, settingsPhrase, termsPhrase, turnLines } from './status.js';
import { lobbyMessage } from './teams.js';
import {
  boardUrl,
  channelMention,
  fogLifted,
  invitedOf,
  labelName,
  lines,
  mentionIfPinged,
  promptOf,
  relativeTime,
  textName,
  title,
  turnCount,
} from './text.js';

const LONGEST_THREAD_NAME = 100;

export const EXHIBITION_RISK = '**any onlooker could tell your opponent** what they see';

function exhibitionWarning({ isExhibition, team, game }: MatchInfo): string | false {
  const [players, joining] = team ? ['the players', 'Joining'] : ['the two players', 'Accepting'];
  return (
    isExhibition &&
    `👁️ **This is an unrated exhibition.** Everyone who can see this channel but ${players} can open a board that shows both ${game.words.forces}, so ${EXHIBITION_RISK}. ${joining} agrees to that.`
  );
}

function heading(info: MatchInfo, name: Namer = textName): string {
  const hasCrews =
    info.team !== null && info.game.rules.seats.every((side) => playersOn(info, side).length > 0);
  if (hasCrews)
    return lines(
      `**${title(info)}**`,
      ...info.game.rules.seats.map((side) => `-# ${crewLine(info, side, name)}`),
    );
  return [`**${title(info)}**`, rivalsWithSides(info, name)].filter(Boolean).join(' · ');
}

export function threadName(info: MatchInfo): string {
  return shorten(`${title(info)} · ${rivals(info, labelName)}`, LONGEST_THREAD_NAME);
}

function challengeMessage(info: MatchInfo, ping: readonly string[] = []): Message {
  const { id, game, expiresAt } = info;
  const invited = invitedOf(info);
  const challenger = info.players.map(textName).join(', ');
  const freeSide = game.rules.seats.find((side) => playersOn(info, side).length === 0);
  const invitation = invited
    ? `${mentionIfPinged(invited, ping)}, ${challenger} challenges you to ${info.rematchOf === null ? '' : 'a rematch of '}**${game.title}**.`
    : `${challenger} is looking for a match of **${game.title}**. Anyone may accept.`;
  return {
    content: lines(
      `⚔️ ${invitation}`,
      game.sidesDiffer &&
        freeSide &&
        `${invited ? 'You' : 'Whoever accepts'} would play **${game.seatName(freeSide)}**.`,
      exhibitionWarning(info),
      `-# ${termsPhrase(info)}. Accepting sends both players a DM. Expires ${relativeTime(expiresAt ?? 0)}.`,
    ),
    rows: [
      buttonRow(
        button('Accept', action('accept', id), 'go'),
        ...(invited ? [button('Decline', action('decline', id), 'danger')] : []),
        button('Cancel', action('cancel', id)),
      ),
    ],
    ping,
  };
}

/** Pings nobody, so it suits an edit. */
export function boardMessage({ info, shown, hasVacancy }: PublicBoard): Message {
  if (info.stage === 'challenge')
    return info.team ? lobbyMessage(info, info.team, exhibitionWarning(info)) : challengeMessage(info);
  if (!shown) return { content: lines(heading(info), resultLine(info, textName)) };

  const { threadId, boardId } = info.venue;
  const footnotes = [
    info.stage === 'setup' &&
      `${info.team ? 'Your board is' : promptOf(info)} in the DM that I sent, or press My board`,
    info.isExhibition &&
      isUnderWay(info) &&
      `an exhibition: onlookers can see both ${info.game.words.forces}`,
    !shown.lines.some((line) => line.includes(settingsPhrase(info))) && settingsPhrase(info),
    banksPhrase(info),
    threadId !== null && threadId !== boardId && `reports and chat in ${channelMention(threadId)}`,
  ].filter(Boolean);
  const others = isUnderWay(info)
    ? [
        info.isExhibition
          ? button('See all', viewAction(info.id, 'all'))
          : button('Watch', viewAction(info.id, 'public')),
        button('How to play', action('rules', 0, info.game.id)),
      ]
    : [recordButton(info.game, info.id)];
  const vacancies = hasVacancy ? [buttonRow(button('Take over', action('vacancies', info.id)))] : [];
  const content = lines(
    heading(info),
    resultLine(info, textName),
    ...turnLines(info, textName, null),
    offerLine(info, textName, null),
    ...shown.lines,
    footnotes.length > 0 && `-# ${footnotes.join(' · ')}`,
  );
  const rows = [buttonRow(myBoardButton(info.id), ...others), ...vacancies];
  return withPicture({ content, rows }, shown.picture, USUAL_DISPLAY);
}

/** The same as a new message, which pings whoever is challenged. */
export function newBoardMessage(board: PublicBoard): Message {
  const { invitedId } = board.info;
  return invitedId === null ? boardMessage(board) : challengeMessage(board.info, [invitedId]);
}

/** Stands in for an old board that cannot be deleted, because the thread hangs from it. */
export function movedBoardMessage(info: MatchInfo): Message {
  return { content: lines(heading(info), `-# The [board](${boardUrl(info)}) has moved down the channel.`) };
}

export function endMessage(disclosure: Disclosure, display: Display, ping: readonly string[] = []): Message {
  const { info, picture, record } = disclosure;
  const recordFile: Upload = {
    name: `${info.game.id}-${info.id}.json`,
    data: Buffer.from(`${JSON.stringify(record, null, 2)}\n`),
  };
  const content = lines(
    heading(info, (player) => mentionIfPinged(player, ping)),
    resultLine(info, textName),
    ratingLine(disclosure),
    `-# The board${fogLifted(info)} after ${turnCount(info, info.turn)}, and the record.`,
  );
  const rows = [buttonRow(...afterMatchButtons(info.id))];
  return withPicture({ content, rows, files: [recordFile], ping }, picture, display, 'open-board.png');
}
