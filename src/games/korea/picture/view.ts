import { PALETTE } from '../../../render/palette.js';
import { boxAround, grown, holds } from '../../../render/shapes.js';
import { type Box, shifted } from '../../../render/surface.js';
import { tagSprite } from '../../../render/tag.js';
import { clamp } from '../../numbers.js';
import { koreaMap } from '../atlas.js';
import type { Square } from '../rules/map.js';
import { isInside } from '../rules/theatre.js';
import { stampCities, stampGarrisonBadges } from './cities.js';
import { burst, halo, stampCounter } from './counters.js';
import { bridgeBoxes, stampGround } from './ground.js';
import { areaAround, boxOf, type Easel, type Lens, spotOf } from './lens.js';
import { flag, sights, stampGoalLines, stampRoute, stampThrusts } from './marks.js';
import { nameCities, nameGround, riversIn } from './names.js';
import type { Sheet } from './sheet.js';
import { Typesetter } from './typesetter.js';

/** Tags on smaller squares would bury the front, so only the battle in hand has one. */
const SMALLEST_WITH_TAGS = 5;
const SMALLEST_WITH_RESULTS = 8;

/** What a label or the locator must not hide. */
export function busyBoxes(lens: Lens, sheet: Sheet): Box[] {
  const squares: Square[] = [
    ...sheet.units.map(({ square }) => square),
    ...koreaMap().cities.flatMap((city) => city.squares),
    ...[...(sheet.choices ?? []), ...(sheet.sites ?? [])].map(({ square }) => square),
    ...(sheet.goals ?? []).map(({ to }) => to),
    ...(sheet.routes ?? []).flatMap((route) => route.slice(-1)),
    ...(sheet.cursor === undefined ? [] : [sheet.cursor]),
  ];
  return squares.map((square) => boxAround(spotOf(lens, square), lens.size));
}

function tagBattles(setter: Typesetter, lens: Lens, { battles = [], sites = [] }: Sheet): void {
  const inHandFirst = battles.toSorted(
    (one, other) => Number(other.isCurrent ?? 0) - Number(one.isCurrent ?? 0),
  );
  for (const { number, odds, defenders, isCurrent } of inHandFirst) {
    const seen = defenders.filter((square) => isInside(lens, square));
    if (seen.length === 0 || (lens.size < SMALLEST_WITH_TAGS && !isCurrent)) continue;
    const text = `${number}: ${odds}`;
    const tag = isCurrent
      ? tagSprite(text, PALETTE.gold, PALETTE.ink)
      : tagSprite(text, PALETTE.white, PALETTE.ink);
    setter.tag(tag, boxOf(lens, areaAround(seen.slice(0, 1))), isCurrent === true);
  }
  for (const { square, result } of lens.size < SMALLEST_WITH_RESULTS ? [] : sites) {
    if (result === undefined || !isInside(lens, square)) continue;
    setter.tag(
      tagSprite(result, PALETTE.amberLight, PALETTE.ink, 8),
      boxOf(lens, areaAround([square])),
      false,
    );
  }
}

function stampUnits(easel: Easel, lens: Lens, { units, battles = [], sites = [] }: Sheet): void {
  const { size } = lens;
  const inHand = new Set(
    battles.flatMap((each) => (each.isCurrent ? [...each.attackers, ...each.defenders] : [])),
  );
  for (const { square } of sites) easel.stamp(burst(Math.max(8, size * 1.5)), spotOf(lens, square));
  for (const { square, isPicked } of units) {
    if (isPicked || inHand.has(square)) easel.stamp(halo(size), spotOf(lens, square));
  }
  for (const unit of units) stampCounter(easel, unit, spotOf(lens, unit.square), size);
  // Once there are battles, their arrows say who attacks.
  for (const { square } of units.filter(({ mustAttack }) => mustAttack && battles.length === 0)) {
    easel.stamp(burst(3 + size * 0.28), shifted(spotOf(lens, square), size * 0.42, -size * 0.42));
  }
  for (const battle of battles) stampThrusts(easel, lens, battle);
}

/**
 * The map and all that is on it. What is centred more than `bleed` outside the lens's box is left out, and the
 * caller covers the rest of the overflow. Labels keep clear of `covered`.
 */
export function stampView(
  page: Easel,
  lens: Lens,
  sheet: Sheet,
  covered: readonly Box[],
  bleed = lens.size,
): void {
  const bounds = grown(lens.box, bleed);
  const easel: Easel = { stamp: (mark, at) => (holds(bounds, at) ? page.stamp(mark, at) : undefined) };
  const rivers = riversIn(lens).flatMap(({ seen }) => seen);
  const setter = new Typesetter(
    lens.box,
    [...covered, ...busyBoxes(lens, sheet), ...bridgeBoxes(lens)],
    rivers,
  );
  tagBattles(setter, lens, sheet);
  nameCities(setter, lens, sheet.cities);
  nameGround(setter, lens);

  stampGround(easel, lens, sheet);
  stampCities(easel, lens, sheet.cities);
  for (const goal of sheet.goals ?? []) stampGoalLines(easel, lens, goal);
  for (const route of sheet.routes ?? []) stampRoute(easel, lens, route);
  setter.stampLeaders(easel);
  stampUnits(easel, lens, sheet);
  stampGarrisonBadges(easel, lens, sheet);
  for (const { to } of sheet.goals ?? []) easel.stamp(flag(lens.size), spotOf(lens, to));
  setter.stampLabels(easel);
  for (const { square, label } of sheet.choices ?? []) {
    const size = clamp(lens.size * 0.6, 8, 14);
    easel.stamp(tagSprite(label, PALETTE.greenLight, PALETTE.ink, size), spotOf(lens, square));
  }
  if (sheet.cursor !== undefined) easel.stamp(sights(lens.size), spotOf(lens, sheet.cursor));
}
