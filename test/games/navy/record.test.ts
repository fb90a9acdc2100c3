import { describe, expect, it } from 'vitest';
import { navy } from '../../../src/games/navy/index.js';
import { FLEETS } from '../../../src/games/navy/rules/fleets.js';
import { rules } from '../../../src/games/navy/rules/match.js';
import { must } from '../../support/games.js';
import { CONFEDERATE_REPAIR, FRANKLIN, HANCOCK, HENRY, VICTORY } from './ships.js';
import { match } from './support.js';

const replay = (...turns) => navy.replay({ game: 'navy', rules: 2, fleets: 'even', turns });

describe('a record', () => {
  it('replays from game, rules and turns alone, into views of the documented shape', () => {
    const { turns, final } = must(
      replay({ [HANCOCK]: 'Move B8,C8; Fire C.S.S. Franklin', [FRANKLIN]: 'Sc Y8' }),
    );
    expect(turns.map((state) => rules.view(state, 'all').turn)).toEqual([0, 1]);
    const view = rules.view(final, 'union');
    expect(view).toMatchObject({ viewer: 'union', turn: 1 });
    expect(Object.keys(view.ships)).toEqual(FLEETS.union);
    expect(view.ships[HANCOCK]).toEqual({ square: 'C8', heading: 'south', percent: 100, points: 180 });
    expect(rules.view(final, 'all').ships[FRANKLIN].points).toBe(140);
  });

  it('takes orders as they were typed, and ignores keys that it does not know', () => {
    const written = {
      'uss hancock': 'Smith, USS Hancock\n(move a8,b8)',
      'C.S.S. Repair Ship': 'repair victory, move x15',
      [VICTORY]: '',
      [HENRY]: 'Move Y3',
      note: 'a quiet start',
      at: 5,
    };
    expect(must(replay(written, {})).final.history).toEqual([
      { [HANCOCK]: 'Move B8', [CONFEDERATE_REPAIR]: 'Move X15; Repair C.S.S. Victory' },
      {},
    ]);
  });

  it('gives back every position of a match, and an ending from outside the rules', () => {
    const states = match('normal', 'easy', 3);
    expect(must(navy.replay(JSON.parse(JSON.stringify(navy.toRecord(states.at(-1)))))).turns).toEqual(states);
    const resigned = rules.end(states[4], { winner: 'confederate', reason: 'resignation' });
    expect(must(navy.replay(navy.toRecord(resigned))).final).toEqual(resigned);
    expect(replay(...states.at(-1).history, {}).message).toMatch(
      `Turn ${states.length} is illegal. The battle ended`,
    );
  });

  it.each([
    [{ [HANCOCK]: 'Move C8' }, /U\.S\.S\. Hancock .*more than one step.*Rule 8/],
    [{ [HANCOCK]: 'Move B8; Sc A8' }, /U\.S\.S\. Hancock .*Rule 7/],
    [{ [HANCOCK]: 'Goto M8' }, /U\.S\.S\. Hancock .*every step/],
    [{ [HANCOCK]: 'Surrender' }, /U\.S\.S\. Hancock .*not understand `Surrender`/],
    [{ [HANCOCK]: ['Move B8'] }, /U\.S\.S\. Hancock .*must be text/],
    [{ [HANCOCK]: 'Atlantica Move B2' }, /U\.S\.S\. Hancock .*for U\.S\.S\. Atlantica/],
    [{ [HANCOCK]: 'Sc A8', Hancock: 'Move B8' }, /U\.S\.S\. Hancock is given orders twice/],
    [{ 'Repair Ship': 'Move B14' }, /either side/],
    [{ Monitor: 'Move B8' }, /No ship is called `Monitor`/],
    ['Move B8', /each ship's orders/],
  ])('is refused for %j, naming the turn', (bad, reason) => {
    const { message } = replay({}, bad);
    expect(message).toMatch(/^Turn 2 is illegal\./);
    expect(message).toMatch(reason);
  });

  it('is refused for an order to a sunk ship, but a shot at one is merely held', () => {
    const state = match('normal', 'easy', 3).find(({ ships }) =>
      FLEETS.confederate.some((name) => !ships[name]),
    );
    const [sunk, gunner] = [
      FLEETS.confederate.find((name) => !state.ships[name]),
      FLEETS.union.find((name) => state.ships[name]),
    ];
    expect(replay(...state.history, { [sunk]: 'Sc' }).message).toMatch(
      new RegExp(`${sunk} .*It has been sunk`),
    );
    expect(must(replay(...state.history, { [gunner]: `Fire ${sunk}` })).final.last.gunfire[gunner]).toEqual({
      outcome: 'unsighted',
    });
  });

  it('names its fleets, and has the original’s if it names none', () => {
    const fleetsIn = (more) => navy.replay({ game: 'navy', rules: 1, turns: [], ...more });
    const records = [{}, { fleets: 'even' }, { fleets: 'original' }].map((more) =>
      navy.toRecord(must(fleetsIn(more)).final),
    );
    expect(records.map(({ fleets }) => fleets)).toEqual(['original', 'even', 'original']);
    expect(fleetsIn({ fleets: 'odd' }).message).toMatch(/"fleets" must be one of even, original/);
  });

  it('is refused without turns, or under other rules', () => {
    expect(navy.replay({ game: 'navy', rules: 1 }).message).toBe('The record has no "turns".');
    expect(navy.replay({ game: 'navy', rules: 3, turns: [] }).message).toMatch(/"rules" is wrong/);
  });
});
