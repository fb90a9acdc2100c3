import { existsSync, readFileSync } from 'node:fs';

const SCHEDULER_STATS = '/proc/thread-self/schedstat';
const hasSchedulerStats = existsSync(SCHEDULER_STATS);

/** Only Linux gives one thread's CPU time. Elsewhere this is the time for which the loop has been busy. */
export function loopCpuMs(): number {
  if (!hasSchedulerStats) return performance.eventLoopUtilization().active;
  // Asking for the process's time makes the kernel bring this thread's count up to date.
  process.cpuUsage();
  return Number.parseInt(readFileSync(SCHEDULER_STATS, 'latin1'), 10) / 1e6;
}
