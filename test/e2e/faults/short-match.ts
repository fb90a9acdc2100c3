import type { Chance } from '../../../bench/soak/chance.js';
import {
  bySide,
  distance,
  type Hex,
  HOME_HEXES,
  hexAt,
  opposite,
  pointOf,
  SIDES,
  type Side,
} from '../../../src/games/assault/rules/board.js';
import { type Battle, battleView, playMove, startBattle } from '../../../src/games/assault/rules/match.js';
import { legalMoves, type Move } from '../../../src/games/assault/rules/moves.js';
import { ARMY, type PieceType, type Setup } from '../../../src/games/assault/rules/pieces.js';
import { forcesOf } from '../../../src/games/assault/rules/view.js';

/** One short match. The bot rolls for who starts, so it is written out both ways. */
export interface Script {
  readonly setups: Record<Side, Setup>;
  /** Every position from the start to the end, by who moves first. */
  readonly battles: Record<Side, readonly Battle[]>;
}

/** The winner's moves, as South would write them: each tank runs up its column to an objective. */
const DASH = (['D', 'F'] as const).flatMap((column) =>
  (
    [
      [2, 4],
      [4, 6],
      [6, 8],
      [8, 10],
    ] as const
  ).map(([from, to]): Move => ({ from: `${column}${from}`, to: `${column}${to}` })),
);
const TANKS = { D2: 'TK', F2: 'TK' } as const;
const DEFENDERS = { D9: '1I', D10: '2I', F9: '3I', F10: '4I' } as const;

function turnedFor(winner: Side, hex: Hex): Hex {
  return hexAt(pointOf(hex), winner) ?? hex;
}

function armyAround(fixed: Record<string, PieceType>, side: Side, winner: Side, chance: Chance): Setup {
  const rest = [...ARMY];
  for (const type of Object.values(fixed)) rest.splice(rest.indexOf(type), 1);
  return HOME_HEXES[side].flatMap(
    (hex) => fixed[turnedFor(winner, hex)] ?? rest.splice(chance.below(rest.length), 1),
  );
}

/** The loser attacks a tank that comes within reach, which opens its way, and otherwise steps about on the flanks. */
function losingMove(battle: Battle, side: Side, chance: Chance): Move {
  const forces = forcesOf(battleView(battle, side), side);
  const moves = legalMoves(forces);
  const attack = moves.find(({ from, to }) => to in forces.enemy && from[0] === to[0]);
  return (
    attack ??
    chance.pick(moves.filter(({ from, to }) => distance(from, to) === 1 && !/[C-H]/.test(from + to)))
  );
}

function playOut(setups: Script['setups'], first: Side, winner: Side, chance: Chance): Battle[] {
  const dash = DASH.map(({ from, to }) => ({ from: turnedFor(winner, from), to: turnedFor(winner, to) }));
  let battle = startBattle(setups, first);
  const battles = [battle];
  while (battle.position.toMove) {
    const side = battle.position.toMove;
    const move = side === winner ? dash.shift() : losingMove(battle, side, chance);
    const played = move && playMove(battle, side, move);
    if (!played?.ok) throw new Error(`The script breaks the rules at move ${battles.length}`);
    battle = played.value;
    battles.push(battle);
  }
  return battles;
}

/** Fifteen or sixteen moves, four of them fights. */
export function writeScript(chance: Chance): Script {
  const winner = chance.pick(SIDES);
  const setups = bySide((side) =>
    armyAround(side === opposite(winner) ? DEFENDERS : TANKS, side, winner, chance),
  );
  return { setups, battles: bySide((first) => playOut(setups, first, winner, chance)) };
}
