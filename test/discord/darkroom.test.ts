import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Darkroom } from '../../src/discord/darkroom.js';

function busyDarkroom(pictures: number) {
  const darkroom = new Darkroom();
  const begun: { end: (value: unknown) => void; fail: (error: Error) => void }[] = [];
  const done = Promise.allSettled(
    Array.from({ length: pictures }, () =>
      darkroom.develop(() => new Promise((end, fail) => begun.push({ end, fail }))),
    ),
  );
  return { darkroom, begun, done };
}

it('makes two pictures at a time, and has a vacancy only when nobody is in line', async () => {
  const { darkroom, begun, done } = busyDarkroom(3);
  const onVacancy = vi.fn();
  void darkroom.vacancy().then(onVacancy);
  expect(begun).toHaveLength(2);

  begun[0]!.fail(new Error('Spoilt'));
  await nextTurn();
  expect([begun.length, darkroom.isFull, onVacancy.mock.calls.length]).toEqual([3, true, 0]);
  begun[1]!.end('second');
  await nextTurn();
  expect([darkroom.isFull, onVacancy.mock.calls.length]).toEqual([false, 1]);
  begun[2]!.end('third');
  expect(await done).toMatchObject([{ status: 'rejected' }, { value: 'second' }, { value: 'third' }]);
});

it('says how long its line has waited, which is what makes an answer defer', async () => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const { darkroom, begun } = busyDarkroom(3);
  clock.mockReturnValue(1500);
  expect(darkroom.waitMs).toBe(1500);
  begun[0]!.end(null);
  await nextTurn();
  expect(darkroom.waitMs).toBe(0);
});
