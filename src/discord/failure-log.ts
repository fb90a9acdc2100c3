import type { Logger } from 'pino';
import { MINUTE } from '../lib/time.js';
import { DamagedMatch } from '../matches/damaged-match.js';
import { DamagedDatabase } from '../matches/index.js';
import { isCausedBy, isFromNetwork, loggable } from './errors.js';
import type { Observer } from './observer.js';

const REPEAT_AFTER_MS = MINUTE;

/** Logs a failure without any private data. One that keeps happening gets a line a minute, with a count. */
export class FailureLog {
  readonly #recent = new Map<string, { readonly at: number; repeats: number }>();

  constructor(
    private readonly log: Logger,
    private readonly now: () => number,
    private readonly observer?: Observer,
  ) {}

  note(what: string, error: unknown, details: Record<string, unknown> = {}): void {
    this.observer?.failed(what);
    // A damaged database makes everything fail. Its message says what to do, and quotes no data.
    const message = error instanceof DamagedDatabase ? error.message : what;
    const known = loggable(error);
    const damaged = error instanceof DamagedMatch ? error.matchId : undefined;
    const key = JSON.stringify([message, known, damaged]);
    const last = this.#recent.get(key);
    if (last && this.now() - last.at < REPEAT_AFTER_MS) {
      last.repeats++;
      return;
    }
    this.#recent.set(key, { at: this.now(), repeats: 0 });
    const isTemporary = isFromNetwork(error) || isCausedBy(error, 'tooLate', 'tooManyDms');
    const line = { ...known, matchId: damaged, ...details, repeats: last?.repeats };
    this.log[isTemporary ? 'warn' : 'error'](line, message);
  }
}
