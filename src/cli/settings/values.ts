import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { relative, resolve, sep } from 'node:path';
import { z } from 'zod';
import { nearestExisting, unlessThrows } from '../../store/files.js';

/** A shell would have expanded these, but .env and service files do not. */
const HOME = /^(~|\$HOME|\$\{HOME\})(?=$|[/\\])/;
/** Punctuation that names rarely have, a space that is not between two words, or more after a file's extension. */
const LIKE_A_NOTE =
  /[^\p{L}\p{M}\p{N} _.+@~:#/\\-]|#(?!\d)|(?<![\p{L}\p{M}\p{N}]) | [^\p{L}\p{N}]|\.[a-z]\w* |\.(db|sqlite3?)\b(?!$|\.\w)/iu;

/** Shells, container tools and web pages pass quotes and unseen spaces along with a value. Empty means unset. */
export function cleanValue(value: string | undefined): string | undefined {
  return (
    value
      ?.replace(/[\u200b-\u200f\u2060\ufeff]/g, '')
      .trim()
      .replace(/^["'`“‘](.*)["'`”’]$/, '$1')
      .trim() || undefined
  );
}

/** For any setting but a path, since no other can hold a #. Docker and systemd pass a note on as part of the value. */
export function withoutNote(value: string | undefined): string | undefined {
  return cleanValue(value?.replace(/#.*/s, ''));
}

/** Whether a path that does not exist looks as if it holds a note, or is an existing name with words added or lost. */
function mayBeMisread(path: string): boolean {
  const folder = nearestExisting(path);
  const newPart = relative(folder, path);
  const [name = ''] = newPart.split(sep);
  const isNear = (other: string): boolean => name.startsWith(`${other} `) || other.startsWith(`${name} `);
  return LIKE_A_NOTE.test(newPart) || (unlessThrows(() => readdirSync(folder)) ?? []).some(isNear);
}

function findProblem(path: string, kind: 'file' | 'folder'): string | null {
  if (existsSync(path) || !mayBeMisread(path)) return null;
  if (path.includes('\ufffd')) return 'has a letter that cannot be read. Save .env as UTF-8';
  return `must be the path alone and whole, with no note, quotes or variable. If it really has that name, create the ${kind} first`;
}

/** A misread path would be a new, empty database. So one that exists is taken as it is, and a doubtful one is refused. */
export function pathSchema(
  directory: string,
  kind: 'file' | 'folder',
): z.ZodType<string | undefined, string> {
  const locate = (typed: string): string =>
    resolve(
      directory,
      typed.replace(HOME, () => homedir()),
    );
  return z.string().transform((written, context) => {
    const typed =
      [written, cleanValue(written)].find((whole) => whole && existsSync(locate(whole))) ??
      // In a path, a # can also number something, as in `bot #2`.
      cleanValue(written.replace(/(^|\s)#(?!\d).*/s, ''));
    if (typed === undefined) return undefined;
    const problem =
      kind === 'file' && /[/\\]$/.test(typed)
        ? 'must name a file, such as data/assault.db, and not a folder'
        : findProblem(locate(typed), kind);
    if (problem) context.addIssue(problem);
    return locate(typed);
  });
}
