import { setFlagsFromString } from 'node:v8';

const FLAGS = [
  // Otherwise a busy heap grows fourfold between collections, and every picture sent stays in memory until one.
  '--heap-growing-percent=40',
  // Optimising the WebAssembly in Node's own parsers takes 30 MB in each thread, and gains nothing here.
  '--no-wasm-dynamic-tiering',
  '--no-wasm-tier-up',
];

/** Trades CPU time for memory, as docs/speed.md says. Call it before the bot's code is loaded, which grows the heap. */
export function keepHeapSmall(): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
}
