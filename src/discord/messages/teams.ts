import { holderOf, type Post, roleOf } from '../../kit/roles.js';
import { listOf } from '../../lib/text.js';
import type { MatchInfo, TeamInfo } from '../../matches/info.js';
import type { Filler } from '../../matches/teams/lobbies.js';
import type { Candidacy } from '../../matches/teams/replacements.js';
import { type Action, action } from '../interactions/custom-ids.js';
import type { ActionRow, Message } from '../message.js';
import { button, buttonRow, menuRow } from './components.js';
import { termsPhrase } from './status.js';
import { boardLink, lines, mentionIfPinged, relativeTime, textName, title } from './text.js';

function nounOf({ game }: MatchInfo): string {
  return game.teams?.noun ?? 'place';
}

function postLabel({ game }: MatchInfo, { side, name }: Post): string {
  return `${name} (${game.seatName(side)})`;
}

function postMenu(info: MatchInfo, does: Action, placeholder: string, posts: readonly Post[]): ActionRow {
  const options = posts.map((post) => ({
    value: roleOf(post),
    label: postLabel(info, post),
    description: post.description,
  }));
  return menuRow(does, { placeholder, options });
}

function startChoices(
  info: MatchInfo,
  { level }: TeamInfo,
): { filler: Filler; label: string; outcome: string }[] {
  const computer = {
    filler: 'computer',
    label: 'Start with computers',
    outcome: `the ${level} computer`,
  } as const;
  const people = { filler: 'people', label: 'Start and share out' } as const;
  return info.game.teams?.emptyPostsGoTo === 'senior'
    ? [{ ...people, label: 'Start', outcome: "each side's commander" }, computer]
    : [
        { ...computer, label: 'Start' },
        { ...people, outcome: "each side's people" },
      ];
}

export function lobbyMessage(info: MatchInfo, team: TeamInfo, warning: string | false): Message {
  const { id, game, players, expiresAt } = info;
  const noun = nounOf(info);
  const roll = game.rules.seats.flatMap((side) => [
    `**${game.seatName(side)}**`,
    ...team.posts
      .filter((post) => post.side === side)
      .map((post) => {
        const holder = holderOf(players, post);
        return `- ${post.name}: ${holder ? textName(holder) : '*free*'}`;
      }),
  ]);
  const isShort = ({ side }: Post): boolean => players.some((player) => player.side === side);
  const empty = team.posts.filter((post) => !holderOf(players, post));
  const starts = startChoices(info, team).slice(0, empty.some(isShort) ? 2 : 1);
  const outcomes = starts.map(({ label, outcome }) => `**${label}** gives free ${noun}s to ${outcome}.`);
  return {
    content: lines(
      `⚔️ **${title(info)}** · a team match. Take one ${noun} or several. ${players.slice(0, 1).map(textName)} starts it.`,
      ...roll,
      warning,
      empty.length > 0 && `-# ${outcomes.join(' ')} A side with nobody on it goes to the computer.`,
      `-# ${termsPhrase(info)}. Not rated. Expires ${relativeTime(expiresAt ?? 0)}.`,
    ),
    rows: [
      postMenu(
        info,
        action('take', id, String(info.version)),
        `Take a ${noun}, or give yours up…`,
        team.posts,
      ),
      buttonRow(
        ...starts.map(({ label, filler }, place) =>
          button(label, action('start', id, filler), place ? 'plain' : 'go'),
        ),
      ),
      buttonRow(button('Leave', action('leave-lobby', id)), button('Cancel', action('cancel', id))),
    ],
  };
}

export function vacanciesMessage(info: MatchInfo, posts: readonly Post[]): Message {
  return {
    content: lines(
      `Which ${nounOf(info)} of ${boardLink(info)} would you take over?`,
      '-# A player of that side must accept a newcomer. Once you have seen its view, you can never join the other side.',
    ),
    rows: [postMenu(info, action('volunteer', info.id), `Choose a ${nounOf(info)}…`, posts)],
  };
}

export function candidacyMessage(
  info: MatchInfo,
  { id, user, post, judges }: Candidacy,
  ping: readonly string[],
): Message {
  const asked = info.players
    .filter(({ seat }) => judges.includes(seat))
    .map((judge) => mentionIfPinged(judge, ping));
  const answer = (reply: string): Action => action('admit', info.id, String(id), reply);
  return {
    content: lines(
      `✋ ${textName(user)} offers to take over **${postLabel(info, post)}**, and would see all that it sees.`,
      `-# ${boardLink(info)} · to be answered by ${asked.length > 1 ? 'any of ' : ''}${listOf(asked)}`,
    ),
    rows: [buttonRow(button('Accept', answer('yes'), 'go'), button('Decline', answer('no')))],
    ping,
  };
}

export function verdictMessage(info: MatchInfo, { user, post }: Candidacy, isAccepted: boolean): Message {
  const verdict = isAccepted ? 'takes over' : 'was not taken on for';
  return { content: `${textName(user)} ${verdict} **${postLabel(info, post)}** in ${boardLink(info)}.` };
}

export function notTakenOnMessage(
  info: MatchInfo,
  { user, post }: Candidacy,
  ping: readonly string[],
): Message {
  const volunteer = mentionIfPinged({ userId: user.id, name: user.name }, ping);
  return {
    content: `${volunteer}, your offer to take over **${postLabel(info, post)}** in ${boardLink(info)} was not taken up.`,
    ping,
  };
}
