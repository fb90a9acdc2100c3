import { allPlatoons, type Battle, D6, D10, marksOf, planFor, tell } from './battle.js';
import { strengthOf, wearsHma } from './roster.js';
import type { Fielded, Section } from './state.js';

const ONE_HIT = 6;
const TWO_HITS = 10;
const GOOD_SAVE = 4;

/** Rule 6.4. */
export function hitsFor(natural: number, modifier: number): number {
  if (natural === 1) return 0;
  if (natural + modifier >= TWO_HITS) return 2;
  return natural + modifier >= ONE_HIT || natural === D10 ? 1 : 0;
}

/** Rule 6.5: the least roll of a d6 that saves a hit, or null if none does. */
export function saveFor(target: 'tank' | 'hma' | 'unarmoured', isHeavy: boolean): number | null {
  if (target === 'unarmoured') return null;
  return target === 'hma' && isHeavy ? D6 : GOOD_SAVE;
}

export function unsaved(battle: Battle, target: Section, hits: number, isHeavy: boolean): number {
  const armour = wearsHma(planFor(battle, target), target.kind) ? 'hma' : 'unarmoured';
  const save = saveFor(target.kind === 'tank' ? 'tank' : armour, isHeavy);
  if (save === null) return hits;
  let left = hits;
  for (let hit = 0; hit < hits; hit++) if (battle.roll(D6) >= save) left--;
  return left;
}

/** The enemy learns of it only through the platoons that have the section spotted. */
export function removeStands(battle: Battle, section: Fielded, stands: number, isSurrender = false): void {
  const { side, id, hex, kind } = section;
  const marks = marksOf(battle, section);
  marks.hasLostStand = true;
  section.stands = section.stands.slice(stands);
  const isLast = section.stands.length === 0;
  tell(
    battle,
    { type: 'loss', side, hex, section: id, kind, stands, isLast, isSurrender },
    { friends: allPlatoons(battle, side), enemies: marks.seenBy },
  );
  if (isLast) Object.assign(section, { hex: null, hits: 0 });
}

/** Rules 1.3 and 6.5. */
export function wound(battle: Battle, section: Fielded, hits: number): void {
  const strength = strengthOf(planFor(battle, section), section.kind);
  const total = section.hits + hits;
  const lost = Math.min(section.stands.length, Math.floor(total / strength));
  section.hits = total % strength;
  if (lost > 0) removeStands(battle, section, lost);
}

/** Hits from above, which only the victim counts. */
export function strike(battle: Battle, section: Fielded, hits: number): void {
  const { side, id, hex, platoon } = section;
  marksOf(battle, section).isStruck = true;
  tell(battle, { type: 'struck', side, section: id, hex, hits }, { friends: [platoon] });
  wound(battle, section, hits);
}
