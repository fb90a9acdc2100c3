import { afterEach, describe, expect, it, vi } from 'vitest';
import { computer } from '../../../../src/games/shiloh/computer/index.js';
import { siteOf } from '../../../../src/games/shiloh/computer/model/map.js';
import { playOut } from '../../../../src/games/shiloh/computer/model/playout.js';
import { createModel, createPiece, createTraits } from '../../../../src/games/shiloh/computer/model/state.js';
import type { Battle } from '../../../../src/games/shiloh/rules/board.js';
import { moverOf, type Side } from '../../../../src/games/shiloh/rules/sides.js';
import { playTurn } from '../../../../src/games/shiloh/rules/turn.js';
import type { Budget } from '../../../../src/kit/computer.js';
import { sumOf } from '../../../../src/lib/numbers.js';
import { seededRandom } from '../../../support/games.js';
import { blue, GUNS, grey, order, type Staging, stage } from '../staging.js';

const LAST_TURN = { confederate: 18, union: 19 };
const NO_SEARCH = { iterations: 1 };
const objective = (hex: string, points: number, holder: Side) => ({ hex, name: hex, points, holder });

/** Plays the orders of `hard` on a staged position. */
function played(staging: Staging, budget: Budget = { iterations: 600 }, unionLosses = 0) {
  const staged = stage(staging);
  staged.battle.lost.union = unionLosses;
  const view = staged.view(moverOf(staged.battle.turn));
  const { orders } = computer.decide([view], { level: 'hard', seed: 1, budget });
  for (const { command, ...given } of orders) staged.battle.drafts[command] = given;
  playTurn(staged.battle);
  return { ...staged, orders };
}

afterEach(() => vi.restoreAllMocks());

describe('the search', () => {
  const bait: Staging = {
    turn: LAST_TURN.confederate,
    units: [grey('F6'), blue('F4', { weapon: 'S', strength: 8 })],
    objectives: [objective('F6', 60, 'confederate'), objective('F9', 20, 'union')],
  };

  it('does not leave a big objective open to take a small one', () => {
    expect(played(bait, NO_SEARCH).units[0].hex).toBe('F9');
    expect(played(bait).units[0].hex).toBe('F6');
  });

  it('risks a poor assault in its last turn only if that could win the battle', () => {
    const staging: Staging = {
      turn: LAST_TURN.union,
      field: { base: 'forest' },
      units: [blue('F5', { quality: 'A' }), grey('F6', { ammunition: 'out', weapon: 'S' })],
      objectives: [objective('F6', 40, 'confederate')],
    };
    const meleesAt = (score: number) => played(staging, { iterations: 2000 }, score - 40).melees();
    expect(meleesAt(70)).toHaveLength(1);
    expect(meleesAt(40)).toHaveLength(0);
  });

  it.each([20, 200])('stops within %i ms by the clock, having used most of them', (ms) => {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (now += 0.25));
    played(bait, { ms });
    expect(now).toBeGreaterThan(0.7 * ms);
    expect(now).toBeLessThan(1.2 * ms);
  });

  it('orders every brigade of a big battle, even with no time', () => {
    const row = (make: typeof grey, number: number) =>
      [...'ABCDEFGHIJK'].map((column) => make(column + number, { command: `${make.name} ${column}` }));
    const units = [...[2, 3, 4].flatMap((n) => row(blue, n)), ...[6, 7, 8].flatMap((n) => row(grey, n))];
    const { orders } = played({ units, objectives: [objective('F3', 40, 'union')] }, { ms: 0 });
    expect(new Set(orders.map(({ command }) => command)).size).toBe(11);
  });
});

describe('the model', () => {
  const SAMPLES = 300;
  const isShaken = ({ condition }: { condition: string }) => Number(condition !== 'good');

  function playByRules(staging: Staging, seed: number): number[] {
    const random = seededRandom(seed);
    const battle: Battle = { ...stage(staging).battle, roll: (_, faces) => random(faces) + 1 };
    playTurn(battle);
    return [battle.lost.union - battle.lost.confederate, sumOf(battle.units, isShaken)];
  }

  function playByModel(staging: Staging, seed: number): number[] {
    const { battle } = stage(staging);
    const { field } = battle.setting;
    const pieces = battle.units.map((unit, id) => ({
      ...createPiece(battle, unit, createTraits(battle, unit, id, 0), siteOf(field, unit.hex)),
      meleeTarget: staging.orders?.[unit.command] ? siteOf(field, 'F5') : null,
    }));
    const model = createModel({ ...battle, objectives: [], pieces }, Math.imul(seed, 0x2545f491));
    playOut(model, 1);
    const alive = [...model.union, ...model.confederate].filter(({ strength }) => strength > 0);
    return [model.balance, sumOf(alive, isShaken)];
  }

  it.each<[string, Staging]>([
    [
      'a firefight at breastworks',
      { field: { breastworks: ['F5'] }, units: [grey('F6'), grey('E6'), blue('F5')] },
    ],
    [
      'guns on a flank',
      { units: [grey('F7', GUNS), blue('F5', { facing: 'N' }), blue('G5', { facing: 'N' })] },
    ],
    [
      'an assault',
      {
        units: [grey('F6', { strength: 40 }), blue('F5')],
        orders: { Grey: order('assault', 'F5', { facing: 'N' }) },
      },
    ],
  ])('gives about the losses and disorder that the rules do in %s', (_, staging) => {
    const averages = (play: typeof playByRules) => {
      const results = Array.from({ length: SAMPLES }, (_, seed) => play(staging, seed + 1));
      return [0, 1].map((index) => sumOf(results, (result) => result[index]!) / SAMPLES);
    };
    const [byRules, byModel] = [averages(playByRules), averages(playByModel)];
    expect(Math.abs(byModel[0]! - byRules[0]!)).toBeLessThan(0.5);
    expect(Math.abs(byModel[1]! - byRules[1]!)).toBeLessThan(0.2);
  });
});
