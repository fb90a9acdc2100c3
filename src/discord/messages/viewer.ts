import type { APIButtonComponent } from 'discord.js';
import { postsOfRole } from '../../kit/roles.js';
import { LONGEST_LABEL, MOST_BUTTONS_A_ROW, MOST_OPTIONS } from '../../kit/ui/panel.js';
import { shorten, withoutMarkup } from '../../lib/text.js';
import { isUnderWay, type MatchInfo, playerIn } from '../../matches/info.js';
import type { Display } from '../../matches/people/display.js';
import type { Frame } from '../../matches/replays/index.js';
import { action, formatAction } from '../interactions/custom-ids.js';
import type { ActionRow, Message } from '../message.js';
import { button, buttonRow, menuRow, myBoardButton, viewAction } from './components.js';
import { withPicture } from './display.js';
import { rivalsWithSides } from './players.js';
import { resultLine } from './status.js';
import { boardLink, fogLifted, lines, textName, turnCount, turnName } from './text.js';

const LEAP = 10;

function viewerName({ game }: MatchInfo, viewer: string): string {
  if (viewer === 'all') return 'All';
  if (postsOfRole(viewer)) return 'Mine';
  return viewer === 'public' ? 'Public' : game.seatName(viewer);
}

function stepRows({ info, viewer, turn, lastTurn }: Frame): ActionRow[] {
  const isLive = isUnderWay(info);
  // Two buttons may lead to the same turn, so each id ends in a tag of its own.
  const go = (label: string, to: number, tag: string, tone?: 'primary'): APIButtonComponent => {
    const target = Math.max(0, isLive ? to : Math.min(to, lastTurn));
    return button(label, viewAction(info.id, viewer, target, tag), tone, target === turn);
  };
  return [
    buttonRow(go('◀ Back', turn - 1, 'b', 'primary'), go('Next ▶', turn + 1, 'n', 'primary')),
    buttonRow(
      go('Start', 0, 's'),
      go(`−${LEAP}`, turn - LEAP, 'm'),
      go(`+${LEAP}`, turn + LEAP, 'p'),
      isLive ? button('Latest', viewAction(info.id, viewer)) : go('End', lastTurn, 'e'),
    ),
  ];
}

function highlightRows({ info, viewer, turn, highlights }: Frame): ActionRow[] {
  const options = highlights
    .toSorted((a, b) => Math.abs(a.turn - turn) - Math.abs(b.turn - turn))
    .slice(0, MOST_OPTIONS)
    .sort((a, b) => a.turn - b.turn)
    .map((each) => ({
      label: shorten(withoutMarkup(each.text).replaceAll('\n', ' '), LONGEST_LABEL),
      value: formatAction(viewAction(info.id, viewer, each.turn)),
    }));
  return options.length > 0
    ? [menuRow(action('choose'), { placeholder: `Jump to ${info.game.words.highlight}…`, options })]
    : [];
}

function viewerRow({ info, viewer, viewers, turn }: Frame): ActionRow[] {
  const buttons = viewers
    .slice(0, MOST_BUTTONS_A_ROW)
    .map((each) =>
      button(
        viewerName(info, each),
        viewAction(info.id, each, turn, 'v'),
        each === viewer ? 'go' : 'plain',
        each === viewer,
      ),
    );
  return buttons.length > 1 ? [buttonRow(...buttons)] : [];
}

function viewTitle(info: MatchInfo, viewer: string): string {
  if (viewer === 'all') return 'Everything';
  if (viewer === 'public') return 'The public board';
  return postsOfRole(viewer) ? 'Your view' : `${viewerName(info, viewer)}'s view`;
}

function heading({ info, viewer, turn, lastTurn }: Frame): string {
  const whose = viewTitle(info, viewer);
  if (info.stage === 'setup') return `**${whose}** will show here when play begins`;
  if (turn > info.turn)
    return `**${whose}** ${isUnderWay(info) ? `now, partway through ${turnName(info, turn)}` : 'at the end'}`;
  if (turn > 0 && turn === lastTurn && isUnderWay(info))
    return `**${whose}** after ${turnName(info, turn)}, the latest so far`;
  return `**${whose}** ${turn === 0 ? 'at the start' : `after ${turnName(info, turn)}${info.game.words.turnName ? '' : ` of ${info.turn}`}`}`;
}

export function frameMessage(frame: Frame, userId: string, display: Display): Message {
  const { info, turn, lastTurn } = frame;
  const content = lines(
    `-# ${boardLink(info)} · ${rivalsWithSides(info, textName)}`,
    heading(frame),
    turn === lastTurn && resultLine(info, textName),
    ...frame.lines,
    frame.viewer === 'all' &&
      info.stage === 'play' &&
      `-# Only you see this. Please do not tell the players.${info.team ? ' You can no longer take over in this match.' : ''}`,
  );
  const exits = [
    ...(playerIn(info, userId) ? [myBoardButton(info.id)] : []),
    ...(info.stage === 'over' ? [button('GIF', action('film', info.id))] : []),
  ];
  const rows = [
    ...stepRows(frame),
    ...highlightRows(frame),
    ...viewerRow(frame),
    ...(exits.length > 0 ? [buttonRow(...exits)] : []),
  ];
  return withPicture({ content, rows }, frame.picture, display);
}

export function filmMessage(info: MatchInfo, gif: Uint8Array): Message {
  const description = `A match of ${info.game.title} in ${turnCount(info, info.turn)}${fogLifted(info)}.`;
  return {
    content: lines(boardLink(info), resultLine(info, textName), `-# ${description}`),
    files: [{ name: `${info.game.id}-${info.id}.gif`, data: Buffer.from(gif), description }],
  };
}
