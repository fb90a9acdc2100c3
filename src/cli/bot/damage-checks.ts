import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { Logger } from 'pino';
import { packagePath } from '../../lib/package-root.js';
import { MINUTE } from '../../lib/time.js';
import type { Store } from '../../store/index.js';

/** The wait between checks is this many times the length of one, so that a large database takes no greater share of the CPU. */
const WAIT_FACTOR = 200;

/** Finds damage in pages that no request has needed yet. */
export class DamageChecks {
  readonly #stopped = new AbortController();

  constructor(
    private readonly store: Store,
    private readonly log: Logger,
  ) {}

  /** Resolves after the first check, and never rejects. */
  async start(): Promise<void> {
    const { store, log } = this;
    const { signal } = this.#stopped;
    const startedAt = performance.now();
    try {
      const args = [packagePath('dist/src/store/check-process.js'), store.path];
      const { stdout } = await promisify(execFile)(process.execPath, args, { signal });
      if (stdout.includes('damaged')) return void store.damage.note();
    } catch {
      if (!signal.aborted) log.warn('The database could not be checked. Run assault-bot doctor');
    }
    const waitMs = Math.max(MINUTE, (performance.now() - startedAt) * WAIT_FACTOR);
    sleep(waitMs, null, { signal, ref: false }).then(
      () => this.start(),
      () => {},
    );
  }

  stop(): void {
    this.#stopped.abort();
  }
}
