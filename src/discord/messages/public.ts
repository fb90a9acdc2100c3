import { isUnderWay, type MatchInfo } from '../../matches/info.js';
import type { Disclosure, PublicBoard } from '../../matches/views.js';
import { action } from '../actions.js';
import { type Message, pictureFile, type Upload } from '../message.js';
import { button, buttonRow, myBoardButton } from './components.js';
import { banksPhrase, describeTiming, offerLine, resultLine, turnLines, withSeat } from './status.js';
import { boardUrl, channelMention, labelName, lines, mention, relativeTime, shorten, title } from './text.js';

const LONGEST_THREAD_NAME = 100;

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
    ? `<@${invitedId}>, ${challenger} challenges you to **${game.title}**.`
    : `${challenger} is looking for a match of **${game.title}**. Anyone may accept.`;
  return {
    content: lines(
      `⚔️ ${invitation}`,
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
    banksPhrase(info),
    threadId !== null && threadId !== boardId && `reports and chat in ${channelMention(threadId)}`,
  ].filter(Boolean);
  const second = isUnderWay(info)
    ? button('How to play', action('rules', 0, info.game.id))
    : button('Open board', action('record', info.id));
  return {
    content: lines(
      heading(info),
      resultLine(info, mention),
      ...turnLines(info, mention, null),
      offerLine(info, mention, null),
      ...shown.lines,
      footnotes.length > 0 && `-# ${footnotes.join(' · ')}`,
    ),
    rows: [buttonRow(myBoardButton(info.id), second)],
    files: [pictureFile(shown.picture)],
  };
}

/** Stands in for an old board that cannot be deleted, because the thread hangs from it. */
export function movedBoardMessage(info: MatchInfo): Message {
  return { content: lines(heading(info), `-# The [board](${boardUrl(info)}) has moved down the channel.`) };
}

export function endMessage({ info, picture, record }: Disclosure): Message {
  const recordFile: Upload = {
    name: `${info.game.id}-${info.id}.json`,
    data: Buffer.from(`${JSON.stringify(record, null, 2)}\n`),
  };
  return {
    content: lines(
      heading(info),
      resultLine(info, mention),
      `-# The board with the fog lifted after ${info.turn} ${info.turn === 1 ? 'move' : 'moves'}, and the record.`,
    ),
    files: [pictureFile(picture, 'open-board.png'), recordFile],
  };
}
