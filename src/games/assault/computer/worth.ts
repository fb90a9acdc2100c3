import { FULL_ARMY, KIND_COUNT, KINDS, outcome, SCOUT, SNIPER, TANK } from './kinds.js';

/** Any piece can take an objective or spring a sniper. */
const ANY_PIECE = 0.6;
const PER_EXPECTED_KILL = 1.2;
const SPEED = 0.4;
const EYES = 0.4;
/** A sniper seldom gets the target that it would choose. */
const SNIPERS_SHARE_OF_BEST_TARGET = 0.45;

function fighterWorth(kind: number, opposing: readonly number[]): number {
  let [beaten, fatal] = [0, 0];
  for (const other of KINDS) {
    if (outcome(kind, other) > 0) beaten += opposing[other] ?? 0;
    else fatal += opposing[other] ?? 0;
  }
  const ability = (kind === TANK ? SPEED : 0) + (kind === SCOUT ? EYES : 0);
  return ANY_PIECE + ability + (PER_EXPECTED_KILL * beaten) / (fatal + 2);
}

/** What each kind is worth to an army, given the count of each kind left in it and in its enemy's. */
function worthOfKinds(army: readonly number[], opposing: readonly number[]): number[] {
  const best = opposing.findIndex((count) => count > 0);
  const target = best < 0 ? 0 : fighterWorth(best, army);
  return KINDS.map((kind) =>
    kind === SNIPER ? ANY_PIECE + SNIPERS_SHARE_OF_BEST_TARGET * target : fighterWorth(kind, opposing),
  );
}

/** For each kind, the mean of `measure` over the opposing pieces. */
function averageOver(
  opposing: readonly number[],
  measure: (kind: number, other: number) => number,
): Float64Array {
  const all = Math.max(1, total(opposing));
  const means = new Float64Array(KIND_COUNT);
  for (const kind of KINDS) {
    let sum = 0;
    for (const other of KINDS) sum += (opposing[other] ?? 0) * measure(kind, other);
    means[kind] = sum / all;
  }
  return means;
}

export function total(amounts: readonly number[]): number {
  let sum = 0;
  for (const amount of amounts) sum += amount;
  return sum;
}

export function armyWorth(army: readonly number[], worth: Float64Array): number {
  return total(army.map((count, kind) => count * (worth[kind] ?? 0)));
}

export interface Appraisal {
  readonly worth: Float64Array;
  /** The share of the opposing pieces that each kind would survive. */
  readonly might: Float64Array;
  /** The share of the opposing pieces that each kind would remove, and the worth that it can expect to. */
  readonly deadliness: Float64Array;
  readonly blindGain: Float64Array;
  /** The strongest kind left in the army. */
  readonly best: number;
}

/** A search meets the same few pairs of armies over and over. */
const appraisals = new Map<number, Appraisal>();
const MOST_APPRAISALS = 4096;

export function appraise(army: readonly number[], opposing: readonly number[]): Appraisal {
  let key = 0;
  for (let kind = 0; kind < KIND_COUNT; kind++) {
    const counts = (FULL_ARMY[kind] ?? 0) + 1;
    key = (key * counts + (army[kind] ?? 0)) * counts + (opposing[kind] ?? 0);
  }
  const known = appraisals.get(key);
  if (known) return known;
  if (appraisals.size >= MOST_APPRAISALS) appraisals.clear();
  const best = army.findIndex((count) => count > 0);
  const opposingWorth = worthOfKinds(opposing, army);
  const appraisal = {
    worth: new Float64Array(worthOfKinds(army, opposing)),
    might: averageOver(opposing, (kind, other) => Number(outcome(kind, other) > 0)),
    deadliness: averageOver(opposing, (kind, other) => Number(outcome(kind, other) >= 0)),
    blindGain: averageOver(opposing, (kind, other) =>
      outcome(kind, other) >= 0 ? (opposingWorth[other] ?? 0) : 0,
    ),
    best,
  };
  appraisals.set(key, appraisal);
  return appraisal;
}
