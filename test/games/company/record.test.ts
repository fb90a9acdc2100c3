import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { company } from '../../../src/games/company/index.js';
import { packagePath } from '../../../src/lib/package-root.js';
import { must } from '../../support/games.js';
import { RandomMatch } from './random-play.js';

const { rules, replay, toRecord } = company;
const states = new RandomMatch('relay-hill', 3).playOut();
const record = toRecord(states.at(-1)!) as {
  turns: Record<string, string>[];
  placement: Record<string, string>;
};

const withTurn = (change: Record<string, unknown>) => ({
  ...record,
  turns: record.turns.with(1, { ...record.turns[1], ...change } as never),
});

describe('a record', () => {
  it('holds the settings, the placement, the orders and every roll', () => {
    expect(record).toMatchObject({
      game: 'company',
      settings: { scenario: 'relay-hill' },
      ending: states.at(-1)!.result,
    });
    expect(record.placement.attacker).toMatch(/^1a at [A-K]11; .*truck at [A-K]11$/);
    expect(record.turns.flatMap(({ rolls }) => rolls!.split(' '))).toHaveLength(states.at(-1)!.rolled);
  });

  it('holds only the orders that counted, however often they were changed', () => {
    const match = new RandomMatch('relay-hill', 1);
    match.commit();
    for (const hex of ['A1', 'B6', 'F6'])
      match.act('attacker', { orders: [{ type: 'mission', platoon: '1', mission: { verb: 'seize', hex } }] });
    match.commit();
    expect(toRecord(match.state).turns).toMatchObject([{ attacker: '1 seize F6', defender: '' }]);
  });

  it.each([
    ['the-bridge', 1],
    ['hot-landing', 2],
  ])('of %s gives the defender bombardments only from version 2 of the rules', (scenario, bombardments) => {
    const turns = [{ attacker: '', defender: 'bombard G9', rolls: '1' }];
    const written = {
      game: 'company',
      settings: { scenario },
      placement: { attacker: '', defender: '' },
      turns,
    };
    expect(replay({ ...written, rules: 1 }).message).toContain('you have none left');
    const view = rules.view(must(replay({ ...written, turns: [], rules: 2 })).final, 'defender');
    expect(view.forces[0]!.support!.left.bombard).toBe(bombardments);
    expect(view.scenario.id).toBe(scenario);
  });

  it('replays as the manual shows it', () => {
    const [, example] = /```json\n(\{\s+"game": "company"[^`]+)```/.exec(
      readFileSync(packagePath('docs/formats.md'), 'utf8'),
    )!;
    expect(must(replay(JSON.parse(example!))).final.turn).toBe(1);
  });

  it('keeps an ending from outside the rules', () => {
    const resigned = rules.end(states[3]!, { winner: 'defender', reason: 'resignation' });
    const { turns, final } = must(replay(toRecord(resigned)));
    expect([turns.at(-1), final]).toEqual([states[3], resigned]);
  });

  it.each([
    [
      withTurn({ defender: '1a to A1; 1a to K11' }),
      /^Turn 2 is illegal for the defender\. 1 Platoon: 1A's goal/,
    ],
    [withTurn({ attacker: 'charge!' }), /^Turn 2 is illegal for the attacker\./],
    [withTurn({ rolls: '' }), /^Turn 2 is illegal\. It needs more rolls than the 0 given/],
    [withTurn({ rolls: '3' }), /^Turn 2 is illegal\. Its roll 1 is 3, on a die of 1 to 2/],
    [
      withTurn({ rolls: `${record.turns[1]!.rolls} 1` }),
      /^Turn 2 is illegal\. It uses only \d+ of the \d+ rolls given/,
    ],
    [withTurn({ rolls: 7 }), /"turns.1.rolls" is wrong/],
    [{ ...record, turns: [...record.turns, record.turns[0]] }, /^Turn \d+ is illegal .* The battle is over/],
    [
      { ...record, placement: { ...record.placement, attacker: '1 at F6' } },
      /^The placement is illegal for the attacker/,
    ],
    [
      { ...record, settings: { scenario: 'moon' } },
      /"settings.scenario" is wrong: it must be one of relay-hill/,
    ],
    [{ ...record, turns: undefined }, /has no "turns"/],
  ])('is refused when it is wrong (%#)', (wrong, why) => {
    expect(replay(wrong)).toMatchObject({ ok: false, message: expect.stringMatching(why) });
  });
});
