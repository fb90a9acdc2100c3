import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { parseMove, parseSetup } from '../../src/games/assault/input/notation.js';
import { distance, OBJECTIVES, type Side } from '../../src/games/assault/rules/board.js';
import { type Battle, battleView, playMove, startBattle } from '../../src/games/assault/rules/match.js';
import { legalMoves, type Move } from '../../src/games/assault/rules/moves.js';
import { ARMY } from '../../src/games/assault/rules/pieces.js';
import { forcesOf } from '../../src/games/assault/rules/view.js';
import type { Checked } from '../../src/lib/checked.js';

export function must<T>(checked: Checked<T>): T {
  if (!checked.ok) throw new Error(checked.message);
  return checked.value;
}

/** Whole numbers below a bound. */
export function seededRandom(seed: number) {
  const generator = xoroshiro128plus(seed);
  // Small seeds give patterned first draws.
  generator.jump();
  return (bound: number) => uniformInt(generator, 0, bound - 1);
}

export function randomSetup(random: (bound: number) => number) {
  const left = [...ARMY];
  return ARMY.map(() => left.splice(random(left.length), 1)[0]!);
}

export function battleOf(south: string, north: string, moves: string[] = [], first: Side = 'south') {
  let battle = startBattle({ south: must(parseSetup(south)), north: must(parseSetup(north)) }, first);
  for (const move of moves) battle = must(playMove(battle, battle.position.toMove!, must(parseMove(move))));
  return battle;
}

/** Of a few random moves, the one that ends nearest a free objective, so that the armies meet and the match ends. */
function eagerMove(battle: Battle, random: (bound: number) => number) {
  const side = battle.position.toMove!;
  const forces = forcesOf(battleView(battle, side), side);
  const moves = legalMoves(forces);
  const free = OBJECTIVES[side].filter((hex) => !forces.own[hex]);
  const cost = ({ from, to }: Move) =>
    OBJECTIVES[side].includes(from) ? 99 : Math.min(...free.map((hex) => distance(to, hex)));
  return Array.from({ length: 40 }, () => moves[random(moves.length)]!).sort((a, b) => cost(a) - cost(b))[0]!;
}

/** Every position of one whole match. */
export function randomMatch(seed: number, first?: Side) {
  const random = seededRandom(seed);
  const setups = { south: randomSetup(random), north: randomSetup(random) };
  const battles = [startBattle(setups, first ?? (random(2) ? 'south' : 'north'))];
  for (let battle = battles[0]!; battle.position.toMove; battles.push(battle)) {
    battle = must(playMove(battle, battle.position.toMove, eagerMove(battle, random)));
  }
  return battles;
}
