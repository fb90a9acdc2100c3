import { PALETTE } from '../../../../kit/render/palette.js';
import { grown } from '../../../../kit/render/shapes.js';
import type { Sprite } from '../../../../kit/render/sprites.js';
import { tagSprite } from '../../../../kit/render/tag.js';
import { clamp } from '../../../../lib/numbers.js';
import type { CombatResult } from '../../rules/battles/combat.js';
import type { Square } from '../../rules/map.js';
import { isInside } from '../../rules/theatre.js';
import { koreaMap } from '../../scenarios/map-file.js';
import type { BattleSite, DrawnBattle, MapContent } from '../content.js';
import { arrowhead } from '../symbols/marks.js';
import { areaAround, boxOf, spotOf, type Viewport } from '../viewport.js';
import type { LabelPlacer } from './placer.js';

/** Tags on smaller squares would hide the front, so only the selected battle has one. */
const SMALLEST_WITH_TAGS = 10;
/** With more battles than this, only the latest turn's are tagged. */
const MOST_OF_TWO_TURNS = 6;
const MOST_SIGNPOSTS = 4;
const ARROW_LENGTH = 8;
/** An arrow's middle is this far inside the edge. */
const INSET = 7;
/** How far along the edge an arrow may slide to find room. */
const SLIDES = [0, 14, -14, 28, -28, 42, -42, 56, -56, 70, -70, 84, -84];

/** How each result went for the attacker. */
const VERDICTS: Record<CombatResult, string> = {
  DE: 'won',
  DR: 'won',
  EX: 'exchange',
  AR: 'failed',
  AE: 'failed',
};

export function battleTag(battle: Omit<DrawnBattle, 'attackers' | 'defenders'>): Sprite {
  const text = `${battle.number}: ${battle.odds}${battle.hasPoorOdds ? ' poor' : ''}`;
  if (battle.isCurrent) return tagSprite(text, PALETTE.gold, PALETTE.ink, 11);
  return battle.hasPoorOdds
    ? tagSprite(text, PALETTE.red, PALETTE.white)
    : tagSprite(text, PALETTE.white, PALETTE.ink);
}

export function siteTag({ number, attacker, result }: Omit<BattleSite, 'square'>): Sprite {
  const text = `${number}: ${VERDICTS[result]}`;
  return attacker === 'blue'
    ? tagSprite(text, PALETTE.blue, PALETTE.white)
    : tagSprite(text, PALETTE.paper, PALETTE.redDark);
}

type Tag = readonly [label: Sprite, square: Square];

/** A preview that has battles to come leaves the past ones without tags. */
function taggedSites({ sites = [], battles = [], isPreview }: MapContent): readonly BattleSite[] {
  if (isPreview && battles.length > 0) return [];
  const latest = sites.at(-1)?.attacker;
  return sites.length > MOST_OF_TWO_TURNS ? sites.filter(({ attacker }) => attacker === latest) : sites;
}

/** The most important come first. */
function tagsOf(viewport: Viewport, content: MapContent): Tag[] {
  const isLarge = viewport.size >= SMALLEST_WITH_TAGS;
  const rankOf = ({ isCurrent, hasPoorOdds }: DrawnBattle): number => (isCurrent ? 2 : hasPoorOdds ? 1 : 0);
  const battles = (content.battles ?? [])
    .filter(({ isCurrent }) => isLarge || isCurrent)
    .sort((one, other) => rankOf(other) - rankOf(one))
    .map((battle): Tag => {
      const seen = battle.defenders.find((square) => isInside(viewport, square));
      return [battleTag(battle), seen ?? battle.defenders[0] ?? 0];
    });
  return [
    ...battles,
    ...(isLarge ? taggedSites(content) : []).map((site): Tag => [siteTag(site), site.square]),
  ];
}

export function tagBattles(placer: LabelPlacer, viewport: Viewport, content: MapContent): void {
  for (const [label, square] of tagsOf(viewport, content))
    if (isInside(viewport, square)) placer.tag(label, boxOf(viewport, areaAround([square])));
}

/** Points from the edge of the picture to the named cities and the battles that lie beyond it. */
export function pointOutOfView(placer: LabelPlacer, viewport: Viewport, content: MapContent): void {
  const cities = koreaMap()
    .cities.filter(({ index }) => content.named?.includes(index))
    .filter(({ squares }) => !squares.some((square) => isInside(viewport, square)))
    .map(({ name, centre }): Tag => [tagSprite(name, PALETTE.paper, PALETTE.ink), centre]);
  const battles = tagsOf(viewport, content).filter(([, square]) => !isInside(viewport, square));
  const { x, y, width, height } = grown(viewport.box, -INSET);
  // The last is the latest result, which the text tells of.
  const chosen = [...battles.slice(0, -1).slice(0, MOST_SIGNPOSTS - 1), ...battles.slice(-1)];
  for (const [label, square] of [...cities.slice(0, MOST_SIGNPOSTS), ...chosen]) {
    const to = spotOf(viewport, square);
    const edge = { x: clamp(to.x, x, x + width), y: clamp(to.y, y, y + height) };
    const isLevel = edge.y !== to.y;
    const spots = SLIDES.map((by) => (isLevel ? { ...edge, x: edge.x + by } : { ...edge, y: edge.y + by }));
    placer.signpost(label, arrowhead(edge, to, PALETTE.ink, ARROW_LENGTH), spots);
  }
}
