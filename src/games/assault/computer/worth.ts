import { KINDS, outcome, SCOUT, SNIPER, TANK } from './kinds.js';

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
export function worthOfKinds(army: readonly number[], opposing: readonly number[]): number[] {
  const best = opposing.findIndex((count) => count > 0);
  const target = best < 0 ? 0 : fighterWorth(best, army);
  return KINDS.map((kind) =>
    kind === SNIPER ? ANY_PIECE + SNIPERS_SHARE_OF_BEST_TARGET * target : fighterWorth(kind, opposing),
  );
}

/** The share of the opposing pieces that each kind would survive, from 0 to 1. */
export function mightOfKinds(opposing: readonly number[]): number[] {
  const all = Math.max(1, total(opposing));
  return KINDS.map((kind) => {
    let beaten = 0;
    for (const other of KINDS) if (outcome(kind, other) > 0) beaten += opposing[other] ?? 0;
    return beaten / all;
  });
}

export function total(amounts: readonly number[]): number {
  let sum = 0;
  for (const amount of amounts) sum += amount;
  return sum;
}

export function armyWorth(army: readonly number[], worth: readonly number[]): number {
  return total(army.map((count, kind) => count * (worth[kind] ?? 0)));
}
