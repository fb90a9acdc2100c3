import { PALETTE } from '../../../kit/render/palette.js';
import type { Scene } from '../../../kit/render/picture.js';
import type { Sheet } from '../../../kit/render/sprites.js';
import { shifted } from '../../../kit/render/surface.js';
import { stampText } from '../../../kit/render/text.js';
import { entriesOf, type Hex, opposite, SIDES, type Side } from '../rules/board.js';
import type { PieceType } from '../rules/pieces.js';
import type { BattleView, SeenMove } from '../rules/view.js';
import { boardBackdrop, drawGround } from './board.js';
import { statusOf } from './captions.js';
import { describeBattle } from './describe.js';
import { type BattleDisplay, heldBy, listFightSites, prepareDisplay } from './display.js';
import { centreOf } from './layout.js';
import { drawLadder } from './parts/ladder.js';
import { drawNotice } from './parts/notice.js';
import { drawRouteLines, drawRouteNumbers, type Route } from './parts/routes.js';
import { drawStatus } from './parts/status.js';
import { FIGHT_BADGE, fightSite, UNDER_NAME } from './sprites/fight-sites.js';
import {
  attackTarget,
  burst,
  drawEmptyBurst,
  drawMoveArrow,
  footTag,
  HELD_FLAG,
  halfMove,
  MOVE_OUTLINE,
  moveTag,
  pickedToken,
} from './sprites/marks.js';
import { colourOf, groundOf, nameColour } from './sprites/tiles.js';
import { marker, token } from './sprites/tokens.js';

function drawFightMark(
  sheet: Sheet,
  { view, bottom, sight, occupied, selection }: BattleDisplay,
  hex: Hex,
): void {
  const at = centreOf(hex, bottom);
  if (occupied.includes(hex) || selection?.moves.includes(hex)) sheet.stamp(burst(PALETTE.red), at);
  else if (view.lastSeen[hex]) sheet.stamp(burst(colourOf(groundOf(hex, sight.has(hex)))), at);
  else drawEmptyBurst(sheet, hex, at);
}

/** A fight stays marked through a quiet reply, which can come before the attacker has looked. */
function latestFight({ last, earlierFight, ply }: BattleView): SeenMove | null {
  if (last?.fight) return last;
  return earlierFight?.ply === ply - 1 ? earlierFight : null;
}

function latestFightHex(view: BattleView): Hex | null {
  return latestFight(view)?.to ?? null;
}

function drawMoveOutlines(sheet: Sheet, display: BattleDisplay): void {
  const { view, bottom } = display;
  const fought = latestFightHex(view);
  for (const hex of [view.last?.from, view.last?.to])
    if (hex && hex !== fought) sheet.stamp(MOVE_OUTLINE, centreOf(hex, bottom));
  if (fought) drawFightMark(sheet, display, fought);
}

function drawMarkers(sheet: Sheet, { view, bottom, sight, selection }: BattleDisplay): void {
  for (const [hex, { type, ply }] of entriesOf(view.lastSeen)) {
    const [at, ground] = [centreOf(hex, bottom), groundOf(hex, sight.has(hex))];
    const sprite = marker(opposite(bottom), type, view.ply - ply, ground.inSight);
    const tagged = selection?.moves.includes(hex);
    // A burst or an outline leaves no room for the name, which the text gives instead.
    const named = !tagged && hex !== latestFightHex(view) && hex !== view.last?.to && hex !== view.last?.from;
    sheet.stamp(sprite, shifted(at, 0, named || tagged ? -4 : 0));
    if (named) stampText(sheet, hex, shifted(at, 0, 11), { size: 8.5, colour: nameColour(ground) });
  }
}

function drawPieces(sheet: Sheet, { view, bottom, selection }: BattleDisplay): void {
  for (const side of SIDES) {
    for (const [hex, type] of entriesOf(view.pieces[side])) {
      if (!selection?.attacks.includes(hex)) sheet.stamp(token(side, type), centreOf(hex, bottom));
    }
  }
}

function drawLastMove(sheet: Sheet, { view: { last }, bottom }: BattleDisplay): void {
  if (last?.from && last.to) drawMoveArrow(sheet, centreOf(last.from, bottom), centreOf(last.to, bottom));
  else if (last?.from) sheet.stamp(halfMove('left'), centreOf(last.from, bottom));
  else if (last?.to && !last.fight) sheet.stamp(halfMove('arrived'), centreOf(last.to, bottom));
}

/** This is drawn over everything else, since the buttons are labelled with these hexes' names. */
function drawSelection(sheet: Sheet, { view, bottom, sight, selection }: BattleDisplay): void {
  if (!selection) return;
  const enemy = opposite(bottom);
  const clear = selection.moves.filter((hex) => !view.lastSeen[hex]);
  for (const hex of clear) sheet.stamp(moveTag(hex, sight.has(hex)), centreOf(hex, bottom));
  sheet.stamp(pickedToken(bottom, selection.type), centreOf(selection.from, bottom));

  // These carry their names at the foot, so each must lie over the one below it.
  const taggedAtFoot = [...selection.attacks, ...selection.moves.filter((hex) => view.lastSeen[hex])];
  for (const hex of taggedAtFoot.toSorted((a, b) => centreOf(b, bottom).y - centreOf(a, bottom).y)) {
    const type = view.pieces[enemy][hex];
    sheet.stamp(type === undefined ? footTag(hex) : attackTarget(hex, enemy, type), centreOf(hex, bottom));
  }
}

function drawFightSites(sheet: Sheet, { view, bottom, sight, covered }: BattleDisplay): void {
  const latest = latestFightHex(view);
  for (const hex of listFightSites(view).filter((each) => each !== latest)) {
    const [at, ground] = [centreOf(hex, bottom), groundOf(hex, sight.has(hex))];
    if (covered.has(hex) || ground.objectiveOf) sheet.stamp(FIGHT_BADGE, shifted(at, 13.8, 2));
    else sheet.stamp(fightSite(ground.inSight), shifted(at, 0, UNDER_NAME));
  }
}

function drawHeldFlags(sheet: Sheet, { view, bottom }: BattleDisplay): void {
  const held = SIDES.flatMap((side) => heldBy(side, view));
  for (const hex of held) sheet.stamp(HELD_FLAG, centreOf(hex, bottom));
}

function findFallen(move: SeenMove | null): Partial<Record<Side, PieceType>> {
  if (!move?.fight) return {};
  const { attacker, defender, survivor } = move.fight;
  return {
    ...(survivor !== 'attacker' && { [move.by]: attacker }),
    ...(survivor !== 'defender' && { [opposite(move.by)]: defender }),
  };
}

function isPublicBoardEmpty({ view: { viewer, last, earlierFight }, occupied }: BattleDisplay): boolean {
  return viewer === 'public' && occupied.length === 0 && !earlierFight && !last?.from && !last?.to;
}

function paintBattle(sheet: Sheet, display: BattleDisplay): void {
  const { view, bottom, sight, covered } = display;
  drawGround(sheet, bottom, sight, covered);
  drawMoveOutlines(sheet, display);
  drawRouteLines(sheet, bottom, display.routes);
  drawMarkers(sheet, display);
  drawPieces(sheet, display);
  drawFightSites(sheet, display);
  drawLastMove(sheet, display);
  drawSelection(sheet, display);
  drawHeldFlags(sheet, display);
  drawRouteNumbers(sheet, bottom, display.routes);
  if (isPublicBoardEmpty(display))
    drawNotice(sheet, ['Both armies are hidden in the fog.', 'Pieces appear when they meet.']);
  drawLadder(sheet, bottom, view.lost, findFallen(latestFight(view)));
  drawStatus(sheet, statusOf(display));
}

export function battleScene(
  view: BattleView,
  picked: Hex | null,
  routes: readonly Route[] = [],
  isPaused = false,
): Scene {
  const display = prepareDisplay(view, picked, routes, isPaused);
  return {
    backdrop: boardBackdrop(display.bottom),
    description: describeBattle(display),
    paint: (sheet) => paintBattle(sheet, display),
  };
}
