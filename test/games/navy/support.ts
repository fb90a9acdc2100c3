import { navy } from '../../../src/games/navy/index.js';
import { splitLines } from '../../../src/games/navy/input/notation/lines.js';
import { readOrders } from '../../../src/games/navy/input/notation/read-orders.js';
import { SHIP_NAMES, SHIPS, type ShipName, SIDES } from '../../../src/games/navy/rules/fleets.js';
import { OPENING, rules } from '../../../src/games/navy/rules/match.js';
import { LAST_TURN, type NavyState } from '../../../src/games/navy/rules/state.js';
import { must } from '../../support/games.js';
import { ATLANTICA, FRANKLIN, HANCOCK, PHILADELPHIA, VICTORY, WASHINGTON } from './ships.js';

export const noDice = () => {
  throw new Error('Navy rolls no dice');
};

/**
 * Puts ships where `M10 east 90` says: square, heading and points. `sunk` removes one, and the rest are as they start.
 * The figures are the original's, which the rules' examples use.
 */
export function sea(placed: Partial<Record<ShipName, string>>): NavyState {
  const ships = { ...OPENING.ships };
  for (const [name, written] of Object.entries(placed) as [ShipName, string][]) {
    const [square, heading = ships[name]!.heading, points = SHIPS[name].defence] = written.split(' ');
    if (square === 'sunk') delete ships[name];
    else ships[name] = { square, heading, points: Number(points) };
  }
  return { ...OPENING, fleets: 'original', ships };
}

/** Four Union guns bear on Victory, which has 5 points left, and on Franklin. */
export const WRECK = sea({
  [HANCOCK]: 'K10',
  [ATLANTICA]: 'K11',
  [WASHINGTON]: 'K12',
  [PHILADELPHIA]: 'K13',
  [FRANKLIN]: 'N11',
  [VICTORY]: 'N12 north 5',
});

/** The position as it would be with that many turns left, and that much damage dealt. */
export function late(state: NavyState, turnsLeft: number, union: number, confederate: number): NavyState {
  return { ...state, history: Array(LAST_TURN - turnsLeft).fill({}), dealt: { union, confederate } };
}

export function read(state: NavyState, role: string, typed: string, typing = {}) {
  const view = rules.view(state, role);
  return readOrders(view, view.viewer, must(splitLines(typed, view.viewer)), {
    picked: null,
    shown: null,
    ...typing,
  });
}

export function problemOf(typed: string, state = OPENING, role = 'union') {
  return read(state, role, typed).problems[0];
}

export function give(state: NavyState, role: string, typed: string, ready?: boolean) {
  const { orders, problems } = read(state, role, typed);
  if (problems.length > 0) throw new Error(problems[0]!.message);
  return must(rules.apply(state, role, { orders, ready }, noDice));
}

/** One whole turn. */
export function turn(state: NavyState, union = '', confederate = '') {
  return give(give(state, 'union', union, true), 'confederate', confederate, true);
}

export function squaresOf(state: NavyState, ...names: ShipName[]) {
  return names.map((name) => state.ships[name]?.square);
}

/** Every position of a match. Players are levels, or `random`. */
export function match(union: string, confederate: string, seed: number, start = OPENING, turns = LAST_TURN) {
  const [states, players] = [[start], { union, confederate }];
  const views = { union: [], confederate: [] };
  for (let state = start; !state.result && states.length <= turns; states.push(state)) {
    for (const side of SIDES) {
      const [level, view] = [players[side], rules.view(state, side)];
      views[side].push(view);
      const action =
        level === 'random'
          ? navy.computer.atRandom(view, seed)
          : navy.computer.decide(views[side], { level, seed, budget: { iterations: 20 } });
      state = must(rules.apply(state, side, action, noDice));
    }
  }
  return states;
}

/** All ten ships crowded into a patch of that size, facing any way and in any condition. */
export function melee(random: (bound: number) => number, size: number) {
  const free = Array.from(
    { length: size * size },
    (_, at) => `${'HIJKLMNOPQRSTUVW'[Math.floor(at / size)]}${8 + (at % size)}`,
  );
  const place = (name: ShipName) =>
    `${free.splice(random(free.length), 1)[0]} ${['north', 'east', 'south', 'west'][random(4)]} ${1 + random(SHIPS[name].defence)}`;
  return sea(Object.fromEntries(SHIP_NAMES.map((name) => [name, place(name)])));
}
