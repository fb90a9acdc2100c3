/** A run that ends sooner than this needs no bar. */
const QUIET_MS = 1000;
const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\u001b[K';

export interface Terminal {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

export interface ProgressBar {
  show(done: number): void;
  clear(): void;
}

export function progressBar(
  total: number,
  terminal: Terminal = process.stderr,
  now: () => number = () => performance.now(),
): ProgressBar {
  const began = now();
  let drawn = false;
  return {
    show(done) {
      const elapsed = now() - began;
      if (!terminal.isTTY || elapsed < QUIET_MS) return;
      const bar = '#'.repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '-');
      const seconds = Math.ceil(((elapsed / done) * (total - done)) / 1000);
      const left = seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
      terminal.write(`${CLEAR_LINE}[${bar}] ${done}/${total} games, ${left} left`);
      drawn = true;
    },
    clear() {
      if (drawn) terminal.write(CLEAR_LINE);
    },
  };
}
