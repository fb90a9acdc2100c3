import type { Scene } from '../../../render/picture.js';
import { stamp } from '../../../render/sprites.js';
import { type Pen, shifted } from '../../../render/surface.js';
import { stampText } from '../../../render/text.js';
import { entriesOf, HEXES, type Hex, hexesOf, opposite, SIDES, type Side } from '../rules/board.js';
import { sightOf } from '../rules/sight.js';
import { type BattleView, sideOf } from '../rules/view.js';
import { boardBackdrop, drawGround } from './board.js';
import {
  fightCaption,
  headlineOf,
  moveCaption,
  moveNumber,
  PUBLIC_CAPTION,
  VIEWER_NAMES,
} from './captions.js';
import { type Choice, choiceOf } from './choice.js';
import { describeBattle } from './describe.js';
import { drawLadder } from './ladder.js';
import { centreOf } from './layout.js';
import { attackTag, burst, drawMoveArrow, footTag, halfMove, moveTag, PICK_RING, TRAIL } from './marks.js';
import { drawPlaque } from './plaque.js';
import { drawFightFooter, drawFooter, drawHeader } from './strips.js';
import { groundOf, nameColour } from './tiles.js';
import { marker, token } from './tokens.js';

/** A view, with what every layer of its picture needs to know. */
interface Table {
  readonly view: BattleView;
  readonly bottom: Side;
  readonly sight: ReadonlySet<Hex>;
  readonly occupied: readonly Hex[];
  readonly choice: Choice | null;
}

function tableOf(view: BattleView, picked: Hex | null): Table {
  const side = sideOf(view.viewer);
  const occupied = SIDES.flatMap((each) => hexesOf(view.pieces[each]));
  const sight = side ? sightOf(view.pieces[side]) : new Set(view.viewer === 'all' ? HEXES : occupied);
  return { view, bottom: side ?? 'south', sight, occupied, choice: choiceOf(view, picked) };
}

function drawMarkers(pen: Pen, { view, bottom, sight, choice }: Table): void {
  for (const [hex, { type, ply }] of entriesOf(view.lastSeen)) {
    const at = centreOf(hex, bottom);
    stamp(pen, marker(opposite(bottom), type, view.ply - ply, sight.has(hex)), shifted(at, 0, -4));
    if (choice?.moves.includes(hex)) continue;
    stampText(pen, hex, shifted(at, 0, 10.6), {
      size: 8.5,
      colour: nameColour(groundOf(hex, sight.has(hex))),
    });
  }
}

function drawUnderPieces(pen: Pen, { view: { last }, bottom, occupied, choice }: Table): void {
  for (const hex of [last?.from, last?.to]) if (hex) stamp(pen, TRAIL, centreOf(hex, bottom));
  if (!last?.fight || !last.to) return;
  const covered = occupied.includes(last.to) || choice?.moves.includes(last.to);
  stamp(pen, burst(covered ? null : last.to), centreOf(last.to, bottom));
}

function drawPieces(pen: Pen, { view, bottom }: Table): void {
  for (const side of SIDES) {
    for (const [hex, type] of entriesOf(view.pieces[side]))
      stamp(pen, token(side, type), centreOf(hex, bottom));
  }
}

function drawLastMove(pen: Pen, { view: { last }, bottom }: Table): void {
  if (last?.from && last.to) drawMoveArrow(pen, centreOf(last.from, bottom), centreOf(last.to, bottom));
  else if (last?.from) stamp(pen, halfMove('left'), centreOf(last.from, bottom));
  else if (last?.to) stamp(pen, halfMove('arrived'), centreOf(last.to, bottom));
}

function drawChoice(pen: Pen, { view, bottom, sight, choice }: Table): void {
  if (!choice) return;
  stamp(pen, PICK_RING, centreOf(choice.from, bottom));
  for (const hex of choice.moves) {
    stamp(pen, view.lastSeen[hex] ? footTag(hex) : moveTag(hex, sight.has(hex)), centreOf(hex, bottom));
  }
  for (const hex of choice.attacks) stamp(pen, attackTag(hex), centreOf(hex, bottom));
}

function drawStrips(pen: Pen, { view, choice }: Table): void {
  const { last, viewer } = view;
  const corner = [moveNumber(view), VIEWER_NAMES[viewer]] as const;
  drawHeader(pen, view.result?.winner ?? view.toMove, headlineOf(view, choice?.from ?? null), corner);
  const note = viewer === 'public' ? PUBLIC_CAPTION : '';
  if (!last) drawFooter(pen, null, 'Take two of the five flags on the far edge to win.', note);
  else if (!last.fight) drawFooter(pen, last.by, moveCaption(last), note);
  else drawFightFooter(pen, last.by, last.fight, fightCaption(last, last.fight), moveCaption(last));
}

function paintBattle(pen: Pen, table: Table): void {
  const { view, bottom, sight, occupied, choice } = table;
  drawGround(pen, bottom, sight, new Set([...occupied, ...hexesOf(view.lastSeen), ...(choice?.moves ?? [])]));
  drawMarkers(pen, table);
  drawUnderPieces(pen, table);
  drawPieces(pen, table);
  drawLastMove(pen, table);
  drawChoice(pen, table);
  if (view.viewer === 'public' && occupied.length === 0 && !view.last?.from && !view.last?.to) {
    drawPlaque(pen, ['Both armies are hidden in the fog.', 'Pieces appear when they meet.']);
  }
  drawLadder(pen, bottom, view.lost);
  drawStrips(pen, table);
}

export function battleScene(view: BattleView, picked: Hex | null): Scene {
  const table = tableOf(view, picked);
  return {
    backdrop: boardBackdrop(table.bottom),
    description: describeBattle(view, table.choice),
    paint: (pen) => paintBattle(pen, table),
  };
}
