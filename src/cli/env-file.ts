import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'dotenv';
import { distance } from 'fastest-levenshtein';
import { readTextFile } from './text-file.js';

const MOST_TYPOS = 2;
/** What editors make of the name when they save it. */
const MISNAMED_FILES = ['.env.txt', 'env.txt', 'env'];
/** What other bots call the same things. */
const OTHER_NAMES: Record<string, string> = {
  TOKEN: 'DISCORD_TOKEN',
  BOT_TOKEN: 'DISCORD_TOKEN',
  DISCORD_BOT_TOKEN: 'DISCORD_TOKEN',
  DB_PATH: 'DATABASE_PATH',
  DATABASE: 'DATABASE_PATH',
  DATABASE_URL: 'DATABASE_PATH',
  BACKUP_PATH: 'BACKUP_DIR',
  HEALTH_PORT: 'METRICS_PORT',
};

export interface EnvFile {
  /** Null if there is none. */
  readonly path: string | null;
  readonly text: string;
  readonly values: Readonly<Record<string, string>>;
  /** About what was ignored. None quotes a value, or a name that could be one. */
  readonly hints: readonly string[];
}

export function misspelt(typed: string, names: readonly string[]): string | undefined {
  return names.find((name) => distance(typed.toUpperCase(), name) <= MOST_TYPOS);
}

/** What follows a setting's name where the file last gives it a value, whether or not dotenv could read that. */
export function writtenValueOf({ text }: EnvFile, name: string): string | undefined {
  const setting = new RegExp(`^[^#=\\r\\n]*\\b${name}\\b[ \\t=:]*([^\\w#\\r\\n]*\\w.*)`, 'gim');
  return [...text.matchAll(setting)].at(-1)?.[1];
}

/** The same, but only from a line that dotenv reads, and so never from a note that names the setting. */
export function assignedValueOf({ text }: EnvFile, name: string): string | undefined {
  const setting = new RegExp(`^\\s*(?:export\\s+)?${name}[ \\t]*[=:][ \\t=]*(.+)`, 'gim');
  return [...text.matchAll(setting)].at(-1)?.[1];
}

/** `names` are those of the settings, which may be written in any case. */
export function readEnvFile(directory: string, names: readonly string[]): EnvFile {
  const path = resolve(directory, '.env');
  if (!existsSync(path)) {
    const hints = MISNAMED_FILES.filter((name) =>
      statSync(resolve(directory, name), { throwIfNoEntry: false })?.isFile(),
    ).map((name) => `${name} is not read. If it holds the settings, rename it to .env.`);
    return { path: null, text: '', values: {}, hints };
  }
  const text = readTextFile(path);
  const values = Object.fromEntries(
    Object.entries(parse(text)).map(([name, value]) => [name.toUpperCase(), value]),
  );
  const hints = Object.keys(values)
    .filter((name) => !names.includes(name))
    .map((name) => {
      const meant = misspelt(name, names) ?? OTHER_NAMES[name];
      return meant
        ? `.env sets ${name}, which is not a setting. Did you mean ${meant}?`
        : '.env sets something that is not a setting, which is ignored.';
    });
  return { path, text, values, hints: [...new Set(hints)] };
}
