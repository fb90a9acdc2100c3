import type { Game } from '../../../kit/game.js';
import { isAbandoned } from '../../../kit/rules.js';
import { LONGEST_LABEL, MOST_OPTIONS } from '../../../kit/ui/panel.js';
import { shorten } from '../../../lib/text.js';
import type { MatchList } from '../../../matches/finder.js';
import { isUnderWay, type MatchSummary, playerIn } from '../../../matches/summary.js';
import { type Action, action, formatAction } from '../../interactions/custom-ids.js';
import type { ActionRow, Message } from '../../message.js';
import { menuRow } from '../components.js';
import { opponentsOf } from '../players.js';
import { deadlinePhrase } from '../status.js';
import { boardLink, invitedOf, labelName, lines, taskOf, textName, turnName } from '../text.js';

/** Leaves room in a 2,000-character message for the closing line. */
const LONGEST_LIST = 1850;

function seatIn(match: MatchSummary, userId: string): string {
  return playerIn(match, userId)?.seat ?? '';
}

function describeStatus(match: MatchSummary, userId: string): string {
  const player = playerIn(match, userId);
  if (match.stage === 'void') return 'called off';
  if (match.practice === 'both-sides')
    return match.result ? 'finished' : `${match.game.seatName(player?.side ?? '')} to play`;
  if (match.result?.winner) return match.result.winner === player?.side ? 'won' : 'lost';
  if (match.result) return isAbandoned(match.result) ? 'abandoned' : 'draw';
  if (match.pausedUntil !== null) return 'paused';
  if (match.stage === 'setup') return player?.waiting ? taskOf(match) : 'they are placing';
  const idle = match.game.teams ? 'waiting for others' : 'their turn';
  return `${player?.waiting ? 'your turn' : idle}, ${turnName(match, match.turn + 1)}`;
}

export function matchLabel(match: MatchSummary, userId: string): string {
  if (match.stage === 'challenge')
    return `#${match.id} · ${match.team ? 'in the lobby' : 'your unanswered challenge'}`;
  return `#${match.id} vs ${opponentsOf(match, seatIn(match, userId), labelName)} · ${describeStatus(match, userId)}`;
}

/** Each option carries the whole action, so choosing needs no memory of the command. `draft` names any text that goes with it. */
export function matchMenu(
  matches: readonly MatchSummary[],
  userId: string,
  actionFor: (match: MatchSummary) => Action,
  ...draft: string[]
): ActionRow {
  const options = matches.slice(0, MOST_OPTIONS).map((match) => ({
    label: shorten(matchLabel(match, userId), LONGEST_LABEL),
    value: formatAction(actionFor(match)),
  }));
  return menuRow(action('choose', 0, ...draft), { placeholder: 'Choose a match…', options });
}

function listLine(match: MatchSummary, userId: string): string {
  const link = boardLink(match, `#${match.id}`);
  const player = playerIn(match, userId);
  if (match.stage === 'challenge' && match.team) return `- ${link} in the lobby`;
  if (match.stage === 'challenge') {
    const invited = textName(invitedOf(match) ?? { name: 'anyone' });
    return `- ${link} ${player ? `your challenge to ${invited}` : `**a challenge from ${match.players.map(textName).join()}**`}`;
  }
  const state =
    player?.waiting && match.pausedUntil === null
      ? `**${describeStatus(match, userId)}**`
      : describeStatus(match, userId);
  const deadline = player && isUnderWay(match) ? deadlinePhrase(match, player) : null;
  return `- ${link} vs ${[opponentsOf(match, seatIn(match, userId)), state, deadline].filter(Boolean).join(' · ')}`;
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
  for (const match of all) {
    const longer = lines(content, listLine(match, userId));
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
