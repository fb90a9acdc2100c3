import { describe, expect, it } from 'vitest';
import { LEVEL_SETTINGS } from '../../../../src/games/company/computer/levels.js';
import { playTurn, resetBattle } from '../../../../src/games/company/computer/model/playout.js';
import { readPlan } from '../../../../src/games/company/computer/search/plans.js';
import { sampleBattles } from '../../../../src/games/company/computer/search/sampling.js';
import { buildSituation } from '../../../../src/games/company/computer/situation.js';
import { formatOrder } from '../../../../src/games/company/rules/format.js';
import { subjectOf } from '../../../../src/games/company/rules/orders.js';
import type { CompanyView } from '../../../../src/games/company/rules/view.js';
import { chanceFrom } from '../../../../src/kit/chance.js';
import { sumOf } from '../../../../src/lib/numbers.js';
import { must } from '../../../support/games.js';
import { type Skirmish, skirmish } from '../skirmish.js';
import { decide } from './match.js';

const SEARCH = 300;
const objectives = [{ hex: 'G7', points: 10 }];

function sample(views: CompanyView[], count: number) {
  const situation = buildSituation(views, LEVEL_SETTINGS.hard, chanceFrom(1));
  return { situation, battles: sampleBattles(situation, count, undefined) };
}

/** Plays the attacker's orders for a turn on the model, against an enemy that stands still. */
function playOnModel(match: Skirmish, count: number) {
  const { situation, battles } = sample([match.view()], count);
  const plan = readPlan(situation, battles[0]!, []);
  return battles.map((battle) => {
    const task = { verb: 'hold', tile: battle.objectives[0]!.tile, goals: [] } as const;
    const enemyIntents = battle.enemyIntents.map((intent) => ({ ...intent, task, leavesIn: Infinity }));
    const still = { ...battle, enemyIntents };
    resetBattle(still, plan.intents);
    playTurn(still, plan);
    const units = still.own.groups[0]!.units;
    return {
      hexes: units.map(({ tile }) => tile.hex),
      hits: sumOf(units, ({ start, health }) => start.health - health),
    };
  });
}

describe('the model', () => {
  it.each(['seize G3', 'travel C2', 'hold J9'])('moves a platoon as the rules do on %s', (mission) => {
    const terrain = { woods: ['E9-H9'], river: ['row 7'], hill: ['row 2'] };
    const match = skirmish({ ours: '1 at G11', terrain }).order('attacker', `1 ${mission}`);
    const [played] = playOnModel(match, 1);
    expect(played!.hexes).toEqual(
      match
        .turn()
        .platoon()
        .sections.map(({ hex }) => hex),
    );
  });

  it.each([{}, { buildings: ['F9-H9'] }])('takes the mean hits of the rules in %j', (terrain) => {
    const match = skirmish({
      ours: '1a at G9; 1b at H9; 1c at F9',
      theirs: '1a at G7; 1b at H7; 1c at F7',
      terrain,
    });
    const faces = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
    const hits = faces.flatMap((d10) => match.fork().roll({ d10 }).events('fire', 'defender'));
    const mean = sumOf(hits, (fire) => fire.hits) / faces.length;
    expect(sumOf(playOnModel(match, 100), (played) => played.hits) / 100 / mean).toBeCloseTo(1, 1);
  });
});

describe('the guesses at the enemy', () => {
  it('put a section on each contact, and the rest out of sight', () => {
    const match = skirmish({ objectives, ours: '1 at G10', theirs: '1a at G6' });
    const { sight, contacts } = match.view();
    const seen = contacts.flatMap(({ hex, kind }) => (kind === 'truck' ? [] : hex));
    for (const { enemy } of sample([match.view()], 20).battles) {
      const hexes = enemy.groups.flatMap(({ units }) => units.map(({ start }) => start.tile!.hex));
      expect(hexes).toHaveLength(4);
      expect(hexes.filter((hex) => sight!.includes(hex)).sort()).toEqual(seen.toSorted());
    }
  });
});

describe('the search', () => {
  const twoPlatoons = {
    objectives,
    ours: '1 at F10; 2 at H10; hq at G11',
    theirs: '1 at G5',
    attacker: { platoons: [{}, {}] },
  };

  it('takes with Travel an objective that it could not otherwise reach in time', () => {
    const match = skirmish({
      objectives,
      ours: '1 at G12',
      theirs: '1 at M3',
      terrain: { hill: ['I1-I9'] },
      turns: 1,
    });
    const holderAfter = (iterations: number) =>
      match.fork().turn(decide([match.view()], 'hard', 1, iterations).orders.map(formatOrder).join('; '))
        .state.holders[0];
    expect([holderAfter(1), holderAfter(SEARCH)]).toEqual([null, 'attacker']);
  });

  it('leaves a person’s mission as it was, and its own tactics alone when it is asked again', () => {
    const match = skirmish(twoPlatoons);
    const role = 'attacker.co.p2';
    const [plain, searched] = [1, SEARCH].map((iterations) =>
      decide([match.view(role)], 'hard', 1, iterations),
    );
    const [before, after] = [plain, searched].map((action) =>
      action!.orders.filter((order) => subjectOf(order).startsWith('1')),
    );
    expect(after).toEqual(before);
    expect(after).toHaveLength(1);
    expect(searched).not.toEqual(plain);
    match.state = must(match.rules.apply(match.state, role, searched!, () => 1));
    match.order('attacker.p1', '', 'ready');
    expect(decide([match.view(role)], 'hard', 1, SEARCH)).toEqual({ orders: [], finish: 'ready' });
  });

  it('gives the shuttle to a person who asks for it', () => {
    const attacker = { hq: undefined, platoons: [{ at: undefined }, { at: undefined }] };
    const match = skirmish({ objectives, attacker }).order('attacker.p2', '2 ask seize G9', 'ready');
    const { orders } = decide([match.view('attacker.co.p1')], 'hard', 1, SEARCH);
    match.order('attacker.co.p1', orders.map(formatOrder).join('; '), 'ready').order('defender', '', 'ready');
    expect([match.platoon('1').status, match.platoon('2').status]).toEqual(['in orbit', 'in action']);
  });
});
