import { PALETTE } from '../../../kit/render/palette.js';
import { boxAround, grown, holds } from '../../../kit/render/shapes.js';
import { type Box, shifted } from '../../../kit/render/surface.js';
import { tagSprite } from '../../../kit/render/tag.js';
import { clamp } from '../../../lib/numbers.js';
import type { Square } from '../rules/map.js';
import { isInside } from '../rules/theatre.js';
import { koreaMap } from '../scenarios/map-file.js';
import { stampCities, stampGarrisonBadges } from './cities.js';
import { burst, halo, stampCounter } from './counters.js';
import { bridgeBoxes, stampGround } from './ground.js';
import { flag, sights, stampGoalLines, stampRoute, stampThrusts } from './marks.js';
import { nameCities, nameGround, riversIn } from './names.js';
import type { Sheet } from './sheet.js';
import { Typesetter } from './typesetter.js';
import { areaAround, boxOf, type DrawTarget, spotOf, type Viewport } from './viewport.js';

/** Tags on smaller squares would bury the front, so only the battle in hand has one. */
const SMALLEST_WITH_TAGS = 5;
const SMALLEST_WITH_RESULTS = 8;

/** What a label or the locator must not hide. */
export function busyBoxes(viewport: Viewport, sheet: Sheet): Box[] {
  const squares: Square[] = [
    ...sheet.units.map(({ square }) => square),
    ...koreaMap().cities.flatMap((city) => city.squares),
    ...[...(sheet.choices ?? []), ...(sheet.sites ?? [])].map(({ square }) => square),
    ...(sheet.goals ?? []).map(({ to }) => to),
    ...(sheet.routes ?? []).flatMap((route) => route.slice(-1)),
    ...(sheet.cursor === undefined ? [] : [sheet.cursor]),
  ];
  return squares.map((square) => boxAround(spotOf(viewport, square), viewport.size));
}

function tagBattles(setter: Typesetter, viewport: Viewport, { battles = [], sites = [] }: Sheet): void {
  const inHandFirst = battles.toSorted(
    (one, other) => Number(other.isCurrent ?? 0) - Number(one.isCurrent ?? 0),
  );
  for (const { number, odds, defenders, isCurrent } of inHandFirst) {
    const seen = defenders.filter((square) => isInside(viewport, square));
    if (seen.length === 0 || (viewport.size < SMALLEST_WITH_TAGS && !isCurrent)) continue;
    const text = `${number}: ${odds}`;
    const tag = isCurrent
      ? tagSprite(text, PALETTE.gold, PALETTE.ink)
      : tagSprite(text, PALETTE.white, PALETTE.ink);
    setter.tag(tag, boxOf(viewport, areaAround(seen.slice(0, 1))), isCurrent === true);
  }
  for (const { square, result } of viewport.size < SMALLEST_WITH_RESULTS ? [] : sites) {
    if (result === undefined || !isInside(viewport, square)) continue;
    setter.tag(
      tagSprite(result, PALETTE.amberLight, PALETTE.ink, 8),
      boxOf(viewport, areaAround([square])),
      false,
    );
  }
}

function stampUnits(
  drawTarget: DrawTarget,
  viewport: Viewport,
  { units, battles = [], sites = [] }: Sheet,
): void {
  const { size } = viewport;
  const inHand = new Set(
    battles.flatMap((each) => (each.isCurrent ? [...each.attackers, ...each.defenders] : [])),
  );
  for (const { square } of sites) drawTarget.stamp(burst(Math.max(8, size * 1.5)), spotOf(viewport, square));
  for (const { square, isPicked } of units) {
    if (isPicked || inHand.has(square)) drawTarget.stamp(halo(size), spotOf(viewport, square));
  }
  for (const unit of units) stampCounter(drawTarget, unit, spotOf(viewport, unit.square), size);
  // Once there are battles, their arrows say who attacks.
  for (const { square } of units.filter(({ mustAttack }) => mustAttack && battles.length === 0)) {
    drawTarget.stamp(burst(3 + size * 0.28), shifted(spotOf(viewport, square), size * 0.42, -size * 0.42));
  }
  for (const battle of battles) stampThrusts(drawTarget, viewport, battle);
}

/**
 * The map and all that is on it. What is centred more than `bleed` outside the viewport's box is left out, and the
 * caller covers the rest of the overflow. Labels keep clear of `covered`.
 */
export function stampView(
  page: DrawTarget,
  viewport: Viewport,
  sheet: Sheet,
  covered: readonly Box[],
  bleed = viewport.size,
): void {
  const bounds = grown(viewport.box, bleed);
  const drawTarget: DrawTarget = {
    stamp: (mark, at) => (holds(bounds, at) ? page.stamp(mark, at) : undefined),
  };
  const rivers = riversIn(viewport).flatMap(({ seen }) => seen);
  const setter = new Typesetter(
    viewport.box,
    [...covered, ...busyBoxes(viewport, sheet), ...bridgeBoxes(viewport)],
    rivers,
  );
  tagBattles(setter, viewport, sheet);
  nameCities(setter, viewport, sheet.cities);
  nameGround(setter, viewport);

  stampGround(drawTarget, viewport, sheet);
  stampCities(drawTarget, viewport, sheet.cities);
  for (const goal of sheet.goals ?? []) stampGoalLines(drawTarget, viewport, goal);
  for (const route of sheet.routes ?? []) stampRoute(drawTarget, viewport, route);
  setter.stampLeaders(drawTarget);
  stampUnits(drawTarget, viewport, sheet);
  stampGarrisonBadges(drawTarget, viewport, sheet);
  for (const { to } of sheet.goals ?? []) drawTarget.stamp(flag(viewport.size), spotOf(viewport, to));
  setter.stampLabels(drawTarget);
  for (const { square, label } of sheet.choices ?? []) {
    const size = clamp(viewport.size * 0.6, 8, 14);
    drawTarget.stamp(tagSprite(label, PALETTE.greenLight, PALETTE.ink, size), spotOf(viewport, square));
  }
  if (sheet.cursor !== undefined) drawTarget.stamp(sights(viewport.size), spotOf(viewport, sheet.cursor));
}
