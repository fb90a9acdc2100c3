import { NATIVE_MODULES, probeNativeModule } from './native-modules.js';
import { waitForStop } from './stop-signal.js';
import { EXIT, UsageError } from './usage-error.js';

/** Native modules fail in obscure ways, so any unexpected failure is first checked against them. */
export function explainFailure(error: unknown): UsageError {
  if (error instanceof UsageError) return error;
  const broken = NATIVE_MODULES.flatMap((name) => probeNativeModule(name) ?? []);
  if (broken.length === 0) throw error;
  const message = broken.map(({ problem, remedy }) => `${problem}\n${remedy}`).join('\n\n');
  return new UsageError(message, EXIT.needsMending);
}

/** Stays idle in place of exiting, since a supervisor such as Docker restarts a process whatever its exit code. */
export async function holdIfRestartIsUseless(work: Promise<void>): Promise<void> {
  try {
    await work;
  } catch (error) {
    const failure = explainFailure(error);
    if (failure.exitCode !== EXIT.needsMending) throw failure;
    const stopped = waitForStop();
    console.error(`${failure.message}\nRestarting cannot mend this, so the bot is idle until it is stopped.`);
    // Listening for a signal does not keep a process alive.
    setInterval(() => {}, 2 ** 30);
    await stopped;
    process.exit(failure.exitCode);
  }
}
