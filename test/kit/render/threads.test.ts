import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';

/** In a process of its own, since the fault that this guards against is an abort. */
async function run(scenario: string) {
  const script = fileURLToPath(new URL('threads.mjs', import.meta.url));
  return (await promisify(execFile)(process.execPath, [script, scenario])).stdout.trim();
}

describe('a worker that draws', () => {
  it('makes the same bytes as the main thread, while that draws too', async () => {
    expect(await run('compare')).toBe('same');
  });

  it('can be destroyed at any moment between drawings', async () => {
    expect(await run('destroy')).toBe('survived');
  });

  it('lets the process exit in the middle of a picture', async () => {
    expect(await run('exit')).toBe('exiting');
  });
});
