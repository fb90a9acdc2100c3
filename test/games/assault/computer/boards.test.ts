import { describe, expect, it } from 'vitest';
import { Referee } from '../../../../bench/computer/tuning/referee.js';
import { buildBeliefs } from '../../../../src/games/assault/computer/beliefs/history.js';
import { CELLS, cellOf, NONE, packMove } from '../../../../src/games/assault/computer/grid.js';
import {
  computeSight,
  kindOf,
  listMoves,
  TANK,
  UNKNOWN,
} from '../../../../src/games/assault/computer/kinds.js';
import { toObservation } from '../../../../src/games/assault/computer/observation.js';
import { Board, DRAWN } from '../../../../src/games/assault/computer/search/board.js';
import { Sampler } from '../../../../src/games/assault/computer/search/sampler.js';
import { type Hex, SIDES } from '../../../../src/games/assault/rules/board.js';
import { type Battle, battleView } from '../../../../src/games/assault/rules/match.js';
import { legalMoves } from '../../../../src/games/assault/rules/moves.js';
import { forcesOf } from '../../../../src/games/assault/rules/view.js';
import { chanceFrom } from '../../../../src/kit/chance.js';
import { randomMatch } from '../../../support/games.js';
import { after, skirmish } from '../staging.js';

const matches = [1, 2, 3].map((seed) => randomMatch(seed));

describe('the fast board', () => {
  it('agrees with the rules on every move, view and ending', () => {
    for (const battles of matches) {
      const { setups, first, moves, position } = battles.at(-1)!;
      const referee = new Referee([setups.south, setups.north], first === 'south' ? 0 : 1);
      moves.forEach(({ from, to }, ply) => {
        const side = battles[ply]!.position.toMove!;
        const { own, enemy } = referee.observations[referee.toMove];
        const legal = legalMoves(forcesOf(battleView(battles[ply]!, side), side));
        expect(listMoves(own, enemy).sort()).toEqual(
          legal.map((move) => packMove(cellOf(move.from, side), cellOf(move.to, side))).sort(),
        );
        expect(referee.ending()).toBeNull();
        referee.play(packMove(cellOf(from, side), cellOf(to, side)));
        const shown = SIDES.map((each) => toObservation(battleView(battles[ply + 1]!, each), each));
        expect(JSON.stringify(referee.observations)).toBe(JSON.stringify(shown));
      });
      const { winner } = position.result!;
      expect(referee.ending()).toBe(winner ? SIDES.indexOf(winner) : DRAWN);
    }
  });
});

describe('a sampled board', () => {
  it('fits the view and the losses, with or without the whole history', () => {
    const board = new Board();
    for (const [at, battles] of matches.entries()) {
      const side = SIDES[at % 2]!;
      const views = battles.slice(0, -1).map((battle) => battleView(battle, side));
      for (let count = 1; count <= views.length; count += 3) {
        const whole = views.slice(0, count);
        for (const history of [
          whole,
          whole.filter(({ ply }) => (count - 1 - ply) % 9 === 0),
          whole.slice(-1),
        ]) {
          const beliefs = buildBeliefs(history, side);
          const { own, enemy, enemyLeft } = beliefs.now;
          new Sampler(beliefs, chanceFrom(count)).sampleInto(board);
          const sight = computeSight(own);
          const misfits = CELLS.filter((cell) => {
            const sampled = board.armies[1][cell];
            return sight[cell] && (enemy[cell] === UNKNOWN ? sampled === NONE : sampled !== enemy[cell]);
          });
          expect([misfits, board.armies[0].join(), board.left[1]]).toEqual([[], own.join(), enemyLeft]);
          expect(new Set(board.pieces[1]).size).toBe(board.pieces[1].length);
          expect(board.held(1)).toBeLessThan(2);
        }
      }
    }
  });

  /** How often South's sampled boards have a kind on one of some hexes, after these moves. */
  function shareWith(start: Battle, moves: string[], kind: number, hexes: Hex[]) {
    const views = moves.map((_, at) => battleView(after(start, ...moves.slice(0, at + 1)), 'south'));
    const sampler = new Sampler(buildBeliefs(views, 'south'), chanceFrom(1));
    const board = new Board();
    const boards = Array.from({ length: 100 }, () => {
      sampler.sampleInto(board);
      return hexes.some((hex) => board.armies[1][cellOf(hex, 'south')] === kind);
    });
    return boards.filter(Boolean).length / boards.length;
  }

  it('keeps the type of a piece that has left sight', () => {
    const start = skirmish({ E4: '1I', D5: '3I' }, { E5: '4G', H9: 'SN', I9: '1G' });
    expect(shareWith(start, ['E4-E5', 'E5-F5'], kindOf('4G'), ['E4', 'F4', 'F5'])).toBeGreaterThan(0.95);
  });

  it('makes a tank of a piece that was seen to go two hexes', () => {
    const start = skirmish({ E4: 'SC' }, { D5: 'TK', H9: 'SN', I9: '1G' });
    expect(shareWith(start, ['wait', 'D5-F5'], TANK, ['F5'])).toBeGreaterThan(0.95);
  });
});
