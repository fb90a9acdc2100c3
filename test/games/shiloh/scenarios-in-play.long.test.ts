import { describe, expect, it } from 'vitest';
import { TERRAIN_KINDS } from '../../../src/games/shiloh/rules/scenario.js';
import { CANNON, RANKS, RATINGS, SMALL_ARMS } from '../../../src/games/shiloh/rules/units.js';
import { gameData } from '../../../src/games/shiloh/scenarios/index.js';
import { eventsOf, playOut } from './computer/series.js';

const scenarios = gameData.scenarios();
const armies = scenarios.flatMap((scenario) => Object.values(scenario.armies));
const brigades = armies.flatMap((army) => army.brigades);
const grounds = scenarios.flatMap(({ setting }) => Object.values(setting.field.ground));

describe('the scenarios, between them', () => {
  it('have every terrain, weapon, quality and rank', () => {
    expect(new Set(grounds.map(({ terrain }) => terrain))).toEqual(new Set(TERRAIN_KINDS));
    const armed = brigades.flatMap(({ regiments, batteries }) => [...regiments, ...batteries]);
    expect(new Set(armed.map(({ weapon }) => weapon))).toEqual(new Set([...SMALL_ARMS, ...CANNON]));
    expect(new Set(brigades.map(({ quality }) => quality))).toEqual(new Set(RATINGS));
    const ranks = armies.flatMap(({ leaders }) => leaders.map(({ rank }) => rank));
    expect(new Set(['brigade', ...ranks])).toEqual(new Set(RANKS));
  });

  it('say of the third that it is our own', () => {
    expect(scenarios[2]?.setting.summary).toContain('our own');
  });

  it('bring the rules into play when the computer fights them', { timeout: 120_000 }, () => {
    const matches = ['sherman', 'hornets', 'landing', 'landing', 'landing', 'landing'].map((scenario, seed) =>
      playOut({ confederate: 'normal', union: 'normal' }, seed, { scenario }),
    );
    const seen = new Set<string>();
    for (const event of matches.flatMap(eventsOf)) {
      if (event.type === 'fate') seen.add(event.fate);
      if (event.type === 'move') seen.add(event.cause);
      if (event.type === 'fire') seen.add(`${event.working?.weapon} fires`);
      if (event.type === 'melee') for (const { kind } of event.attackers) seen.add(`${kind} storms`);
      if (event.type === 'fire' || event.type === 'melee')
        for (const { cause, value } of event.working?.modifiers ?? [])
          seen.add(cause).add(`${cause} ${value}`);
    }
    for (const view of matches.flatMap(({ views }) => [...views.union, ...views.confederate])) {
      if (view.contacts.length > 0) seen.add('contact');
      if (view.isNight && view.events.some(({ type, turn }) => type === 'fire' && turn === view.turn - 1))
        seen.add('night fighting');
      for (const { formation, own } of view.units) seen.add(own?.isIsolated ? 'isolated' : formation);
    }
    const wanted = [
      ...[...SMALL_ARMS, ...CANNON].map((weapon) => `${weapon} fires`),
      ...['infantry storms', 'cavalry storms', 'flight', 'retreat', 'pursuit', 'contact', 'night fighting'],
      ...['line', 'column', 'mounted', 'limbered', 'unlimbered', 'isolated'],
      ...[
        'forest',
        'rough',
        'breastworks',
        'uphill -1',
        'uphill -2',
        'enfilade',
        'flank',
        'gun crews',
        'fatigue',
      ],
      ...[
        'arrived',
        'released',
        'hesitated',
        'disrupted',
        'routed',
        'reformed',
        'rallied',
        'destroyed',
        'trapped',
      ],
      ...['captured', 'uncrewed', 'low', 'out', 'resupplied', 'killed', 'wounded', 'deputised'],
    ];
    expect(wanted.filter((rule) => !seen.has(rule))).toEqual([]);
  });
});
