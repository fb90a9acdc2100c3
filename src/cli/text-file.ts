import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { UsageError } from './usage-error.js';

/** The longest war that Korea's rules allow has a record of about 5 MiB. */
const MOST_MIB = 8;

const READ_FAILURES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EACCES: 'permission was denied',
  ENOTDIR: 'there is no such file',
};

/** Reads a small file as UTF-8, or as its byte-order mark says. */
export function readTextFile(path: string): string {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new Error('it is a folder');
    if (stats.size > MOST_MIB * 2 ** 20) throw new Error(`it is larger than the limit of ${MOST_MIB} MiB`);
    const text = legacyHookDecode(readFileSync(path));
    if (text.includes('\0')) throw new Error('some of it is not UTF-8 text. Save it as UTF-8');
    return text;
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UsageError(`Cannot read ${path}: ${READ_FAILURES[code] ?? message}.`);
  }
}
