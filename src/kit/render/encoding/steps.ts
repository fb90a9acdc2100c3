import { setImmediate } from 'node:timers/promises';
import { withCanvas } from '../threads.js';

/** Drawing work that yields wherever it may be interrupted. */
export type Steps<T> = Generator<void, T, void>;

/** A picture whose sprites are cached takes less than this, and so is not interrupted. */
const SLICE_MS = 6;

function runUntil<T>(steps: Steps<T>, deadline: number): IteratorResult<void, T> {
  return withCanvas(() => {
    let step = steps.next();
    while (!step.done && performance.now() < deadline) step = steps.next();
    return step;
  });
}

export function runAtOnce<T>(steps: Steps<T>): T {
  return runUntil(steps, Infinity).value as T;
}

/** Lets the thread's event loop turn every few milliseconds, so that filling the caches delays no other picture. */
export async function runInSlices<T>(steps: Steps<T>): Promise<T> {
  for (;;) {
    const step = runUntil(steps, performance.now() + SLICE_MS);
    if (step.done) return step.value;
    await setImmediate();
  }
}
