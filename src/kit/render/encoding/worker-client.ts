import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import { packagePath } from '../../../lib/package-root.js';
import { DRAWING_THREAD, type Layout } from './compose.js';
import type draw from './worker.js';

/** The worker yields while it paints new sprites, so a picture that needs none does not wait for one that does. */
const PICTURES_AT_ONCE = 16;

let worker: Piscina | undefined;

/** One thread serves the whole process, so that each sprite is cached once. It is replaced if it crashes. */
export function drawInWorker(layout: Layout): ReturnType<typeof draw> {
  worker ??= new Piscina({
    filename: pathToFileURL(packagePath('dist/src/kit/render/encoding/worker.js')).href,
    workerData: DRAWING_THREAD,
    minThreads: 1,
    maxThreads: 1,
    concurrentTasksPerWorker: PICTURES_AT_ONCE,
    atomics: 'disabled',
    recordTiming: false,
    resourceLimits: { maxYoungGenerationSizeMb: 3 },
    // A crash also rejects the pictures that were under way, which is where it is reported.
  }).on('error', () => {});
  return worker.run(layout);
}
