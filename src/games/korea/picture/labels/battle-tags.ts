import { PALETTE } from '../../../../kit/render/palette.js';
import type { Sprite } from '../../../../kit/render/sprites.js';
import { tagSprite } from '../../../../kit/render/tag.js';
import type { CombatResult } from '../../rules/battles/combat.js';
import type { Square } from '../../rules/map.js';
import { isInside } from '../../rules/theatre.js';
import type { BattleSite, DrawnBattle, MapContent } from '../content.js';
import { areaAround, boxOf, type Viewport } from '../viewport.js';
import type { LabelPlacer } from './placer.js';

/** Tags on smaller squares would hide the front, so only the selected battle has one. */
const SMALLEST_WITH_TAGS = 10;
/** With more battles than this, only the latest turn's are tagged. */
const MOST_OF_TWO_TURNS = 6;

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

export type Tag = readonly [label: Sprite, square: Square];

/** A preview that has battles to come leaves the past ones without tags. */
function taggedSites({ sites = [], battles = [], isPreview }: MapContent): readonly BattleSite[] {
  if (isPreview && battles.length > 0) return [];
  const latest = sites.at(-1)?.attacker;
  return sites.length > MOST_OF_TWO_TURNS ? sites.filter(({ attacker }) => attacker === latest) : sites;
}

/** The most important come first. */
export function tagsOf(viewport: Viewport, content: MapContent): Tag[] {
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
