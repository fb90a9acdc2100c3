import type { BotRequest, Fault } from '../../src/sandbox/index.js';
import type { Chance } from './chance.js';

const ONE_FAULT_IN = 30;
/** A hang holds its match up for the bot's whole time-out, so it is kept rare. */
const ONE_HANG_IN = 500;

const FAULTS: readonly (readonly [name: string, fault: Fault])[] = [
  ['429', { status: 429, retryAfterMs: 200 }],
  ['5xx', { status: 503 }],
  ['5xx', { status: 502, afterCommit: true }],
  ['reset', 'reset'],
  ['reset', 'reset-after-commit'],
];

/** Logging in is spared: a bot that cannot do that exits, and rightly. */
export function randomFault({ path }: BotRequest, chance: Chance): readonly [string, Fault] | null {
  if (/^\/(gateway|applications)\//.test(path)) return null;
  if (chance.oneIn(ONE_HANG_IN)) return ['time-out', 'hang'];
  return chance.oneIn(ONE_FAULT_IN) ? chance.pick(FAULTS) : null;
}
