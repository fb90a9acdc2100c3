import {
  entriesOf,
  type Hex,
  type HexMap,
  OBJECTIVES,
  opposite,
  SIDE_NAMES,
  type Side,
} from '../rules/board.js';
import { ARMY, countOf, PIECE_TYPES, PIECES, type PieceType } from '../rules/pieces.js';
import { type BattleView, sideOf } from '../rules/view.js';
import {
  fightCaption,
  headlineOf,
  moveCaption,
  moveNumber,
  PUBLIC_CAPTION,
  pastFightCaption,
  VIEWER_NAMES,
} from './captions.js';
import type { Choice } from './choice.js';

/** "Tank C4 D5, unknown E6", strongest first. */
function listPieces(pieces: HexMap<PieceType | null>): string {
  const entries = entriesOf(pieces);
  const groups = [...PIECE_TYPES, null].flatMap((type) => {
    const hexes = entries.filter(([, each]) => each === type).map(([hex]) => hex);
    return hexes.length > 0 ? [`${type ? PIECES[type].name : 'unknown'} ${hexes.join(' ')}`] : [];
  });
  return groups.join(', ');
}

/** "General 5, Tank ×2", strongest first. */
export function listTypes(types: readonly PieceType[]): string {
  const groups = PIECE_TYPES.flatMap((type) => {
    const count = countOf(type, types);
    return count > 0 ? [PIECES[type].name + (count > 1 ? ` ×${count}` : '')] : [];
  });
  return groups.join(', ');
}

/** A sentence, or nothing if the list is empty. */
export function listing(label: string, list: string): string[] {
  return list ? [`${label}: ${list}.`] : [];
}

function describeLastMove({ last }: BattleView): string[] {
  if (!last) return [];
  return [`${moveCaption(last)}${last.fight ? `: ${fightCaption(last, last.fight)}` : ''}.`];
}

function describeMarkers({ lastSeen }: BattleView): string[] {
  const types: Partial<Record<Hex, PieceType | null>> = {};
  for (const [hex, { type }] of entriesOf(lastSeen)) types[hex] = type;
  return listing('Enemies last seen', listPieces(types));
}

export function describeBattle(view: BattleView, choice: Choice | null): string[] {
  const { title, detail } = headlineOf(view, choice);
  const near = sideOf(view.viewer) ?? 'south';
  const sides: Side[] = [near, opposite(near)];
  const strength = sides.map((side) => `${SIDE_NAMES[side]} ${ARMY.length - view.lost[side].length}`);
  return [
    `Assault, ${VIEWER_NAMES[view.viewer]}. ${moveNumber(view)}. ${title}${detail ? `: ${detail}` : ''}.`,
    ...listing('It can move to', choice?.moves.join(' ') ?? ''),
    ...listing('It can attack', choice?.attacks.join(' ') ?? ''),
    ...describeLastMove(view),
    ...(view.earlierFight && !view.last?.fight ? [`${pastFightCaption(view.earlierFight)}.`] : []),
    ...(view.viewer === 'public' ? [PUBLIC_CAPTION] : []),
    ...sides.map((side) => `${SIDE_NAMES[side]}: ${listPieces(view.pieces[side]) || 'none in sight'}.`),
    ...describeMarkers(view),
    ...listing('Pieces left', strength.join(', ')),
    ...sides.flatMap((side) => listing(`${SIDE_NAMES[side]} has lost`, listTypes(view.lost[side]))),
    ...sides.map((side) => `${SIDE_NAMES[side]} aims for ${OBJECTIVES[side].join(' ')}.`),
  ];
}
