import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { assault } from '../../../src/games/assault/index.js';
import { formatMove } from '../../../src/games/assault/input/notation.js';
import {
  bySide,
  distance,
  entriesOf,
  HEXES,
  type Hex,
  type HexMap,
  hexesOf,
  neighbours,
  opposite,
  SIDES,
  type Side,
} from '../../../src/games/assault/rules/board.js';
import { updateMarkers } from '../../../src/games/assault/rules/markers.js';
import { type Battle, battleView, playMove, startBattle } from '../../../src/games/assault/rules/match.js';
import { legalMoves } from '../../../src/games/assault/rules/moves.js';
import { ARMY, countLeft, PIECE_TYPES, type PieceType } from '../../../src/games/assault/rules/pieces.js';
import { sees, sightOf } from '../../../src/games/assault/rules/sight.js';
import { type BattleView, forcesOf, type Marker } from '../../../src/games/assault/rules/view.js';
import { must, randomMatch, randomSetup, seededRandom } from '../../support/games.js';
import { lastStand } from './staging.js';

const { replay, toRecord } = assault;

const matches = [1, 2, 3, 4, 5, 6].map((seed) => randomMatch(seed));
const positions = matches.flat();
const inPlay = positions.filter(({ position }) => position.toMove);
const everyNth = <T>(step: number, items: T[]) => items.filter((_, index) => index % step === 0);

it('plays random matches that are worth checking', () => {
  const survivors = positions
    .flatMap(({ position }) => position.last?.fight ?? [])
    .map(({ survivor }) => survivor);
  expect(new Set(survivors)).toEqual(new Set(['attacker', 'defender', null]));
  expect(positions.some(({ markers }) => hexesOf(markers.south).length > 1)).toBe(true);
});

describe('the fog', () => {
  /** Rules 8 and 9, on the open board. */
  function trueMoves({ position: { board } }: Battle, side: Side) {
    return entriesOf(board).flatMap(([from, piece]) => {
      if (piece.side !== side) return [];
      const steps = neighbours(from);
      const leaps = piece.type === 'TK' ? steps.filter((hex) => !board[hex]).flatMap(neighbours) : [];
      return [...new Set([...steps, ...leaps])]
        .filter((to) => board[to]?.side !== side)
        .map((to) => `${from}-${to}`);
    });
  }

  it("hides nothing that a side's legal moves depend on", () => {
    for (const battle of inPlay) {
      const side = battle.position.toMove!;
      const fromView = legalMoves(forcesOf(battleView(battle, side), side)).map(formatMove);
      expect(fromView.sort().join()).toBe(trueMoves(battle, side).sort().join());
    }
  });

  it('accepts just those moves, and refuses the others in the same words whatever is hidden', () => {
    for (const battle of everyNth(101, inPlay)) {
      const side = battle.position.toMove!;
      const { pieces } = battleView(battle, side);
      const standIns = Object.fromEntries(hexesOf(pieces[opposite(side)]).map((hex) => [hex, '1I' as const]));
      const armies = bySide((each) => (each === side ? (pieces[side] as HexMap<PieceType>) : standIns));
      const bare = lastStand(armies.south, armies.north, side);
      const answers = (each: Battle) =>
        hexesOf(battle.position.board).flatMap((from) =>
          HEXES.filter((to) => distance(from, to) <= 3).map((to) => {
            const played = playMove(each, side, { from, to });
            return played.ok ? formatMove({ from, to }) : `refused: ${played.message} ${played.rule}`;
          }),
        );
      const given = answers(battle);
      expect(given).toEqual(answers(bare));
      expect(given.filter((answer) => !answer.startsWith('refused')).sort()).toEqual(
        trueMoves(battle, side).sort(),
      );
    }
  });

  it('shows a side exactly the enemies within one hex, or two of a scout, and never a wrong type', () => {
    for (const battle of everyNth(7, positions)) {
      const truth = battleView(battle, 'all').pieces;
      for (const side of SIDES) {
        const shown = battleView(battle, side).pieces[opposite(side)];
        const own = entriesOf(truth[side]);
        const inSight = HEXES.filter((hex) =>
          own.some(([at, type]) => distance(at, hex) <= (type === 'SC' ? 2 : 1)),
        );
        expect(Object.keys(shown)).toEqual(inSight.filter((hex) => truth[opposite(side)][hex]));
        expect(entriesOf(shown).filter(([hex, type]) => type && type !== truth[opposite(side)][hex])).toEqual(
          [],
        );
        expect([...sightOf(truth[side])].sort()).toEqual(inSight.toSorted());
        expect(HEXES.filter((hex) => sees(truth[side], hex))).toEqual(inSight);
      }
    }
  });

  /** Works out the public board by rules 15 and 16, from one side's views alone. */
  function derivePublic(views: BattleView[]) {
    let known = new Map<Hex | null, PieceType>();
    let contact = new Set<Hex | null>();
    return views.map(({ pieces, last, ply, toMove, result, lost }) => {
      const touching = bySide((side) =>
        hexesOf(pieces[side]).filter((hex) => neighbours(hex).some((near) => near in pieces[opposite(side)])),
      );
      const from = last && contact.has(last.from) ? last.from : null;
      contact = new Set([...touching.south, ...touching.north]);
      if (last) {
        const type = last.fight
          ? last.fight.survivor && last.fight[last.fight.survivor]
          : known.get(last.from);
        known.delete(last.from);
        if (type) known.set(last.to, type);
      }
      known = new Map([...known].filter(([hex]) => contact.has(hex)));
      return {
        ...{ ply, toMove, result, lost },
        pieces: bySide((side) =>
          Object.fromEntries(touching[side].map((hex) => [hex, known.get(hex) ?? null])),
        ),
        last: last && { ...last, from, to: last.fight || contact.has(last.to) ? last.to : null },
      };
    });
  }

  it.each(SIDES)("leaves on the public board only what follows from %s's views alone", (side) => {
    for (const match of matches) {
      const shown = match.map((battle) => {
        const { ply, toMove, result, lost, pieces, last } = battleView(battle, 'public');
        return { ply, toMove, result, lost, pieces, last };
      });
      expect(shown).toEqual(derivePublic(match.map((battle) => battleView(battle, side))));
    }
  });
});

describe('last-seen markers', () => {
  it.each(SIDES)("follow from %s's views alone, and stand where it last had an enemy", (side) => {
    const enemy = opposite(side);
    for (const match of matches) {
      const views = match.map((battle) => battleView(battle, side));
      let markers: HexMap<Marker> = {};
      for (const view of views.slice(1)) {
        markers = updateMarkers(markers, side, views[view.ply - 1]!, view);
        expect(view.lastSeen).toEqual(markers);
        for (const [hex, { type, ply }] of entriesOf(markers)) {
          const { last } = views[ply]!;
          const fight = last?.to === hex ? last.fight : null;
          expect(type).toBe(fight?.survivor ? fight[fight.survivor] : views[ply - 1]!.pieces[enemy][hex]);
        }
      }
    }
  });

  it('never cover a piece, or add up to more than the enemy has', () => {
    for (const battle of positions) {
      const { pieces, lost, lastSeen } = battleView(battle, 'south');
      expect(hexesOf(lastSeen).filter((hex) => hex in pieces.south || hex in pieces.north)).toEqual([]);
      const claimed = [
        ...lost.north,
        ...Object.values(pieces.north),
        ...Object.values(lastSeen).map(({ type }) => type),
      ];
      expect(claimed.length).toBeLessThanOrEqual(20);
      expect(PIECE_TYPES.filter((type) => countLeft(type, claimed) < 0)).toEqual([]);
    }
  });

  it('are not on the public board', () => {
    expect(positions.flatMap((battle) => hexesOf(battleView(battle, 'public').lastSeen))).toEqual([]);
  });
});

describe('a match', () => {
  it('has every piece either on the board or among the losses', () => {
    for (const battle of positions) {
      const { pieces, lost } = battleView(battle, 'all');
      for (const side of SIDES) {
        expect([...Object.values(pieces[side]), ...lost[side]].sort().join()).toBe(ARMY.toSorted().join());
      }
    }
  });

  it('ends, with a move to make until then, even when both sides wander', () => {
    const wander = (seed: number) => {
      const random = seededRandom(seed);
      let battle = startBattle(
        bySide(() => randomSetup(random)),
        'south',
      );
      for (
        let side = battle.position.toMove;
        side && battle.position.ply < 8000;
        side = battle.position.toMove
      ) {
        const moves = legalMoves(forcesOf(battleView(battle, side), side));
        battle = must(playMove(battle, side, moves[random(moves.length)]!));
      }
      expect(battle.position.result).not.toBeNull();
    };
    fc.assert(fc.property(fc.noShrink(fc.nat()), wander), { seed: 1, numRuns: 2 });
  });

  it('comes back from its record, position for position', () => {
    for (const match of matches.slice(0, 3)) {
      const { turns } = must(replay(JSON.parse(JSON.stringify(toRecord(match.at(-1)!)))));
      expect(turns.map((turn) => JSON.stringify(turn))).toEqual(match.map((turn) => JSON.stringify(turn)));
    }
  });

  it('plays on alike from a state that went through JSON, and leaves that state untouched', () => {
    for (const match of matches) {
      for (const next of everyNth(23, match.slice(1))) {
        const before = match[next.position.ply - 1]!;
        const thawed = JSON.parse(JSON.stringify(before));
        expect(must(playMove(thawed, thawed.position.toMove, next.moves.at(-1)!))).toStrictEqual(next);
        expect(thawed).toStrictEqual(before);
      }
    }
  });
});
