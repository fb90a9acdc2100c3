import { gridOf } from '../../../../kit/hex/grid.js';
import { distance, type Hex } from '../../../../kit/hex/hex.js';
import type { Strike } from '../events.js';
import { isDugIn, sectionsOnMap } from '../forces.js';
import { coverAt, sightFrom } from '../map/terrain.js';
import { findReadyAircraft } from '../planning/current-orders.js';
import type { Force, SectionOnMap } from '../state.js';
import { rollAirDefence } from './air-defence.js';
import { applyStrikeHits, hitsOfRoll, rollUnsavedHits } from './casualties.js';
import { allSections, D6, D10, enemiesOf, platoonIdsOf, recordEvent, type TurnState } from './turn-state.js';

const DRIFTS_UP_TO = 3;
export const AIR_STRIKE = { dice: 4, bonus: 1 };
const HITS_TO_DESTROY = 2;

function rollStrike(turnState: TurnState, target: SectionOnMap, dice: number, by: Strike): void {
  const bonus = by === 'air strike' ? AIR_STRIKE.bonus : 0;
  const modifier = bonus + coverAt(turnState.field, target.hex, isDugIn(target));
  let hits = 0;
  for (let die = 0; die < dice; die++) hits += hitsOfRoll(turnState.roll(D10), modifier);
  applyStrikeHits(turnState, target, rollUnsavedHits(turnState, target, hits, true), by);
}

/** Counts the dice that a bombardment rolls for each stand in a hex. */
export function countShellDice(fellOn: Hex, hex: Hex): number {
  return Math.max(0, 2 - distance(fellOn, hex));
}

/** Applies rule 10.4. */
function resolveBombardment(turnState: TurnState, force: Force, aimedAt: Hex): void {
  const { side } = force;
  const isObserved = sectionsOnMap(force).some(({ hex }) => sightFrom(turnState.field, hex).has(aimedAt));
  const around = gridOf(turnState.field).neighbours(aimedAt);
  const drifts = !isObserved && turnState.roll(D6) <= DRIFTS_UP_TO;
  const hex = (drifts && around[turnState.roll(around.length) - 1]) || aimedAt;
  recordEvent(
    turnState,
    { type: 'bombardment', side, hex, aimedAt },
    { friends: platoonIdsOf(turnState, side), isPublic: true },
  );
  for (const section of allSections(turnState)) {
    const dicePerStand = countShellDice(hex, section.hex);
    if (dicePerStand > 0) rollStrike(turnState, section, dicePerStand * section.stands.length, 'bombardment');
  }
}

/** Applies rules 10.5 and 10.6. */
function resolveAirStrike(turnState: TurnState, force: Force, hex: Hex): void {
  const { side } = force;
  const index = findReadyAircraft(force, turnState.turn);
  const aircraft = turnState.scenario.forces[side].aircraft[index];
  if (!aircraft) return;
  const hits = rollAirDefence(turnState, side, hex, aircraft);
  const isLost = hits >= HITS_TO_DESTROY;
  force.aircraft = force.aircraft.with(index, isLost ? null : turnState.turn + (aircraft.canLoiter ? 1 : 2));
  const failure = isLost ? 'shot down' : 'driven off';
  recordEvent(
    turnState,
    { type: 'air', side, hex, outcome: hits > 0 ? failure : 'struck' },
    { isPublic: true },
  );
  const target = enemiesOf(turnState, side).find((enemy) => enemy.hex === hex);
  if (target && hits === 0) rollStrike(turnState, target, AIR_STRIKE.dice, 'air strike');
}

/** Last turn's bombardment lands, this turn's is sent, and the aircraft goes in. */
export function resolveStrikes(turnState: TurnState, force: Force): void {
  const { calls } = force.draft;
  if (force.incoming) resolveBombardment(turnState, force, force.incoming);
  force.incoming = calls.bombard;
  if (calls.bombard) force.bombardments--;
  if (calls.air) resolveAirStrike(turnState, force, calls.air);
}
