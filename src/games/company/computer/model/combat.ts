import { SECTIONS_TO_A_HEX } from '../../rules/map/terrain.js';
import { WEAPONS } from '../../rules/troops.js';
import { MOVING_FIRER_MODIFIER, rangeAndTrainingModifier } from '../../rules/turn/fire.js';
import { CLOSE_RANGE } from '../../rules/turn/spotting.js';
import { D10 } from '../../rules/turn/turn-state.js';
import { meanHitsOf } from '../odds.js';
import { type Battle, coverOf, DRAWS, draw, moveTo, type Team, type Unit } from './battle.js';
import { costOf, OUT_OF_SIGHT, rangeTo, type Tile } from './board.js';
import { CAUSE_BITS, driveBack, takeHits, testUnit } from './morale.js';
import { findObstacle } from './movement.js';

const TRAVELLING_TARGET_MODIFIER = 2;
/** A turn's hits on a unit are their mean, give or take this share. */
const LUCK = 0.8;
const MELEE_SPREAD = 1.5;

function modifierOf({ turn }: Battle, firer: Unit, target: Unit, range: number): number {
  const { plan, isTank } = target.group;
  return (
    rangeAndTrainingModifier(firer.group.plan.grade, plan.grade, isTank ? 'tank' : 'infantry', range) +
    (target.verb === 'travel' ? TRAVELLING_TARGET_MODIFIER : 0) -
    Number(firer.shakenUntil >= turn) +
    firer.supply
  );
}

function heavyWeaponOf({ group }: Unit): (typeof WEAPONS)['gun' | 'support'] {
  return group.isTank ? WEAPONS.gun : WEAPONS.support;
}

function isHidden({ turn }: Battle, unit: Unit, foe: Team): boolean {
  if (unit.group.isTank || unit.exposedUntil >= turn || coverOf(unit) === 0) return false;
  for (const { tile } of foe.units) if (rangeTo(unit.tile, tile) <= CLOSE_RANGE) return false;
  return true;
}

function shoot(battle: Battle, firer: Unit, target: Unit, isHeavy: boolean): void {
  const range = rangeTo(firer.tile, target.tile);
  const modifier =
    modifierOf(battle, firer, target, range) + coverOf(target) + (firer.hasMoved ? MOVING_FIRER_MODIFIER : 0);
  if (isHeavy) {
    const { dice, bonus } = heavyWeaponOf(firer);
    target.pendingHits += dice * meanHitsOf(modifier + bonus) * target.group.heavyShare;
  } else {
    const others = firer.stands - Number(firer.hasHeavy) - 1;
    const hits = meanHitsOf(modifier + Number(firer.group.lead === firer)) + others * meanHitsOf(modifier);
    target.pendingHits += hits * target.group.rifleShare;
  }
  target.firedOnFrom = Math.min(target.firedOnFrom, range);
  firer.exposedUntil = battle.turn + 1;
}

export function listSpotted(battle: Battle, team: Team, foe: Team): Unit[] {
  return team.units.filter((unit) => !isHidden(battle, unit, foe));
}

/** Follows rule 6.2. The hits wait for `applyHits`. */
export function fire(battle: Battle, { units }: Team, spotted: readonly Unit[]): void {
  for (const firer of units) {
    const { verb, group, hasHeavy, tile } = firer;
    if (verb === 'travel' || verb === 'withdraw') continue;
    const aim = battle.turn === battle.start.turn ? group.intent.target : null;
    const rifleReach = group.isAmbush ? CLOSE_RANGE : WEAPONS.rifle.range;
    const reach = hasHeavy && !group.isAmbush ? heavyWeaponOf(firer).range : rifleReach;
    let rifleTarget: Unit | null = null;
    let heavyTarget: Unit | null = null;
    let rifleRank = OUT_OF_SIGHT;
    let heavyRank = OUT_OF_SIGHT;
    for (const target of spotted) {
      const range = rangeTo(tile, target.tile);
      if (range > reach) continue;
      const { isTank } = target.group;
      const rank = range - (target.tile === aim ? 2 * D10 : 0) - (isTank ? D10 : 0);
      if (rank < heavyRank) {
        heavyTarget = target;
        heavyRank = rank;
      }
      if (isTank || range > rifleReach || rank >= rifleRank) continue;
      rifleTarget = target;
      rifleRank = rank;
    }
    if (rifleTarget && firer.stands > Number(hasHeavy)) shoot(battle, firer, rifleTarget, false);
    if (heavyTarget && hasHeavy) shoot(battle, firer, heavyTarget, true);
  }
}

export function applyHits(battle: Battle, { units }: Team): void {
  for (const unit of units) {
    if (unit.pendingHits === 0) continue;
    takeHits(unit, unit.pendingHits * (1 + LUCK * (2 * draw(battle, unit.key, DRAWS.luck) - 1)));
    unit.pendingHits = 0;
  }
}

/** Deals a side's mean hits in an assault, and returns them. */
function fightMelee(battle: Battle, firers: readonly Unit[], targets: readonly Unit[]): number {
  let total = 0;
  let fired = 0;
  for (const firer of firers) {
    const dice = firer.group.isTank ? WEAPONS.gun.dice : firer.stands;
    for (let die = 0; die < dice; die++) {
      const target = targets[fired++ % targets.length] as Unit;
      const isHeavy = firer.group.isTank || (firer.hasHeavy && die === dice - 1);
      const bonus = isHeavy ? heavyWeaponOf(firer).bonus : Number(die === 0 && firer.group.lead === firer);
      const share = isHeavy ? target.group.heavyShare : target.group.rifleShare;
      const hits = share * meanHitsOf(modifierOf(battle, firer, target, 1) + bonus);
      target.pendingHits += hits;
      total += hits;
    }
  }
  return total;
}

/** The lead in hits is spread evenly about its mean, about as widely as the dice would spread it. */
function winsMelee(battle: Battle, attackers: readonly Unit[], defenders: readonly Unit[]): boolean {
  const dealt = fightMelee(battle, attackers, defenders);
  const taken = fightMelee(battle, defenders, attackers);
  const luck = 2 * draw(battle, (defenders[0] as Unit).tile.index, DRAWS.melee) - 1;
  return dealt - taken + luck * MELEE_SPREAD * Math.sqrt(dealt + taken) > 1 / 2;
}

function assault(battle: Battle, team: Team, foe: Team, tile: Tile): void {
  const group = team.units.filter(({ assaults }) => assaults === tile);
  for (const unit of group) {
    unit.assaults = null;
    testUnit(battle, unit, CAUSE_BITS.assaults);
  }
  const attackers = group.filter((unit) => unit.stands > 0 && unit.shakenUntil < battle.turn);
  if (attackers.length === 0) return;
  for (const unit of foe.units) if (unit.tile === tile) testUnit(battle, unit, CAUSE_BITS.assaulted);
  const defenders = foe.units.filter((unit) => unit.tile === tile);
  const isWon = defenders.length === 0 || winsMelee(battle, attackers, defenders);
  for (const unit of attackers.concat(defenders)) {
    takeHits(unit, unit.pendingHits);
    unit.pendingHits = 0;
  }
  const survivors = attackers.filter(({ stands }) => stands > 0);
  const left = defenders.filter(({ stands }) => stands > 0);
  if (survivors.length === 0 || (!isWon && left.length > 0)) {
    for (const unit of survivors) unit.shakenUntil = battle.turn + 1;
    return;
  }
  for (const unit of left) driveBack(battle, unit);
  for (const unit of survivors.slice(0, SECTIONS_TO_A_HEX)) moveTo(unit, tile);
}

/** Follows part 7 of the rules. */
export function resolveAssaults(battle: Battle, team: Team, foe: Team): void {
  for (const unit of team.units) {
    const tile = unit.verb === 'seize' && unit.shakenUntil < battle.turn ? findObstacle(unit, foe) : null;
    unit.assaults = tile && costOf(tile, unit.group.isTank) < Infinity ? tile : null;
  }
  for (const unit of team.units) if (unit.assaults) assault(battle, team, foe, unit.assaults);
}
