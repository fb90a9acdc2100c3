import { anyOf, type Chance, drawIndex, oneOf } from '../../../../kit/chance.js';
import { MAP_WIDTH, type Square } from '../../rules/map.js';
import type { DestinationsOf } from './destinations.js';
import type { Enemy, Friend, Layout } from './layout.js';

const EVEN_CHANCE = 0.5;
/** A small move is of up to this many squares each way. */
const NEARBY = 2;
/** How many squares are tried for a unit that has to give up its own. */
const TRIES = 6;
/** A new attack is built up to one of these odds. */
const WANTED_ODDS = [3, 3, 4, 5];
/** How much a new attack prefers a unit that is not attacking, where chance counts for up to 1. */
const FOR_IDLE = 0.8;

/** Makes random changes to a layout. One that proves impossible changes nothing. */
export class Changes {
  readonly #kinds: readonly (readonly [weight: number, make: (friend: Friend) => void])[] = [
    [4, (friend) => this.#put(friend, this.#near(friend.stance.square))],
    [1, (friend) => this.#putOnAny(friend, this.destinationsOf(friend).squares)],
    [3, (friend) => this.#putOnAny(friend, this.destinationsOf(friend).besideEnemy)],
    [1.5, (friend) => this.#putOnAny(friend, this.destinationsOf(friend).inCities)],
    [2, (friend) => this.#put(friend, this.#near(oneOf(this.layout.friends, this.chance).stance.square))],
    [1, (friend) => this.#put(friend, friend.stance.square)],
    [2, (friend) => this.#startAttack(friend)],
    [0.5, (friend) => this.#callOff(friend.stance.target)],
  ];
  readonly #weights = this.#kinds.map(([weight]) => weight);

  constructor(
    private readonly layout: Layout,
    private readonly destinationsOf: DestinationsOf,
    private readonly chance: Chance,
  ) {}

  makeOne(): void {
    this.#kinds[drawIndex(this.#weights, this.chance)]?.[1](oneOf(this.layout.friends, this.chance));
  }

  #near(square: Square): Square {
    const shift = (): number => Math.round((this.chance() - this.chance()) * NEARBY);
    return square + shift() + shift() * MAP_WIDTH;
  }

  #putOnAny(friend: Friend, squares: readonly Square[]): void {
    this.#put(friend, anyOf(squares, this.chance) ?? friend.stance.square);
  }

  /** A friend that is in the way takes the square that is left, or one nearby. */
  #put(friend: Friend, square: Square): void {
    const { layout, chance } = this;
    if (!this.destinationsOf(friend).has(square)) return;
    const { stance: left } = friend;
    const other = layout.friendAt(square);
    if (other && other !== friend) {
      const taken = other.stance;
      if (this.destinationsOf(other).has(left.square)) layout.set(other, left);
      else if (!this.#stepAside(other, true)) return;
      layout.set(friend, taken);
      return;
    }
    const target = anyOf(layout.enemiesAt(square).all, chance) ?? null;
    if (!target && square === left.square) return;
    const mayRest = layout.enemiesAt(square).inContact.length === 0;
    layout.set(friend, {
      square,
      target: mayRest && chance() < EVEN_CHANCE ? null : target,
      joins: chance() < EVEN_CHANCE,
    });
  }

  #stepAside(friend: Friend, mayAttack: boolean): boolean {
    const { layout } = this;
    for (let tries = 0; tries < TRIES; tries++) {
      const square = this.#near(tries % 2 === 0 ? friend.stance.square : friend.unit.at);
      if (layout.friendAt(square) || !this.destinationsOf(friend).has(square)) continue;
      const stance = layout.stanceOn(square);
      if (stance.target && !mayAttack) continue;
      layout.set(friend, stance);
      return true;
    }
    return false;
  }

  #callOff(target: Enemy | null): void {
    if (!target) return;
    for (const friend of this.layout.friends)
      if (friend.stance.target === target) this.#stepAside(friend, false);
  }

  /** Single moves seldom find a new attack, since its first attackers only lose by joining it. */
  #startAttack(first: Friend): void {
    const { layout, chance } = this;
    const beside = anyOf(this.destinationsOf(first).besideEnemy, chance);
    const target = beside === undefined ? undefined : anyOf(layout.enemiesAt(beside).all, chance);
    if (!target) return;
    if (chance() < EVEN_CHANCE && first.stance.target !== target) this.#callOff(first.stance.target);
    let wanted = target.factor * oneOf(WANTED_ODDS, chance);
    for (const { stance, factor } of layout.friends) if (stance.target === target) wanted -= factor;
    const ring = layout.terrain
      .stepsFrom(target.unit.at)
      .map(({ to }) => ({ to, rank: chance() + layout.enemiesAt(to).inContact.length / 2 }))
      .sort((one, other) => one.rank - other.rank);
    for (const { to: square } of ring) {
      if (wanted <= 0) return;
      const friend: Friend | undefined = layout.friendAt(square) ?? this.#chooseAttacker(square, target);
      if (!friend || friend.stance.target === target) continue;
      layout.set(friend, { square, target, joins: false });
      wanted -= friend.factor;
    }
  }

  #chooseAttacker(square: Square, target: Enemy): Friend | undefined {
    let [best, bestMerit]: [Friend | undefined, number] = [undefined, -1];
    for (const friend of this.layout.friends) {
      if (friend.stance.target === target || !this.destinationsOf(friend).has(square)) continue;
      const merit = this.chance() + (friend.stance.target ? 0 : FOR_IDLE);
      if (merit > bestMerit) [best, bestMerit] = [friend, merit];
    }
    return best;
  }
}
