import { distance, type Hex } from '../../hexes/hex.js';
import { type Battle, D10, enemiesOf } from './battle.js';
import type { Aircraft } from './scenario.js';
import { type Side, WEAPONS } from './troops.js';

export const AIR_DEFENCE_RANGE = 3;
const TO_HIT: Record<Aircraft['speed'], number> = { Fast: 9, Slow: 8, 'Very Slow': 6 };

/** Rule 10.6: the hits on a side's craft over a hex. The shots cost no ammunition and give nobody away. */
export function airDefence(battle: Battle, side: Side, hex: Hex, { speed, isAgile }: Aircraft): number {
  const toHit = TO_HIT[speed] + (isAgile ? 1 : 0);
  let hits = 0;
  for (const section of enemiesOf(battle, side)) {
    if (distance(section.hex, hex) > AIR_DEFENCE_RANGE) continue;
    const loaded = section.stands.flatMap(({ weapon, ammunition }) =>
      weapon && ammunition !== 'out' ? WEAPONS[weapon] : [],
    );
    for (const { isHeavy } of loaded) if (isHeavy && battle.roll(D10) >= toHit) hits++;
    if (speed !== 'Fast' && loaded.some(({ isHeavy }) => !isHeavy) && battle.roll(D10) === D10) hits++;
  }
  return hits;
}
