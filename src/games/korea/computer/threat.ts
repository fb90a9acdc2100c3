import { barriersTo, Routes, SCRATCH_BARRIERS } from '../input/routes/routes.js';
import { type TerrainTables, terrainTablesOf } from '../input/routes/terrain-tables.js';
import type { Field } from '../rules/field.js';
import { SQUARE_COUNT, type Square, xOf, yOf } from '../rules/map.js';
import { isFriendlyPort } from '../rules/transfers.js';
import { factorOf, opposite, type Side, UNIT_STATS, type Unit, type UnitType } from '../rules/units.js';

/** The share of a unit's worth that the enemy gains by attacking it, indexed by the whole odds. */
const LOSS_BY_ODDS = [0, 0, 0.15, 0.45, 0.6, 0.72, 0.82, 0.9];
/** An attacker across a river counts for this share of its factor. */
const ACROSS_RIVER = 0.45;
/** An attacker that must first go round the unit counts for this share. */
const FROM_BEHIND = 0.6;
/** Friends within this distance draw off some of the enemy's strength. */
const SUPPORT_RANGE = 5;
const WORTH_OF_SUPPORT = 0.2;
/** Air cavalry and embarked marines can strike anywhere, so each place expects only a share of them. */
const SHARE_OF_RAIDERS = 0.7;
/** The full war has far more places. An army that expected the raiders in each of them would never advance. */
const SHARE_OF_RAIDERS_IN_WAR = 0.14;
const OPENNESS_TO_RAIDERS = 0.6;
/** A square that only friends keep the enemy from is still partly open, since they may yet move. */
const OPENNESS_BEHIND_FRIENDS = 0.4;

function lossAt(odds: number): number {
  const whole = Math.min(Math.floor(odds), LOSS_BY_ODDS.length - 1);
  const low = LOSS_BY_ODDS[whole] ?? 0;
  return low + ((LOSS_BY_ODDS[whole + 1] ?? low) - low) * (odds - whole);
}

/** Counts the enemy factors that could reach each square in a turn, if nothing stood in their way. */
export class EnemyStrength {
  /** The factors that can go anywhere by sea or air. */
  readonly raiders: number = 0;
  readonly #factors = new Uint8Array(SQUARE_COUNT);
  readonly #share: number;

  constructor(field: Field, side: Side) {
    this.#share = field.theatre.scenario.aims ? SHARE_OF_RAIDERS : SHARE_OF_RAIDERS_IN_WAR;
    for (const enemy of field.unitsOf(opposite(side))) {
      const { at, type } = enemy;
      if (type === 'AIR' || (type === 'MRN' && isFriendlyPort(field, enemy.side, at))) this.raiders++;
      for (const square of new Routes(field, { starts: [at], type, budget: UNIT_STATS[type].points }).squares)
        this.#factors[square] = (this.#factors[square] ?? 0) + factorOf(enemy);
    }
  }

  isWithinMarch(square: Square): boolean {
    return this.#factors[square] !== 0;
  }

  at(square: Square): number {
    return (this.#factors[square] ?? 0) + this.raiders * this.#share;
  }
}

/** Where the enemy can march next turn, against the units as they stand. */
export interface EnemyMarches {
  readonly forInfantry: Routes;
  readonly forArmour: Routes;
}

export function findEnemyMarches(field: Field, side: Side): EnemyMarches {
  const enemies = field.unitsOf(opposite(side));
  const barriers = barriersTo(field, opposite(side), false, SCRATCH_BARRIERS);
  const routesFor = (type: UnitType): Routes => {
    const starts = enemies.filter((enemy) => factorOf(enemy) === UNIT_STATS[type].factor).map(({ at }) => at);
    return new Routes(field, { starts, type, budget: UNIT_STATS[type].points, barriers });
  };
  return { forInfantry: routesFor('INF'), forArmour: routesFor('ARM') };
}

/** What the enemy could do next turn to one more unit of `side`, with the others where they now stand. */
export class Threat {
  readonly #terrain: TerrainTables;
  readonly #forInfantry: Routes;
  readonly #forArmour: Routes;
  readonly #friends: readonly { x: number; y: number; factor: number }[];
  /** For each square, the factors that an enemy there would have to attack. */
  readonly #cover = new Uint8Array(SQUARE_COUNT);

  constructor(
    private readonly field: Field,
    private readonly side: Side,
    private readonly enemyStrength: EnemyStrength,
    { forInfantry, forArmour }: EnemyMarches = findEnemyMarches(field, side),
  ) {
    this.#terrain = terrainTablesOf(field.theatre);
    const friends = field.unitsOf(side);
    this.#friends = friends.map((unit) => ({ x: xOf(unit.at), y: yOf(unit.at), factor: factorOf(unit) }));
    [this.#forInfantry, this.#forArmour] = [forInfantry, forArmour];
    for (const friend of friends) {
      for (const { to, crossesRiver } of this.#terrain.stepsFrom(friend.at))
        if (!crossesRiver) this.#cover[to] = (this.#cover[to] ?? 0) + factorOf(friend);
    }
  }

  /** Estimates, from 0 to 1, whether an enemy could come to this square if it were left empty. */
  opennessOf(square: Square): number {
    if (this.#forInfantry.has(square) || this.#forArmour.has(square)) return 1;
    return this.enemyStrength.raiders > 0 ? OPENNESS_TO_RAIDERS : 0;
  }

  /**
   * Estimates the openness of a city square from its neighbours too, since its garrison makes the square itself
   * look closed.
   */
  needOfGarrison(square: Square): number {
    const entrances = this.#terrain.stepsFrom(square);
    const screened = this.enemyStrength.isWithinMarch(square) ? OPENNESS_BEHIND_FRIENDS : 0;
    return entrances.reduce(
      (most, { to }) => Math.max(most, this.opennessOf(to)),
      Math.max(screened, this.opennessOf(square)),
    );
  }

  /** Estimates, from 0 to 1, whether a unit on this square would be destroyed or driven off. */
  riskAt(square: Square, unit: Pick<Unit, 'type'>): number {
    const factor = factorOf(unit);
    const depth = this.#depthOf(square);
    let [room, available] = [0, 0];
    for (const { to, crossesRiver } of this.#terrain.stepsFrom(square)) {
      if (!this.field.isEmpty(to) && this.field.unitAt(to)?.side === this.side) continue;
      const attention = factor / (factor + (this.#cover[to] ?? 0));
      const approach = crossesRiver ? ACROSS_RIVER : this.#depthOf(to) > depth ? FROM_BEHIND : 1;
      room += this.#strongestAt(to) * attention * approach;
      available = Math.max(available, this.enemyStrength.at(to));
    }
    if (Math.min(room, available) <= factor) return 0;
    const [x, y] = [xOf(square), yOf(square)];
    let support = 0;
    for (const friend of this.#friends)
      if (Math.abs(friend.x - x) <= SUPPORT_RANGE && Math.abs(friend.y - y) <= SUPPORT_RANGE)
        support += friend.factor * WORTH_OF_SUPPORT;
    return lossAt(Math.min(room / factor, available / (factor + support)));
  }

  #depthOf(square: Square): number {
    return Math.min(this.#forInfantry.costTo(square), this.#forArmour.costTo(square));
  }

  #strongestAt(square: Square): number {
    if (this.#forArmour.has(square)) return UNIT_STATS.ARM.factor;
    return this.#forInfantry.has(square) ? UNIT_STATS.INF.factor : this.opennessOf(square);
  }
}
