import type { Strike } from '../events.js';
import { strengthOf, wearsHma } from '../forces.js';
import type { Section, SectionOnMap } from '../state.js';
import {
  D6,
  D10,
  planOfSection,
  platoonIdsOf,
  recordEvent,
  type TurnState,
  turnStatusOf,
} from './turn-state.js';

const ONE_HIT = 6;
const TWO_HITS = 10;
const GOOD_SAVE = 4;

/** Applies rule 6.4. */
export function hitsOfRoll(natural: number, modifier: number): number {
  if (natural === 1) return 0;
  if (natural + modifier >= TWO_HITS) return 2;
  return natural + modifier >= ONE_HIT || natural === D10 ? 1 : 0;
}

/** Gives the least roll of a d6 that saves a hit, or null if none does (rule 6.5). */
export function saveRollOf(target: 'tank' | 'hma' | 'unarmoured', isHeavy: boolean): number | null {
  if (target === 'unarmoured') return null;
  return target === 'hma' && isHeavy ? D6 : GOOD_SAVE;
}

export function rollUnsavedHits(
  turnState: TurnState,
  target: Section,
  hits: number,
  isHeavy: boolean,
): number {
  const armour = wearsHma(planOfSection(turnState, target), target.kind) ? 'hma' : 'unarmoured';
  const save = saveRollOf(target.kind === 'tank' ? 'tank' : armour, isHeavy);
  if (save === null) return hits;
  let left = hits;
  for (let hit = 0; hit < hits; hit++) if (turnState.roll(D6) >= save) left--;
  return left;
}

/** The enemy learns of it only through the platoons that have the section spotted. */
export function removeStands(
  turnState: TurnState,
  section: SectionOnMap,
  stands: number,
  isSurrender = false,
): void {
  const { side, id, hex, kind } = section;
  const status = turnStatusOf(turnState, section);
  status.hasLostStand = true;
  section.stands = section.stands.slice(stands);
  const isLast = section.stands.length === 0;
  recordEvent(
    turnState,
    { type: 'loss', side, hex, section: id, kind, stands, isLast, isSurrender },
    { friends: platoonIdsOf(turnState, side), enemies: status.seenBy },
  );
  if (isLast) Object.assign(section, { hex: null, hits: 0 });
}

/** Applies rules 1.3 and 6.5. */
export function applyHits(turnState: TurnState, section: SectionOnMap, hits: number): void {
  const strength = strengthOf(planOfSection(turnState, section), section.kind);
  const total = section.hits + hits;
  const lost = Math.min(section.stands.length, Math.floor(total / strength));
  section.hits = total % strength;
  if (lost > 0) removeStands(turnState, section, lost);
}

/** Only the target's side learns how many hits a bombardment, an air strike or air defence made. */
export function applyStrikeHits(turnState: TurnState, section: SectionOnMap, hits: number, by: Strike): void {
  const { side, id, hex, platoon } = section;
  turnStatusOf(turnState, section).isStruck = true;
  recordEvent(turnState, { type: 'struck', side, section: id, hex, hits, by }, { friends: [platoon] });
  applyHits(turnState, section, hits);
}
