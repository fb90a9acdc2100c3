import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatSetup, parseSetup } from '../../../src/games/assault/input/notation.js';
import { EMPTY_DRAFT, fillDraft, NAMED_SETUPS, varySetup } from '../../../src/games/assault/input/setups.js';
import { ARMY } from '../../../src/games/assault/rules/pieces.js';
import { must, randomSetup, seededRandom } from '../../support/games.js';

const forManySeeds = (check: (random: (bound: number) => number) => void) =>
  fc.assert(
    fc.property(fc.nat(), (seed) => check(seededRandom(seed))),
    { seed: 1 },
  );

it('has named setups that are whole armies, in written form, and all different', () => {
  for (const { written } of NAMED_SETUPS) expect(formatSetup(must(parseSetup(written)))).toBe(written);
  for (const key of ['name', 'written'] as const) {
    expect(new Set(NAMED_SETUPS.map((setup) => setup[key])).size).toBe(NAMED_SETUPS.length);
  }
});

it('shuffles a whole army, with the tanks and scouts in front', () => {
  forManySeeds((random) => {
    const army = fillDraft(EMPTY_DRAFT, random);
    expect(army.toSorted()).toEqual(ARMY.toSorted());
    expect(army.slice(0, 10).filter((type) => type === 'TK' || type === 'SC')).toHaveLength(4);
  });
});

it('fills any draft without moving what is placed', () => {
  forManySeeds((random) => {
    const draft = randomSetup(random).map((type) => (random(4) ? type : null));
    const army = fillDraft(draft, random);
    expect(army.toSorted()).toEqual(ARMY.toSorted());
    expect(army.map((type, index) => draft[index] && type)).toEqual(draft);
  });
});

it('varies a setup on many hexes, and keeps each piece in its row and within a step of its place', () => {
  forManySeeds((random) => {
    const setup = must(parseSetup(NAMED_SETUPS[random(NAMED_SETUPS.length)]!.written));
    const army = varySetup(setup, random);
    expect(army.filter((type, index) => type !== setup[index]).length).toBeGreaterThanOrEqual(8);
    for (const start of [0, 10])
      expect(army.slice(start, start + 10).sort()).toEqual(setup.slice(start, start + 10).sort());
    expect(army.filter((type, index) => ![-1, 0, 1].some((step) => setup[index + step] === type))).toEqual(
      [],
    );
  });
});
