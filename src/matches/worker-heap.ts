import type { ResourceLimits } from 'node:worker_threads';

/** By default a worker's new objects get 48 MB, and the buffers that they hold wait as long to be freed. */
export const WORKER_HEAP: ResourceLimits = { maxYoungGenerationSizeMb: 3 };
