import { distance, type Hex, inBoardOrder } from '../../../kit/hex/hex.js';
import { clamp, sumOf } from '../../../lib/numbers.js';
import { factorOf, fireModifiers, isEnfiladed, mayFire, targetOf } from './aim.js';
import { type Battle, leadersAt, type Piece, strongest, troopsOf, unitsAt } from './board.js';
import type { Fire, FireWorking } from './events.js';
import { EVERYONE, partyOf, tell, tellFate } from './journal.js';
import { bleed, release, remove, riskLeaders } from './losses.js';
import { checkMorale, type Shocks, shockOf, tire } from './morale.js';
import type { FireResult } from './scenario.js';
import { enemyOf, type Side } from './sides.js';
import { gunsOf, isTroops } from './units.js';

export const FIRE_DIE = 36;
export const MODIFIER_WEIGHT = 3;
/** On a natural roll up to this, ammunition drops a step. */
const WASTEFUL_ROLL = 2;

interface Volleys {
  readonly battle: Battle;
  readonly phase: Fire['phase'];
  readonly shocks: Shocks;
}

function spendAmmunition(battle: Battle, firer: Piece, roll: number): void {
  if (firer.kind === 'artillery' && !firer.isIsolated) battle.pools[firer.side] -= 1;
  else if (roll <= WASTEFUL_ROLL) {
    const left = firer.ammunition === 'full' ? 'low' : 'out';
    firer.ammunition = left;
    tellFate(battle, firer, left);
  }
}

function destroy({ battle, shocks }: Volleys, target: Piece): void {
  remove(battle, target, 'destroyed');
  const others = unitsAt(battle, target.hex).filter(isTroops);
  const witness = others[others.length > 1 ? battle.roll('fight', others.length) - 1 : 0];
  if (!witness) return;
  tire(shocks, witness, 1);
  shockOf(shocks, witness).mustCheck = true;
}

function hit(volleys: Volleys, firer: Piece, target: Piece, result: FireResult): void {
  const { battle, shocks } = volleys;
  const shock = shockOf(shocks, target);
  target.foughtOn = battle.turn;
  shock.isEnfiladed ||= isEnfiladed(target, firer.hex);
  release(battle, target);
  if (result !== 0) tire(shocks, target, 1);
  if (result === 0 || result === 'F') return;
  shock.lost += result;
  if (fallsOnCrew(firer, target)) target.crewLost += result;
  else bleed(battle, target, result);
  if (target.strength === 0) destroy(volleys, target);
  else if (target.kind === 'artillery' && target.crewLost >= gunsOf(target)) {
    target.isUncrewed = true;
    tellFate(battle, target, 'uncrewed');
  }
}

function fallsOnCrew(firer: Piece, target: Piece): boolean {
  return target.kind === 'artillery' && firer.kind !== 'artillery';
}

function shoot(volleys: Volleys, firer: Piece, hex: Hex): void {
  const { battle, phase } = volleys;
  const side = enemyOf(firer.side);
  const target = strongest(unitsAt(battle, hex).filter(isTroops));
  const mark = target ?? leadersAt(battle, hex, side)[0];
  if (!mark || !firer.weapon) return;
  const range = distance(firer.hex, hex);
  const modifiers = fireModifiers(battle, firer, hex, target);
  const roll = battle.roll('fight', FIRE_DIE);
  const modifiedRoll = clamp(roll + MODIFIER_WEIGHT * sumOf(modifiers, ({ value }) => value), 1, FIRE_DIE);
  const working: FireWorking = {
    ...factorOf(battle, firer, range),
    weapon: firer.weapon,
    range,
    modifiers,
    roll,
    modifiedRoll,
  };
  const result = battle.tables.fire(working.factor, modifiedRoll);
  const struck = result === 'F' ? 0 : result;
  const loss = target && !fallsOnCrew(firer, target) ? Math.min(struck, target.strength) : 0;
  tell(
    battle,
    { type: 'fire', phase, firer: partyOf(firer), target: partyOf(mark), result, loss, working },
    EVERYONE,
  );
  firer.foughtOn = battle.turn;
  spendAmmunition(battle, firer, roll);
  if (target) hit(volleys, firer, target, result);
  if (struck > 0) riskLeaders(battle, hex, side);
}

/**
 * Everyone of a side who can fire does, in board order, since the order of battle would tell who is who.
 * Gives the hexes that were emptied of troops.
 */
export function firePhase(battle: Battle, side: Side, phase: Fire['phase']): Hex[] {
  const volleys: Volleys = { battle, phase, shocks: new Map() };
  const troopHexes = new Set(battle.units.filter(isTroops).map(({ hex }) => hex));
  const emptied: Hex[] = [];
  for (const firer of troopsOf(battle, side).sort((one, other) => inBoardOrder(one.hex, other.hex))) {
    const hex = mayFire(battle, firer, phase) ? targetOf(battle, firer, troopHexes) : undefined;
    if (hex === undefined) continue;
    shoot(volleys, firer, hex);
    if (!unitsAt(battle, hex).some(isTroops) && troopHexes.delete(hex)) emptied.push(hex);
  }
  checkMorale(battle, volleys.shocks, phase === 'offensive');
  return emptied;
}
