import { least } from '../../../lib/numbers.js';
import { Spread } from '../input/routes/spread.js';
import type { Square } from '../rules/map.js';
import { KINDS, type Unit, type UnitType } from '../rules/units.js';
import type { Draft } from './draft.js';
import { type Front, LONGEST_MARCH } from './front.js';

/** Squares from one station to the next. No enemy slips through either, and the wider is for want of infantry. */
const SPACING = { close: 2, wide: 3 };
/** Squares behind the front: each rank of infantry, and the places for the reserve, best first. */
const RANK_DEPTHS = [0, 1, 2, 3];
const RESERVE_DEPTHS = [4, 2, 0];
/** In movement points. Anywhere this near to the reserve's place will do. */
const RESERVE_RADIUS = 6;
/** In movement points: how much further off than the reserve a unit looks for a station. */
const LONGEST_DETOUR = 60;
/** For standing on a station and not beside it. Being a turn's march nearer is worth 1. */
const ON_STATION = 0.3;
/** Of the usual. Someone has to stand within the enemy's reach, or there is no front. */
const CAUTION = { line: 0.15, reserve: 0.5 };

/** Where the front wants a unit. */
export interface Summons {
  /** The share of its usual weight that the risk of a square has. */
  readonly caution: number;
  worthAt(square: Square): number;
}

const turnsOf = (points: number): number => Math.min(points, LONGEST_MARCH) / KINDS.INF.points;

function ranksOf({ field, side, freeUnits }: Draft, { squares, rearward }: Front): Square[][] {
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

/** Hands out places on a front: a station for each infantry division, rank by rank, and one reserve for the armour. */
export class Stations {
  /** Those not yet taken, foremost rank first. */
  #ranks: Square[][];
  readonly #toReserve: { readonly onFoot: Spread; readonly onTracks: Spread };
  /** To the rank being filled, for the unit last summoned to it. */
  #toRank: Spread | null = null;

  constructor(
    private readonly draft: Draft,
    front: Front,
  ) {
    const { field } = draft;
    this.#ranks = ranksOf(draft, front);
    const crux = least(front.squares, (square) => -front.dangerAt(square)) ?? 0;
    const starts = RESERVE_DEPTHS.map((depth) => crux + depth * front.rearward)
      .filter(field.theatre.isInPlay)
      .slice(0, 1);
    const by = (type: UnitType): Spread => new Spread(field, { starts, type, budget: LONGEST_MARCH });
    this.#toReserve = { onFoot: by('INF'), onTracks: by('ARM') };
  }

  /** Null for air cavalry and marines, which raid, and for a unit with no way to the front by land. */
  summon({ type, at }: Unit): Summons | null {
    const { onFoot, onTracks } = this.#toReserve;
    const [rank] = this.#ranks;
    this.#toRank = null;
    if ((type !== 'INF' && type !== 'ARM') || !onFoot.has(at)) return null;
    if (type === 'ARM' || !rank) {
      const way = type === 'ARM' && onTracks.has(at) ? onTracks : onFoot;
      return {
        caution: CAUTION.reserve,
        worthAt: (square) => -turnsOf(Math.max(way.costTo(square), RESERVE_RADIUS)),
      };
    }
    const budget = onFoot.costTo(at) + LONGEST_DETOUR;
    const way = new Spread(this.draft.field, { starts: rank, type, budget });
    if (!way.has(at)) return null;
    this.#toRank = way;
    return {
      caution: CAUTION.line,
      worthAt: (square) => (way.costTo(square) === 0 ? ON_STATION : -turnsOf(way.costTo(square))),
    };
  }

  /** The unit last summoned has ended its move here. The nearest station is its own, even if it is still on the way. */
  settle(square: Square): void {
    if (!this.#toRank?.has(square)) return;
    const [station] = this.#toRank.routeTo(square);
    this.#ranks = this.#ranks
      .map((rank) => rank.filter((each) => each !== station))
      .filter((rank) => rank.length > 0);
  }
}
