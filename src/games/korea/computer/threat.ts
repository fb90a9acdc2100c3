import { type Ground, groundOf } from '../input/routes/ground.js';
import { barriersTo, FLEETING, Spread } from '../input/routes/spread.js';
import type { Field } from '../rules/field.js';
import { SQUARE_COUNT, type Square, xOf, yOf } from '../rules/map.js';
import { isFriendlyPort } from '../rules/transfers.js';
import { factorOf, KINDS, opposite, type Side, type Unit, type UnitType } from '../rules/units.js';

/** By whole odds against a unit: the share of its worth that the enemy gains by attacking it. */
const LOSS_BY_ODDS = [0, 0, 0.15, 0.45, 0.6, 0.72, 0.82, 0.9];
/** An attacker beyond a river counts for this much. */
const ACROSS_RIVER = 0.45;
/** So does one that must first go round the unit. */
const FROM_BEHIND = 0.6;
/** Comrades this near share the enemy's attention. */
const COMPANY_RANGE = 5;
const WORTH_OF_COMPANY = 0.2;
/** Air cavalry and embarked marines can strike anywhere, so each place expects only a share of them. */
const SHARE_OF_RAIDERS = 0.7;
/** The full war has far more places. An army that feared every raider in each of them would huddle in its camps. */
const SHARE_OF_RAIDERS_IN_WAR = 0.14;
const OPENNESS_TO_RAIDERS = 0.6;
/** Of a square that only comrades keep the enemy from, since they may yet move. */
const OPENNESS_BEHIND_COMRADES = 0.4;

function lossAt(odds: number): number {
  const whole = Math.min(Math.floor(odds), LOSS_BY_ODDS.length - 1);
  const low = LOSS_BY_ODDS[whole] ?? 0;
  return low + ((LOSS_BY_ODDS[whole + 1] ?? low) - low) * (odds - whole);
}

/** How much of the enemy could come to each square in a turn, if nothing stood in its way. */
export class Pressure {
  /** The factors that can go anywhere by sea or air. */
  readonly raiders: number = 0;
  readonly #factors = new Uint8Array(SQUARE_COUNT);
  readonly #share: number;

  constructor(field: Field, side: Side) {
    this.#share = field.theatre.scenario.aims ? SHARE_OF_RAIDERS : SHARE_OF_RAIDERS_IN_WAR;
    for (const enemy of field.unitsOf(opposite(side))) {
      const { at, type } = enemy;
      if (type === 'AIR' || (type === 'MRN' && isFriendlyPort(field, enemy.side, at))) this.raiders++;
      for (const square of new Spread(field, { starts: [at], type, budget: KINDS[type].points }).squares)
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
export interface Advance {
  readonly onFoot: Spread;
  readonly onTracks: Spread;
}

export function advanceOf(field: Field, side: Side): Advance {
  const enemies = field.unitsOf(opposite(side));
  const barriers = barriersTo(field, opposite(side), false, FLEETING);
  const spreadOf = (type: UnitType): Spread => {
    const starts = enemies.filter((enemy) => factorOf(enemy) === KINDS[type].factor).map(({ at }) => at);
    return new Spread(field, { starts, type, budget: KINDS[type].points, barriers });
  };
  return { onFoot: spreadOf('INF'), onTracks: spreadOf('ARM') };
}

/** What the enemy could do next turn to one more unit of `side`, with the others where they now stand. */
export class Threat {
  readonly #ground: Ground;
  readonly #onFoot: Spread;
  readonly #onTracks: Spread;
  readonly #friends: readonly { x: number; y: number; factor: number }[];
  /** By square: the factors that an enemy there would have to attack. */
  readonly #cover = new Uint8Array(SQUARE_COUNT);

  constructor(
    private readonly field: Field,
    private readonly side: Side,
    private readonly pressure: Pressure,
    { onFoot, onTracks }: Advance = advanceOf(field, side),
  ) {
    this.#ground = groundOf(field.theatre);
    const friends = field.unitsOf(side);
    this.#friends = friends.map((unit) => ({ x: xOf(unit.at), y: yOf(unit.at), factor: factorOf(unit) }));
    [this.#onFoot, this.#onTracks] = [onFoot, onTracks];
    for (const friend of friends) {
      for (const { to, crossesRiver } of this.#ground.stepsFrom(friend.at))
        if (!crossesRiver) this.#cover[to] = (this.#cover[to] ?? 0) + factorOf(friend);
    }
  }

  /** From 0 to 1: how surely an enemy could come to this square if it were left empty. */
  opennessOf(square: Square): number {
    if (this.#onFoot.has(square) || this.#onTracks.has(square)) return 1;
    return this.pressure.raiders > 0 ? OPENNESS_TO_RAIDERS : 0;
  }

  /** The same for a city square, which looks closed for as long as its garrison stands in or beside it. */
  needOfGarrison(square: Square): number {
    const gates = this.#ground.stepsFrom(square);
    const screened = this.pressure.isWithinMarch(square) ? OPENNESS_BEHIND_COMRADES : 0;
    return gates.reduce(
      (most, { to }) => Math.max(most, this.opennessOf(to)),
      Math.max(screened, this.opennessOf(square)),
    );
  }

  /** From 0 to 1: how likely a unit on this square is to be destroyed or driven off. */
  riskAt(square: Square, unit: Pick<Unit, 'type'>): number {
    const factor = factorOf(unit);
    const depth = this.#depthOf(square);
    let [room, available] = [0, 0];
    for (const { to, crossesRiver } of this.#ground.stepsFrom(square)) {
      if (!this.field.isEmpty(to) && this.field.unitAt(to)?.side === this.side) continue;
      const attention = factor / (factor + (this.#cover[to] ?? 0));
      const approach = crossesRiver ? ACROSS_RIVER : this.#depthOf(to) > depth ? FROM_BEHIND : 1;
      room += this.#strongestAt(to) * attention * approach;
      available = Math.max(available, this.pressure.at(to));
    }
    if (Math.min(room, available) <= factor) return 0;
    const [x, y] = [xOf(square), yOf(square)];
    let company = 0;
    for (const friend of this.#friends)
      if (Math.abs(friend.x - x) <= COMPANY_RANGE && Math.abs(friend.y - y) <= COMPANY_RANGE)
        company += friend.factor * WORTH_OF_COMPANY;
    return lossAt(Math.min(room / factor, available / (factor + company)));
  }

  #depthOf(square: Square): number {
    return Math.min(this.#onFoot.costTo(square), this.#onTracks.costTo(square));
  }

  #strongestAt(square: Square): number {
    if (this.#onTracks.has(square)) return KINDS.ARM.factor;
    return this.#onFoot.has(square) ? KINDS.INF.factor : this.opennessOf(square);
  }
}
