import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import { clamp } from '../../lib/numbers.js';
import { packagePath } from '../../lib/package-root.js';
import { MINUTE } from '../../lib/time.js';
import { WORKER_OPTIONS } from './options.js';
import type { Task } from './task.js';

const MOST_WORKERS = 4;

/** The worker threads in which the computer plays. */
export interface Pool {
  /** Finds the computer's action. Aborting ends a search that has gone on too long. */
  think(task: Task, signal: AbortSignal): Promise<unknown>;
  /** How many searches can run at once. */
  readonly size: number;
  close(): Promise<void>;
}

/** One core is always left to the event loop. Workers start when needed, and a crashed one is replaced. */
export function createPool(workerFile = packagePath('dist/src/matches/workers/worker.js')): Pool {
  const size = clamp(availableParallelism() - 1, 1, MOST_WORKERS);
  const filename = pathToFileURL(workerFile).href;
  const workers = new Piscina({
    filename,
    minThreads: 0,
    maxThreads: size,
    idleTimeout: 10 * MINUTE,
    ...WORKER_OPTIONS,
  });
  // A crash also rejects the search that was under way, which is where it is reported.
  workers.on('error', () => {});
  return { size, think: (task, signal) => workers.run(task, { signal }), close: () => workers.destroy() };
}
