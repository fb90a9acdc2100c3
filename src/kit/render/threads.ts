import { getEnvironmentData, isMainThread, setEnvironmentData } from 'node:worker_threads';

// node-canvas aborts the whole process if a worker thread is ended in the middle of a call into it.
// So workers draw only inside `withCanvas`, and are ended only inside `betweenDrawings`.

const KEY = 'assault-bot drawing';
const [DRAWING, PAUSES] = [0, 1];
const LONGEST_WAIT_MS = 5000;

/** Shared with every worker that starts after this module is loaded. */
const counts =
  (getEnvironmentData(KEY) as Int32Array | undefined) ?? new Int32Array(new SharedArrayBuffer(8));
setEnvironmentData(KEY, counts);

let isDrawing = false;

function add(count: number, amount: number): void {
  Atomics.add(counts, count, amount);
  Atomics.notify(counts, count);
}

function waitForNone(count: number, timeout?: number): void {
  for (let value = Atomics.load(counts, count); value > 0; value = Atomics.load(counts, count)) {
    if (Atomics.wait(counts, count, value, timeout) === 'timed-out') return;
  }
}

/** Runs code that uses a canvas. */
export function withCanvas<T>(draw: () => T): T {
  if (isMainThread || isDrawing) return draw();
  add(DRAWING, 1);
  while (Atomics.load(counts, PAUSES) > 0) {
    add(DRAWING, -1);
    waitForNone(PAUSES);
    add(DRAWING, 1);
  }
  isDrawing = true;
  try {
    return draw();
  } finally {
    isDrawing = false;
    add(DRAWING, -1);
  }
}

function pause(): void {
  add(PAUSES, 1);
  waitForNone(DRAWING, LONGEST_WAIT_MS);
}

/** Ends workers safely, as in `betweenDrawings(() => pool.destroy())`. It blocks until no worker is drawing. */
export async function betweenDrawings<T>(endWorkers: () => Promise<T>): Promise<T> {
  pause();
  try {
    return await endWorkers();
  } finally {
    add(PAUSES, -1);
  }
}

if (isMainThread) process.once('exit', pause);
