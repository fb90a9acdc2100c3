import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, extname, resolve } from 'node:path';
import { z } from 'zod';

/** A shell would have expanded these, but .env and service files do not. */
const HOME = /^(~|\$HOME|\$\{HOME\})(?=$|[/\\])/;
/** In a path, a # can also number something, as in `bot #2`. */
const NOTE_AFTER_PATH = /(^|\s+)#(?!\d).*/s;
/** Words with at most one space between them, in folders or on a drive. */
const PLAIN_PATH =
  /^([a-z]:)?([\p{L}\p{M}\p{N}_.+@~/\\-]|(?<=[\p{L}\p{M}\p{N}])( (?=[\p{L}\p{N}])|#(?=\d)))*$/iu;
/** The start of a note, or anything after what looks like the whole name of a file. */
const PAST_THE_END = /--|\/\/|\.$|\.[a-z]\w* |\.(db|sqlite3?)\b(?!$|\.\w)/i;

/** Shells, container tools and web pages pass quotes and unseen spaces along with a value. Empty means unset. */
export function clean(value: string | undefined): string | undefined {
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
  return clean(value?.replace(/#.*/s, ''));
}

function locate(directory: string, typed: string): string {
  return resolve(
    directory,
    typed.replace(HOME, () => homedir()),
  );
}

/** The end of a path as it was typed, from the first folder or file that does not exist yet. */
function newPartOf(directory: string, typed: string): string {
  const ends = [...typed.matchAll(/[/\\]+|$/g)].map((slash) => slash.index + slash[0].length);
  return typed.slice(ends.findLast((end) => existsSync(locate(directory, typed.slice(0, end)))) ?? 0);
}

/** As with `backups keep private`, where there is a folder called `backups`. */
function beginsWithAnother(path: string): boolean {
  const name = basename(path);
  return [...name.matchAll(/ /g)].some(({ index }) =>
    existsSync(resolve(dirname(path), name.slice(0, index))),
  );
}

function whyDoubtful(
  directory: string,
  typed: string,
  kind: 'file' | 'folder',
  hadNote: boolean,
): string | null {
  if (kind === 'file' && /[/\\]$/.test(typed))
    return 'must name a file, such as data/assault.db, and not a folder';
  const fresh = newPartOf(directory, typed);
  if (fresh === '') return null;
  if (fresh.includes('"')) return 'has a stray quotation mark';
  if (fresh.includes('\ufffd')) return 'has a letter that cannot be read. Save .env as UTF-8';
  if (/(^|[/\\])(\$[{A-Z]|%\w+%)/.test(fresh))
    return 'names a variable, which is not filled in. Write the path out';
  const mayBeCut = kind === 'file' && extname(fresh) === '' && (hadNote || basename(fresh).includes(' '));
  return mayBeCut ||
    !PLAIN_PATH.test(fresh) ||
    PAST_THE_END.test(fresh) ||
    beginsWithAnother(locate(directory, typed))
    ? `must be the path alone, with no note or quotes. If it really has that name, create the ${kind} first`
    : null;
}

/** A misread path would be a new, empty database. So one that exists is taken as it is, and a doubtful one is refused. */
export function pathSchema(
  directory: string,
  kind: 'file' | 'folder',
): z.ZodType<string | undefined, string> {
  return z.string().transform((written, context) => {
    const whole = clean(written);
    // Any # may begin the note, and the longest reading that exists is the one meant.
    const readings = [
      whole,
      ...[...written.matchAll(/\s#/g)].map(({ index }) => clean(written.slice(0, index))).reverse(),
    ];
    const typed =
      readings.find((reading) => reading && existsSync(locate(directory, reading))) ??
      clean(written.replace(NOTE_AFTER_PATH, ''));
    if (typed === undefined) return undefined;
    const doubt = whyDoubtful(directory, typed, kind, typed !== whole);
    if (doubt) context.addIssue(doubt);
    return locate(directory, typed);
  });
}
