import { distance, type Hex, inBoardOrder } from '../../../../kit/hex/hex.js';
import { groupedBy } from '../../../../lib/lists.js';
import { leastBy, sumOf } from '../../../../lib/numbers.js';
import type { AssaultHits } from '../events.js';
import { isOnMap, isShaken, sectionsOnMap } from '../forces.js';
import { isInTheWay } from '../map/marches.js';
import { canEnter, SECTIONS_TO_A_HEX } from '../map/terrain.js';
import type { SectionOnMap } from '../state.js';
import { type Side, WEAPONS } from '../troops.js';
import { applyShots, rollVolley, type Shot } from './fire.js';
import { retreat, shake, sortLargestFirst, testSection } from './morale.js';
import { enemiesOf, moveTo, platoonsAmong, recordEvent, type TurnState, turnStatusOf } from './turn-state.js';

/** Finds the hex that a section would assault (rule 7.1). */
function findAssaultHex(turnState: TurnState, section: SectionOnMap): Hex | null {
  const { march } = turnStatusOf(turnState, section);
  if (march?.verb !== 'seize' || section.kind === 'truck' || isShaken(section)) return null;
  const held = enemiesOf(turnState, section.side)
    .map(({ hex }) => hex)
    .filter((hex) => isInTheWay(march, section.hex, hex) && canEnter(turnState.field, section.kind, hex));
  return leastBy(held.sort(inBoardOrder), (hex) => [
    Number(hex !== march.missionHex),
    distance(hex, march.goal),
  ]);
}

/** The stands share out the enemy sections between them. Heavy weapons take the tanks. */
function rollMeleeShots(
  turnState: TurnState,
  firers: readonly SectionOnMap[],
  targets: readonly SectionOnMap[],
): Shot[] {
  const tanks = targets.filter(({ kind }) => kind === 'tank');
  let fired = 0;
  return firers.flatMap((firer) =>
    rollVolley(turnState, firer, true, (weapon) => {
      const choice = WEAPONS[weapon].isHeavy && tanks.length > 0 ? tanks : targets;
      return choice[fired++ % choice.length] ?? null;
    }),
  );
}

/** Both sides fire at the same moment (rule 7.2). */
function fightMelee(
  turnState: TurnState,
  attackers: readonly SectionOnMap[],
  defenders: readonly SectionOnMap[],
): AssaultHits {
  const [dealt, taken] = [
    rollMeleeShots(turnState, attackers, defenders),
    rollMeleeShots(turnState, defenders, attackers),
  ];
  const total = (shots: readonly Shot[]): number => sumOf(shots, ({ hits }) => hits);
  applyShots(turnState, [...dealt, ...taken]);
  return { dealt: total(dealt), taken: total(taken) };
}

function resolveAssault(turnState: TurnState, side: Side, hex: Hex, group: readonly SectionOnMap[]): void {
  for (const section of sortLargestFirst(group)) testSection(turnState, section, 'assaults');
  const attackers = group.filter((section) => isOnMap(section) && !isShaken(section));
  if (attackers.length === 0) return;
  const defenders = (): SectionOnMap[] => enemiesOf(turnState, side).filter((enemy) => enemy.hex === hex);
  const from = [...new Set(attackers.map((section) => section.hex))].sort(inBoardOrder);
  const audience = { friends: platoonsAmong(attackers), enemies: platoonsAmong(defenders()), isPublic: true };
  for (const section of sortLargestFirst(defenders())) testSection(turnState, section, 'assaulted');

  const hits = defenders().length > 0 ? fightMelee(turnState, attackers, defenders()) : null;
  const dealtMoreHits = hits !== null && hits.dealt > hits.taken;
  const survivors = attackers.filter(isOnMap);
  const isWon = survivors.length > 0 && (dealtMoreHits || defenders().length === 0);
  recordEvent(turnState, { type: 'assault', side, hex, from, hits, isWon }, audience);
  if (!isWon) {
    for (const section of survivors) shake(turnState, section, 'repulsed');
    return;
  }
  for (const section of defenders()) {
    shake(turnState, section, 'beaten');
    retreat(turnState, section);
  }
  for (const section of survivors.slice(0, SECTIONS_TO_A_HEX)) moveTo(turnState, section, hex);
}

/** Each of a side's sections attacks once at most. Attacks on one hex combine. */
export function resolveAssaults(turnState: TurnState, side: Side): void {
  const groups = groupedBy(sectionsOnMap(turnState.forces[side]), (section) =>
    findAssaultHex(turnState, section),
  );
  for (const [hex, group] of groups) resolveAssault(turnState, side, hex, group);
}
