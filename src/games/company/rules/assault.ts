import { distance, type Hex, inBoardOrder } from '../../../kit/hex/hex.js';
import { groupedBy } from '../../../lib/lists.js';
import { leastBy, sumOf } from '../../../lib/numbers.js';
import { type Battle, enemiesOf, marksOf, moveTo, platoonsAmong, tell } from './battle.js';
import { isInTheWay } from './courses.js';
import type { Exchange } from './events.js';
import { type Shot, takeFire, volley } from './fire.js';
import { canEnter, SECTIONS_TO_A_HEX } from './ground.js';
import { largestFirst, retreat, shake, testSection } from './morale.js';
import { fielded, isFielded, isShaken } from './roster.js';
import type { Fielded } from './state.js';
import { type Side, WEAPONS } from './troops.js';

/** Rule 7.1: the hex that a section would attack. */
function objectOf(battle: Battle, section: Fielded): Hex | null {
  const { march } = marksOf(battle, section);
  if (march?.verb !== 'seize' || section.kind === 'truck' || isShaken(section)) return null;
  const held = enemiesOf(battle, section.side)
    .map(({ hex }) => hex)
    .filter((hex) => isInTheWay(march, section.hex, hex) && canEnter(battle.field, section.kind, hex));
  return leastBy(held.sort(inBoardOrder), (hex) => [Number(hex !== march.aim), distance(hex, march.goal)]);
}

/** The stands share out the enemy sections between them. Heavy weapons take the tanks. */
function meleeShots(battle: Battle, firers: readonly Fielded[], targets: readonly Fielded[]): Shot[] {
  const tanks = targets.filter(({ kind }) => kind === 'tank');
  let fired = 0;
  return firers.flatMap((firer) =>
    volley(battle, firer, true, (weapon) => {
      const choice = WEAPONS[weapon].isHeavy && tanks.length > 0 ? tanks : targets;
      return choice[fired++ % choice.length] ?? null;
    }),
  );
}

/** Rule 7.2: the hits that the attackers inflicted, and those that they took. */
function melee(battle: Battle, attackers: readonly Fielded[], defenders: readonly Fielded[]): Exchange {
  const [dealt, taken] = [meleeShots(battle, attackers, defenders), meleeShots(battle, defenders, attackers)];
  const total = (shots: readonly Shot[]): number => sumOf(shots, ({ hits }) => hits);
  takeFire(battle, [...dealt, ...taken]);
  return { dealt: total(dealt), taken: total(taken) };
}

function assault(battle: Battle, side: Side, hex: Hex, party: readonly Fielded[]): void {
  for (const section of largestFirst(party)) testSection(battle, section, 'assaults');
  const attackers = party.filter((section) => isFielded(section) && !isShaken(section));
  if (attackers.length === 0) return;
  const holding = (): Fielded[] => enemiesOf(battle, side).filter((enemy) => enemy.hex === hex);
  const from = [...new Set(attackers.map((section) => section.hex))].sort(inBoardOrder);
  const audience = { friends: platoonsAmong(attackers), enemies: platoonsAmong(holding()), isPublic: true };
  for (const section of largestFirst(holding())) testSection(battle, section, 'assaulted');

  const hits = holding().length > 0 ? melee(battle, attackers, holding()) : null;
  const hasTheBetter = hits !== null && hits.dealt > hits.taken;
  const survivors = attackers.filter(isFielded);
  const isWon = survivors.length > 0 && (hasTheBetter || holding().length === 0);
  tell(battle, { type: 'assault', side, hex, from, hits, isWon }, audience);
  if (!isWon) {
    for (const section of survivors) shake(battle, section);
    return;
  }
  for (const section of holding()) {
    shake(battle, section);
    retreat(battle, section);
  }
  for (const section of survivors.slice(0, SECTIONS_TO_A_HEX)) moveTo(battle, section, hex);
}

/** Each of a side's sections attacks once at most. Attacks on one hex combine. */
export function makeAssaults(battle: Battle, side: Side): void {
  const parties = groupedBy(fielded(battle.forces[side]), (section) => objectOf(battle, section));
  for (const [hex, party] of parties) assault(battle, side, hex, party);
}
