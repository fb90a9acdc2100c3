import { expect, it } from 'vitest';
import { company } from '../../../src/games/company/index.js';
import { hiddenRequest } from './company.js';
import { playTwins } from './twin.js';

it.each(['defender', 'attacker.p2'])(
  'hides from %s and the public that a commander who is standing by was told of a request',
  async (role) => {
    const { first, second, reallyDiffer, told } = await playTwins(company, role, hiddenRequest);
    expect(second).toEqual(first);
    expect(reallyDiffer).toBe(true);
    expect(told.map((dms) => dms.includes('**1 Platoon** asks for Seize F6'))).toEqual([false, true]);
  },
);
