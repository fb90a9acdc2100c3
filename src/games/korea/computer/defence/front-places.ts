import { maxBy } from 'es-toolkit/array/maxBy';
import { Routes } from '../../input/routes/routes.js';
import type { Square } from '../../rules/map.js';
import { UNIT_STATS, type Unit, type UnitType } from '../../rules/units.js';
import type { TurnPlan } from '../turn-plan.js';
import { type Front, LONGEST_MARCH } from './front.js';

/**
 * Infantry stands this many squares apart. Neither spacing lets an enemy through, and the wide one is used when
 * infantry is short.
 */
const SPACING = { close: 2, wide: 3 };
/** These count squares behind the front: for each rank of infantry, and for the reserve in order of preference. */
const RANK_DEPTHS = [0, 1, 2, 3];
const RESERVE_DEPTHS = [4, 2, 0];
/** Any square within this many movement points of the reserve's place is as good as the place itself. */
const RESERVE_RADIUS = 6;
/** A unit looks for a place up to this many movement points further off than the reserve. */
const LONGEST_DETOUR = 60;
/** The bonus for standing exactly on a place. Being a turn's march nearer is worth 1. */
const ON_PLACE = 0.3;
/** Risk counts for less on the front, since somebody has to stand within the enemy's reach. */
const RISK_WEIGHTS = { line: 0.15, reserve: 0.5 };

/** Where the front wants a unit. */
export interface Assignment {
  /** Multiplies the usual weight of a square's risk. */
  readonly riskWeight: number;
  worthAt(square: Square): number;
}

const turnsOf = (points: number): number => Math.min(points, LONGEST_MARCH) / UNIT_STATS.INF.points;

function layOutRanks({ field, side, freeUnits }: TurnPlan, { squares, rearward }: Front): Square[][] {
  const infantry = freeUnits.filter(({ type }) => type === 'INF').length;
  const spacing = infantry * SPACING.close < squares.length ? SPACING.wide : SPACING.close;
  const isOpen = (square: Square): boolean =>
    field.theatre.isInPlay(square) &&
    !field.isInContact(side, square) &&
    (field.isEmpty(square) || freeUnits.some(({ at }) => at === square));
  return RANK_DEPTHS.map((depth) =>
    squares
      .filter((_, index) => (index + depth) % spacing === 0)
      .map((square) => square + depth * rearward)
      .filter(isOpen),
  ).filter((rank) => rank.length > 0);
}

/** Hands out places on a front: one for each infantry division, rank by rank, and a shared reserve for the armour. */
export class FrontPlaces {
  /** The places that are not yet taken, front rank first. */
  #ranks: Square[][];
  readonly #toReserve: { readonly forInfantry: Routes; readonly forArmour: Routes };
  /** The routes to the rank that the last unit was assigned to. */
  #toRank: Routes | null = null;

  constructor(
    private readonly plan: TurnPlan,
    front: Front,
  ) {
    const { field } = plan;
    this.#ranks = layOutRanks(plan, front);
    const mostThreatened = maxBy(front.squares, (square) => front.dangerAt(square)) ?? 0;
    const starts = RESERVE_DEPTHS.map((depth) => mostThreatened + depth * front.rearward)
      .filter(field.theatre.isInPlay)
      .slice(0, 1);
    const by = (type: UnitType): Routes => new Routes(field, { starts, type, budget: LONGEST_MARCH });
    this.#toReserve = { forInfantry: by('INF'), forArmour: by('ARM') };
  }

  /** Gives null for air cavalry and marines, which raid, and for a unit with no route to the front by land. */
  assign({ type, at }: Unit): Assignment | null {
    const { forInfantry, forArmour } = this.#toReserve;
    const [rank] = this.#ranks;
    this.#toRank = null;
    if ((type !== 'INF' && type !== 'ARM') || !forInfantry.has(at)) return null;
    if (type === 'ARM' || !rank) {
      const way = type === 'ARM' && forArmour.has(at) ? forArmour : forInfantry;
      return {
        riskWeight: RISK_WEIGHTS.reserve,
        worthAt: (square) => -turnsOf(Math.max(way.costTo(square), RESERVE_RADIUS)),
      };
    }
    const budget = forInfantry.costTo(at) + LONGEST_DETOUR;
    const way = new Routes(this.plan.field, { starts: rank, type, budget });
    if (!way.has(at)) return null;
    this.#toRank = way;
    return {
      riskWeight: RISK_WEIGHTS.line,
      worthAt: (square) => (way.costTo(square) === 0 ? ON_PLACE : -turnsOf(way.costTo(square))),
    };
  }

  /** Notes where the last assigned unit stopped. The nearest place is now its own, even if it has not arrived. */
  notePlaced(square: Square): void {
    if (!this.#toRank?.has(square)) return;
    const [place] = this.#toRank.routeTo(square);
    this.#ranks = this.#ranks
      .map((rank) => rank.filter((each) => each !== place))
      .filter((rank) => rank.length > 0);
  }
}
