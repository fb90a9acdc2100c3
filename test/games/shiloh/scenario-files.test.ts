import { describe, expect, it } from 'vitest';
import { gameData, rules } from '../../../src/games/shiloh/scenarios/index.js';
import { createScenario, scenarioSchema } from '../../../src/games/shiloh/scenarios/scenario-schema.js';
import { sherman } from './matches.js';

function file() {
  return {
    ...{ title: 'Ford', summary: 'A skirmish.', number: 9, turns: 6, thresholds: [0, 10, 20, 30] },
    field: { columns: 6, rows: 6, base: 'clear', terrain: { water: ['A3'] } },
    objectives: [{ hex: 'C3', name: 'Ford', points: 10 }],
    union: {
      home: 'north',
      leaders: [
        { name: 'Grant', rank: 'army' },
        { name: 'Wallace', rank: 'division' },
      ],
      brigades: [{ name: 'Tuttle', quality: 'C', regiments: [20], hex: 'C1' }],
    },
    confederate: {
      home: 'south',
      leaders: [],
      brigades: [{ name: 'Forrest', arm: 'cavalry', weapon: 'S', quality: 'B', regiments: [12], hex: 'C6' }],
    },
  };
}

describe('9 scenarios', () => {
  it('begin with the two of the original, and each can be started', () => {
    const scenarios = gameData.scenarios();
    expect(scenarios.slice(0, 2).map(({ setting }) => setting.title)).toEqual([
      "Sherman's First Line",
      'Stirring Up the Hornets',
    ]);
    for (const { setting } of scenarios)
      expect(sherman([], { scenario: setting.id }).scenario).toBe(setting.id);
    expect(rules.start(() => 1).scenario).toBe('sherman');
  });

  it('are mended for new matches, and stay as they were under version 1 of the rules', () => {
    const viewOf = (scenario: string, version?: number) =>
      rules.view(
        rules.start(() => 1, version, { scenario }),
        'all',
      );
    const hasAnderson = (version?: number) =>
      viewOf('hornets', version).commands.some(({ name }) => name === 'Anderson');
    expect([hasAnderson(1), hasAnderson()]).toEqual([false, true]);
    expect(viewOf('sherman', 1).setting.thresholds).toEqual([30, 85, 90, 150]);
    expect(viewOf('sherman').setting.thresholds).toEqual([30, 75, 80, 150]);
  });

  it('draw up the sides face to face, with leaders and a wagon at their first brigade', () => {
    const { units, leaders, objectives } = rules.view(sherman(), 'all');
    const buckland = units.filter(({ command }) => command === 'Buckland');
    expect(buckland.map(({ hex, facing, formation }) => `${hex} ${facing} ${formation}`)).toEqual([
      'D5 S line',
      'E5 S line',
      'E5 S unlimbered',
      'F5 S line',
    ]);
    expect(units.filter(({ kind }) => kind === 'wagon').map(({ hex }) => hex)).toEqual(['E5', 'G10']);
    expect(leaders.filter(({ rank }) => rank !== 'brigade').map(({ name, hex }) => name + hex)).toEqual([
      'ShermanE5',
      'BraggG10',
    ]);
    expect(new Set(objectives.map(({ holder }) => holder))).toEqual(new Set(['union']));
  });

  it('fill in the chain of command, C/C ratings and place names', () => {
    const { armies, setting } = createScenario('ford', scenarioSchema.parse(file()));
    expect([...armies.union.leaders, ...armies.union.brigades].map(({ superior }) => superior)).toEqual([
      null,
      'Grant',
      'Wallace',
    ]);
    expect(armies.confederate.brigades[0]).toMatchObject({
      command: 'C',
      leadership: 'C',
      facing: 'N',
      superior: null,
    });
    expect(setting.field.places).toEqual({ C3: 'Ford' });
  });

  it.each<[object, object, string]>([
    [{ thresholds: [0, 30, 20, 40] }, {}, 'the thresholds must not fall'],
    [{ nightFrom: 7 }, {}, 'night falls after the last turn'],
    [{}, { hex: 'A3' }, 'Tuttle is at A3, which is off the map or impassable'],
    [{}, { hex: 'H1' }, 'Tuttle is at H1'],
    [{}, { name: 'Forrest' }, 'two leaders are called forrest'],
    [{}, { superior: 'Forrest' }, 'Tuttle answers to Forrest'],
    [{}, { regiments: [] }, 'a brigade needs regiments or batteries'],
    [{}, { regiments: [41] }, '40'],
    [{}, { arrives: { turn: 7 } }, 'Tuttle is due after the last turn'],
    [
      {},
      { arrives: { turn: 2 }, released: { turn: 3 } },
      'only a brigade that starts on the map can be Fixed',
    ],
    [{}, { qualty: 'A' }, 'qualty'],
  ])('are refused with %j and a brigade of %j', (change, brigade, fault) => {
    const spoilt = { ...file(), ...change };
    Object.assign(spoilt.union.brigades[0]!, brigade);
    expect(scenarioSchema.safeParse(spoilt).error?.issues[0]?.message).toContain(fault);
  });
});
