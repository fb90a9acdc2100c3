import { postsOfRole } from '../../../kit/roles.js';
import { pageOfLines } from '../../../kit/ui/paging.js';
import { heightOfText, roomForText } from '../../../kit/ui/phone.js';
import { ALWAYS } from '../../../kit/ui/screen.js';
import { present } from '../../../lib/text.js';
import type { Display } from '../../../matches/people/profiles.js';
import type { Frame } from '../../../matches/replays/index.js';
import { isUnderWay, type MatchSummary } from '../../../matches/summary.js';
import { MAP, MAP_WITH_CAMERA, pageKeyOf } from '../../interactions/view-ids.js';
import type { Message } from '../../message.js';
import { rivalsWithSides, shortName } from '../players.js';
import { ranked, type Screen, screenMessage } from '../screen.js';
import { resultLine } from '../status.js';
import { boardLink, fogLifted, lines, textName, turnCount, turnName, viewName } from '../text.js';
import { ACCOUNT, mapRows, pageRows, partRows, type ShownFrame } from './controls.js';

/** Which text gets the room under the picture first. None of it is worth the picture. */
const RANKS = { heading: 1, notice: 2, game: 3 };
/** One line that is a Markdown heading, or all bold or underlined. */
const HEADING = /^(#+ .*|\*\*[^*\n]+\*\*|__[^_\n]+__)$/;
const NO_ACCOUNT = 'Nothing has happened yet.';

function viewTitle(match: MatchSummary, viewer: string): string {
  if (viewer === 'all') return 'Everything';
  if (viewer === 'public') return match.game.hidesNothing ? 'The board' : 'The public board';
  return postsOfRole(viewer) ? 'Your view' : viewName(match, viewer);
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

function titleOf({ match }: Frame): string {
  return `-# ${boardLink(match)} · ${rivalsWithSides(match, textName)}`;
}

function resultOf({ match, turn, lastTurn }: Frame): string | null {
  return turn === lastTurn ? resultLine(match, shortName) : null;
}

function cautionOf({ match, viewer }: Frame): string | null {
  if (viewer !== 'all' || match.stage !== 'play' || match.practice) return null;
  return `-# Only you see this. Please do not tell the players.${match.team ? ' You can no longer take over in this match.' : ''}`;
}

function mapScreen(frame: ShownFrame): Screen {
  const passages = [
    ...ranked(RANKS.heading, heading(frame)),
    ...ranked(RANKS.notice, resultOf(frame)),
    ...ranked(RANKS.game, ...frame.lines),
    ...ranked(RANKS.notice, cautionOf(frame)),
  ];
  return { title: titleOf(frame), picture: frame.picture, passages, rows: mapRows(frame) };
}

/** Keeps a heading with what follows it. Lines that a game has joined stay together too, if one screen holds them. */
function groupLines(text: readonly string[], room: number): string[] {
  const groups: string[] = [];
  for (const line of text) groups.push(HEADING.test(groups.at(-1) ?? '') ? lines(groups.pop(), line) : line);
  return groups.flatMap((group) => (heightOfText(group) > room ? group.split('\n') : group));
}

/** A step that lacks the page that was asked for shows its first. */
function pageScreen(frame: ShownFrame): Screen {
  const [first] = frame.pages;
  const open = frame.pages.find((page) => pageKeyOf(page) === frame.screen) ?? first;
  const [title, rows] = [lines(titleOf(frame), cautionOf(frame)), pageRows(frame, open)];
  const [name, when] = [`### ${open?.title ?? ACCOUNT}`, `-# ${heading(frame)}`];
  // Each row is counted as a menu, which is the taller kind, and one more may be needed to read on.
  const room =
    roomForText(null, { buttons: 0, menus: rows.length + 1 }) - heightOfText(lines(title, name, when));
  const text = present([open === first && resultOf(frame), ...(open?.lines ?? [NO_ACCOUNT])]);
  const part = pageOfLines(groupLines(text, room), frame.part, room);
  const numbered = part.count > 1 ? `${name} · ${part.index + 1} of ${part.count}` : name;
  return {
    title,
    picture: null,
    passages: ranked(ALWAYS, numbered, when, ...part.items),
    rows: [...partRows(frame, part), ...rows],
  };
}

export function frameMessage(frame: ShownFrame, display: Display): Message {
  const hasMap = frame.screen === MAP || frame.screen === MAP_WITH_CAMERA;
  return screenMessage(hasMap ? mapScreen(frame) : pageScreen(frame), display);
}

export function gifMessage(match: MatchSummary, gif: Uint8Array): Message {
  const description = `A match of ${match.game.title} in ${turnCount(match, match.turn)}${fogLifted(match)}.`;
  return {
    content: lines(boardLink(match), resultLine(match, textName), `-# ${description}`),
    files: [{ name: `${match.game.id}-${match.id}.gif`, data: Buffer.from(gif), description }],
  };
}
