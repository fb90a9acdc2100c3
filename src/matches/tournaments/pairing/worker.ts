import { pairRoundRobin } from './round-robin.js';
import { pairSwiss } from './swiss.js';
import type { Pair, PairingTask } from './task.js';

export default function pairRound(task: PairingTask): Pair[] | null {
  return task.format === 'swiss' ? pairSwiss(task) : pairRoundRobin(task);
}
