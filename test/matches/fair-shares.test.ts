import { describe, expect, it } from 'vitest';
import { FairQueue, FairShares } from '../../src/matches/workers/fair-shares.js';

/** A queue whose jobs end only when the test says, on a clock that only they move. */
function startQueue(atOnce: number, longestWaitMs = Infinity) {
  let now = 0;
  const queue = new FairQueue(atOnce, new FairShares(longestWaitMs, () => now));
  const started: string[] = [];
  const running: (() => void)[] = [];
  function add(person: string, count = 1, ms = 100) {
    for (let job = 0; job < count; job++) {
      void queue.run<void>(
        person,
        () =>
          new Promise((resolve) => {
            started.push(person);
            running.push(() => {
              now += ms;
              resolve();
            });
          }),
      );
    }
  }
  async function finish(count: number) {
    for (let job = 0; job < count; job++) {
      running.shift()!();
      await new Promise(setImmediate);
    }
    return started.join('');
  }
  return { queue, add, finish };
}

describe('a fair queue', () => {
  it('serves a newcomer next, however many jobs someone else has waiting', async () => {
    const { add, finish } = startQueue(1);
    add('a', 90);
    await finish(3);
    add('b');
    expect(await finish(2)).toBe('aaaaba');
  });

  it('gives people equal time, not an equal number of jobs', async () => {
    const { add, finish } = startQueue(1);
    add('a', 9, 300);
    add('b', 9, 100);
    expect(await finish(8)).toBe('abbbabbba');
  });

  it('gives no credit for time spent away', async () => {
    const { add, finish } = startQueue(1);
    add('a', 20);
    await finish(5);
    add('b', 20);
    expect(await finish(5)).toBe('aaaaaababab');
  });

  it('does not starve a person for others who come back after each job', async () => {
    const { add, finish } = startQueue(1);
    add('a', 3);
    let order = '';
    for (const person of 'bcbcb') {
      add(person);
      order = await finish(1);
    }
    expect(order).toBe('abcabc');
  });

  it.each([
    [Infinity, 'abcbcbcb'],
    [350, 'abcbcabc'],
  ])('after one long job, makes its person wait for a crowd at most %s ms', async (longestWaitMs, order) => {
    const { add, finish } = startQueue(1, longestWaitMs);
    add('a', 3, 1000);
    add('b', 9);
    add('c', 9);
    expect(await finish(7)).toBe(order);
  });

  it('gives a free worker to the person who has none', async () => {
    const { add, finish } = startQueue(2);
    add('a', 5);
    add('b', 5, 1000);
    expect(await finish(3)).toBe('aabab');
  });

  it('goes on after a job fails', async () => {
    const { queue } = startQueue(1);
    const failed = queue.run('a', () => Promise.reject(new Error('crashed')));
    const next = queue.run('a', async () => 'done');
    await expect(failed).rejects.toThrow('crashed');
    expect(await next).toBe('done');
  });
});
