import { distance, type Square } from '../../rules/map.js';
import { whyNotLeave } from '../../rules/transfers.js';
import { freshUnit, KINDS, opposite, type Unit, type UnitId } from '../../rules/units.js';
import { advance, seize, withdraw } from './advance.js';
import { Bearing } from './bearing.js';
import { enemiesOf, gatheringAt, ringAround, squaresOf } from './destination.js';
import { makeRoom, whyClosed } from './harbour.js';
import { friendlyPorts, isLifted, landingFor, transferOf, usefulShores } from './lift.js';
import type { Marshal } from './marshal.js';
import type { Order } from './order.js';
import { Strikes } from './strike.js';

/** With this many points a unit can take any step, so one that stops has found nowhere better. */
const DEAREST_STEP = 7;
/** A unit that cannot get through the crowd from this near has arrived. */
const NEAR_ENOUGH = 9;
/** The nearest that a unit comes to an enemy without contact. */
const FACING_WITHIN = 2;

/** What becomes of units that need a ship and have none yet. */
const STRANDED = ['embarking', 'portNotHeld', 'portThreatened', 'portFull', 'noPort'] as const;

export const FATES = [
  'attacking',
  'arrived',
  'facing',
  'marching',
  ...STRANDED,
  'waiting',
  'barred',
  'blocked',
] as const;
export type Fate = (typeof FATES)[number];

/** What this turn makes of an order. */
export interface Progress {
  readonly order: Order;
  readonly units: Readonly<Partial<Record<Fate, readonly UnitId[]>>>;
  /** About how many more turns the slowest marcher needs. */
  readonly turnsLeft: number;
}

/** Whether some of an order's units have yet to sail. */
export const awaitsShips = ({ units }: Progress): boolean => STRANDED.some((fate) => units[fate]);

/** Carries out one order to a place or an enemy, as far as this turn allows. */
export class Task {
  readonly #starts: ReadonlyMap<UnitId, Square>;
  readonly #enemies: readonly Unit[];
  readonly #bearings = new Map<string, Bearing>();
  /** Those that need a ship, with the shores that they could use. */
  readonly #embarking = new Map<UnitId, readonly Square[]>();
  #isWaiting = false;

  constructor(
    private readonly marshal: Marshal,
    private readonly order: Order,
    /** A later order sends ships to the same city. */
    private readonly isFollowed: boolean,
  ) {
    this.#starts = new Map(this.#units().map(({ id, at }) => [id, at]));
    this.#enemies = enemiesOf(marshal.field, marshal.side, order);
  }

  begin(): void {
    const { marshal, order } = this;
    if (order.goal.kind === 'away') {
      for (const unit of this.#units()) withdraw(marshal, unit);
    } else if (order.goal.kind === 'path') {
      for (const unit of order.units) marshal.make({ kind: 'march', unit, path: order.goal.path });
    } else {
      // Marines go first, since the port that they take is open to the others at once.
      const units = this.#units().sort(
        (one, other) => Number(other.type === 'MRN') - Number(one.type === 'MRN'),
      );
      for (const { id } of units) this.#lift(id);
      if (order.stance === 'attack') this.#strike();
      this.press();
      if (order.stance === 'attack' && order.goal.kind !== 'front') this.#fightThrough();
    }
  }

  /** Marches on with whatever points are left, the leaders first so that they clear the road. */
  press(): void {
    if (this.#isOneOff) return;
    const queue = this.#units()
      .filter(({ left }) => left > 0)
      .map((unit) => ({ unit, score: this.#wayOf(unit).score(unit.at) }))
      .sort((one, other) => one.score - other.score || other.unit.left - one.unit.left);
    for (const { unit } of queue) this.#advance(unit);
  }

  progress(): Progress {
    const units: Partial<Record<Fate, UnitId[]>> = {};
    let turnsLeft = 0;
    for (const unit of this.#units()) {
      const fate = this.#fateOf(unit);
      units[fate] = [...(units[fate] ?? []), unit.id];
      const cost = fate === 'marching' ? this.#bearingOf(unit).costFrom(unit.at) : Infinity;
      if (cost < Infinity) turnsLeft = Math.max(turnsLeft, 1, Math.ceil(cost / KINDS[unit.type].points));
    }
    return { order: this.order, units, turnsLeft };
  }

  /** What is left of the order for the next turn. */
  remainder(progress: Progress): Order | null {
    const { order } = this;
    // Those who have arrived stay under the order, so that they can make room for the ships behind.
    const left = order.units.filter((id) => awaitsShips(progress) || !progress.units.arrived?.includes(id));
    // An enemy that has been attacked is not pursued, since it may lead the group anywhere.
    const hasStruck = order.goal.kind === 'enemy' && this.#units().some(({ target }) => target !== null);
    if (this.#isOneOff || hasStruck || left.length === 0) return null;
    return { ...order, units: left, stance: order.stance === 'touch' ? 'avoid' : order.stance };
  }

  get #isOneOff(): boolean {
    return this.order.goal.kind === 'away' || this.order.goal.kind === 'path';
  }

  #units(): Unit[] {
    return this.marshal.field.listed(this.order.units);
  }

  #lift(id: UnitId): void {
    const { marshal, order } = this;
    const { field } = marshal;
    const unit = field.unit(id);
    if (!unit) return;
    const bearing = this.#bearingOf(unit);
    if (!isLifted(order, unit, bearing)) return;
    const kind = transferOf(unit);
    const shores = kind === 'sail' ? usefulShores(field, order, unit, bearing) : [];
    const to = whyNotLeave(field, unit, kind) ? null : this.#findLanding(unit, shores);
    if (to === null) {
      if (shores.length > 0) this.#embarking.set(id, shores);
      return;
    }
    marshal.make({ kind, unit: unit.id, to });
    // It moves off at once, to make room for the next.
    for (const landed of field.listed([unit.id])) this.#advance(landed);
  }

  #findLanding(unit: Unit, shores: readonly Square[]): Square | null {
    const { marshal, order } = this;
    const find = (): Square | null =>
      landingFor(marshal.field, order, unit, this.#bearingOf(unit), (square) => this.#isWelcome(square));
    const free = find();
    if (free !== null || shores.length === 0) return free;
    makeRoom(
      marshal,
      shores,
      this.#units().filter(({ id }) => id !== unit.id),
    );
    return find();
  }

  #isWelcome(square: Square): boolean {
    const isTarget = ({ at }: Unit): boolean => distance(at, square) === 1;
    return square === this.#touchable || (this.order.stance === 'attack' && this.#enemies.some(isTarget));
  }

  get #touchable(): Square | undefined {
    return this.order.stance === 'touch' ? squaresOf(this.marshal.field, this.order.goal)[0] : undefined;
  }

  #strike(): void {
    const strikes = new Strikes(
      this.marshal,
      this.order.units.filter((id) => !this.#embarking.has(id)),
    );
    const [only, other] = this.#enemies;
    if (only && !other && this.order.goal.kind !== 'front') this.#isWaiting = !strikes.against(only);
    else strikes.wherever(this.#enemies);
  }

  /** Units that the enemy has halted short of their goal attack it, where the odds are good. */
  #fightThrough(): void {
    const { field, side } = this.marshal;
    const halted = this.#units().filter(
      (unit) => unit.left >= DEAREST_STEP && this.#bearingOf(unit).costFrom(unit.at) > NEAR_ENOUGH,
    );
    const inTheWay = field
      .unitsOf(opposite(side))
      .filter((enemy) => halted.some(({ at }) => distance(at, enemy.at) <= FACING_WITHIN));
    const free = halted.map(({ id }) => id).filter((id) => !this.#embarking.has(id));
    new Strikes(this.marshal, free).wherever(inTheWay);
  }

  #advance(unit: Unit): void {
    const { marshal, order } = this;
    // Ships gather beside a port and not on it, so it is taken in passing.
    const port =
      order.by === 'sea' && order.goal.kind === 'city' && marshal.field.theatre.map.cities[order.goal.city];
    if (port && !this.#embarking.has(unit.id)) seize(marshal, unit, port);
    advance(marshal, marshal.field.unit(unit.id) ?? unit, this.#wayOf(unit), this.#touchable);
  }

  /** To the goal, or to a port if the unit needs a ship. */
  #wayOf(unit: Unit): Bearing {
    if (!this.#embarking.has(unit.id)) return this.#bearingOf(unit);
    const { field, side } = this.marshal;
    const isFree = (port: Square): boolean =>
      field.isEmpty(port) || this.#starts.has(field.unitAt(port)?.id ?? 0);
    return this.#bearing(
      'port',
      unit,
      () =>
        new Map(
          friendlyPorts(field, side)
            .filter(isFree)
            .map((port) => [port, 0]),
        ),
    );
  }

  #bearingOf(unit: Unit): Bearing {
    const { field } = this.marshal;
    const isAtEnemy = this.order.goal.kind === 'front' || this.order.goal.kind === 'enemy';
    return this.#bearing('goal', unit, () =>
      isAtEnemy
        ? ringAround(field, unit, this.#enemies)
        : gatheringAt(field, unit, this.order, this.isFollowed),
    );
  }

  #bearing(name: string, unit: Unit, ranks: () => Map<Square, number>): Bearing {
    const movesAlike = ({ type }: Unit): boolean => (type === 'ARM') === (unit.type === 'ARM');
    const key = `${name} ${unit.type === 'ARM'}`;
    let bearing = this.#bearings.get(key);
    if (!bearing) {
      const group = this.#units();
      bearing = new Bearing(this.marshal.field, [unit, ...group.filter(movesAlike)], group, ranks());
      this.#bearings.set(key, bearing);
    }
    return bearing;
  }

  #fateOf(unit: Unit): Fate {
    const { field } = this.marshal;
    const isInContact = field.isInContact(unit.side, unit.at);
    const isUnmoved = unit.at === this.#starts.get(unit.id);
    if (this.order.goal.kind === 'away') return isInContact ? 'blocked' : 'arrived';
    if (this.order.goal.kind === 'path') return isUnmoved ? 'blocked' : 'arrived';
    if (unit.at === this.#touchable) return 'arrived';
    if (unit.target !== null || isInContact) return 'attacking';
    const shores = this.#embarking.get(unit.id);
    if (shores && this.#wayOf(unit).costFrom(unit.at) === Infinity) return 'noPort';
    if (shores) return whyClosed(field, unit, shores, this.#units().map(freshUnit)) ?? 'embarking';
    const bearing = this.#bearingOf(unit);
    const hasStopped = unit.left >= DEAREST_STEP;
    const slack = this.order.units.length > 1 ? NEAR_ENOUGH : 0;
    const isThere = bearing.score(unit.at) === 0 || (hasStopped && bearing.costFrom(unit.at) <= slack);
    if (isThere && this.#enemies.length === 0) return 'arrived';
    if (isThere) return this.#isWaiting ? 'waiting' : 'facing';
    if (hasStopped && isUnmoved) return 'blocked';
    const isFacing = field
      .unitsOf(opposite(unit.side))
      .some(({ at }) => distance(at, unit.at) <= FACING_WITHIN);
    return hasStopped && isFacing && this.order.stance !== 'attack' ? 'barred' : 'marching';
  }
}
