import { columnOf, type Odds, oddsOf } from '../../rules/combat.js';
import type { Field } from '../../rules/field.js';
import { distance, neighbours, type Square } from '../../rules/map.js';
import type { Unit, UnitId } from '../../rules/units.js';
import type { Spread } from '../routes/spread.js';
import type { Marshal } from './marshal.js';

/** Columns of the table: 2-1, 3-1, 4-1 and 7-1. From 3-1 the attacker risks only an exchange. */
const COLUMNS = { fair: 1, good: 2, ample: 3, certain: 6 };

interface Placing {
  readonly unit: Unit;
  readonly slot: Square;
  readonly ratio: number;
  /** How many units could take this slot. */
  readonly rivals: number;
  readonly cost: number;
}

/** The battle that these attackers would have: against the target, and whoever else only they are in contact with. */
function oddsAgainst(field: Field, target: Unit, attackers: readonly Unit[]): Odds {
  const { crossesRiver } = field.theatre.map;
  const isOthers = (enemy: Unit): boolean =>
    field
      .enemiesBeside(enemy.side, enemy.at)
      .some(({ id, target: chosen }) => chosen === enemy.id && !attackers.some((each) => each.id === id));
  const bystanders = attackers.flatMap(({ side, at }) =>
    field.enemiesBeside(side, at).filter((enemy) => !crossesRiver(at, enemy.at) && !isOthers(enemy)),
  );
  return oddsOf(field, attackers, [...new Set([target, ...bystanders])]);
}

const ratioOf = ({ attack, defence }: Odds): number => attack / defence;

/** Brings a group's units up against enemies, one enemy at a time. */
export class Strikes {
  /** May be out of date, so a path is found afresh before it is taken. */
  readonly #reaches = new Map<UnitId, Spread>();

  constructor(
    private readonly marshal: Marshal,
    private readonly group: readonly UnitId[],
  ) {}

  /** Attacks as told, unless the odds are poor and more of the group are still on their way. False if it waits. */
  against(target: Unit): boolean {
    const { mark } = this.marshal;
    const column = this.#mass(target, COLUMNS.certain);
    const hasRoom = neighbours(target.at).some((slot) => this.#isFree(slot));
    const isComing = (unit: Unit): boolean => this.#slotsFor(unit, target).length === 0;
    if (column >= COLUMNS.fair || !hasRoom || !this.#idle().some(isComing)) return true;
    this.marshal.takeBackTo(mark);
    return column === -Infinity;
  }

  /** Attacks each of these enemies on which it can bring 3-1 or better, nearest first. */
  wherever(targets: readonly Unit[]): void {
    const idle = this.#idle();
    const nearest = targets
      .map((target) => ({ target, gap: Math.min(...idle.map(({ at }) => distance(at, target.at))) }))
      .sort((one, other) => one.gap - other.gap);
    for (const { target } of nearest) {
      const { mark } = this.marshal;
      if (this.#mass(target, COLUMNS.ample) < COLUMNS.good) this.marshal.takeBackTo(mark);
    }
  }

  /** Adds attackers while they raise the odds, and gives the column reached, or -Infinity if none can attack. */
  #mass(target: Unit, enough: number): number {
    const { field } = this.marshal;
    const attackers = field.enemiesBeside(target.side, target.at).filter((unit) => unit.target === target.id);
    let best = { mark: this.marshal.mark, ratio: 0, column: -Infinity };
    const weigh = (): void => {
      const odds = oddsAgainst(field, target, attackers);
      if (ratioOf(odds) > best.ratio)
        best = { mark: this.marshal.mark, ratio: ratioOf(odds), column: columnOf(odds) };
    };
    weigh();
    while (best.column < enough) {
      const placing = this.#bestPlacing(target, attackers);
      if (!placing) break;
      const { unit, slot } = placing;
      const reach = this.marshal.reachOf(unit);
      this.#reaches.set(unit.id, reach);
      if (!this.marshal.march(unit, reach, slot)) continue;
      this.marshal.make({ kind: 'attack', unit: unit.id, target: target.id });
      attackers.push({ ...unit, at: slot });
      weigh();
    }
    this.marshal.takeBackTo(best.mark);
    return best.column;
  }

  #bestPlacing(target: Unit, attackers: readonly Unit[]): Placing | undefined {
    const { field } = this.marshal;
    const options = this.#idle().flatMap((unit) =>
      this.#slotsFor(unit, target).map((slot) => ({ unit, slot })),
    );
    const takers = new Map<Square, number>();
    for (const { slot } of options) takers.set(slot, (takers.get(slot) ?? 0) + 1);
    const ratios = new Map<string, number>();
    const placings = options.map(({ unit, slot }): Placing => {
      const key = `${unit.type} ${slot}`;
      const ratio =
        ratios.get(key) ?? ratioOf(oddsAgainst(field, target, [...attackers, { ...unit, at: slot }]));
      ratios.set(key, ratio);
      const cost = slot === unit.at ? 0 : (this.#reaches.get(unit.id)?.costTo(slot) ?? 0);
      return { unit, slot, ratio, rivals: takers.get(slot) ?? 0, cost };
    });
    return placings.sort(
      (one, other) => other.ratio - one.ratio || one.rivals - other.rivals || one.cost - other.cost,
    )[0];
  }

  /** A unit that is already next to the target attacks from where it is. */
  #slotsFor(unit: Unit, target: Unit): Square[] {
    const gap = distance(unit.at, target.at);
    const isInContact = this.marshal.field.isInContact(unit.side, unit.at);
    if (gap === 1 && (isInContact || unit.left === 0)) return [unit.at];
    if (gap > unit.left + 1) return [];
    const reach = this.#reaches.get(unit.id) ?? this.marshal.reachOf(unit);
    this.#reaches.set(unit.id, reach);
    return neighbours(target.at).filter(
      (slot) => reach.has(slot) && (slot === unit.at || this.#isFree(slot)),
    );
  }

  #isFree(slot: Square): boolean {
    const { field } = this.marshal;
    return field.isEmpty(slot) && field.theatre.isInPlay(slot);
  }

  #idle(): Unit[] {
    return this.marshal.field.listed(this.group).filter(({ target }) => target === null);
  }
}
