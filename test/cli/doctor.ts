import { expect } from 'vitest';
import { type Place, run } from './cli.js';

export async function doctor(place: Place, ...args: string[]) {
  const { status, stdout, stderr } = await run(place, 'doctor', ...args);
  expect(stderr).toBe('');
  expect(stdout).not.toContain(place.env?.DISCORD_TOKEN ?? 'no token was given');
  const subjects = (verdict: string) =>
    [...stdout.matchAll(new RegExp(`^${verdict} +(\\S+)`, 'gm'))].map(([, name]) => name);
  return { status, stdout, failed: subjects('FAIL'), skipped: subjects('skip') };
}
