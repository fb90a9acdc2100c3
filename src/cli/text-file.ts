import { readFileSync, statSync } from 'node:fs';
import { UsageError } from './usage-error.js';

const MOST_BYTES = 1024 * 1024;

const READ_FAILURES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EACCES: 'permission was denied',
  ENOTDIR: 'there is no such file',
};

/** PowerShell and Notepad save UTF-16, with or without a byte-order mark. */
function encodingOf(bytes: Buffer): string {
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || bytes[1] === 0) return 'utf-16le';
  return (bytes[0] === 0xfe && bytes[1] === 0xff) || bytes[0] === 0 ? 'utf-16be' : 'utf-8';
}

/** Reads a small file as people really save it. */
export function readTextFile(path: string): string {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new Error('it is a folder');
    if (stats.size > MOST_BYTES) throw new Error('it is larger than the limit of 1 MiB');
    const bytes = readFileSync(path);
    return new TextDecoder(encodingOf(bytes)).decode(bytes);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UsageError(`Cannot read ${path}: ${READ_FAILURES[code] ?? message}.`);
  }
}
