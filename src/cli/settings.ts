import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'dotenv';
import { z } from 'zod';
import { USUAL_THINK_MS } from '../games/computer.js';
import { readTextFile } from './text-file.js';
import { UsageError } from './usage-error.js';

export interface Settings {
  readonly token: string | undefined;
  readonly databasePath: string;
  readonly apiUrl: string | undefined;
  readonly thinkMs: number;
}

const THINK_RANGE = 'must be a whole number of milliseconds from 10 to 10000';

const schema = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ''))
    .pipe(z.string().regex(/^[!-~]+$/, 'must be the token alone, with no spaces or special characters'))
    .optional(),
  DATABASE_PATH: z.string().default('data/assault.db'),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an http or https address, such as https://discord.com/api' })
    .transform((url) => url.replace(/(\/v\d+)?\/*$/, ''))
    .optional(),
  COMPUTER_THINK_MS: z.coerce
    .number(THINK_RANGE)
    .int(THINK_RANGE)
    .min(10, THINK_RANGE)
    .max(10_000, THINK_RANGE)
    .default(USUAL_THINK_MS),
});

/** Shells and container tools pass quotes and spaces along with the value. Empty means unset. */
function clean(value: string | undefined): string | undefined {
  return (
    value
      ?.trim()
      .replace(/^(["'“‘])(.*)["'”’]$/, '$2')
      .trim() || undefined
  );
}

/** The environment wins over `.env`. */
export function readSettings(environment: NodeJS.ProcessEnv, directory: string): Settings {
  const file = resolve(directory, '.env');
  const saved = existsSync(file) ? parse(readTextFile(file)) : {};
  const values = Object.keys(schema.shape).map((name) => [
    name,
    clean(environment[name]) ?? clean(saved[name]),
  ]);
  const parsed = schema.safeParse(Object.fromEntries(values));
  if (!parsed.success) {
    throw new UsageError(
      parsed.error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join('\n'),
    );
  }
  const { DISCORD_TOKEN, DATABASE_PATH, DISCORD_API_URL, COMPUTER_THINK_MS } = parsed.data;
  return {
    token: DISCORD_TOKEN,
    databasePath: resolve(directory, DATABASE_PATH),
    apiUrl: DISCORD_API_URL,
    thinkMs: COMPUTER_THINK_MS,
  };
}
