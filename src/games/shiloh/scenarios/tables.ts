import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { packagePath } from '../../../lib/package-root.js';
import { FIRE_DIE } from '../rules/combat/fire.js';
import { DIFFERENTIALS } from '../rules/combat/melee-odds.js';
import { MOST_FACTOR } from '../rules/combat/targeting.js';
import type { Tables } from '../rules/scenario.js';

const TOTALS_OF_TWO_DICE = 11;

const whole = z
  .string()
  .regex(/^-?\d+$/)
  .transform(Number);
const fireRow = z
  .tuple([whole], z.union([z.literal('F'), whole]))
  .refine((row) => row.length === FIRE_DIE + 1);
const meleeRow = z.tuple([whole, whole, whole, whole, z.enum(['attacker', 'defender'])]);

function readRows<Row>(name: string, row: z.ZodType<Row>, count: number): Row[] {
  const file = packagePath('assets', 'shiloh', name);
  const [, ...lines] = readFileSync(file, 'utf8').trim().split(/\r?\n/);
  const rows = z
    .array(row)
    .length(count)
    .safeParse(lines.map((line) => line.split(',')));
  if (!rows.success) throw new Error(`The table in ${file} cannot be used.\n${z.prettifyError(rows.error)}`);
  return rows.data;
}

function requireEntry<T>(entry: T | undefined, line: number, roll: number): T {
  if (entry === undefined) throw new Error(`The table has no entry for a roll of ${roll} at ${line}.`);
  return entry;
}

export function readTables(): Tables {
  const fire = new Map(readRows('fire-table.csv', fireRow, MOST_FACTOR).map((row) => [row[0], row]));
  const meleeRows = (DIFFERENTIALS.highest - DIFFERENTIALS.lowest + 1) * TOTALS_OF_TWO_DICE;
  const keyOf = (differential: number, roll: number): number => differential * FIRE_DIE + roll;
  const melee = new Map(
    readRows('melee-table.csv', meleeRow, meleeRows).map(
      ([differential, roll, defenderLoss, attackerLoss, loser]) => [
        keyOf(differential, roll),
        { defenderLoss, attackerLoss, loser },
      ],
    ),
  );
  return {
    fire: (factor, roll) => requireEntry(fire.get(factor)?.[roll], factor, roll),
    melee: (differential, roll) => requireEntry(melee.get(keyOf(differential, roll)), differential, roll),
  };
}
