import type { Square } from '../rules/map.js';
import { isFriendlyPort } from '../rules/transfers.js';
import { factorOf, type Unit } from '../rules/units.js';
import { Approaches } from './defence/approaches.js';
import { worthOfHolding } from './defence/cities.js';
import { traceFront } from './defence/front.js';
import { type Assignment, FrontPlaces } from './defence/front-places.js';
import { measureObjectiveDistance, type ObjectiveDistance } from './objectives.js';
import { worthOfUnit } from './priorities.js';
import { type EnemyMarches, type EnemyStrength, findEnemyMarches, Threat } from './threat.js';
import type { TurnPlan } from './turn-plan.js';

/** Marines earn this for waiting in a port, from which they can land anywhere next turn. */
const READY_TO_SAIL = 0.15;
/** Air cavalry can fly anywhere, so nearing an objective matters less to it. */
const ADVANCE_WEIGHT_OF_AIR = 0.25;
/** A small cost for moving keeps a unit from wandering between squares that are equally good. */
const COST_OF_POINT = 0.001;
/** A unit that ends in contact would have to make an unplanned attack. */
const COST_OF_CONTACT = 100;
/** A unit may take this many cities, one after another, in a turn. */
const MOST_LEGS = 3;
/** The enemy's options are slow to find, so a large army is placed in batches that share them. */
const MOST_BATCHES = 20;
const HURRIED_BATCHES = 4;

/** What the enemy could do if some units were off the map. */
interface EnemyOptions {
  readonly advance: EnemyMarches;
  readonly approaches: Approaches;
}

/** Chooses where each unit that does not attack ends its turn. */
export class UnitPlacer {
  readonly #objectiveDistance: ObjectiveDistance;

  constructor(
    private readonly plan: TurnPlan,
    private readonly enemyStrength: EnemyStrength,
  ) {
    this.#objectiveDistance = measureObjectiveDistance(plan);
  }

  /** The units nearest to an objective go first, which clears the roads for the rest. */
  placeAll(): void {
    const rank = ({ at, type }: Unit): number => this.#objectiveDistance(at, type);
    const waiting = this.plan.freeUnits
      .filter(({ left }) => left > 0)
      .sort((one, other) => rank(one) - rank(other));
    const count = waiting.length;
    const front = traceFront(this.plan);
    const frontPlaces = front && new FrontPlaces(this.plan, front);
    while (waiting.length > 0) {
      const batch = waiting.splice(
        0,
        Math.ceil(count / (this.plan.isHurried() ? HURRIED_BATCHES : MOST_BATCHES)),
      );
      const enemyOptions = this.#enemyOptionsWithout(batch);
      for (const unit of batch) {
        const square = this.#place(unit, enemyOptions, frontPlaces?.assign(unit) ?? null);
        enemyOptions.approaches.close(square);
        frontPlaces?.notePlaced(square);
      }
    }
  }

  bestOf(unit: Unit, squares: readonly Square[]): Square {
    return this.#best(unit, squares, this.#enemyOptionsWithout([unit]), null, () => 0);
  }

  #enemyOptionsWithout(units: readonly Unit[]): EnemyOptions {
    const { field, side } = this.plan;
    for (const unit of units) field.remove(unit);
    const enemyOptions = { advance: findEnemyMarches(field, side), approaches: new Approaches(this.plan) };
    for (const unit of units) field.put(unit);
    return enemyOptions;
  }

  /** Returns the square where the unit ends. One that takes a city may go on with the points that it has left. */
  #place(unit: Unit, enemyOptions: EnemyOptions, assignment: Assignment | null, legs = MOST_LEGS): Square {
    const { plan } = this;
    const [reach, { owners }] = [plan.reach(unit), plan.field];
    plan.send(
      unit,
      this.#best(
        unit,
        reach.squares,
        enemyOptions,
        assignment,
        (square) => reach.effortTo(square) * COST_OF_POINT,
      ),
    );
    const moved = plan.field.unit(unit.id) ?? unit;
    return plan.field.owners !== owners && moved.left > 0 && legs > 1
      ? this.#place(moved, enemyOptions, assignment, legs - 1)
      : moved.at;
  }

  #best(
    unit: Unit,
    squares: readonly Square[],
    enemyOptions: EnemyOptions,
    assignment: Assignment | null,
    costOf: (square: Square) => number,
  ): Square {
    const { plan } = this;
    const { field, side, priorities, style } = plan;
    field.remove(unit);
    const threat = new Threat(field, side, this.enemyStrength, enemyOptions.advance);
    const approaches = enemyOptions.approaches.worths();
    const riskWeight = priorities.enemyMovesAgain
      ? style.riskWeight * priorities.lossWeight * worthOfUnit(unit) * (assignment?.riskWeight ?? 1)
      : 0;
    const advanceWeight =
      style.advanceWeight * (unit.type === 'AIR' ? ADVANCE_WEIGHT_OF_AIR : factorOf(unit));
    const postWorth = plan.postWorths.get(unit.id) ?? 0;
    // The cities behind a unit on a post look open only because it has been taken off the map for this search.
    const holding = (square: Square): number =>
      postWorth > 0 && !priorities.isLastTurn ? 0 : worthOfHolding(plan, threat, square, unit);
    const bestCases = squares.map((square) => {
      const isEmbarked = unit.type === 'MRN' && isFriendlyPort(field, side, square);
      const progress = isEmbarked
        ? READY_TO_SAIL
        : (assignment?.worthAt(square) ?? -this.#objectiveDistance(square, unit.type) * advanceWeight);
      const defence =
        holding(square) +
        (approaches.get(square) ?? 0) * style.screeningWeight +
        (square === unit.at ? postWorth : 0);
      return defence + progress - costOf(square) - (field.isInContact(side, square) ? COST_OF_CONTACT : 0);
    });
    let best = { square: unit.at, worth: -Infinity };
    const consider = (index: number): void => {
      const [square, bestCase] = [squares[index], bestCases[index] ?? 0];
      // Risk is slow to work out and only lowers a square's worth, so a square that cannot win is skipped.
      if (square === undefined || bestCase + style.noise <= best.worth) return;
      const worth = bestCase + plan.chance() * style.noise - threat.riskAt(square, unit) * riskWeight;
      if (worth > best.worth) best = { square, worth };
    };
    consider(bestCases.indexOf(bestCases.reduce((most, bestCase) => Math.max(most, bestCase), -Infinity)));
    for (let index = 0; index < squares.length; index++) consider(index);
    field.put(unit);
    return best.square;
  }
}
