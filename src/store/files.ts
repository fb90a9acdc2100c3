import { chownSync, closeSync, existsSync, fsyncSync, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

/** A file that root makes must belong to the bot's user, or the bot's next start or backup would fail. */
export function giveToOwnerOf(model: string, path: string): void {
  if (process.geteuid?.() !== 0) return;
  const { uid, gid } = statSync(model);
  if (uid !== 0) chownSync(path, uid, gid);
}

/** The path itself, or else the nearest folder above it that exists. */
export function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

/** Makes a folder that only its owner can read. */
export function makeFolder(path: string): void {
  if (existsSync(path)) return;
  makeFolder(dirname(path));
  mkdirSync(path, { recursive: true, mode: 0o700 });
  giveToOwnerOf(dirname(path), path);
}

/** Makes a file's content, or a folder's renames, survive a power cut. */
export function flushToDisk(path: string): void {
  const isFolder = statSync(path).isDirectory();
  if (isFolder && process.platform === 'win32') return;
  const descriptor = openSync(path, isFolder ? 'r' : 'r+');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** The result sorts by time, and is a legal file name everywhere. */
export function formatTimestamp(time: number): string {
  return new Date(time).toISOString().replace(/:|\.\d+/g, '');
}

export function findUnusedPath(stem: string, extension = ''): string {
  for (let number = 1; ; number++) {
    const path = `${stem}${number > 1 ? `-${number}` : ''}${extension}`;
    if (!existsSync(path)) return path;
  }
}

export function formatMegabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

/** Gives undefined if `work` throws. It is for work that is optional. */
export function unlessThrows<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
