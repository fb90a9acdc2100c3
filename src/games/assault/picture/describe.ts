import { listing } from '../../../lib/text.js';
import {
  COLUMNS,
  entriesOf,
  type Hex,
  type HexMap,
  hexMapOf,
  OBJECTIVES,
  opposite,
  ROWS,
  SIDE_NAMES,
  type Side,
} from '../rules/board.js';
import { ARMY, PIECE_TYPES, PIECES, type PieceType } from '../rules/pieces.js';
import type { BattleView } from '../rules/view.js';
import { listTypes } from '../text/words.js';
import {
  fightCaption,
  headlineOf,
  moveCaption,
  moveNumber,
  PUBLIC_CAPTION,
  pastFightCaption,
  VIEWER_NAMES,
} from './captions.js';
import { type BattleDisplay, heldBy, listFightSites } from './display.js';
import { destinationOf } from './parts/routes.js';
import { MOVES_UNTIL_FADED, MOVES_UNTIL_FAINT } from './sprites/tokens.js';

/** Leaves room in a message of 2,000 characters for what else it has to say. */
export const DESCRIPTION_LIMIT = 1250;

const STRENGTH = 'Strongest first: General 5 to 1, Tank, Infantry 4 to 1, Scout. A Sniper dies with its foe.';

/** Markers are described in the three ages that the picture shows by fading them. */
const AGES = [
  { label: `Enemies seen under ${MOVES_UNTIL_FADED} moves ago`, from: 0, to: MOVES_UNTIL_FADED },
  {
    label: `Enemies seen under ${MOVES_UNTIL_FAINT} moves ago`,
    from: MOVES_UNTIL_FADED,
    to: MOVES_UNTIL_FAINT,
  },
  { label: 'Enemies seen long ago', from: MOVES_UNTIL_FAINT, to: Number.POSITIVE_INFINITY },
];

/** Lists pieces strongest first, as in "Tank C4 D5, unknown E6". */
function listPieces(pieces: HexMap<PieceType | null>): string[] {
  const entries = entriesOf(pieces);
  return [...PIECE_TYPES, null].flatMap((type) => {
    const hexes = entries.filter(([, each]) => each === type).map(([hex]) => hex);
    return hexes.length > 0 ? [`${type ? PIECES[type].name : 'unknown'} ${hexes.join(' ')}`] : [];
  });
}

function describeLastMove({ last }: BattleView): string[] {
  if (!last) return [];
  return [`${moveCaption(last)}${last.fight ? `: ${fightCaption(last, last.fight)}` : ''}.`];
}

function describeMarkers({ lastSeen, ply }: BattleView): string[] {
  const markers = entriesOf(lastSeen);
  return AGES.flatMap(({ label, from, to }) => {
    const aged = markers.filter(([, marker]) => ply - marker.ply >= from && ply - marker.ply < to);
    return listing(label, listPieces(hexMapOf(aged.map(([hex, { type }]) => [hex, type]))));
  });
}

function describeSelection({ selection, sight }: BattleDisplay): string[] {
  if (!selection) return [];
  return [
    ...listing(
      'It can move to',
      selection.moves.filter((hex) => sight.has(hex)),
      ' ',
    ),
    ...listing(
      'Into fog',
      selection.moves.filter((hex) => !sight.has(hex)),
      ' ',
    ),
    ...listing('It can attack', selection.attacks, ' '),
  ];
}

/** Lists hexes column by column, as in "A1 to 3, B2". */
function listRanges(isListed: (hex: Hex) => boolean): string {
  const ranges: string[] = [];
  for (const column of COLUMNS) {
    let first = 0;
    for (const row of ROWS) {
      if (!isListed(`${column}${row}`)) continue;
      first ||= row;
      const next = ROWS.at(row);
      if (next && isListed(`${column}${next}`)) continue;
      ranges.push(first === row ? `${column}${row}` : `${column}${first} to ${row}`);
      first = 0;
    }
  }
  return ranges.join(', ');
}

/** Names whichever is quicker to hear: the hexes in sight, or the fog. */
function describeSight({ view, sight }: BattleDisplay): string {
  if (view.viewer === 'public') return 'All other hexes are fog.';
  const [seen, fog] = [listRanges((hex) => sight.has(hex)), listRanges((hex) => !sight.has(hex))];
  if (!seen || !fog) return seen ? 'There is no fog.' : 'All is fog.';
  return seen.length < fog.length ? `Fog covers all but ${seen}.` : `Fog covers ${fog}.`;
}

function describeRoutes({ routes }: BattleDisplay, withSteps: boolean): string[] {
  const orders = routes.map((route) => {
    const steps = withSteps ? route.path.slice(0, -1) : [];
    return `${route.from} to ${destinationOf(route)}${steps.length > 0 ? ` by ${steps.join(' ')}` : ''}`;
  });
  return listing('Orders in turn', orders);
}

function describeObjectives(side: Side, view: BattleView): string {
  const held = heldBy(side, view);
  return `${SIDE_NAMES[side]} aims for ${OBJECTIVES[side].join(' ')}${held.length > 0 ? ` and holds ${held.join(' ')}` : ''}.`;
}

/**
 * A brief description leaves out what can be worked out: the steps of routes, and the losses of an army that
 * is listed in full.
 */
function listSentences(display: BattleDisplay, isBrief: boolean): string[] {
  const { view, bottom } = display;
  const { title, detail } = headlineOf(display);
  const sides: Side[] = [bottom, opposite(bottom)];
  const strength = sides.map((side) => `${SIDE_NAMES[side]} ${ARMY.length - view.lost[side].length}`);
  const sidesWithLosses = sides.filter((side) => !isBrief || (view.viewer !== side && view.viewer !== 'all'));
  return [
    `Assault, ${VIEWER_NAMES[view.viewer]}. ${moveNumber(view)}. ${title}${detail ? `: ${detail}` : ''}.`,
    ...describeSelection(display),
    ...describeLastMove(view),
    ...(view.earlierFight && !view.last?.fight ? [`${pastFightCaption(view.earlierFight)}.`] : []),
    ...(view.viewer === 'public' ? [PUBLIC_CAPTION] : []),
    ...sides.map(
      (side) => `${SIDE_NAMES[side]}: ${listPieces(view.pieces[side]).join(', ') || 'none in sight'}.`,
    ),
    ...describeMarkers(view),
    ...sides.map((side) => describeObjectives(side, view)),
    ...describeRoutes(display, !isBrief),
    describeSight(display),
    ...listing('Pieces left', strength),
    ...sidesWithLosses.flatMap((side) => listing(`${SIDE_NAMES[side]} has lost`, listTypes(view.lost[side]))),
    ...listing('Fights so far', listFightSites(view), ' '),
    STRENGTH,
  ];
}

/** Describes all that the picture shows, the most important first. */
export function describeBattle(display: BattleDisplay): string[] {
  const full = listSentences(display, false);
  return full.join(' ').length <= DESCRIPTION_LIMIT ? full : listSentences(display, true);
}
