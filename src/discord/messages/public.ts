import { countOf } from '../../games/plural.js';
import type { Display } from '../../matches/display.js';
import { isUnderWay, type MatchInfo } from '../../matches/info.js';
import type { Disclosure, PublicBoard } from '../../matches/views.js';
import { action } from '../actions.js';
import { type Message, pictureFile, type Upload } from '../message.js';
import { afterMatchButtons, button, buttonRow, myBoardButton, viewAction } from './components.js';
import { withPicture } from './display.js';
import { ratingLine } from './standing.js';
import { banksPhrase, describeTiming, offerLine, resultLine, turnLines, withSeat } from './status.js';
import { boardUrl, channelMention, labelName, lines, mention, relativeTime, shorten, title } from './text.js';

const LONGEST_THREAD_NAME = 100;

export const EXHIBITION_RISK = '**any onlooker could tell your opponent** what they see';
const EXHIBITION_WARNING = `👁️ **This is an unrated exhibition.** Everyone who can see this channel but the two players can open a board that shows both armies, so ${EXHIBITION_RISK}. Accepting agrees to that.`;

function heading(info: MatchInfo): string {
  return `**${title(info)}** · ${info.players.map((player) => withSeat(info, player, mention)).join(' vs ')}`;
}

export function threadName(info: MatchInfo): string {
  return shorten(`${title(info)} · ${info.players.map(labelName).join(' vs ')}`, LONGEST_THREAD_NAME);
}

function challengeMessage(info: MatchInfo): Message {
  const { id, game, pace, invitedId, expiresAt } = info;
  const challenger = info.players.map(mention).join(', ');
  const invitation = invitedId
    ? `<@${invitedId}>, ${challenger} challenges you to ${info.rematchOf === null ? '' : 'a rematch of '}**${game.title}**.`
    : `${challenger} is looking for a match of **${game.title}**. Anyone may accept.`;
  return {
    content: lines(
      `⚔️ ${invitation}`,
      info.isExhibition && EXHIBITION_WARNING,
      `-# Pace: ${pace} (${describeTiming(game.timing[pace])}). Accepting sends both players a DM. Expires ${relativeTime(expiresAt ?? 0)}.`,
    ),
    rows: [
      buttonRow(
        button('Accept', action('accept', id), 'go'),
        ...(invitedId ? [button('Decline', action('decline', id), 'danger')] : []),
        button('Cancel', action('cancel', id)),
      ),
    ],
    ping: invitedId ? [invitedId] : [],
  };
}

export function boardMessage({ info, shown }: PublicBoard): Message {
  if (info.stage === 'challenge') return challengeMessage(info);
  if (!shown) return { content: lines(heading(info), resultLine(info, mention)) };

  const { threadId, boardId } = info.venue;
  const footnotes = [
    info.stage === 'setup' && 'Place your army in the DM that I sent, or press My board',
    info.isExhibition && isUnderWay(info) && 'an exhibition: onlookers can see both armies',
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
    : [button('Open board', action('record', info.id))];
  return {
    content: lines(
      heading(info),
      resultLine(info, mention),
      ...turnLines(info, mention, null),
      offerLine(info, mention, null),
      ...shown.lines,
      footnotes.length > 0 && `-# ${footnotes.join(' · ')}`,
    ),
    rows: [buttonRow(myBoardButton(info.id), ...others)],
    files: [pictureFile(shown.picture)],
  };
}

/** Stands in for an old board that cannot be deleted, because the thread hangs from it. */
export function movedBoardMessage(info: MatchInfo): Message {
  return { content: lines(heading(info), `-# The [board](${boardUrl(info)}) has moved down the channel.`) };
}

export function endMessage(disclosure: Disclosure, display: Display): Message {
  const { info, picture, record } = disclosure;
  const recordFile: Upload = {
    name: `${info.game.id}-${info.id}.json`,
    data: Buffer.from(`${JSON.stringify(record, null, 2)}\n`),
  };
  const content = lines(
    heading(info),
    resultLine(info, mention),
    ratingLine(disclosure),
    `-# The board with the fog lifted after ${countOf(info.turn, 'move')}, and the record.`,
  );
  const rows = [buttonRow(...afterMatchButtons(info.id))];
  return withPicture({ content, rows, files: [recordFile] }, picture, display, 'open-board.png');
}
