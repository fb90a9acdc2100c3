import { expect, it } from 'vitest';
import { Gate } from '../../src/discord/gate.js';
import { MINUTE } from '../../src/games/clock.js';

it('knows a repeat for 15 minutes, whenever the first came', () => {
  const gate = new Gate();
  for (let minute = 0; minute < 60; minute++) {
    expect(gate.isRepeat(`tap ${minute}`, minute * MINUTE)).toBe(false);
    expect(gate.isRepeat(`tap ${Math.max(0, minute - 14)}`, minute * MINUTE)).toBe(true);
  }
});

it('in a rush keeps the last 10,000 ids, and not all of them', () => {
  const gate = new Gate();
  for (let id = 0; id < 35_000; id++) gate.isRepeat(String(id), 0);
  expect([gate.isRepeat('25000', 0), gate.isRepeat('5000', 0)]).toEqual([true, false]);
});
