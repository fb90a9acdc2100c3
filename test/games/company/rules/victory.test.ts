import { describe, expect, it } from 'vitest';
import { sectionsOnMap } from '../../../../src/games/company/rules/forces.js';
import { moveCost } from '../../../../src/games/company/rules/map/terrain.js';
import { createForce } from '../../../../src/games/company/rules/planning/placement.js';
import { SIDES } from '../../../../src/games/company/rules/troops.js';
import { scenarios } from '../../../../src/games/company/scenarios/index.js';
import { SCENARIOS } from '../random-play.js';
import { createScenario, Skirmish, skirmish } from '../skirmish.js';

const holderIn = (match: Skirmish, viewer: Parameters<Skirmish['view']>[0] = 'all') =>
  match.view(viewer).objectives[0]!.holder;

describe('11 Victory and scenarios', () => {
  const objectives = [{ hex: 'D11', points: 5, holder: 'defender' }];

  it('11.1 the last side with unshaken infantry in an objective holds it', () => {
    const match = skirmish({ objectives, ours: '1a D11' });
    expect(holderIn(match.fork().edit('attacker', '1a', { shakenUntil: 2 }).turn())).toBe('defender');
    expect(holderIn(skirmish({ objectives, ours: 'truck D11' }).turn())).toBe('defender');
    expect(holderIn(match.turn().turn('1a to F11'))).toBe('attacker');
  });

  it('11.1 the enemy learns who holds it by coming close, and everyone does from an assault', () => {
    const match = skirmish({ objectives, terrain: { buildings: ['D11'] }, ours: '1a D11', theirs: '1a I11' });
    match.turn('1 ambush', '1 ambush');
    expect((['attacker', 'defender', 'public'] as const).map((viewer) => holderIn(match, viewer))).toEqual([
      'attacker',
      'defender',
      'defender',
    ]);
    match.turn('', '1 seize D11').turn();
    expect([holderIn(match, 'defender'), holderIn(match, 'public')]).toEqual(['attacker', 'defender']);
    expect(holderIn(match.turn(), 'public')).toBe('attacker');
  });

  it('11.1 play ends after the last turn, or when a side has no infantry platoon left, and then it loses every objective', () => {
    const short = skirmish({ turns: 2 });
    expect([short.turn().state.stage, short.turn().state.stage]).toEqual(['play', 'over']);
    const routed = skirmish({ objectives }).destroy('defender', '1a', '1b', '1c').turn();
    expect([routed.state.result?.winner, holderIn(routed, 'public')]).toEqual(['attacker', 'attacker']);
    const relieved = skirmish({ defender: { platoons: [{}, { arrives: 3 }] } }).destroy(
      'defender',
      '1a',
      '1b',
      '1c',
    );
    expect(relieved.turn().state.stage).toBe('play');
  });

  it.each([
    [3, { winner: null, reason: 'close' }],
    [4, { winner: 'defender', reason: 'minor' }],
    [9, { winner: 'defender', reason: 'minor' }],
    [10, { winner: 'defender', reason: 'major' }],
  ])('11.2 a lead of %i decides the match', (points, result) => {
    expect(skirmish({ turns: 1, objectives: [{ ...objectives[0], points }] }).turn().state.result).toEqual(
      result,
    );
  });

  it('11.2 a stand or a truck is worth 1, and a tank 3', () => {
    const match = skirmish({ turns: 1, defender: { platoons: [{}, { tanks: 1 }] } }).destroy(
      'defender',
      '1b',
      'truck',
      'ta',
    );
    expect(match.turn().view('public').score).toEqual({ attacker: 6, defender: 0 });
  });

  it('11.3 the commander places troops in secret, within the setup area', () => {
    const match = new Skirmish(
      createScenario({ attacker: { zone: ['rows 11-13'] }, terrain: { woods: ['G11'] } }),
    );
    const before = [match.view('defender'), match.view('public')];
    expect(match.refusal('attacker', '1 at G10')).toMatch(/^1 Platoon: G10 is outside/);
    expect(match.refusal('attacker', 'truck at G11')).toMatch(/^HQ: a truck cannot/);
    expect(match.refusal('attacker.p1', '1 at G11')).toMatch(/Only the commander/);
    expect(match.waitingOn).toEqual(['attacker.co', 'defender.co']);
    expect(
      match
        .order('attacker', '1 at G11', 'ready')
        .platoon()
        .sections.map(({ hex }) => hex),
    ).toEqual(['G11', 'F11', 'H11']);
    expect([match.view('defender'), match.view('public')]).toEqual(before);
  });

  it('11.3 no default placement puts a section in a river, unless on a bridge', () => {
    for (const scenario of SCENARIOS.map((id) => scenarios.get(id))) {
      const hexes = SIDES.flatMap((side) => sectionsOnMap(createForce(scenario, side))).map(({ hex }) => hex);
      expect(hexes.filter((hex) => moveCost(scenario.field, 'infantry', hex) > 2)).toEqual([]);
    }
  });

  it('11.3 each side has an HQ and, unless it lands, a truck', () => {
    for (const { platoons } of SCENARIOS.flatMap((id) =>
      SIDES.map((side) => scenarios.get(id).forces[side]),
    )) {
      const { sections, entry } = platoons.at(-1)!;
      expect(sections.map(({ id }) => id)).toEqual(entry.by === 'shuttle' ? ['hq'] : ['hq', 'truck']);
    }
  });

  it('11.3 late arrivals take a mission at once, come on at their hex, and are awaited only from then', () => {
    const match = skirmish({ defender: { platoons: [{}, { tanks: 3, at: 'G1', arrives: 3 }] } }).turn();
    expect(match.waitingOn).not.toContain('defender.tanks');
    expect(match.turn('', 'tanks advance G5').waitingOn).toContain('defender.tanks');
    expect(match.theirs('ta').hex).toBeNull();
    expect(match.turn().theirs('ta').hex).toBe('G5');
    expect(match.theirs('ta').trail[0]).toBe('G1');
  });
});
