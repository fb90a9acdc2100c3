import type { Game } from '../../kit/game.js';
import { isAbandoned } from '../../kit/rules.js';
import { LONGEST_LABEL, MOST_OPTIONS } from '../../kit/ui/panel.js';
import { shorten } from '../../lib/text.js';
import type { MatchList } from '../../matches/finder.js';
import { isUnderWay, type MatchInfo, playerIn } from '../../matches/info.js';
import { type Action, action, formatAction } from '../interactions/custom-ids.js';
import type { ActionRow, Message } from '../message.js';
import { menuRow } from './components.js';
import { opponentsOf } from './players.js';
import { deadlinePhrase } from './status.js';
import { boardUrl, invitedOf, labelName, lines, taskOf, textName, turnName } from './text.js';

/** Leaves room in a 2,000-character message for the closing line. */
const LONGEST_LIST = 1850;

function seatIn(info: MatchInfo, userId: string): string {
  return playerIn(info, userId)?.seat ?? '';
}

function standing(info: MatchInfo, userId: string): string {
  const player = playerIn(info, userId);
  if (info.stage === 'void') return 'called off';
  if (info.result?.winner) return info.result.winner === player?.side ? 'won' : 'lost';
  if (info.result) return isAbandoned(info.result) ? 'abandoned' : 'draw';
  if (info.pausedUntil !== null) return 'paused';
  if (info.stage === 'setup') return player?.waiting ? taskOf(info) : 'they are placing';
  const idle = info.game.teams ? 'waiting for others' : 'their turn';
  return `${player?.waiting ? 'your turn' : idle}, ${turnName(info, info.turn + 1)}`;
}

export function matchLabel(info: MatchInfo, userId: string): string {
  if (info.stage === 'challenge')
    return `#${info.id} · ${info.team ? 'in the lobby' : 'your unanswered challenge'}`;
  return `#${info.id} vs ${opponentsOf(info, seatIn(info, userId), labelName)} · ${standing(info, userId)}`;
}

/** Each option carries the whole action, so choosing needs no memory of the command. `draft` names any text that goes with it. */
export function matchMenu(
  matches: readonly MatchInfo[],
  userId: string,
  actionFor: (info: MatchInfo) => Action,
  ...draft: string[]
): ActionRow {
  const options = matches.slice(0, MOST_OPTIONS).map((info) => ({
    label: shorten(matchLabel(info, userId), LONGEST_LABEL),
    value: formatAction(actionFor(info)),
  }));
  return menuRow(action('choose', 0, ...draft), { placeholder: 'Choose a match…', options });
}

function listLine(info: MatchInfo, userId: string): string {
  const link = `[#${info.id}](<${boardUrl(info)}>)`;
  const player = playerIn(info, userId);
  if (info.stage === 'challenge' && info.team) return `- ${link} in the lobby`;
  if (info.stage === 'challenge') {
    const invited = textName(invitedOf(info) ?? { name: 'anyone' });
    return `- ${link} ${player ? `your challenge to ${invited}` : `**a challenge from ${info.players.map(textName).join()}**`}`;
  }
  const state =
    player?.waiting && info.pausedUntil === null ? `**${standing(info, userId)}**` : standing(info, userId);
  const deadline = player && isUnderWay(info) ? deadlinePhrase(info, player) : null;
  return `- ${link} vs ${[opponentsOf(info, seatIn(info, userId)), state, deadline].filter(Boolean).join(' · ')}`;
}

export function matchListMessage(
  game: Game,
  { underWay, challenges, ended }: MatchList,
  userId: string,
): Message {
  const all = [...underWay, ...challenges, ...ended];
  if (all.length === 0)
    return { content: `You have no matches yet. Start one with \`/${game.id} challenge\`.` };

  let content = `**Your ${game.title} matches**`;
  let hidden = all.length;
  for (const info of all) {
    const longer = lines(content, listLine(info, userId));
    if (longer.length > LONGEST_LIST) break;
    content = longer;
    hidden--;
  }
  const openable = [...underWay, ...ended];
  return {
    content: lines(
      content,
      hidden > 0 && `-# And ${hidden} more. \`/${game.id} board match:\` finds any of them.`,
    ),
    rows: openable.length > 0 ? [matchMenu(openable, userId, ({ id }) => action('board', id))] : [],
  };
}
