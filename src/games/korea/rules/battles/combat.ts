import { clamp, sumOf } from '../../../../lib/numbers.js';
import type { Field } from '../field.js';
import { distance } from '../map.js';
import { factorOf, totalFactor, type Unit } from '../units.js';

export const COMBAT_RESULTS = ['DE', 'DR', 'EX', 'AR', 'AE'] as const;
export type CombatResult = (typeof COMBAT_RESULTS)[number];

export const DIE_FACES = 6;
const LONGEST_ODDS = 6;

/** A row for each face of the die, and a column for each of the odds from 1-6 to 6-1. */
const TABLE: readonly (readonly CombatResult[])[] = [
  ['AE', 'AE', 'AR', 'AR', 'DR', 'DE', 'DE', 'DE', 'DE', 'DE', 'DE'],
  ['AE', 'AE', 'AE', 'AR', 'EX', 'EX', 'EX', 'EX', 'EX', 'DR', 'DR'],
  ['AR', 'AR', 'AR', 'AR', 'AR', 'DR', 'DR', 'DR', 'DE', 'DE', 'DE'],
  ['AE', 'AR', 'AR', 'AR', 'AR', 'AR', 'AR', 'DR', 'DR', 'DR', 'DE'],
  ['AE', 'AE', 'AE', 'AE', 'AE', 'AE', 'EX', 'EX', 'DR', 'DE', 'DE'],
  ['AE', 'AE', 'AE', 'AE', 'AE', 'AE', 'AE', 'DE', 'DE', 'DE', 'DE'],
];

/** The two sides' factors, after any doubling. */
export interface Odds {
  readonly attack: number;
  readonly defence: number;
}

/** Counts columns from even odds, rounded for the defender: 2 for 3-1, and -3 for 1-4. */
export function columnOf({ attack, defence }: Odds): number {
  return attack >= defence ? Math.floor(attack / defence) - 1 : 1 - Math.ceil(defence / attack);
}

export function formatOdds(odds: Odds): string {
  const column = columnOf(odds);
  return column >= 0 ? `${column + 1}-1` : `1-${1 - column}`;
}

export function needsDie(odds: Odds): boolean {
  return Math.abs(columnOf(odds)) < LONGEST_ODDS;
}

export function combatResultOf(odds: Odds, die: number): CombatResult {
  const column = columnOf(odds);
  return TABLE[die - 1]?.[column + LONGEST_ODDS - 1] ?? (column > 0 ? 'DE' : 'AE');
}

const chancesByColumn = new Map<number, Readonly<Record<CombatResult, number>>>();

/** Counts the faces of the die that give each result. */
export function chancesOf(odds: Odds): Readonly<Record<CombatResult, number>> {
  const column = clamp(columnOf(odds), -LONGEST_ODDS, LONGEST_ODDS);
  const known = chancesByColumn.get(column);
  if (known) return known;
  const faces = { DE: 0, DR: 0, EX: 0, AR: 0, AE: 0 };
  for (let die = 1; die <= DIE_FACES; die++) faces[combatResultOf(odds, die)]++;
  chancesByColumn.set(column, faces);
  return faces;
}

export function isDoubled(field: Field, attackers: readonly Unit[], { at }: Unit): boolean {
  const { map } = field.theatre;
  return attackers.every((attacker) => distance(attacker.at, at) > 1 || map.crossesRiver(attacker.at, at));
}

export function oddsOf(field: Field, attackers: readonly Unit[], defenders: readonly Unit[]): Odds {
  return {
    attack: totalFactor(attackers),
    defence: sumOf(defenders, (unit) => factorOf(unit) * (isDoubled(field, attackers, unit) ? 2 : 1)),
  };
}

/** Forcing the enemy to retreat is worth this share of destroying it. */
const WORTH_OF_RETREAT = 0.2;

/** The factors that the attacker can expect to destroy, less those that it can expect to lose. */
export function expectedGain(odds: Odds, defendersFactor: number): number {
  const { DE, DR, EX, AR, AE } = chancesOf(odds);
  const destroyed = (DE + EX + DR * WORTH_OF_RETREAT) * defendersFactor;
  const lost = (AE + (AR * WORTH_OF_RETREAT) / 2) * odds.attack + EX * Math.min(odds.attack, odds.defence);
  return (destroyed - lost) / DIE_FACES;
}
