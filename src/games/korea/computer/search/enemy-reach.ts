import { oncePer } from '../../../../lib/memo.js';
import { Routes } from '../../input/routes/routes.js';
import { DIRECTIONS, OFFSETS, type TerrainTables } from '../../input/routes/terrain-tables.js';
import { distance, SQUARE_COUNT, type Square } from '../../rules/map.js';
import { isFriendlyPort } from '../../rules/transfers.js';
import { UNIT_STATS } from '../../rules/units.js';
import type { Enemy, Layout } from './layout.js';

/** A set of groups is a 32-bit mask. Air cavalry and the marines that are in port have the first two bits. */
const MOST_GROUPS = 32;
const [AIR, MARINES] = [1, 2];
export const RAIDERS = AIR | MARINES;
/** A group that is expected to have fewer factors than this left goes nowhere. */
const LEAST_STRENGTH = 0.3;
/** Enemies this near to each other are searched as one group, which is faster. */
const GROUP_SPACING = 2;
const LONGEST_MARCH = UNIT_STATS.ARM.points;
/** This power of two is above the cost of any one step, so the buckets can be reused in a ring. */
const BUCKETS = 8;

/** Searches never overlap, and each leaves these empty. `arriving` has a mask for each square and bucket. */
const arriving = new Int32Array(SQUARE_COUNT * BUCKETS);
const queued = new Uint16Array(SQUARE_COUNT * BUCKETS);
const queueLengths = new Int32Array(BUCKETS);

/** A step is packed into one number: the square that it leads to, whether armour is barred, and its cost. */
const [SQUARE_SHIFT, NO_ARMOUR, COST_BITS] = [4, 8, 7];

/** The steps from each square in turn, cheapest first, and where each square's steps begin. */
interface PackedSteps {
  readonly steps: Int32Array;
  readonly firstSteps: Int32Array;
}

const packedStepsOf = oncePer(({ forInfantry, forArmour }: TerrainTables): PackedSteps => {
  const [steps, firstSteps]: [number[], Int32Array] = [[], new Int32Array(SQUARE_COUNT + 1)];
  for (let from = 0; from < SQUARE_COUNT; from++) {
    const own: number[] = [];
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const [cost = 0, to] = [forInfantry[from * DIRECTIONS + direction], from + (OFFSETS[direction] ?? 0)];
      const barred = forArmour[from * DIRECTIONS + direction] === 0 ? NO_ARMOUR : 0;
      if (cost > 0) own.push((to << SQUARE_SHIFT) | barred | cost);
    }
    firstSteps[from + 1] = steps.push(...own.sort((one, other) => (one & COST_BITS) - (other & COST_BITS)));
  }
  return { steps: Int32Array.from(steps), firstSteps };
});

function enqueue(square: Square, time: number, groups: number): void {
  const bucket = time & (BUCKETS - 1);
  const before = arriving[square * BUCKETS + bucket] ?? 0;
  arriving[square * BUCKETS + bucket] = before | groups;
  if (before !== 0) return;
  const length = queueLengths[bucket] ?? 0;
  queued[bucket * SQUARE_COUNT + length] = square;
  queueLengths[bucket] = length + 1;
}

/** Groups the enemies that stand together and march alike, as loosely as it must to stay within `most`. */
function groupMarchers(enemies: readonly Enemy[], most: number, spacing = GROUP_SPACING): Enemy[][] {
  const groups: Enemy[][] = [];
  for (const enemy of enemies) {
    const group = groups.find(
      ([first]) => first?.factor === enemy.factor && distance(first.unit.at, enemy.unit.at) <= spacing,
    );
    if (group) group.push(enemy);
    else groups.push([enemy]);
  }
  return groups.length <= most ? groups : groupMarchers(enemies, most, spacing + 1);
}

/** Finds which groups of enemies can reach each square next turn. One search moves them all, a bit for each. */
export class EnemyReach {
  /** Each group's expected factors after this turn's battles. */
  readonly strengths = new Float64Array(MOST_GROUPS);
  readonly armour: number = 0;
  readonly #groups: readonly (readonly Enemy[])[];
  /** The squares that each group sets out from, with the ports that it can sail to. */
  readonly #starts: readonly (readonly Square[])[];
  readonly #startingOn = new Int32Array(SQUARE_COUNT);
  readonly #steps: PackedSteps;
  readonly #fromShore: Routes;
  /** The groups that can march to each square, as found by the last search and by the one before. */
  #marchers = new Int32Array(SQUARE_COUNT);
  #earlierMarchers = new Int32Array(SQUARE_COUNT);
  #active = 0;

  constructor(private readonly layout: Layout) {
    const { field, enemies, terrain } = layout;
    this.#steps = packedStepsOf(terrain);
    const isInPort = ({ unit }: Enemy): boolean => isFriendlyPort(field, unit.side, unit.at);
    const air = enemies.filter(({ unit }) => unit.type === 'AIR');
    const marines = enemies.filter((enemy) => enemy.unit.type === 'MRN' && isInPort(enemy));
    const others = enemies.filter((enemy) => !air.includes(enemy) && !marines.includes(enemy));
    const inPort = [1, 2].map((factor) => others.filter((each) => each.factor === factor && isInPort(each)));
    const fixed = [air, marines, ...inPort];
    const inland = others.filter((enemy) => !isInPort(enemy));
    this.#groups = [...fixed, ...groupMarchers(inland, MOST_GROUPS - fixed.length)];
    this.#starts = this.#groups.map((group) => {
      const [first] = group;
      if (!first || group === air || group === marines) return [];
      return inPort.some((each) => each === group)
        ? terrain.ports.filter((port) => isFriendlyPort(field, first.unit.side, port))
        : group.map(({ unit }) => unit.at);
    });
    for (const [index, group] of this.#groups.entries()) {
      if (group[0]?.unit.type === 'ARM') this.armour |= 1 << index;
      for (const { unit } of group) this.#startingOn[unit.at] = 1 << index;
    }
    const starts = marines.length > 0 ? terrain.shores : [];
    this.#fromShore = new Routes(field, { starts, type: 'MRN', budget: UNIT_STATS.MRN.points });
  }

  marchersAt(square: Square): number {
    return this.#marchers[square] ?? 0;
  }

  /** Raiders can land nearly anywhere, so only their last step is checked. */
  raidersAt(square: Square): number {
    const raiders = this.#active & RAIDERS;
    if (raiders === 0) return 0;
    const { cover, occupants, terrain, field } = this.layout;
    const inRange = this.#fromShore.has(square) ? raiders : raiders & AIR;
    if (cover[square] === 0) return inRange;
    for (const { to } of terrain.stepsFrom(square))
      if (cover[to] === 0 && occupants[to] === 0) return inRange;
    return field.theatre.map.isBeach(square) ? inRange & MARINES : 0;
  }

  strengthOf(groups: number, strengths: Float64Array = this.strengths): number {
    let total = 0;
    for (let rest = groups; rest !== 0; rest &= rest - 1) total += strengths[lowestBit(rest)] ?? 0;
    return total;
  }

  /** Must be called after the forecast of the battles has changed. */
  updateStrengths(): void {
    this.#active = 0;
    for (let index = 0; index < this.#groups.length; index++) {
      let strength = 0;
      for (const { factor, survives } of this.#groups[index] ?? []) strength += factor * survives;
      this.strengths[index] = strength;
      if (strength >= LEAST_STRENGTH) this.#active |= 1 << index;
    }
  }

  /** Finds the marches against the layout as it now stands. This is the slowest part of a trial. */
  search(): void {
    const { first, last } = this.layout.terrain;
    this.undoSearch();
    this.#marchers.fill(0, first, last + 1);
    for (let time = 0; time <= LONGEST_MARCH; time++) {
      // Infantry sets out late, so that every march ends at the same time.
      if (time === 0) this.#setOut(this.#active & this.armour, time);
      if (time === LONGEST_MARCH - UNIT_STATS.INF.points) this.#setOut(this.#active & ~this.armour, time);
      this.#advance(time);
    }
  }

  undoSearch(): void {
    [this.#marchers, this.#earlierMarchers] = [this.#earlierMarchers, this.#marchers];
  }

  #setOut(groups: number, time: number): void {
    for (let rest = groups; rest !== 0; rest &= rest - 1) {
      for (const square of this.#starts[lowestBit(rest)] ?? []) enqueue(square, time, rest & -rest);
    }
  }

  #advance(time: number): void {
    const { cover, occupants } = this.layout;
    const { steps, firstSteps } = this.#steps;
    const [marchers, onFoot, left] = [this.#marchers, ~this.armour, LONGEST_MARCH - time];
    const bucket = time & (BUCKETS - 1);
    const length = queueLengths[bucket] ?? 0;
    queueLengths[bucket] = 0;
    for (let index = 0; index < length; index++) {
      const from = queued[bucket * SQUARE_COUNT + index] ?? 0;
      const before = marchers[from] ?? 0;
      let groups = (arriving[from * BUCKETS + bucket] ?? 0) & ~before;
      arriving[from * BUCKETS + bucket] = 0;
      if (groups === 0 || occupants[from] !== 0) continue;
      marchers[from] = before | groups;
      const isHeld = cover[from] !== 0;
      if (isHeld) groups &= this.#startingOn[from] ?? 0;
      if (groups === 0) continue;
      for (let at = firstSteps[from] ?? 0, end = firstSteps[from + 1] ?? 0; at < end; at++) {
        const step = steps[at] ?? 0;
        const cost = step & COST_BITS;
        if (cost > left) break;
        const to = step >> SQUARE_SHIFT;
        const going = groups & ~(marchers[to] ?? 0) & ((step & NO_ARMOUR) === 0 ? -1 : onFoot);
        if (going !== 0 && !(isHeld && cover[to] !== 0)) enqueue(to, time + cost, going);
      }
    }
  }
}

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}
