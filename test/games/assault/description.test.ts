import { describe, expect, it } from 'vitest';
import { DESCRIPTION_LIMIT } from '../../../src/games/assault/picture/describe.js';
import { drawBattle, type Route } from '../../../src/games/assault/picture/index.js';
import {
  distance,
  HEXES,
  type Hex,
  hexesOf,
  neighbours,
  SIDES,
} from '../../../src/games/assault/rules/board.js';
import { battleView } from '../../../src/games/assault/rules/match.js';
import { sightOf } from '../../../src/games/assault/rules/sight.js';
import type { BattleView } from '../../../src/games/assault/rules/view.js';
import { randomMatch, seededRandom } from '../../support/games.js';
import { lastStand } from './staging.js';

const VIEW: BattleView = {
  ...battleView(lastStand({ A1: 'TK', B10: '2G' }, { C1: 'SN' }), 'south'),
  ply: 40,
  lastSeen: { E8: { type: 'SN', ply: 35 }, F8: { type: null, ply: 34 }, G8: { type: 'TK', ply: 20 } },
  fightSites: ['F5', 'B3', 'F5'],
};

const MATCHES = Array.from({ length: 12 }, (_, seed) => randomMatch(seed));

function routeOf(from: Hex, to: Hex): Route {
  const path: Hex[] = [];
  for (let at = from; at !== to; path.push(at)) {
    at = neighbours(at).toSorted((a, b) => distance(a, to) - distance(b, to))[0]!;
  }
  return { from, path };
}

/** Reads the sentence about fog back into hexes. */
function sightToldBy(description: readonly string[]) {
  const sentence = description.find((each) => each.startsWith('Fog covers'))!;
  const named = [...sentence.matchAll(/([A-J])(\d+)(?: to (\d+))?/g)].flatMap(
    ([, column, first, last = first]) =>
      HEXES.filter((hex) => hex[0] === column && +hex.slice(1) >= +first! && +hex.slice(1) <= +last!),
  );
  return HEXES.filter((hex) => named.includes(hex) === sentence.includes('all but'));
}

describe('the text board', () => {
  it.each([
    'It can move to: A2 B1.',
    'Into fog: A3 B2 C1 C2.',
    'Enemies seen under 6 moves ago: Sniper E8.',
    'Enemies seen under 20 moves ago: unknown F8.',
    'Enemies seen long ago: Tank G8.',
    'South aims for B10 D10 F10 H10 J10 and holds B10.',
    'North aims for A1 C1 E1 G1 I1.',
    'Orders in turn: A1 to A4 by A2 A3, A4 to J4.',
    'Fog covers all but A1 to 2, A10, B1, B9 to 10, C10.',
    'Pieces left: South 2, North 1.',
    'Fights so far: B3 F5.',
    'Strongest first: General 5 to 1, Tank, Infantry 4 to 1, Scout. A Sniper dies with its foe.',
  ])('says "%s"', (sentence) => {
    const routes = [routeOf('A1', 'A4'), { from: 'A4', path: ['J4'] } as const];
    expect(drawBattle(VIEW, 'A1', routes).description).toContain(sentence);
  });

  it('says that the open board has no fog, and the public one little else', () => {
    expect(drawBattle({ ...VIEW, viewer: 'all' }).description).toContain('There is no fog.');
    expect(drawBattle({ ...VIEW, viewer: 'public' }).description).toContain('All other hexes are fog.');
  });

  it('tells exactly which hexes are in sight', () => {
    for (const battle of MATCHES[0]!) {
      const view = battleView(battle, 'north');
      const sight = sightOf(view.pieces.north);
      expect(sightToldBy(drawBattle(view).description)).toEqual(HEXES.filter((hex) => sight.has(hex)));
    }
  });

  it('stays within its limit through whole matches, with a tank picked and ten orders queued', () => {
    const random = seededRandom(1);
    const lengths = MATCHES.flat().flatMap((battle) => {
      const players = SIDES.map((side) => {
        const view = battleView(battle, side);
        const own = hexesOf(view.pieces[side]);
        const routes = own.slice(0, 10).map((from) => routeOf(from, HEXES[random(HEXES.length)]!));
        return drawBattle(
          view,
          own.find((hex) => view.pieces[side][hex] === 'TK'),
          routes,
        );
      });
      const others = (['public', 'all'] as const).map((viewer) => drawBattle(battleView(battle, viewer)));
      return [...players, ...others].map(({ description }) => description.join(' ').length);
    });
    expect(Math.max(...lengths)).toBeLessThanOrEqual(DESCRIPTION_LIMIT);
  });
});
