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
  readonly values: Readonly<Record<string, string>>;
  /** About what was ignored. None quotes a value, or a line that could be one. */
  readonly hints: readonly string[];
}

export function misspelt(typed: string, names: readonly string[]): string | undefined {
  return names.find((name) => distance(typed.toUpperCase(), name) <= MOST_TYPOS);
}

/** Shells, container tools and web pages pass quotes and unseen spaces along with a value. Empty means unset. */
export function clean(value: string | undefined): string | undefined {
  return (
    value
      ?.replace(/[\u200b-\u200f\u2060\ufeff]/g, '')
      .trim()
      .replace(/^(["'“‘])(.*)["'”’]$/, '$2')
      .trim() || undefined
  );
}

function parseLine(line: string): [string, string] | undefined {
  // A # inside a path is part of it. dotenv would cut the path there, and so name another file.
  const hash = '\u{e000}';
  const shielded = /^[^=]*_(PATH|DIR)\s*[=:]/i.test(line) ? line.replace(/(?<=[^\s"'=])#/g, hash) : line;
  const [entry] = Object.entries(parse(shielded.replace(/^(set\s+|\$env:)/i, '')));
  // Between double quotes, dotenv takes the backslashes of C:\new\run for escapes.
  return entry && [entry[0], entry[1].replaceAll(hash, '#').replaceAll('\n', '\\n').replaceAll('\r', '\\r')];
}

/** Reads the settings called `names`. It goes line by line, so that a line which sets nothing can be named. */
export function readEnvFile(directory: string, names: readonly string[]): EnvFile {
  const path = resolve(directory, '.env');
  if (!existsSync(path)) {
    const hints = MISNAMED_FILES.filter((name) =>
      statSync(resolve(directory, name), { throwIfNoEntry: false })?.isFile(),
    ).map((name) => `${name} is not read. If it holds the settings, rename it to .env.`);
    return { path: null, values: {}, hints };
  }
  const values: Record<string, string> = {};
  const hints: string[] = [];
  // PowerShell's >> appends UTF-16 to a file of any encoding.
  for (const [index, written] of readTextFile(path)
    .replaceAll('\0', '')
    .split(/\r\n?|\n/)
    .entries()) {
    const line = clean(written) ?? '#';
    if (line.startsWith('#')) continue;
    const [typed = '', rawValue] = parseLine(line) ?? [];
    const [name, value] = [typed.toUpperCase(), clean(rawValue)];
    const where = `Line ${index + 1} of .env`;
    if (!names.includes(name)) {
      const meant = misspelt(name, names) ?? OTHER_NAMES[name];
      if (meant) hints.push(`${where} sets ${typed}, which is not a setting. Did you mean ${meant}?`);
      else hints.push(`${where} is ignored: ${name ? 'there is no such setting' : 'it is not NAME=value'}.`);
    } else if (value !== undefined) {
      if ((values[name] ?? value) !== value)
        hints.push(`${where} sets ${name} again, and is the one that counts.`);
      values[name] = value;
    }
  }
  return { path, values, hints };
}
