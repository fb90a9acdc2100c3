import { NATIVE_MODULES, nativeProblem } from './native.js';
import { stopSignal } from './stop-signal.js';
import { EXIT, UsageError } from './usage-error.js';

/** A native module fails in obscure ways, so a failure that nobody foresaw is first laid at its door. */
export function explainFailure(error: unknown): UsageError {
  if (error instanceof UsageError) return error;
  const broken = NATIVE_MODULES.flatMap((name) => nativeProblem(name) ?? []);
  if (broken.length === 0) throw error;
  const message = broken.map(({ problem, remedy }) => `${problem}\n${remedy}`).join('\n\n');
  return new UsageError(message, EXIT.needsMending);
}

/** For a supervisor such as Docker, which restarts a process whatever its exit code. */
export async function holdIfHopeless(work: Promise<void>): Promise<void> {
  try {
    await work;
  } catch (error) {
    const failure = explainFailure(error);
    if (failure.exitCode !== EXIT.needsMending) throw failure;
    const stopped = stopSignal();
    console.error(`${failure.message}\nRestarting cannot mend this, so the bot is idle until it is stopped.`);
    // Listening for a signal does not keep a process alive.
    setInterval(() => {}, 2 ** 30);
    await stopped;
    process.exit(failure.exitCode);
  }
}
