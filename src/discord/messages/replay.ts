import type { APIButtonComponent } from 'discord.js';
import { postsOfRole } from '../../kit/roles.js';
import { LONGEST_LABEL, MOST_BUTTONS_A_ROW, MOST_OPTIONS } from '../../kit/ui/panel.js';
import { shorten, withoutMarkup } from '../../lib/text.js';
import type { Display } from '../../matches/people/profiles.js';
import type { Frame } from '../../matches/replays/index.js';
import { isUnderWay, type MatchSummary, playerIn } from '../../matches/summary.js';
import { action, formatAction } from '../interactions/custom-ids.js';
import type { ActionRow, Message } from '../message.js';
import { button, buttonRow, menuRow, myBoardButton, viewAction } from './components.js';
import { withPicture } from './display.js';
import { rivalsWithSides } from './players.js';
import { resultLine } from './status.js';
import { boardLink, fogLifted, lines, textName, turnCount, turnName } from './text.js';

const LONG_STEP = 10;

function viewerName({ game }: MatchSummary, viewer: string): string {
  if (viewer === 'all') return 'All';
  if (postsOfRole(viewer)) return 'Mine';
  return viewer === 'public' ? 'Public' : game.seatName(viewer);
}

function stepRows({ match, viewer, turn, lastTurn }: Frame): ActionRow[] {
  const isLive = isUnderWay(match);
  // Two buttons may lead to the same turn, so each id ends in a tag of its own.
  const go = (label: string, to: number, tag: string, tone?: 'primary'): APIButtonComponent => {
    const target = Math.max(0, isLive ? to : Math.min(to, lastTurn));
    return button(label, viewAction(match.id, viewer, target, tag), tone, target === turn);
  };
  return [
    buttonRow(go('◀ Back', turn - 1, 'b', 'primary'), go('Next ▶', turn + 1, 'n', 'primary')),
    buttonRow(
      go('Start', 0, 's'),
      go(`−${LONG_STEP}`, turn - LONG_STEP, 'm'),
      go(`+${LONG_STEP}`, turn + LONG_STEP, 'p'),
      isLive ? button('Latest', viewAction(match.id, viewer)) : go('End', lastTurn, 'e'),
    ),
  ];
}

function highlightRows({ match, viewer, turn, highlights }: Frame): ActionRow[] {
  const options = highlights
    .toSorted((a, b) => Math.abs(a.turn - turn) - Math.abs(b.turn - turn))
    .slice(0, MOST_OPTIONS)
    .sort((a, b) => a.turn - b.turn)
    .map((each) => ({
      label: shorten(withoutMarkup(each.text).replaceAll('\n', ' '), LONGEST_LABEL),
      value: formatAction(viewAction(match.id, viewer, each.turn)),
    }));
  return options.length > 0
    ? [menuRow(action('choose'), { placeholder: `Jump to ${match.game.words.highlight}…`, options })]
    : [];
}

function viewerRow({ match, viewer, viewers, turn }: Frame): ActionRow[] {
  const buttons = viewers
    .slice(0, MOST_BUTTONS_A_ROW)
    .map((each) =>
      button(
        viewerName(match, each),
        viewAction(match.id, each, turn, 'v'),
        each === viewer ? 'go' : 'plain',
        each === viewer,
      ),
    );
  return buttons.length > 1 ? [buttonRow(...buttons)] : [];
}

function viewTitle(match: MatchSummary, viewer: string): string {
  if (viewer === 'all') return 'Everything';
  if (viewer === 'public') return 'The public board';
  return postsOfRole(viewer) ? 'Your view' : `${viewerName(match, viewer)}'s view`;
}

function heading({ match, viewer, turn, lastTurn }: Frame): string {
  const whose = viewTitle(match, viewer);
  if (match.stage === 'setup') return `**${whose}** will show here when play begins`;
  if (turn > match.turn)
    return `**${whose}** ${isUnderWay(match) ? `now, partway through ${turnName(match, turn)}` : 'at the end'}`;
  if (turn > 0 && turn === lastTurn && isUnderWay(match))
    return `**${whose}** after ${turnName(match, turn)}, the latest so far`;
  return `**${whose}** ${turn === 0 ? 'at the start' : `after ${turnName(match, turn)}${match.game.words.turnName ? '' : ` of ${match.turn}`}`}`;
}

export function frameMessage(frame: Frame, userId: string, display: Display): Message {
  const { match, turn, lastTurn } = frame;
  const content = lines(
    `-# ${boardLink(match)} · ${rivalsWithSides(match, textName)}`,
    heading(frame),
    turn === lastTurn && resultLine(match, textName),
    ...frame.lines,
    frame.viewer === 'all' &&
      match.stage === 'play' &&
      `-# Only you see this. Please do not tell the players.${match.team ? ' You can no longer take over in this match.' : ''}`,
  );
  const exits = [
    ...(playerIn(match, userId) ? [myBoardButton(match.id)] : []),
    ...(match.stage === 'over' ? [button('GIF', action('film', match.id))] : []),
  ];
  const rows = [
    ...stepRows(frame),
    ...highlightRows(frame),
    ...viewerRow(frame),
    ...(exits.length > 0 ? [buttonRow(...exits)] : []),
  ];
  return withPicture({ content, rows }, frame.picture, display);
}

export function gifMessage(match: MatchSummary, gif: Uint8Array): Message {
  const description = `A match of ${match.game.title} in ${turnCount(match, match.turn)}${fogLifted(match)}.`;
  return {
    content: lines(boardLink(match), resultLine(match, textName), `-# ${description}`),
    files: [{ name: `${match.game.id}-${match.id}.gif`, data: Buffer.from(gif), description }],
  };
}
