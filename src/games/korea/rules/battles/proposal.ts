import { sumOf } from '../../../../lib/numbers.js';
import type { Field } from '../field.js';
import type { Battle } from '../position.js';
import { type Side, sideOfId, totalFactor, type UnitId } from '../units.js';
import { expectedGain } from './combat.js';
import { findLinks, groupLinked, type Links, membersOf, mustFight, oddsOfBattle } from './division.js';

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

/** Proposes and rearranges a division, which sorts one turn's fighting into battles (rule 12). */
export class BattleDivider {
  readonly links: Links;
  readonly #worths = new WeakMap<Battle, number>();

  constructor(
    private readonly field: Field,
    private readonly attacker: Side,
  ) {
    this.links = findLinks(field);
  }

  /** A legal division always exists: each linked group of the units that have to fight is one battle. */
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

  /** Every change that keeps the division legal and concerns one of `units`. */
  changes(battles: readonly Battle[], units: Iterable<UnitId> = this.links.keys()): DivisionChange[] {
    const battleWith = new Map(
      battles.flatMap((battle) => membersOf(battle).map((id) => [id, battle] as const)),
    );
    return [...units].flatMap((unit) =>
      (this.links.get(unit) ?? []).flatMap((enemy) =>
        this.#changesBetween(unit, enemy, battleWith.get(unit), battleWith.get(enemy)),
      ),
    );
  }

  /** Puts `chosen` first and keeps as much of the others as it can. The result may still break rule 12. */
  around(battles: readonly Battle[], chosen: readonly Battle[]): Battle[] {
    const taken = new Set(chosen.flatMap(membersOf));
    const groups = battles.flatMap((each) =>
      groupLinked(
        this.links,
        membersOf(each).filter((id) => !taken.has(id)),
      ),
    );
    const kept = groups.filter((group) => group.length > 1);
    const leftAlone = groups.flatMap((group) =>
      group.length > 1 ? [] : group.filter((id) => this.#mustFight(id)),
    );
    return [...chosen, ...this.#pairOff(leftAlone, kept, (id) => !taken.has(id))];
  }

  #changesBetween(unit: UnitId, enemy: UnitId, own?: Battle, theirs?: Battle): DivisionChange[] {
    const found: DivisionChange[] = [];
    const offer = (
      kind: DivisionChange['kind'],
      from: readonly (Battle | undefined)[],
      into: UnitId[][],
    ): void => {
      const groups = into.flatMap((ids) => groupLinked(this.links, ids));
      if (groups.some(([id = 0, other]) => other === undefined && this.#mustFight(id))) return;
      const removed = [...new Set(from)].filter((battle) => battle !== undefined);
      const added = groups.filter((group) => group.length > 1).map((group) => this.battleOf(group));
      found.push({ kind, unit, enemy, removed, added, gain: this.#total(added) - this.#total(removed) });
    };
    const rest = (battle: Battle | undefined): UnitId[] =>
      battle ? membersOf(battle).filter((id) => id !== unit && id !== enemy) : [];
    const isAttacker = sideOfId(unit) === this.attacker;
    if (own && own === theirs) {
      if (isAttacker && rest(own).length > 0) offer('split', [own], [[unit, enemy], rest(own)]);
      if (!this.#mustFight(unit)) offer('leave', [own], [[enemy, ...rest(own)]]);
      return found;
    }
    offer('join', [own, theirs], [[unit, enemy, ...rest(theirs)], rest(own)]);
    if (own && theirs && isAttacker) {
      offer('merge', [own, theirs], [[...membersOf(own), ...membersOf(theirs)]]);
      offer('split', [own, theirs], [[unit, enemy], rest(own), rest(theirs)]);
    }
    return found;
  }

  #improve(start: readonly Battle[], crossesRivers: boolean): Battle[] {
    let battles = [...start];
    const isWanted = ({ removed, added }: DivisionChange): boolean => {
      const [before, after] = [removed.flatMap(membersOf), added.flatMap(membersOf)];
      return before.every((id) => after.includes(id)) && (crossesRivers || after.length === before.length);
    };
    const gainful = (changes: readonly DivisionChange[]): DivisionChange[] =>
      changes.filter((change) => change.gain > LEAST_GAIN && isWanted(change));
    for (;;) {
      const changes = this.changes(battles);
      const single = gainful(changes);
      const best = single.length > 0 ? single : gainful(this.#afterMerging(battles, changes));
      if (best.length === 0) return battles;
      const changed = new Set<UnitId>();
      for (const change of best.sort((one, other) => other.gain - one.gain)) {
        const ids = change.added.flatMap(membersOf);
        if (ids.some((id) => changed.has(id))) continue;
        for (const id of ids) changed.add(id);
        battles = applyChange(battles, change);
      }
    }
  }

  /** Tries each merger together with one more change, which can free a unit that a weak battle needed. */
  #afterMerging(battles: readonly Battle[], changes: readonly DivisionChange[]): DivisionChange[] {
    const mergers = changes.filter(({ kind }) => kind === 'merge');
    const distinct = new Map(mergers.map((merger) => [merger.added.flatMap(membersOf).join(), merger]));
    return [...distinct.values()].flatMap((merger) =>
      this.changes(applyChange(battles, merger), merger.added.flatMap(membersOf)).map((next) => ({
        ...next,
        removed: [...merger.removed, ...next.removed.filter((battle) => !merger.added.includes(battle))],
        gain: merger.gain + next.gain,
      })),
    );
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
    const unit = this.field.unit(id);
    return unit !== undefined && mustFight(this.field, unit);
  }

  /** Whether the unit is in contact, has declared an attack, or is the target of one. */
  #isCommitted(id: UnitId): boolean {
    const targetOf = (each: UnitId): UnitId | null => this.field.unit(each)?.target ?? null;
    const isTarget = (this.links.get(id) ?? []).some((enemy) => targetOf(enemy) === id);
    return this.#mustFight(id) || targetOf(id) !== null || isTarget;
  }

  #total(battles: readonly Battle[]): number {
    return sumOf(battles, (battle) => this.#worthOf(battle));
  }

  #worthOf(battle: Battle): number {
    const known = this.#worths.get(battle);
    if (known !== undefined) return known;
    const { field } = this;
    const onOrderedTarget = field
      .listed(battle.attackers)
      .filter(({ target }) => battle.defenders.includes(target ?? 0));
    const worth =
      expectedGain(oddsOfBattle(field, battle), totalFactor(field.listed(battle.defenders))) +
      onOrderedTarget.length * WORTH_OF_ORDERED_TARGET;
    this.#worths.set(battle, worth);
    return worth;
  }
}

/** The new battles take the place of the first that they replace. */
export function applyChange(battles: readonly Battle[], { removed, added }: DivisionChange): Battle[] {
  const first = battles.findIndex((battle) => removed.includes(battle));
  const kept = battles.filter((battle) => !removed.includes(battle));
  return kept.toSpliced(first < 0 ? kept.length : first, 0, ...added);
}
