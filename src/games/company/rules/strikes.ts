import { gridOf } from '../../../kit/hex/grid.js';
import { distance, type Hex } from '../../../kit/hex/hex.js';
import { airDefence } from './air.js';
import { allPlatoons, type Battle, D6, D10, enemiesOf, everyone, tell } from './battle.js';
import { hitsFor, strike, unsaved } from './casualties.js';
import { readyAircraft } from './command.js';
import { coverAt, sightFrom } from './ground.js';
import { fielded, isDugIn } from './roster.js';
import type { Fielded, Force } from './state.js';

const DRIFTS_UP_TO = 3;
export const AIR_STRIKE = { dice: 4, bonus: 1 };
const HITS_TO_DESTROY = 2;

function pound(battle: Battle, target: Fielded, dice: number, bonus: number): void {
  const modifier = bonus + coverAt(battle.field, target.hex, isDugIn(target));
  let hits = 0;
  for (let die = 0; die < dice; die++) hits += hitsFor(battle.roll(D10), modifier);
  strike(battle, target, unsaved(battle, target, hits, true));
}

/** The dice that a bombardment rolls for each stand in a hex. */
export function shellDice(fellOn: Hex, hex: Hex): number {
  return Math.max(0, 2 - distance(fellOn, hex));
}

/** Rule 10.4. */
function bombard(battle: Battle, force: Force, aimedAt: Hex): void {
  const { side } = force;
  const isObserved = fielded(force).some(({ hex }) => sightFrom(battle.field, hex).has(aimedAt));
  const around = gridOf(battle.field).neighbours(aimedAt);
  const drifts = !isObserved && battle.roll(D6) <= DRIFTS_UP_TO;
  const hex = (drifts && around[battle.roll(around.length) - 1]) || aimedAt;
  tell(
    battle,
    { type: 'bombardment', side, hex, aimedAt },
    { friends: allPlatoons(battle, side), isPublic: true },
  );
  for (const section of everyone(battle)) {
    const dicePerStand = shellDice(hex, section.hex);
    if (dicePerStand > 0) pound(battle, section, dicePerStand * section.stands.length, 0);
  }
}

/** Rules 10.5 and 10.6. */
function airStrike(battle: Battle, force: Force, hex: Hex): void {
  const { side } = force;
  const index = readyAircraft(force, battle.turn);
  const aircraft = battle.scenario.forces[side].aircraft[index];
  if (!aircraft) return;
  const hits = airDefence(battle, side, hex, aircraft);
  const isLost = hits >= HITS_TO_DESTROY;
  force.aircraft = force.aircraft.with(index, isLost ? null : battle.turn + (aircraft.canLoiter ? 1 : 2));
  const failure = isLost ? 'shot down' : 'driven off';
  tell(battle, { type: 'air', side, hex, outcome: hits > 0 ? failure : 'struck' }, { isPublic: true });
  const target = enemiesOf(battle, side).find((enemy) => enemy.hex === hex);
  if (target && hits === 0) pound(battle, target, AIR_STRIKE.dice, AIR_STRIKE.bonus);
}

/** Last turn's bombardment lands, this turn's is sent, and the aircraft goes in. */
export function callStrikes(battle: Battle, force: Force): void {
  const { calls } = force.draft;
  if (force.incoming) bombard(battle, force, force.incoming);
  force.incoming = calls.bombard;
  if (calls.bombard) force.bombardments--;
  if (calls.air) airStrike(battle, force, calls.air);
}
