import { sumOf } from '../../../../lib/numbers.js';
import type { Field } from '../field.js';
import type { Battle } from '../position.js';
import { factorOf, type Side, sideOfId, type UnitId } from '../units.js';
import { expectedGain, isDoubled } from './combat.js';
import { findLinks, groupLinked, type Links, membersOf, mustFight, oddsOfBattle } from './division.js';
import { IdSet } from './id-set.js';

/** One step from a legal division to another. */
export interface DivisionChange {
  readonly kind: 'join' | 'split' | 'merge' | 'leave';
  /** The unit that is moved, and the enemy that it is to fight or to leave alone. */
  readonly unit: UnitId;
  readonly enemy: UnitId;
  readonly removed: readonly Battle[];
  readonly added: readonly Battle[];
  readonly gain: number;
}

/** A gain below this is a rounding error. */
const LEAST_GAIN = 1e-6;
/** The bonus for having a unit fight the enemy that it was told to attack. */
const WORTH_OF_ORDERED_TARGET = 0.05;

const ascending = (one: number, other: number): number => one - other;

/** A change whose new battles are only lists of units. Most changes are rejected before they need to be more. */
interface PossibleChange extends Omit<DivisionChange, 'added'> {
  readonly groups: readonly (readonly UnitId[])[];
}

/** The battle that each unit is in, by its id. */
type BattleIndex = (Battle | undefined)[];

/** What the search needs to know of a unit that is next to an enemy. */
interface Fighter {
  readonly factor: number;
  readonly isAttacker: boolean;
  readonly mustFight: boolean;
  readonly target: UnitId | null;
  /** The enemies beside it with no river between. Any one of them keeps it from being doubled. */
  readonly contacts: readonly UnitId[];
}

const members = new IdSet();

function indexBattles(battles: readonly Battle[], index: BattleIndex = []): BattleIndex {
  for (const battle of battles) for (const id of membersOf(battle)) index[id] = battle;
  return index;
}

/** Proposes and rearranges a division, which sorts one turn's fighting into battles (rule 12). */
export class BattleDivider {
  readonly links: Links;
  readonly #fighters: (Fighter | undefined)[] = [];
  readonly #worths = new Map<Battle, number>();

  constructor(
    private readonly field: Field,
    private readonly attacker: Side,
  ) {
    this.links = findLinks(field);
    for (const unit of field.listed([...this.links.keys()])) {
      const enemies = field.listed(this.links.get(unit.id) ?? []);
      this.#fighters[unit.id] = {
        factor: factorOf(unit),
        isAttacker: unit.side === attacker,
        mustFight: mustFight(field, unit),
        target: unit.target,
        contacts: enemies.filter((enemy) => !isDoubled(field, [enemy], unit)).map(({ id }) => id),
      };
    }
  }

  /**
   * A legal division always exists: each linked group of the units that have to fight is one battle. This improves
   * both that division and the one with the smallest battles, and keeps the better.
   */
  propose(): Battle[] {
    const committed = [...this.links.keys()].filter((id) => this.#isCommitted(id));
    const whole = groupLinked(this.links, committed).map((group) => this.battleOf(group));
    const [fine, coarse] = [this.#improve(this.#pairOff(committed), false), this.#improve(whole, false)];
    return this.ordered(this.#total(coarse) > this.#total(fine) + LEAST_GAIN ? coarse : fine);
  }

  /** Adds each attack across a river that is expected to gain. */
  withRiverAttacks(battles: readonly Battle[]): Battle[] {
    return this.ordered(this.#improve(battles, true));
  }

  /** The best odds come first. */
  ordered(battles: readonly Battle[]): Battle[] {
    const ratio = (battle: Battle): number => {
      const { attack, defence } = oddsOfBattle(this.field, battle);
      return attack / defence;
    };
    return battles.toSorted((one, other) => ratio(other) - ratio(one));
  }

  battleOf(ids: readonly UnitId[]): Battle {
    const sorted = ids.toSorted(ascending);
    return {
      attackers: sorted.filter((id) => sideOfId(id) === this.attacker),
      defenders: sorted.filter((id) => sideOfId(id) !== this.attacker),
    };
  }

  /** Lists every change that keeps the division legal. */
  changes(battles: readonly Battle[]): DivisionChange[] {
    return this.#findChanges(indexBattles(battles), this.links.keys()).map((change) =>
      this.#complete(change),
    );
  }

  /** Puts `chosen` first and keeps as much of the others as it can. The result may still break rule 12. */
  around(battles: readonly Battle[], chosen: readonly Battle[]): Battle[] {
    const taken = new Set<UnitId>();
    for (const battle of chosen) for (const id of membersOf(battle)) taken.add(id);
    const [kept, leftAlone]: [UnitId[][], UnitId[]] = [[], []];
    for (const battle of battles) {
      const rest = membersOf(battle).filter((id) => !taken.has(id));
      for (const group of groupLinked(this.links, rest)) {
        if (group.length > 1) kept.push(group);
        else leftAlone.push(...group.filter((id) => this.#mustFight(id)));
      }
    }
    return [...chosen, ...this.#pairOff(leftAlone, kept, (id) => !taken.has(id))];
  }

  #complete({ kind, unit, enemy, removed, groups, gain }: PossibleChange): DivisionChange {
    return { kind, unit, enemy, removed, added: groups.map((group) => this.battleOf(group)), gain };
  }

  #findChanges(index: BattleIndex, units: Iterable<UnitId>): PossibleChange[] {
    const found: PossibleChange[] = [];
    for (const unit of units)
      for (const enemy of this.links.get(unit) ?? [])
        this.#addChanges(found, unit, enemy, index[unit], index[enemy]);
    return found;
  }

  #addChanges(found: PossibleChange[], unit: UnitId, enemy: UnitId, own?: Battle, theirs?: Battle): void {
    const removed = (own === theirs ? [own] : [own, theirs]).filter((battle) => battle !== undefined);
    const offer = (kind: DivisionChange['kind'], ...parts: UnitId[][]): void => {
      const groups: UnitId[][] = [];
      for (const ids of parts) {
        for (const group of groupLinked(this.links, ids)) {
          if (group.length > 1) groups.push(group);
          else if (this.#mustFight(group[0] ?? 0)) return;
        }
      }
      let worth = 0;
      for (const group of groups) worth += this.#worthOf(group);
      found.push({ kind, unit, enemy, removed, groups, gain: worth - this.#total(removed) });
    };
    const rest = (battle: Battle | undefined): UnitId[] => {
      const ids: UnitId[] = [];
      if (!battle) return ids;
      for (const id of battle.attackers) if (id !== unit && id !== enemy) ids.push(id);
      for (const id of battle.defenders) if (id !== unit && id !== enemy) ids.push(id);
      return ids;
    };
    const isAttacker = sideOfId(unit) === this.attacker;
    if (own && own === theirs) {
      const others = isAttacker ? rest(own) : [];
      if (others.length > 0) offer('split', [unit, enemy], others);
      if (!this.#mustFight(unit)) offer('leave', [enemy, ...rest(own)]);
      return;
    }
    const [ownRest, theirRest] = [rest(own), rest(theirs)];
    offer('join', [unit, enemy, ...theirRest], ownRest);
    if (own && theirs && isAttacker) {
      offer('merge', [...membersOf(own), ...membersOf(theirs)]);
      offer('split', [unit, enemy], ownRest, theirRest);
    }
  }

  #improve(start: readonly Battle[], crossesRivers: boolean): Battle[] {
    let battles = [...start];
    const isWanted = ({ removed, groups, gain }: PossibleChange): boolean => {
      if (gain <= LEAST_GAIN) return false;
      members.fill([]);
      for (const ids of groups) members.addAll(ids);
      const before = removed.map(membersOf);
      const sizeOf = (lists: readonly (readonly UnitId[])[]): number => sumOf(lists, ({ length }) => length);
      return (
        before.every((ids) => ids.every((id) => members.has(id))) &&
        (crossesRivers || sizeOf(groups) === sizeOf(before))
      );
    };
    for (;;) {
      const index = indexBattles(battles);
      const changes = this.#findChanges(index, this.links.keys());
      const single = changes.filter(isWanted);
      const best = single.length > 0 ? single : this.#afterMerging(index, changes).filter(isWanted);
      if (best.length === 0) return battles;
      const changed = new Set<UnitId>();
      for (const change of best.sort((one, other) => other.gain - one.gain)) {
        if (change.groups.some((ids) => ids.some((id) => changed.has(id)))) continue;
        for (const ids of change.groups) for (const id of ids) changed.add(id);
        battles = applyChange(battles, this.#complete(change));
      }
    }
  }

  /** Tries each merger together with one more change, which can free a unit that a weak battle needed. */
  #afterMerging(index: BattleIndex, changes: readonly PossibleChange[]): PossibleChange[] {
    const mergers = changes.filter(({ kind }) => kind === 'merge').map((merger) => this.#complete(merger));
    const distinct = new Map(mergers.map((merger) => [merger.added.map(membersOf).join(), merger]));
    const found: PossibleChange[] = [];
    for (const { added, removed, gain } of distinct.values()) {
      for (const next of this.#findChanges(indexBattles(added, [...index]), added.flatMap(membersOf))) {
        if (gain + next.gain <= LEAST_GAIN) continue;
        const others = next.removed.filter((battle) => !added.includes(battle));
        found.push({ ...next, removed: [...removed, ...others], gain: gain + next.gain });
      }
    }
    return found;
  }

  /** Makes the smallest battles that it can of `ids`. A unit that finds no free enemy joins one of `groups`. */
  #pairOff(
    ids: readonly UnitId[],
    groups: UnitId[][] = [],
    isAvailable = (id: UnitId): boolean => ids.includes(id),
  ): Battle[] {
    const groupWith = (id: UnitId): UnitId[] | undefined => groups.find((group) => group.includes(id));
    for (const id of ids) {
      if (groupWith(id)) continue;
      const enemies = (this.links.get(id) ?? []).filter(isAvailable);
      const free = enemies.find((enemy) => !groupWith(enemy) && ids.includes(enemy));
      const enemy = free ?? enemies.find(groupWith) ?? enemies[0];
      if (enemy === undefined) continue;
      const group = groupWith(enemy);
      if (group) group.push(id);
      else groups.push([id, enemy]);
    }
    return groups.map((group) => this.battleOf(group));
  }

  #mustFight(id: UnitId): boolean {
    return this.#fighters[id]?.mustFight === true;
  }

  /** Whether the unit is in contact, has declared an attack, or is the target of one. */
  #isCommitted(id: UnitId): boolean {
    const targetOf = (each: UnitId): UnitId | null => this.field.unit(each)?.target ?? null;
    const isTarget = (this.links.get(id) ?? []).some((enemy) => targetOf(enemy) === id);
    return this.#mustFight(id) || targetOf(id) !== null || isTarget;
  }

  #total(battles: readonly Battle[]): number {
    let total = 0;
    for (const battle of battles) {
      const worth = this.#worths.get(battle) ?? this.#worthOf(membersOf(battle));
      this.#worths.set(battle, worth);
      total += worth;
    }
    return total;
  }

  /** Works out the same odds as `oddsOfBattle`, without comparing every defender with every attacker. */
  #worthOf(ids: readonly UnitId[]): number {
    members.fill(ids);
    let attack = 0,
      defence = 0,
      defendersFactor = 0,
      onOrderedTarget = 0;
    for (const id of ids) {
      const fighter = this.#fighters[id];
      if (fighter?.isAttacker) {
        attack += fighter.factor;
        if (fighter.target !== null && members.has(fighter.target)) onOrderedTarget++;
      } else if (fighter) {
        defendersFactor += fighter.factor;
        defence += fighter.factor * (fighter.contacts.some((enemy) => members.has(enemy)) ? 1 : 2);
      }
    }
    return expectedGain({ attack, defence }, defendersFactor) + onOrderedTarget * WORTH_OF_ORDERED_TARGET;
  }
}

/** The new battles take the place of the first that they replace. */
export function applyChange(battles: readonly Battle[], { removed, added }: DivisionChange): Battle[] {
  const first = battles.findIndex((battle) => removed.includes(battle));
  const kept = battles.filter((battle) => !removed.includes(battle));
  return kept.toSpliced(first < 0 ? kept.length : first, 0, ...added);
}
