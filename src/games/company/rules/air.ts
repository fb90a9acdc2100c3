import { distance, type Hex } from '../../../kit/hex/hex.js';
import { type Battle, D10, enemiesOf } from './battle.js';
import type { Aircraft } from './scenario.js';
import { type Side, WEAPONS } from './troops.js';

export const AIR_DEFENCE_RANGE = 3;
const TO_HIT: Record<Aircraft['speed'], number> = { Fast: 9, Slow: 8, 'Very Slow': 6 };

/** Rule 10.6: the least roll with which a heavy weapon hits a craft, and a section's rifles if they can. */
export function rollsToHit({ speed, isAgile }: Aircraft): { heavy: number; rifles: number | null } {
  return { heavy: TO_HIT[speed] + (isAgile ? 1 : 0), rifles: speed === 'Fast' ? null : D10 };
}

/** Rule 10.6: the hits on a side's craft over a hex. The shots cost no ammunition and give nobody away. */
export function airDefence(battle: Battle, side: Side, hex: Hex, craft: Aircraft): number {
  const { heavy, rifles } = rollsToHit(craft);
  let hits = 0;
  for (const section of enemiesOf(battle, side)) {
    if (distance(section.hex, hex) > AIR_DEFENCE_RANGE) continue;
    const loaded = section.stands.flatMap(({ weapon, ammunition }) =>
      weapon && ammunition !== 'out' ? WEAPONS[weapon] : [],
    );
    for (const { isHeavy } of loaded) if (isHeavy && battle.roll(D10) >= heavy) hits++;
    if (rifles && loaded.some(({ isHeavy }) => !isHeavy) && battle.roll(D10) >= rifles) hits++;
  }
  return hits;
}
