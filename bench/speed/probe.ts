// Loaded into the bot's process, ahead of the bot, to answer the benchmark's questions about it.
import { existsSync, readFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { otherServer } from './servers.js';

export interface Usage {
  /** Of every thread, since the process began. */
  readonly cpuMs: number;
  /** How long the event loop has been busy. */
  readonly busyMs: number;
  readonly residentBytes: number;
  readonly peakResidentBytes: number;
  readonly workers: number;
}

export interface Question {
  /** Blocks the event loop for this long after answering. */
  readonly stallMs: number;
}

/** The sandbox is one server. This stands in for the list of others that Discord would send at login. */
async function claimServers(count: number): Promise<void> {
  const { prototype } = (await import('../../src/matches/guilds.js')).GuildTracker;
  const { reconcile } = prototype;
  const others = Array.from({ length: count }, (_, index) => otherServer(index));
  prototype.reconcile = function (present) {
    return reconcile.call(this, new Set([...present, ...others]));
  };
}

/** `maxRSS` starts from the size of the process that forked this one, so Linux's own count is preferred. */
function peakResidentBytes(): number {
  const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
  return Number(/^VmHWM:\s*(\d+)/m.exec(status)?.[1] ?? process.resourceUsage().maxRSS) * 1024;
}

if (isMainThread) {
  const otherServers = Number(new URL(import.meta.url).searchParams.get('otherServers'));
  if (otherServers > 0) await claimServers(otherServers);
  let workers = 0;
  process.on('worker', (worker) => {
    workers++;
    worker.once('exit', () => workers--);
  });
  process.on('message', ({ stallMs }: Question) => {
    const { userCPUTime, systemCPUTime } = process.resourceUsage();
    const usage: Usage = {
      cpuMs: (userCPUTime + systemCPUTime) / 1000,
      busyMs: performance.eventLoopUtilization().active,
      residentBytes: process.memoryUsage.rss(),
      peakResidentBytes: peakResidentBytes(),
      workers,
    };
    process.send?.(usage);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, stallMs);
  });
  // An interrupted benchmark must not leave its bot behind.
  process.on('disconnect', () => process.exit(1));
}
