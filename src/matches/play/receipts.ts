import { isDiskError } from '../../store/errors.js';
import type { Context } from '../context.js';

/** Boards must still open on a full disk, where nothing that could count twice can be saved either. */
function unlessDiskFails<T>(write: () => T, otherwise: T): T {
  try {
    return write();
  } catch (error) {
    if (isDiskError(error)) return otherwise;
    throw error;
  }
}

/** Every way in to the host notes each request here, before it is carried out and once it is answered. */
export class Receipts {
  constructor(private readonly context: Context) {}

  /** Returns false for a request that has come before, which must not be carried out again. */
  receive(requestId: string): boolean {
    const { store, now } = this.context;
    return unlessDiskFails(() => store.requests.add(requestId, now()), true);
  }

  noteAnswered(requestId: string): void {
    const { store, now } = this.context;
    unlessDiskFails(() => store.requests.markAnswered(requestId, now()), undefined);
  }
}
