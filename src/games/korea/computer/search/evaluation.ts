import { clamp } from '../../../../lib/numbers.js';
import { Routes } from '../../input/routes/routes.js';
import { distance, type Square } from '../../rules/map.js';
import { isFriendlyPort } from '../../rules/transfers.js';
import { UNIT_STATS, type UnitId } from '../../rules/units.js';
import { keepsFront } from '../defence/front.js';
import { measureObjectiveDistance, type ObjectiveDistance } from '../objectives.js';
import type { TurnPlan } from '../turn-plan.js';
import { BattleForecast } from './battle-forecast.js';
import { CityForecast } from './city-forecast.js';
import { EnemyReach } from './enemy-reach.js';
import type { Friend, Layout } from './layout.js';
import { ReplyForecast } from './reply-forecast.js';

/** The weight of the enemy's next attacks against the side's own. */
const WEIGHT_OF_REPLY = 0.8;
/** Marines earn this for waiting in a port, from which they can land anywhere next turn. */
const READY_TO_SAIL = 0.1;
/** The costs of leaving the square that the first plan chose: for any unit, and for a garrison. */
const COSTS_OF_LEAVING = { usual: 0.01, garrison: 0.4 };
/** Where the side keeps a front, each square further from that one costs this. */
const COST_OF_STRAYING = 0.03;
/** The worth of one factor being a turn's march nearer to its objective. */
const ADVANCE_WEIGHT = 0.2;
/** A factor that is too far from the enemy to attack next turn costs this. The cost begins at `from` of a march. */
const OUT_OF_RANGE = { cost: 0.1, from: 0.4 };

/** Scores a layout in parts, so that one which is plainly bad can be dropped before the slow ones. */
export class Evaluation {
  readonly #battles: BattleForecast;
  readonly #reach: EnemyReach;
  readonly #reply: ReplyForecast;
  readonly #cities: CityForecast;
  readonly #objectiveDistance: ObjectiveDistance;
  readonly #keepsFront: boolean;
  readonly #plannedSquares: readonly Square[];
  readonly #toEnemy: Routes;

  /** The layout must stand as the first plan left it, which stands in for what lies beyond the enemy's reply. */
  constructor(
    private readonly plan: TurnPlan,
    private readonly layout: Layout,
    turn: number,
    private readonly garrisons: ReadonlySet<UnitId>,
  ) {
    this.#battles = new BattleForecast(layout);
    this.#reach = new EnemyReach(layout);
    this.#reply = new ReplyForecast(layout, this.#reach);
    this.#cities = new CityForecast(layout, this.#reach, plan.priorities, turn);
    this.#objectiveDistance = measureObjectiveDistance(plan);
    this.#keepsFront = keepsFront(plan);
    this.#plannedSquares = layout.friends.map(({ stance }) => stance.square);
    this.#toEnemy = new Routes(plan.field, {
      starts: plan.enemies.map(({ at }) => at),
      type: 'INF',
      budget: UNIT_STATS.ARM.points,
    });
  }

  /** The worth of the side's own attacks and of where its units stand. */
  scoreTurn(): number {
    let worth = this.#battles.update();
    for (const friend of this.layout.friends) worth += this.#worthOfPlace(friend);
    return worth;
  }

  /** The worth of the cities, less the enemy's attacks. It must follow `scoreTurn`. */
  scoreReply(): number {
    if (this.plan.priorities.enemyMovesAgain) {
      this.#reach.updateStrengths();
      this.#reach.search();
    }
    return this.guessReply();
  }

  /** Must follow a `scoreReply` whose layout is not kept. */
  undoReply(): void {
    this.#reach.undoSearch();
  }

  /** As `scoreReply`, but far faster, since the enemy's marches are taken to be as they last were. */
  guessReply(): number {
    if (!this.plan.priorities.enemyMovesAgain) return this.#cities.update();
    this.#reach.updateStrengths();
    return -this.#reply.update() * WEIGHT_OF_REPLY + this.#cities.update();
  }

  #worthOfPlace({ index, unit: { id, type }, factor, stance: { square } }: Friend): number {
    const { field, side, priorities } = this.plan;
    if (priorities.isLastTurn) return 0;
    const strayed = distance(square, this.#plannedSquares[index] ?? square);
    const leaving = strayed === 0 ? 0 : COSTS_OF_LEAVING[this.garrisons.has(id) ? 'garrison' : 'usual'];
    if (type === 'AIR') return -leaving;
    if (type === 'MRN' && isFriendlyPort(field, side, square)) return READY_TO_SAIL - leaving;
    if (this.#keepsFront) return -leaving - strayed * COST_OF_STRAYING;
    const marches = this.#toEnemy.costTo(square) / UNIT_STATS[type].points;
    const idleness = clamp((marches - OUT_OF_RANGE.from) / (1 - OUT_OF_RANGE.from), 0, 1);
    const lag = this.#objectiveDistance(square, type) * ADVANCE_WEIGHT;
    return -leaving - (lag + idleness * OUT_OF_RANGE.cost) * factor;
  }
}
