import { distance, type Hex } from '../../../../kit/hex/hex.js';
import type { Aircraft } from '../scenario.js';
import { type Side, WEAPONS } from '../troops.js';
import { D10, enemiesOf, type TurnState } from './turn-state.js';

export const AIR_DEFENCE_RANGE = 3;
const TO_HIT: Record<Aircraft['speed'], number> = { Fast: 9, Slow: 8, 'Very Slow': 6 };

/** Gives the least roll that hits a craft. Rifles cannot hit a Fast one (rule 10.6). */
export function rollsToHit({ speed, isAgile }: Aircraft): { heavy: number; rifles: number | null } {
  return { heavy: TO_HIT[speed] + (isAgile ? 1 : 0), rifles: speed === 'Fast' ? null : D10 };
}

/** Returns the hits on a side's craft over a hex. The shots cost no ammunition and reveal nobody (rule 10.6). */
export function rollAirDefence(turnState: TurnState, side: Side, hex: Hex, craft: Aircraft): number {
  const { heavy, rifles } = rollsToHit(craft);
  let hits = 0;
  for (const section of enemiesOf(turnState, side)) {
    if (distance(section.hex, hex) > AIR_DEFENCE_RANGE) continue;
    const loaded = section.stands.flatMap(({ weapon, ammunition }) =>
      weapon && ammunition !== 'out' ? WEAPONS[weapon] : [],
    );
    for (const { isHeavy } of loaded) if (isHeavy && turnState.roll(D10) >= heavy) hits++;
    if (rifles && loaded.some(({ isHeavy }) => !isHeavy) && turnState.roll(D10) >= rifles) hits++;
  }
  return hits;
}
