import { sum } from 'es-toolkit/math/sum';
import { FULL_ARMY, fightResult, KIND_COUNT, KINDS, SCOUT, SNIPER, TANK } from './kinds.js';

/** Every piece has some value, since any can take an objective or use up a sniper. */
const BASE_VALUE = 0.6;
const PER_EXPECTED_KILL = 1.2;
const TANK_BONUS = 0.4;
const SCOUT_BONUS = 0.4;
/** A sniper seldom gets the target that it would choose. */
const SNIPERS_SHARE_OF_BEST_TARGET = 0.45;

function fighterValue(kind: number, opposing: readonly number[]): number {
  let [beaten, fatal] = [0, 0];
  for (const other of KINDS) {
    if (fightResult(kind, other) > 0) beaten += opposing[other] ?? 0;
    else fatal += opposing[other] ?? 0;
  }
  const ability = (kind === TANK ? TANK_BONUS : 0) + (kind === SCOUT ? SCOUT_BONUS : 0);
  return BASE_VALUE + ability + (PER_EXPECTED_KILL * beaten) / (fatal + 2);
}

/** Values each kind for an army, given the count of each kind left in it and in the opposing one. */
function valueKinds(army: readonly number[], opposing: readonly number[]): number[] {
  const best = opposing.findIndex((count) => count > 0);
  const target = best < 0 ? 0 : fighterValue(best, army);
  return KINDS.map((kind) =>
    kind === SNIPER ? BASE_VALUE + SNIPERS_SHARE_OF_BEST_TARGET * target : fighterValue(kind, opposing),
  );
}

/** Gives each kind's mean of `measure` over the opposing pieces. */
function averageOver(
  opposing: readonly number[],
  measure: (kind: number, other: number) => number,
): Float64Array {
  const all = Math.max(1, sum(opposing));
  const means = new Float64Array(KIND_COUNT);
  for (const kind of KINDS) {
    let weighted = 0;
    for (const other of KINDS) weighted += (opposing[other] ?? 0) * measure(kind, other);
    means[kind] = weighted / all;
  }
  return means;
}

export function armyValue(army: readonly number[], value: Float64Array): number {
  return sum(army.map((count, kind) => count * (value[kind] ?? 0)));
}

/** What each kind of one army can do against the pieces left in the other. */
export interface KindValues {
  readonly value: Float64Array;
  /** The share of the opposing pieces that each kind would survive. */
  readonly survival: Float64Array;
  /** The share of the opposing pieces that each kind would kill. */
  readonly killRate: Float64Array;
  /** The value that each kind can expect to kill by attacking an unknown piece. */
  readonly blindGain: Float64Array;
  /** The strongest kind left in the army. */
  readonly best: number;
}

/** Results are cached, because a search meets the same few pairs of armies over and over. */
const cache = new Map<number, KindValues>();
const MOST_CACHED = 4096;

export function valueArmy(army: readonly number[], opposing: readonly number[]): KindValues {
  // The key packs both armies' counts into one number.
  let key = 0;
  for (let kind = 0; kind < KIND_COUNT; kind++) {
    const counts = (FULL_ARMY[kind] ?? 0) + 1;
    key = (key * counts + (army[kind] ?? 0)) * counts + (opposing[kind] ?? 0);
  }
  const known = cache.get(key);
  if (known) return known;
  if (cache.size >= MOST_CACHED) cache.clear();
  const best = army.findIndex((count) => count > 0);
  const opposingValue = valueKinds(opposing, army);
  const values = {
    value: new Float64Array(valueKinds(army, opposing)),
    survival: averageOver(opposing, (kind, other) => Number(fightResult(kind, other) > 0)),
    killRate: averageOver(opposing, (kind, other) => Number(fightResult(kind, other) >= 0)),
    blindGain: averageOver(opposing, (kind, other) =>
      fightResult(kind, other) >= 0 ? (opposingValue[other] ?? 0) : 0,
    ),
    best,
  };
  cache.set(key, values);
  return values;
}
