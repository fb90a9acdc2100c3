import { SQUARE_COUNT, type Square } from '../rules/map.js';
import type { Unit, UnitId, UnitType } from '../rules/units.js';
import { costOfLeaving, worthOfHolding } from './cities.js';
import type { Draft } from './draft.js';
import type { Offer } from './muster.js';
import { worthOfUnit } from './stakes.js';
import type { Threat } from './threat.js';

/** Of what a garrison is worth: another unit may take its place. */
const LEAVING_POST = 0.7;
/** A unit that cannot break contact will fight whether it is asked to or not. */
const FIGHTING_ANYWAY = 0.4;
/** Those that could go elsewhere are used last. */
const COST_OF_TYPE: Record<UnitType, number> = { INF: 0, ARM: 0, MRN: 0.01, AIR: 0.03 };
/** A unit that does not attack is in danger too, so only the risk beyond this counts. */
const USUAL_RISK = 0.5;
/** The risk counts this many times over for a unit that comes by sea or air, since nobody will avenge it. */
const FAR_FROM_HELP = 10;
const COST_OF_POINT = 0.0005;

/** Knows which free units could attack from a square, and at what cost. */
export class Offers {
  readonly #bySquare = new Map<Square, Offer[]>();
  /** What is left of them since the last unit was sent or withdrawn. */
  readonly #standing = new Map<Square, Offer[]>();
  readonly #leaving = new Map<UnitId, number>();
  readonly #withdrawn = new Set<number>();
  #free: Unit[];

  constructor(
    private readonly draft: Draft,
    private readonly threat: Threat,
  ) {
    this.#free = draft.freeUnits;
  }

  /** Cheapest first. */
  at(square: Square): Offer[] {
    const remembered = this.#standing.get(square);
    if (remembered) return remembered;
    const { field } = this.draft;
    const known = this.#bySquare.get(square) ?? this.#gather(square);
    this.#bySquare.set(square, known);
    const occupant = field.unitAt(square);
    const standing = known.filter(
      ({ unit }) =>
        field.unit(unit.id)?.target === null &&
        (!occupant || occupant.id === unit.id) &&
        !this.#withdrawn.has(unit.id * SQUARE_COUNT + square),
    );
    this.#standing.set(square, standing);
    return standing;
  }

  /** Some units have been sent. */
  update(): void {
    this.#standing.clear();
  }

  /** It turned out that the unit cannot get there. */
  withdraw({ unit }: Offer): void {
    this.#withdrawn.add(unit.id * SQUARE_COUNT + unit.at);
    this.update();
  }

  /** Looks again, now that units have moved out of each other's way. */
  renew(): void {
    this.draft.forgetReaches();
    this.#bySquare.clear();
    this.update();
    this.#free = this.draft.freeUnits;
  }

  #gather(square: Square): Offer[] {
    const { draft, threat } = this;
    const caution = draft.stakes.hasReply ? draft.style.cautionInAttack * draft.stakes.care : 0;
    const losses: Partial<Record<UnitType, number>> = {};
    return this.#free
      .filter((unit) => draft.field.unit(unit.id) === unit && draft.likelyReach(unit).has(square))
      .map((unit) => {
        const loss =
          losses[unit.type] ?? Math.max(0, threat.riskAt(square, unit) - USUAL_RISK) * worthOfUnit(unit);
        losses[unit.type] = loss;
        const reach = draft.likelyReach(unit);
        const danger = loss * caution * (reach.isByLand(square) ? 1 : FAR_FROM_HELP);
        const cost = danger + reach.effortTo(square) * COST_OF_POINT + COST_OF_TYPE[unit.type];
        // Across a river, a unit can attack without leaving its post.
        if (square === unit.at && !draft.field.isInContact(unit.side, square))
          return { unit, cost, footing: 0 };
        return {
          unit: { ...unit, at: square },
          cost: cost + this.#costOfLeaving(unit),
          footing: worthOfHolding(draft, threat, square, unit),
        };
      })
      .sort((one, other) => one.cost - other.cost);
  }

  #costOfLeaving(unit: Unit): number {
    const { draft } = this;
    const known = this.#leaving.get(unit.id);
    if (known !== undefined) return known;
    const forced = draft.likelyReach(unit).isStuck ? -FIGHTING_ANYWAY : 0;
    const cost = draft.field.isInContact(unit.side, unit.at)
      ? forced
      : costOfLeaving(draft, this.threat, unit) * LEAVING_POST;
    this.#leaving.set(unit.id, cost);
    return cost;
  }
}
