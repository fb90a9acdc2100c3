import { DIRECTIONS, OFFSETS } from '../../input/routes/terrain-tables.js';
import { distance, squareAt } from '../../rules/map.js';
import { type EnemyReach, lowestBit, RAIDERS } from './enemy-reach.js';
import type { Friend, Layout } from './layout.js';

/** These are indexed by the whole odds. The first two give the share of a defender's worth that its attacker gains. */
const GAINS = [0, 0, 0.03, 0.36, 0.53, 0.7];
const GAINS_IF_TRAPPED = [0, 0.03, 0.1, 0.67, 0.83, 1];
const CHANCES_OF_DISLODGING = [0, 0.5, 0.67, 1, 1, 1];
const AMPLE_ODDS = GAINS.length - 1;
/** An attack that the enemy has no units left for still counts for this share. More makes the computer timid. */
const SPARED_TARGET = 0.03;
/** This share of the help from neighbouring friends is lost, since the enemy can keep them busy. */
const SOAKED_OFF = 0.2;
/** A trap that only raiders can close counts for this share of one. */
const TRAPPED_BY_RAIDERS = 0.5;

const ALL_DIRECTIONS = (1 << DIRECTIONS) - 1;
/** For an attacker in each direction from a defender, the directions in which it bars a retreat. */
const BARRED = Uint8Array.from(OFFSETS, (attacker) => {
  const middle = squareAt(2, 1);
  const isBarred = (offset: number): boolean => distance(middle + attacker, middle + offset) <= 1;
  return OFFSETS.reduce((mask, offset, direction) => mask | (Number(isBarred(offset)) << direction), 0);
});

function interpolate(table: readonly number[], at: number): number {
  const whole = Math.floor(at);
  const low = table[whole] ?? 0;
  return low + ((table[whole + 1] ?? low) - low) * (at - whole);
}

/** The best attack on one friend, if the enemy made no other. */
interface Opening {
  readonly friend: Friend;
  groups: number;
  factors: number;
  gainPerFactor: number;
}

/** Estimates what the enemy's attacks will gain next turn, when each of its units can join only one. */
export class ReplyForecast {
  readonly #openings: Opening[];
  readonly #unspent: Float64Array;

  constructor(
    private readonly layout: Layout,
    private readonly reach: EnemyReach,
  ) {
    this.#openings = layout.friends.map((friend) => ({ friend, groups: 0, factors: 0, gainPerFactor: 0 }));
    this.#unspent = reach.strengths.slice();
  }

  /** Gives the enemy's expected gain, and sets each friend's `dislodged`. */
  update(): number {
    const [unspent, { reach }] = [this.#unspent, this];
    for (const opening of this.#openings) this.#assess(opening);
    this.#sortOpenings();
    unspent.set(reach.strengths);
    let gain = 0;
    for (const { groups, factors, gainPerFactor } of this.#openings) {
      if (gainPerFactor === 0) break;
      const available = reach.strengthOf(groups, unspent);
      const spent = Math.min(available, factors);
      gain += gainPerFactor * (spent + (factors - spent) * SPARED_TARGET);
      if (spent === 0) continue;
      const left = 1 - spent / available;
      for (let rest = groups; rest !== 0; rest &= rest - 1)
        unspent[lowestBit(rest)] = (unspent[lowestBit(rest)] ?? 0) * left;
    }
    return gain;
  }

  /** Puts the best first. They are nearly in order already, so this is several times faster than `sort`. */
  #sortOpenings(): void {
    const openings = this.#openings;
    const precedes = (one: Opening, other: Opening): boolean =>
      (one.gainPerFactor - other.gainPerFactor || other.friend.index - one.friend.index) > 0;
    for (let index = 1; index < openings.length; index++) {
      const opening = openings[index] as Opening;
      let place = index;
      for (; place > 0 && precedes(opening, openings[place - 1] as Opening); place--)
        openings[place] = openings[place - 1] as Opening;
      openings[place] = opening;
    }
  }

  #assess(opening: Opening): void {
    const { reach } = this;
    const { cover, occupants, terrain } = this.layout;
    const { friend } = opening;
    const { factor } = friend;
    const { square } = friend.stance;
    const ownCosts = factor > 1 ? terrain.forArmour : terrain.forInfantry;
    let groups = 0,
      room = 0,
      roomForRaiders = 0,
      barred = 0,
      barredByRaiders = 0,
      defence = factor * 2;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const [step, bit] = [square * DIRECTIONS + direction, 1 << direction];
      const to = square + (OFFSETS[direction] ?? 0);
      if (ownCosts[step] === 0 || occupants[to] !== 0) barred |= bit;
      if (terrain.forInfantry[step] === 0 || occupants[to] !== 0) continue;
      const marchers = reach.marchersAt(to);
      const attackers = marchers | reach.raidersAt(to);
      if (attackers === 0) continue;
      groups |= attackers;
      const crossesRiver = ((terrain.rivers[square] ?? 0) & bit) !== 0;
      if (!crossesRiver) defence = factor;
      // An attacker here must also fight the other friends that it touches, unless another keeps them busy.
      const attention = factor / ((cover[to] ?? 0) + (crossesRiver ? factor : 0));
      const share = attention + (1 - attention) * SOAKED_OFF;
      const closes = crossesRiver ? bit : (BARRED[direction] ?? 0);
      if (marchers === 0) {
        roomForRaiders += share;
        barredByRaiders |= closes;
      } else {
        room += (marchers & reach.armour) === 0 ? share : share * 2;
        barred |= closes;
      }
    }
    room += Math.min(roomForRaiders, reach.strengthOf(groups & RAIDERS));
    const odds = Math.min(Math.min(room, reach.strengthOf(groups)) / defence, AMPLE_ODDS);
    const trapped =
      barred === ALL_DIRECTIONS
        ? 1
        : Number((barred | barredByRaiders) === ALL_DIRECTIONS) * TRAPPED_BY_RAIDERS;
    const gain = interpolate(GAINS, odds) * (1 - trapped) + interpolate(GAINS_IF_TRAPPED, odds) * trapped;
    friend.dislodged = interpolate(CHANCES_OF_DISLODGING, odds);
    opening.groups = groups;
    opening.factors = odds * defence;
    opening.gainPerFactor = gain === 0 ? 0 : (gain * friend.worth) / opening.factors;
  }
}
