import { parseMove } from '../../../src/games/assault/input/notation.js';
import { bySide, entriesOf, type HexMap, SIDES, type Side } from '../../../src/games/assault/rules/board.js';
import { type Battle, battleView, playMove, startBattle } from '../../../src/games/assault/rules/match.js';
import { ARMY, type PieceType } from '../../../src/games/assault/rules/pieces.js';
import type { Viewer } from '../../../src/games/assault/rules/view.js';
import type { Checked } from '../../../src/lib/checked.js';
import { must } from '../../support/games.js';

type Army = HexMap<PieceType>;

export const SETUP = 'SC 2I 4G TK 1I SN 3I 5G 4I 2G 1G SN 3G 1I TK 2I SC 4I SN 3I';

function restOf(army: Army) {
  const rest = [...ARMY];
  for (const type of Object.values(army)) rest.splice(rest.indexOf(type), 1);
  return rest;
}

/** Only these pieces are left. Nobody has seen anything until the first move is made. */
export function lastStand(south: Army, north: Army, toMove: Side = 'south'): Battle {
  const armies = { south, north };
  const battle = startBattle({ south: ARMY, north: ARMY }, toMove);
  const board = Object.fromEntries(
    SIDES.flatMap((side) =>
      entriesOf(armies[side]).map(([hex, type]) => [
        hex,
        { side, type, toEnemy: 'hidden', toPublic: 'hidden' },
      ]),
    ),
  );
  return { ...battle, position: { ...battle.position, board, lost: bySide((side) => restOf(armies[side])) } };
}

/** Like `lastStand`, with two more pieces in a corner for each side, which keep the match going and can `wait`. */
export function skirmish(south: Army, north: Army, toMove: Side = 'south') {
  return lastStand({ J1: '2I', J2: '2I', ...south }, { A10: '2I', A9: '2I', ...north }, toMove);
}

function waitingMove({ position: { board, toMove } }: Battle) {
  if (toMove === 'south') return board.J2 ? 'J2-J3' : 'J3-J2';
  return board.A9 ? 'A9-A8' : 'A8-A9';
}

export function attempt(battle: Battle, move: string, side = battle.position.toMove ?? 'south') {
  return playMove(battle, side, must(parseMove(move === 'wait' ? waitingMove(battle) : move)));
}

export function after(battle: Battle, ...moves: string[]) {
  return moves.reduce((before, move) => must(attempt(before, move)), battle);
}

/** Gives the pieces of one side that a viewer sees. */
export function seen(battle: Battle, viewer: Viewer, side: Side) {
  return battleView(battle, viewer).pieces[side];
}

export function refusalOf(checked: Checked<unknown>) {
  if (checked.ok) throw new Error('It was allowed');
  return checked;
}
