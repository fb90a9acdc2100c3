// Loaded into the bot's process, ahead of the bot, to answer the benchmark's questions about it.
import { subscribe } from 'node:diagnostics_channel';
import { existsSync, readFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { loopCpuMs } from './loop-cpu.js';
import { otherServer } from './servers.js';

export interface Usage {
  /** Of every thread, since the process began. */
  readonly cpuMs: number;
  /** How long the event loop has been busy. */
  readonly busyMs: number;
  /** The CPU time of the event loop's thread. Unlike `busyMs`, it does not grow when other processes take the core. */
  readonly loopCpuMs: number;
  /** `loopCpuMs` when the last answer was sent, while answers are watched. */
  readonly answerCpuMs: number;
  /** The most CPU time between two turns of the loop, since blocks began to be watched. */
  readonly longestBlockMs: number;
  readonly residentBytes: number;
  readonly peakResidentBytes: number;
  readonly workers: number;
}

export interface Question {
  /** Blocks the event loop for this long after answering. */
  readonly stallMs?: number;
  readonly clockAheadMs: number;
  /** What to watch from now on. */
  readonly watch?: 'answers' | 'blocks' | 'nothing';
}

/** The sandbox is one server. This stands in for the list of others that Discord would send at login. */
async function claimServers(count: number): Promise<void> {
  const { prototype } = (await import('../../../src/matches/guilds.js')).GuildTracker;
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

function answerQuestions(): void {
  const { now } = Date;
  let [aheadMs, workers, answerCpuMs, longestBlockMs] = [0, 0, 0, 0];
  /** What answering questions has cost, which is not the bot's doing. */
  let ownCpuMs = 0;
  let watched: Question['watch'];
  let ticker: NodeJS.Timeout | undefined;
  Date.now = () => now() + aheadMs;
  process.on('worker', (worker) => {
    workers++;
    worker.once('exit', () => workers--);
  });
  subscribe('undici:request:create', (event) => {
    const isAnswer =
      watched === 'answers' && (event as { request: { path: string } }).request.path.includes('/callback');
    if (isAnswer) answerCpuMs = loopCpuMs() - ownCpuMs;
  });

  function watchBlocks(): NodeJS.Timeout {
    let last = loopCpuMs();
    longestBlockMs = 0;
    return setInterval(() => {
      const cpuMs = loopCpuMs();
      [longestBlockMs, last] = [Math.max(longestBlockMs, cpuMs - last), cpuMs];
    }, 1);
  }

  process.on('message', ({ stallMs = 0, clockAheadMs, watch }: Question) => {
    const askedAt = loopCpuMs();
    const { userCPUTime, systemCPUTime } = process.resourceUsage();
    const usage: Usage = {
      cpuMs: (userCPUTime + systemCPUTime) / 1000,
      busyMs: performance.eventLoopUtilization().active,
      residentBytes: process.memoryUsage.rss(),
      peakResidentBytes: peakResidentBytes(),
      workers,
      answerCpuMs,
      longestBlockMs,
      loopCpuMs: askedAt - ownCpuMs,
    };
    aheadMs = clockAheadMs;
    if (watch) {
      watched = watch;
      clearInterval(ticker);
      if (watch === 'blocks') ticker = watchBlocks();
    }
    process.send?.(usage);
    ownCpuMs += loopCpuMs() - askedAt;
    if (stallMs > 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, stallMs);
  });
}

if (isMainThread) {
  const otherServers = Number(new URL(import.meta.url).searchParams.get('otherServers'));
  if (otherServers > 0) await claimServers(otherServers);
  answerQuestions();
  // An interrupted benchmark must not leave its bot behind.
  process.on('disconnect', () => process.exit(1));
}
