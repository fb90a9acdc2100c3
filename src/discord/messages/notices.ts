import { capitalised } from '../../lib/text.js';
import type { Occasion } from '../../matches/index.js';
import { isUnderWay, type MatchInfo, type PlayerInfo } from '../../matches/info.js';
import { SILENT_TURNS_TO_REPLACE } from '../../matches/limits.js';
import type { Message } from '../message.js';
import { buttonRow, myBoardButton } from './components.js';
import { closedOfferLine, offerButtons, offerLine } from './offers.js';
import { deadlinePhrase, resultLine } from './status.js';
import { boardLink, lines, mentionIfPinged, taskOf, textName, turnName } from './text.js';

/** The opening words of a notice, in the thread or by DM. */
export function noticeLead(info: MatchInfo, occasion: Occasion): string | null {
  const { words, teams } = info.game;
  const task = taskOf(info);
  const turn = turnName(info, info.turn + 1);
  const report = info.turn > 0 ? ' The report of the last is on your board.' : '';
  const inPlay = teams
    ? `${capitalised(turn)}: it is time to ${task}.${report}`
    : `It is your turn (${turn}).`;
  const leads: Record<Occasion, string | null> = {
    start: `Both ${words.forces} are placed, and ${teams ? `it is time to ${task}` : `you ${task} first`}.`,
    turn: info.stage === 'setup' ? `It is time to ${task}.` : inPlay,
    reminder: `⏳ Your time to ${task} is running low.`,
    resumed: 'The pause is over, and it is your turn.',
    back: `Your vacation is over, and your clock runs again. It is time to ${task}.`,
    restarted: `The clock was stopped during an outage, and runs again. You lost no time, and it is still your turn to ${task}.`,
    offer: null,
    end: null,
  };
  return leads[occasion];
}

export function pingMessage(
  info: MatchInfo,
  player: PlayerInfo,
  occasion: Occasion,
  footnote: string | null,
): Message {
  const offered = player.isAsked;
  // An offer can replace a turn notice that has not gone out yet, so it says both.
  const lead = noticeLead(info, occasion === 'offer' && player.deadline !== null ? 'turn' : occasion);
  const warning =
    player.isSilent && `You have missed ${SILENT_TURNS_TO_REPLACE} turns or more, and could lose your place.`;
  const news = [
    warning,
    lead,
    offered && offerLine(info, textName, null),
    closedOfferLine(info, player.seat),
    resultLine(info, textName),
  ].filter(Boolean);
  const details = [boardLink(info), deadlinePhrase(info, player), footnote].filter(Boolean);
  const buttons = [myBoardButton(info.id), ...(offered ? offerButtons(info, player.seat) : [])];
  const ping = player.userId ? [player.userId] : [];
  return {
    content: lines(`${mentionIfPinged(player, ping)} ${news.join(' ')}`, `-# ${details.join(' · ')}`),
    rows: isUnderWay(info) ? [buttonRow(...buttons)] : [],
    ping,
  };
}

export function noDmMessage(info: MatchInfo, player: PlayerInfo, ping: readonly string[]): Message {
  return {
    content: lines(
      `${mentionIfPinged(player, ping)}, I could not send you a DM. Press **My board** to ${taskOf(info)} here, where only you can see it.`,
      `-# ${boardLink(info)}`,
    ),
    rows: [buttonRow(myBoardButton(info.id))],
    ping,
  };
}

export function leftMessage(info: MatchInfo, player: PlayerInfo): Message {
  const content = `${textName(player)} has left the server. ${boardLink(info)} goes on if they rejoin in time, and ${info.team ? 'otherwise they can be replaced' : 'a server manager can call it off'}.`;
  return { content, quiet: true };
}

/** Outside its own thread, news must say which match it is about. */
export function newsMessage(info: MatchInfo, text: string, inOwnThread: boolean): Message {
  return { content: inOwnThread ? text : `${boardLink(info)} · ${text}`, quiet: true };
}

/** The result goes to the channel, so those who follow the thread are told there too. */
export function lastWordMessage(info: MatchInfo): Message {
  return { content: lines(resultLine(info, textName), `-# ${boardLink(info)} is over.`), quiet: true };
}

export function farewellMessage(info: MatchInfo): Message {
  return {
    content: `You missed too many turns of ${boardLink(info)}, so your side plays on without you. **Take over** on its board brings you back, while there is room.`,
  };
}
