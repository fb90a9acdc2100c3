/** These keep a worker from taking memory and CPU time that the event loop needs. */
export const WORKER_OPTIONS = {
  // By default its new objects get 48 MB, and the buffers that they hold wait as long to be freed.
  resourceLimits: { maxYoungGenerationSizeMb: 3 },
  // With no core to spare, answers come first. Only Linux can lower one thread's priority.
  niceIncrement: process.platform === 'linux' ? 5 : 0,
};
