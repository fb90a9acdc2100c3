import { columnOf, type Odds, oddsOf } from '../../rules/battles/combat.js';
import type { Field } from '../../rules/field.js';
import { distance, neighbours, type Square } from '../../rules/map.js';
import type { Unit, UnitId } from '../../rules/units.js';
import { countBits, RetreatRoutes } from '../routes/retreat-routes.js';
import type { Routes } from '../routes/routes.js';
import type { MoveList } from './move-list.js';

/** These are the table's columns for 2-1, 3-1, 4-1 and 7-1. From 3-1 the attacker risks only an exchange. */
const COLUMNS = { fair: 1, good: 2, ample: 3, certain: 6 };

interface Placement {
  readonly unit: Unit;
  readonly square: Square;
  readonly ratio: number;
  /** How many of the target's retreats an attacker there cuts off. */
  readonly closes: number;
  /** How many units could take this square. */
  readonly contenders: number;
  readonly cost: number;
}

/** The odds against the target together with any other enemy that only these attackers are in contact with. */
function oddsAgainst(field: Field, target: Unit, attackers: readonly Unit[]): Odds {
  const { crossesRiver } = field.theatre.map;
  const isAttackedByOthers = (enemy: Unit): boolean =>
    field
      .enemiesBeside(enemy.side, enemy.at)
      .some(({ id, target: chosen }) => chosen === enemy.id && !attackers.some((each) => each.id === id));
  const bystanders = attackers.flatMap(({ side, at }) =>
    field
      .enemiesBeside(side, at)
      .filter((enemy) => !crossesRiver(at, enemy.at) && !isAttackedByOthers(enemy)),
  );
  return oddsOf(field, attackers, [...new Set([target, ...bystanders])]);
}

const ratioOf = ({ attack, defence }: Odds): number => attack / defence;

/** Moves a group's units next to enemies and declares their attacks, one enemy at a time. */
export class GroupAttack {
  /** These may be out of date, so a route is searched again before it is taken. */
  readonly #reaches = new Map<UnitId, Routes>();

  constructor(
    private readonly moveList: MoveList,
    private readonly group: readonly UnitId[],
  ) {}

  /** Attacks, unless the odds are poor and more of the group are on their way. Returns false if the group waits. */
  attackOne(target: Unit): boolean {
    const { length } = this.moveList;
    const column = this.#addAttackers(target, COLUMNS.certain);
    const hasRoom = neighbours(target.at).some((square) => this.#isFree(square));
    const isComing = (unit: Unit): boolean => this.#attackSquaresFor(unit, target).length === 0;
    if (column >= COLUMNS.fair || !hasRoom || !this.#idle().some(isComing)) return true;
    this.moveList.takeBackTo(length);
    return column === -Infinity;
  }

  /** Attacks each of these enemies on which it can bring 3-1 or better, nearest first. */
  attackAtGoodOdds(targets: readonly Unit[]): void {
    const idle = this.#idle();
    const nearest = targets
      .map((target) => ({ target, gap: Math.min(...idle.map(({ at }) => distance(at, target.at))) }))
      .sort((one, other) => one.gap - other.gap);
    for (const { target } of nearest) {
      const { length } = this.moveList;
      if (this.#addAttackers(target, COLUMNS.ample) < COLUMNS.good) this.moveList.takeBackTo(length);
    }
  }

  /** Adds attackers while they raise the odds, and gives the column reached, or -Infinity if none can attack. */
  #addAttackers(target: Unit, enough: number): number {
    const { field } = this.moveList;
    const attackers = field.enemiesBeside(target.side, target.at).filter((unit) => unit.target === target.id);
    let best = { length: this.moveList.length, ratio: 0, column: -Infinity };
    const keepIfBest = (): void => {
      const odds = oddsAgainst(field, target, attackers);
      if (ratioOf(odds) > best.ratio)
        best = { length: this.moveList.length, ratio: ratioOf(odds), column: columnOf(odds) };
    };
    keepIfBest();
    while (best.column < enough) {
      const placement = this.#bestPlacement(target, attackers);
      if (!placement) break;
      const { unit, square } = placement;
      const reach = this.moveList.reachOf(unit);
      this.#reaches.set(unit.id, reach);
      if (!this.moveList.march(unit, reach, square)) continue;
      this.moveList.make({ kind: 'attack', unit: unit.id, target: target.id });
      attackers.push({ ...unit, at: square });
      keepIfBest();
    }
    this.moveList.takeBackTo(best.length);
    return best.column;
  }

  #bestPlacement(target: Unit, attackers: readonly Unit[]): Placement | undefined {
    const { field } = this.moveList;
    const options = this.#idle().flatMap((unit) =>
      this.#attackSquaresFor(unit, target).map((square) => ({ unit, square })),
    );
    const contendersBySquare = new Map<Square, number>();
    for (const { square } of options)
      contendersBySquare.set(square, (contendersBySquare.get(square) ?? 0) + 1);
    // A lone attacker takes the shortest way.
    const retreats = this.group.length > 1 ? new RetreatRoutes(field, target) : null;
    const ratios = new Map<string, number>();
    const placements = options.map(({ unit, square }): Placement => {
      const key = `${unit.type} ${square}`;
      const ratio =
        ratios.get(key) ?? ratioOf(oddsAgainst(field, target, [...attackers, { ...unit, at: square }]));
      ratios.set(key, ratio);
      const cost = square === unit.at ? 0 : (this.#reaches.get(unit.id)?.costTo(square) ?? 0);
      const closes = countBits(retreats?.closedFrom(square) ?? 0);
      return { unit, square, ratio, closes, contenders: contendersBySquare.get(square) ?? 0, cost };
    });
    return placements.sort(
      (one, other) =>
        other.ratio - one.ratio ||
        other.closes - one.closes ||
        one.contenders - other.contenders ||
        one.cost - other.cost,
    )[0];
  }

  /** A unit that is already next to the target attacks from where it is. */
  #attackSquaresFor(unit: Unit, target: Unit): Square[] {
    const gap = distance(unit.at, target.at);
    const isInContact = this.moveList.field.isInContact(unit.side, unit.at);
    if (gap === 1 && (isInContact || unit.left === 0)) return [unit.at];
    if (gap > unit.left + 1) return [];
    const reach = this.#reaches.get(unit.id) ?? this.moveList.reachOf(unit);
    this.#reaches.set(unit.id, reach);
    return neighbours(target.at).filter(
      (square) => reach.has(square) && (square === unit.at || this.#isFree(square)),
    );
  }

  #isFree(square: Square): boolean {
    const { field } = this.moveList;
    return field.isEmpty(square) && field.theatre.isInPlay(square);
  }

  #idle(): Unit[] {
    return this.moveList.field.listed(this.group).filter(({ target }) => target === null);
  }
}
