import { fstatSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { Flusher } from '../../src/store/flusher.js';
import { Scrubber } from '../../src/store/scrubber.js';
import { Sql } from '../../src/store/sql.js';
import { temporaryFolder } from '../support/world.js';

/** A database whose flushes end when the test says so. */
function slowDisk() {
  const path = join(temporaryFolder(), 'test.db');
  const database = new Database(path, { timeout: 0 });
  database.pragma('journal_mode = WAL');
  database.exec('CREATE TABLE notes (text)');
  const flushes: { file: number; end: () => void; fail: (error: Error) => void }[] = [];
  const flusher = new Flusher(
    database,
    (file) => new Promise((end, fail) => flushes.push({ file, end, fail })),
  );
  onTestFinished(() => {
    database.close();
    flusher.close();
  });
  const sql = new Sql(database, flusher);
  const done: string[] = [];
  const write = (text: string) => {
    sql.insert('notes', { text });
    return sql.flushed().then(() => done.push(text));
  };
  /** Ends the next flush, as if it had taken that long. */
  const endFlush = async (ms: number) => {
    await nextTurn();
    vi.advanceTimersByTime(ms);
    flushes.at(-1)!.end();
    await nextTurn();
  };
  return { path, database, flusher, sql, flushes, done, write, endFlush };
}

describe('a checkpoint, which flushes on the event loop,', () => {
  const isCopiedOut = (path: string, text: string) => readFileSync(path).includes(text);
  beforeEach(() => void vi.useFakeTimers({ toFake: ['performance', 'setInterval', 'clearInterval'] }));
  afterEach(() => void vi.useRealTimers());

  it('is put off while the disk is slow, and made once when it is quick again', async () => {
    const { path, write, endFlush } = slowDisk();
    void write('long'.repeat(5_000_000));
    await endFlush(1700);
    expect(isCopiedOut(path, 'long')).toBe(false);
    void write('first');
    await endFlush(5);
    expect(isCopiedOut(path, 'first')).toBe(true);
    void write('second');
    await endFlush(5);
    expect(isCopiedOut(path, 'second')).toBe(false);
  });

  it.each([
    { until: 'it is quick again', flushMs: 5, waitMs: 5000 },
    { until: 'an hour has passed', flushMs: 1700, waitMs: 3_600_000 },
  ])('is put off for erased data until $until', async ({ flushMs, waitMs }) => {
    const { path, database, flusher, sql, write, endFlush } = slowDisk();
    sql.insert('notes', { text: 'erased' });
    new Scrubber(database, flusher).scrub();
    await endFlush(1700);
    void write('later');
    await endFlush(flushMs);
    expect(isCopiedOut(`${path}-wal`, 'erased')).toBe(true);
    vi.advanceTimersByTime(waitMs + 5000);
    expect(statSync(`${path}-wal`).size).toBe(0);
  });
});

describe('flushing', () => {
  it('waits for a flush of the log that began after the write, and shares it', async () => {
    const { path, flushes, done, write } = slowDisk();
    void write('first');
    await nextTurn();
    expect(fstatSync(flushes[0]!.file).ino).toBe(statSync(`${path}-wal`).ino);
    void write('second');
    void write('third');
    await nextTurn();
    expect([done, flushes.length]).toEqual([[], 1]);

    flushes[0]!.end();
    await nextTurn();
    expect([done, flushes.length]).toEqual([['first'], 2]);
    flushes[1]!.end();
    await nextTurn();
    expect([done, flushes.length]).toEqual([['first', 'second', 'third'], 2]);
  });

  it('holds up a reader of a write that is still being flushed', async () => {
    const { sql, flushes, done, write } = slowDisk();
    void write('first');
    await nextTurn();
    void sql.flushed().then(() => done.push('reader'));
    await nextTurn();
    expect(done).toEqual([]);
    flushes[0]!.end();
    await nextTurn();
    expect(done.toSorted()).toEqual(['first', 'reader']);
  });

  it('costs nothing when nothing has changed', async () => {
    const { sql, flushes } = slowDisk();
    sql.run('DELETE FROM notes');
    await sql.flushed();
    expect(flushes).toEqual([]);
  });

  it('trusts no later flush after a failed one, until the log has been copied out', async () => {
    const { path, flushes, write } = slowDisk();
    const reader = new Database(path);
    reader.exec('BEGIN; SELECT * FROM notes');
    const flushOf = async (text: string) => {
      const written = write(text);
      await nextTurn();
      if (text === 'first') flushes.at(-1)!.fail(new Error('EIO'));
      else flushes.at(-1)!.end();
      return written;
    };
    await expect(flushOf('first')).rejects.toThrow('could not be flushed');
    await expect(flushOf('second')).rejects.toThrow('could not be flushed');
    reader.close();
    await flushOf('third');
    expect(statSync(`${path}-wal`).size).toBe(0);
  });
});
