import { SQUARE_COUNT, type Square } from '../../rules/map.js';
import type { Unit, UnitId, UnitType } from '../../rules/units.js';
import { costOfLeaving, worthOfHolding } from '../defence/cities.js';
import { worthOfUnit } from '../priorities.js';
import type { Threat } from '../threat.js';
import type { TurnPlan } from '../turn-plan.js';
import type { Candidate } from './choose-attackers.js';

/** Leaving a post costs only this share of its worth, since another unit may take it over. */
const LEAVING_POST = 0.7;
/** A unit that cannot break contact must fight anyway, so using it earns this bonus. */
const FIGHTING_ANYWAY = 0.4;
/** Marines and air cavalry have other uses, so they are chosen last. */
const COST_OF_TYPE: Record<UnitType, number> = { INF: 0, ARM: 0, MRN: 0.01, AIR: 0.03 };
/** A unit that does not attack is in danger too, so only the risk beyond this counts. */
const USUAL_RISK = 0.5;
/** The risk is multiplied by this for a unit that comes by sea or air, since no friend will be near it. */
const FAR_FROM_HELP = 10;
const COST_OF_POINT = 0.0005;

/** Finds which free units could attack from a square, and at what cost. */
export class Candidates {
  readonly #bySquare = new Map<Square, Candidate[]>();
  /** The candidates that are still free. It is cleared whenever a unit is sent or withdrawn. */
  readonly #available = new Map<Square, Candidate[]>();
  readonly #leaving = new Map<UnitId, number>();
  readonly #withdrawn = new Set<number>();
  #free: Unit[];

  constructor(
    private readonly plan: TurnPlan,
    private readonly threat: Threat,
  ) {
    this.#free = plan.freeUnits;
  }

  /** Lists the candidates for a square, cheapest first. */
  at(square: Square): Candidate[] {
    const remembered = this.#available.get(square);
    if (remembered) return remembered;
    const { field } = this.plan;
    const known = this.#bySquare.get(square) ?? this.#findCandidates(square);
    this.#bySquare.set(square, known);
    const occupant = field.unitAt(square);
    const available = known.filter(
      ({ unit }) =>
        field.unit(unit.id)?.target === null &&
        (!occupant || occupant.id === unit.id) &&
        !this.#withdrawn.has(unit.id * SQUARE_COUNT + square),
    );
    this.#available.set(square, available);
    return available;
  }

  /** Must be called after units have been sent. */
  update(): void {
    this.#available.clear();
  }

  /** Drops a candidate that turned out to be unable to reach its square. */
  withdraw({ unit }: Candidate): void {
    this.#withdrawn.add(unit.id * SQUARE_COUNT + unit.at);
    this.update();
  }

  /** Searches again, since units may have moved out of each other's way. */
  renew(): void {
    this.plan.forgetReaches();
    this.#bySquare.clear();
    this.update();
    this.#free = this.plan.freeUnits;
  }

  #findCandidates(square: Square): Candidate[] {
    const { plan, threat } = this;
    const riskWeight = plan.priorities.enemyMovesAgain
      ? plan.style.attackRiskWeight * plan.priorities.lossWeight
      : 0;
    const losses: Partial<Record<UnitType, number>> = {};
    return this.#free
      .filter((unit) => plan.field.unit(unit.id) === unit && plan.cachedReach(unit).has(square))
      .map((unit) => {
        const loss =
          losses[unit.type] ?? Math.max(0, threat.riskAt(square, unit) - USUAL_RISK) * worthOfUnit(unit);
        losses[unit.type] = loss;
        const reach = plan.cachedReach(unit);
        const danger = loss * riskWeight * (reach.isByLand(square) ? 1 : FAR_FROM_HELP);
        const cost = danger + reach.effortTo(square) * COST_OF_POINT + COST_OF_TYPE[unit.type];
        // Across a river, a unit can attack without leaving its post.
        if (square === unit.at && !plan.field.isInContact(unit.side, square))
          return { unit, cost, holdingWorth: 0 };
        return {
          unit: { ...unit, at: square },
          cost: cost + this.#costOfLeaving(unit),
          holdingWorth: worthOfHolding(plan, threat, square, unit),
        };
      })
      .sort((one, other) => one.cost - other.cost);
  }

  #costOfLeaving(unit: Unit): number {
    const { plan } = this;
    const known = this.#leaving.get(unit.id);
    if (known !== undefined) return known;
    const forced = plan.cachedReach(unit).isStuck ? -FIGHTING_ANYWAY : 0;
    const cost = plan.field.isInContact(unit.side, unit.at)
      ? forced
      : costOfLeaving(plan, this.threat, unit) * LEAVING_POST;
    this.#leaving.set(unit.id, cost);
    return cost;
  }
}
