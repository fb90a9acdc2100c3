import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import { betweenDrawings } from '../../kit/render/threads.js';
import { packagePath } from '../../lib/package-root.js';
import { MINUTE } from '../../lib/time.js';
import { WORKER_OPTIONS } from '../workers/options.js';
import type { ReplayWorker } from './renderer.js';

/** A GIF job yields between pictures, so that single frames are not delayed. `Replays` sends fewer jobs than this. */
const TASKS_AT_ONCE = 8;

/** A worker of its own, so that no replay waits for the computer. It starts when needed, and ends when idle. */
export function createReplayWorker(): ReplayWorker {
  let workers: Piscina | undefined;
  function run<T>(name: 'frame' | 'gif' | 'position', request: unknown): Promise<T> {
    workers ??= new Piscina({
      filename: pathToFileURL(packagePath('dist/src/matches/replays/worker.js')).href,
      name,
      ...WORKER_OPTIONS,
      minThreads: 0,
      maxThreads: 1,
      concurrentTasksPerWorker: TASKS_AT_ONCE,
      idleTimeout: 2 * MINUTE,
      // A crash also rejects the work that was under way, which is where it is reported.
    }).on('error', () => {});
    return workers.run(request, { name });
  }
  return {
    frame: (request) => run('frame', request),
    gif: (request) => run('gif', request),
    position: (request) => run('position', request),
    close: () => betweenDrawings(async () => workers?.destroy()),
  };
}
