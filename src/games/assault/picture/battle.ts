import { PALETTE } from '../../../kit/render/palette.js';
import type { Scene } from '../../../kit/render/picture.js';
import type { Sheet } from '../../../kit/render/sprites.js';
import { shifted } from '../../../kit/render/surface.js';
import { stampText } from '../../../kit/render/text.js';
import { entriesOf, type Hex, opposite, SIDES } from '../rules/board.js';
import type { BattleView } from '../rules/view.js';
import { boardBackdrop, drawGround } from './board.js';
import {
  fightCaption,
  headlineOf,
  moveCaption,
  moveNumber,
  PUBLIC_CAPTION,
  pastFightCaption,
  VIEWER_NAMES,
} from './captions.js';
import { describeBattle } from './describe.js';
import { FIGHT_PIN, fightSite, UNDER_NAME } from './fights.js';
import { drawLadder } from './ladder.js';
import { centreOf } from './layout.js';
import {
  attackTarget,
  burst,
  CAPTURE_PIN,
  drawEmptyBurst,
  drawMoveArrow,
  footTag,
  halfMove,
  moveTag,
  pickedToken,
  TRAIL,
} from './marks.js';
import { drawPlaque } from './plaque.js';
import { drawRouteLines, drawRouteNumbers, type Route } from './routes.js';
import { drawFightFooter, drawFooter, drawHeader } from './strips.js';
import { foughtOver, heldBy, type Table, tableOf } from './table.js';
import { colourOf, groundOf, nameColour } from './tiles.js';
import { marker, token } from './tokens.js';

function drawFightMark(sheet: Sheet, { view, bottom, sight, occupied, choice }: Table, hex: Hex): void {
  const at = centreOf(hex, bottom);
  if (occupied.includes(hex) || choice?.moves.includes(hex)) sheet.stamp(burst(PALETTE.red), at);
  else if (view.lastSeen[hex]) sheet.stamp(burst(colourOf(groundOf(hex, sight.has(hex)))), at);
  else drawEmptyBurst(sheet, hex, at);
}

/** A fight stays marked through a quiet reply, which can come before the attacker has looked. */
function foughtHex({ last, earlierFight, ply }: BattleView): Hex | null {
  if (last?.fight) return last.to;
  return earlierFight?.ply === ply - 1 ? earlierFight.to : null;
}

function drawTrail(sheet: Sheet, table: Table): void {
  const { view, bottom } = table;
  const fought = foughtHex(view);
  for (const hex of [view.last?.from, view.last?.to])
    if (hex && hex !== fought) sheet.stamp(TRAIL, centreOf(hex, bottom));
  if (fought) drawFightMark(sheet, table, fought);
}

function drawMarkers(sheet: Sheet, { view, bottom, sight, choice }: Table): void {
  for (const [hex, { type, ply }] of entriesOf(view.lastSeen)) {
    const [at, ground] = [centreOf(hex, bottom), groundOf(hex, sight.has(hex))];
    const sprite = marker(opposite(bottom), type, view.ply - ply, ground.inSight);
    const tagged = choice?.moves.includes(hex);
    // A burst or an outline leaves no room for the name, which the footer gives instead.
    const named = !tagged && hex !== foughtHex(view) && hex !== view.last?.to && hex !== view.last?.from;
    sheet.stamp(sprite, shifted(at, 0, named || tagged ? -4 : 0));
    if (named) stampText(sheet, hex, shifted(at, 0, 11), { size: 8.5, colour: nameColour(ground) });
  }
}

function drawPieces(sheet: Sheet, { view, bottom, choice }: Table): void {
  for (const side of SIDES) {
    for (const [hex, type] of entriesOf(view.pieces[side])) {
      if (!choice?.attacks.includes(hex)) sheet.stamp(token(side, type), centreOf(hex, bottom));
    }
  }
}

function drawLastMove(sheet: Sheet, { view: { last }, bottom }: Table): void {
  if (last?.from && last.to) drawMoveArrow(sheet, centreOf(last.from, bottom), centreOf(last.to, bottom));
  else if (last?.from) sheet.stamp(halfMove('left'), centreOf(last.from, bottom));
  else if (last?.to && !last.fight) sheet.stamp(halfMove('arrived'), centreOf(last.to, bottom));
}

/** Goes over everything else, since the buttons are labelled with these names. */
function drawChoice(sheet: Sheet, { view, bottom, sight, choice }: Table): void {
  if (!choice) return;
  const enemy = opposite(bottom);
  const clear = choice.moves.filter((hex) => !view.lastSeen[hex]);
  for (const hex of clear) sheet.stamp(moveTag(hex, sight.has(hex)), centreOf(hex, bottom));
  sheet.stamp(pickedToken(bottom, choice.type), centreOf(choice.from, bottom));

  // These carry their names at the foot, so each must lie over the one below it.
  const footed = [...choice.attacks, ...choice.moves.filter((hex) => view.lastSeen[hex])];
  for (const hex of footed.toSorted((a, b) => centreOf(b, bottom).y - centreOf(a, bottom).y)) {
    const type = view.pieces[enemy][hex];
    sheet.stamp(type === undefined ? footTag(hex) : attackTarget(hex, enemy, type), centreOf(hex, bottom));
  }
}

function drawFightSites(sheet: Sheet, { view, bottom, sight, covered }: Table): void {
  const latest = foughtHex(view);
  for (const hex of foughtOver(view).filter((each) => each !== latest)) {
    const [at, ground] = [centreOf(hex, bottom), groundOf(hex, sight.has(hex))];
    if (covered.has(hex) || ground.objectiveOf) sheet.stamp(FIGHT_PIN, shifted(at, 13.8, 2));
    else sheet.stamp(fightSite(ground.inSight), shifted(at, 0, UNDER_NAME));
  }
}

function drawCaptures(sheet: Sheet, { view, bottom }: Table): void {
  const held = SIDES.flatMap((side) => heldBy(side, view));
  for (const hex of held) sheet.stamp(CAPTURE_PIN, centreOf(hex, bottom));
}

function drawStrips(sheet: Sheet, table: Table): void {
  const { view } = table;
  const { last, viewer, earlierFight } = view;
  const corner = [moveNumber(view), VIEWER_NAMES[viewer]] as const;
  drawHeader(sheet, view.result?.winner ?? view.toMove, headlineOf(table), corner);
  const note = earlierFight ? pastFightCaption(earlierFight) : viewer === 'public' ? PUBLIC_CAPTION : '';
  if (!last) drawFooter(sheet, null, 'Take two of the five flags on the far edge to win.', note);
  else if (!last.fight) drawFooter(sheet, last.by, moveCaption(last), note);
  else drawFightFooter(sheet, last.by, last.fight, fightCaption(last, last.fight), moveCaption(last));
}

function isDeserted({ view: { viewer, last, earlierFight }, occupied }: Table): boolean {
  return viewer === 'public' && occupied.length === 0 && !earlierFight && !last?.from && !last?.to;
}

function paintBattle(sheet: Sheet, table: Table): void {
  const { view, bottom, sight, covered } = table;
  drawGround(sheet, bottom, sight, covered);
  drawTrail(sheet, table);
  drawRouteLines(sheet, bottom, table.routes);
  drawMarkers(sheet, table);
  drawPieces(sheet, table);
  drawFightSites(sheet, table);
  drawLastMove(sheet, table);
  drawChoice(sheet, table);
  drawCaptures(sheet, table);
  drawRouteNumbers(sheet, bottom, table.routes);
  if (isDeserted(table))
    drawPlaque(sheet, ['Both armies are hidden in the fog.', 'Pieces appear when they meet.']);
  drawLadder(sheet, bottom, view.lost);
  drawStrips(sheet, table);
}

export function battleScene(
  view: BattleView,
  picked: Hex | null,
  routes: readonly Route[] = [],
  isPaused = false,
): Scene {
  const table = tableOf(view, picked, routes, isPaused);
  return {
    backdrop: boardBackdrop(table.bottom),
    description: describeBattle(table),
    paint: (sheet) => paintBattle(sheet, table),
  };
}
