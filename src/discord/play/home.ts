import { chunk } from 'es-toolkit/array/chunk';
import { partition } from 'es-toolkit/array/partition';
import type { Game } from '../../kit/game.js';
import { capitalised, present } from '../../lib/text.js';
import type { MatchSummary, PlayerSummary } from '../../matches/summary.js';
import { type Action, action } from '../interactions/custom-ids.js';
import { canSeeBoard } from '../interactions/permissions.js';
import type { Request } from '../interactions/request.js';
import type { ActionRow, Message } from '../message.js';
import { button, buttonRow, buttonRows, type LabelledButton, learnButton } from '../messages/components.js';
import { opponentsOf, shortName } from '../messages/players.js';
import { boardUrl, lines, relativeTime } from '../messages/text.js';
import { joinAction, playAction } from './choices.js';

/** So many fit a phone, even with long names. */
const MOST_WAITING = 6;
const MOST_CHALLENGES = 2;
/** With more matches and challenges than this, the games' taglines make way. */
const MOST_BESIDE_TAGLINES = 3;

/** Some lines of the home screen, and their buttons. */
interface Part {
  readonly text: string;
  readonly rows: readonly ActionRow[];
}

export function gameLines(games: readonly Game[]): string {
  return lines(
    ...games.map(({ title, about }) => present([`**${title}**`, about.tagline || null]).join(' · ')),
  );
}

export function gameRows(games: readonly Game[], actionFor: (game: Game) => Action): ActionRow[] {
  return chunk(games, 3).flatMap((some) =>
    buttonRows(...some.map((game) => button(game.title, actionFor(game)))),
  );
}

function nameOf({ game, id }: MatchSummary): string {
  return `${capitalised(game.id)} #${id}`;
}

function awaitedIn(match: MatchSummary, userId: string): PlayerSummary | undefined {
  return match.players.find(
    (player) => player.userId === userId && player.waiting && match.pausedUntil === null,
  );
}

function waitingLine(match: MatchSummary, userId: string): string {
  const { seat = '', deadline = null } = awaitedIn(match, userId) ?? {};
  if (match.practice) return `${nameOf(match)} · ${match.practice === 'lesson' ? 'a lesson' : 'practice'}`;
  const due = deadline !== null && !match.isClockStopped && relativeTime(deadline);
  return present([`${nameOf(match)} vs ${opponentsOf(match, seat, shortName)}`, due]).join(' · ');
}

function headingOf(title: string, count: number, most: number): string {
  return count > most ? `**${title}** · ${most} of ${count}, and the rest in My matches` : `**${title}**`;
}

function waitingPart(waiting: readonly MatchSummary[], userId: string): Part {
  const shown = waiting.slice(0, MOST_WAITING);
  return {
    text: lines(
      headingOf('Your turn', waiting.length, MOST_WAITING),
      ...shown.map((match) => waitingLine(match, userId)),
    ),
    rows: buttonRows(...shown.map((match) => button(nameOf(match), action('board', match.id), 'primary'))),
  };
}

/** A challenge in another server can be answered only there, so it has a link and no button. */
function challengesPart(challenges: readonly MatchSummary[], guildId: string | null): Part {
  const shown = challenges.slice(0, MOST_CHALLENGES);
  const lineOf = (match: MatchSummary): string =>
    `[${nameOf(match)}](<${boardUrl(match)}>) from ${match.players.map(shortName).join()}`;
  const answerButton = ({ id }: MatchSummary): LabelledButton =>
    button(`Answer #${id}`, joinAction('show', id), 'go');
  return {
    text: lines(headingOf('Challenges', challenges.length, MOST_CHALLENGES), ...shown.map(lineOf)),
    rows: buttonRows(...shown.filter(({ channel }) => channel.guildId === guildId).map(answerButton)),
  };
}

/** The first game is the one to begin with. */
function newcomerPart(game: Game): Part {
  const buttons = [
    ...(game.lesson ? [learnButton(game, `Learn ${game.title}`, 'go')] : []),
    ...(game.computer
      ? [button('Quick match', playAction('computer', { game, level: 'easy' }), 'primary')]
      : []),
  ];
  const ways = present([
    game.lesson && 'take its five-minute lesson',
    game.computer && 'play a quick match against the easy computer',
  ]);
  return {
    text: lines(`**New here?** Begin with ${game.title}${ways.length > 0 ? ':' : ''} ${ways.join(', or ')}.`),
    rows: buttonRows(...buttons),
  };
}

/** What comes and goes is on top, so that the other buttons keep their places. */
export function homeMessage({ host, user, interaction }: Request): Message {
  const { games, finder } = host;
  const { guildId } = interaction;
  const [waiting, others] = partition(
    finder.underWayFor(user.id),
    (match) => awaitedIn(match, user.id) !== undefined,
  );
  const challenges = finder
    .challengesTo(user.id)
    .filter(({ channel }) => channel.guildId !== guildId || canSeeBoard(interaction, channel));
  const parts: Part[] = [
    ...(waiting.length > 0 ? [waitingPart(waiting, user.id)] : []),
    ...(challenges.length > 0 ? [challengesPart(challenges, guildId)] : []),
  ];
  if (parts.length === 0 && others.length > 0)
    parts.push({ text: 'None of your matches is waiting for you.', rows: [] });
  if (parts.length === 0 && games[0]) parts.push(newcomerPart(games[0]));
  const hasRoom = waiting.length + challenges.length <= MOST_BESIDE_TAGLINES;
  return {
    content: lines(...parts.map(({ text }) => text), hasRoom && lines('### The games', gameLines(games))),
    rows: [
      ...parts.flatMap(({ rows }) => rows),
      buttonRow(button('My matches', action('my-matches')), button('Open seats', action('open-seats'))),
      buttonRow(button('Profile', action('profile')), button('Alerts', action('alerts'))),
      ...gameRows(games, ({ id }) => action('play', 0, id)),
    ],
  };
}
