import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import { betweenDrawings } from '../../kit/render/threads.js';
import { packagePath } from '../../lib/package-root.js';
import { MINUTE } from '../../lib/time.js';
import { MODEST_WORKER } from '../workers/options.js';
import type { Studio } from './projector.js';

/** A film pauses between frames, which lets stills through. */
const TASKS_AT_ONCE = 8;

/** A worker of its own, so that no replay waits for the computer. It starts when needed, and leaves when idle. */
export function createStudio(): Studio {
  let workers: Piscina | undefined;
  function run<T>(name: 'still' | 'film', order: unknown): Promise<T> {
    workers ??= new Piscina({
      filename: pathToFileURL(packagePath('dist/src/matches/replays/worker.js')).href,
      name,
      ...MODEST_WORKER,
      minThreads: 0,
      maxThreads: 1,
      concurrentTasksPerWorker: TASKS_AT_ONCE,
      idleTimeout: 2 * MINUTE,
      // A crash also rejects the work that was under way, which is where it is reported.
    }).on('error', () => {});
    return workers.run(order, { name });
  }
  return {
    still: (order) => run('still', order),
    film: (order) => run('film', order),
    close: () => betweenDrawings(async () => workers?.destroy()),
  };
}
