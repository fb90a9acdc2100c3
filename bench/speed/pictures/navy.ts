import { computer } from '../../../src/games/navy/computer/index.js';
import { navy } from '../../../src/games/navy/index.js';
import { FLEETS, isArmed, SHIPS, SIDES } from '../../../src/games/navy/rules/fleets.js';
import { OPENING, playTurn, rules } from '../../../src/games/navy/rules/match.js';
import type { Orders } from '../../../src/games/navy/rules/orders.js';
import type { NavyState } from '../../../src/games/navy/rules/state.js';
import { shotsOf } from '../../../src/games/navy/rules/turn.js';
import type { NavyView } from '../../../src/games/navy/rules/view.js';
import { panel } from '../../../src/games/navy/ui/screens.js';
import { parseUiState } from '../../../src/games/navy/ui/state.js';
import { formatRole } from '../../../src/kit/roles.js';
import { type Figure, judged, largest, median, noted } from '../figure.js';
import { baselinePictureMs } from './baseline.js';

const TURNS = 25;
const MOST_BASELINES = 10;
const FEWEST_SHOTS = 3;

const COMMANDERS = SIDES.flatMap((side) =>
  FLEETS[side].filter(isArmed).map((name) => formatRole(side, [SHIPS[name].post])),
);

interface Ordered {
  readonly state: NavyState;
  readonly orders: Orders;
}

function turnsOfMatch(seed: number): Ordered[] {
  const [turns, states]: [Ordered[], NavyState[]] = [[], [OPENING]];
  for (let state = OPENING; !state.result; states.push(state)) {
    const actions = SIDES.map((side) => {
      const views = states.map((each): NavyView => rules.view(each, side));
      return computer.decide(views, { level: 'normal', seed, budget: { iterations: 20 } }).orders;
    });
    const orders: Orders = Object.assign({}, ...actions);
    turns.push({ state, orders });
    state = playTurn(state, orders);
  }
  return turns;
}

/** Turns of computer matches in which several ships fire. */
function fightingTurns(firstSeed: number): Ordered[] {
  const found: Ordered[] = [];
  const isFight = ({ state, orders }: Ordered): boolean => {
    const { last, result } = playTurn(state, orders);
    return !result && last !== null && shotsOf(last).length >= FEWEST_SHOTS;
  };
  for (let seed = firstSeed; found.length < TURNS; seed++) found.push(...turnsOfMatch(seed).filter(isFight));
  return found.slice(0, TURNS);
}

/** From the orders to the bytes of all eight commanders' panels and the public board. */
function msToResolveAndDraw({ state, orders }: Ordered): number {
  const began = performance.now();
  const next = playTurn(state, orders);
  const pictures = [
    ...COMMANDERS.map((role) => panel(rules.view(next, role), parseUiState(null)).picture),
    navy.ui.picture(rules.view(next, 'public')),
  ];
  const bytes = pictures.reduce((sum, picture) => sum + (picture?.png.length ?? Number.NaN), 0);
  return bytes > 0 ? performance.now() - began : Number.NaN;
}

/** The sprites are first warmed on other matches, as they are in a running bot. */
export function measureNavy(): Figure[] {
  const [warmUps, measured] = [fightingTurns(1), fightingTurns(1000)];
  for (const turn of warmUps) msToResolveAndDraw(turn);
  const times = measured.map(msToResolveAndDraw);
  return [
    noted('Navy turn and its nine pictures, median', median(times), 'ms'),
    noted('Navy turn and its nine pictures, slowest', largest(times), 'ms'),
    judged(
      noted('Navy turn against one baseline picture', median(times) / baselinePictureMs(), '×'),
      'under',
      MOST_BASELINES,
    ),
  ];
}
