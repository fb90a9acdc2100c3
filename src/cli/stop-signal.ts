const PARENT_CHECK_MS = 200;

/** Resolves, with the reason, once the process is told to stop. */
export function waitForStop(): Promise<string> {
  return new Promise((resolve) => {
    // npm passes on a Ctrl-C that the terminal has already sent, so a second signal must not kill.
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve(signal));
    if (!['start', 'npx'].includes(process.env.npm_lifecycle_event ?? '')) return;
    // A signal sent to npm ends only the shell between it and the bot, which would run on unseen.
    const shell = process.ppid;
    setInterval(() => process.ppid !== shell && resolve('npm ended'), PARENT_CHECK_MS).unref();
  });
}
