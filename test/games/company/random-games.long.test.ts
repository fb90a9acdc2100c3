import { describe, expect, it } from 'vitest';
import { company } from '../../../src/games/company/index.js';
import { EVENT_ORDER } from '../../../src/games/company/rules/events.js';
import { sectionsOnMap } from '../../../src/games/company/rules/forces.js';
import { canEnter } from '../../../src/games/company/rules/map/terrain.js';
import { SIDES } from '../../../src/games/company/rules/troops.js';
import { scenarios } from '../../../src/games/company/scenarios/index.js';
import { distance } from '../../../src/kit/hex/hex.js';
import { RandomMatch, SCENARIOS } from './random-play.js';

const { replay, toRecord } = company;

const matches = SCENARIOS.flatMap((id) =>
  Array.from({ length: 40 }, (_, seed) => ({
    scenario: scenarios.get(id),
    states: new RandomMatch(id, seed).playOut(),
  })),
);

describe('seeded random games', () => {
  it('end by the last turn, a turn at a time', () => {
    for (const { scenario, states } of matches) {
      expect(states.at(-1)!.result).not.toBeNull();
      expect(states.map(({ turn }) => turn)).toEqual([...states.keys()]);
      expect(states.length - 1).toBeLessThanOrEqual(scenario.turns);
    }
  });

  it('never overfill a hex, share one, jump one or enter barred ground', () => {
    const faults = matches.flatMap(({ scenario, states }) =>
      states.flatMap(({ forces }) => {
        const all = SIDES.flatMap((side) => sectionsOnMap(forces[side]));
        return all.filter(({ hex, side, kind, trail }) => {
          const stack = all.filter((other) => other.hex === hex);
          const path = [...trail, hex];
          return (
            stack.length > 2 ||
            stack.some((other) => other.side !== side) ||
            path.some(
              (step, index) =>
                !canEnter(scenario.field, kind, step) || distance(step, path[index - 1] ?? step) > 1,
            )
          );
        });
      }),
    );
    expect(faults).toEqual([]);
  });

  it('bring about every kind of event', () => {
    const types = matches.flatMap(({ states }) =>
      states.flatMap(({ happenings }) => happenings.map(({ event }) => event.type)),
    );
    expect([...new Set(types)].sort()).toEqual([...EVENT_ORDER].sort());
  });

  it('replay from their records to the very same states', () => {
    for (const { states } of matches.filter((_, index) => index % 2 === 0)) {
      const replayed = replay(JSON.parse(JSON.stringify(toRecord(states.at(-1)!))));
      expect(replayed.ok && replayed.value.turns).toEqual(states);
    }
  });

  it('keep their state small, plain JSON', () => {
    for (const { states } of matches) {
      const text = JSON.stringify(states.at(-1));
      expect(JSON.parse(text)).toEqual(states.at(-1));
      expect(text.length).toBeLessThan(40_000);
    }
  });
});
