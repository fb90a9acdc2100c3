import { StoreError, TemporaryStoreError } from '../store/errors.js';
import { EXIT, type ExitCode, UsageError } from './usage-error.js';

/** Gives a failure of the store its exit code. Any other error is passed on as it is. */
export function toUsageError(error: unknown, lasting: ExitCode = EXIT.needsMending): unknown {
  if (!(error instanceof StoreError)) return error;
  return new UsageError(error.message, error instanceof TemporaryStoreError ? EXIT.tryLater : lasting);
}
