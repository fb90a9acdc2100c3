import { computer } from '../../../../src/games/shiloh/computer/index.js';
import { bySide, moverOf, SIDES, type Side } from '../../../../src/games/shiloh/rules/sides.js';
import { rules } from '../../../../src/games/shiloh/scenarios/index.js';
import type { Level } from '../../../../src/kit/computer.js';
import type { Settings } from '../../../../src/kit/rules.js';
import { must } from '../../../support/games.js';
import { diceFor } from '../matches.js';

export const thinkOptions = (level: Level, seed = 1) => ({ level, seed, budget: { iterations: 20 } });

/** A whole match, which throws if the rules refuse an action. */
export function playOut(players: Record<Side, Level | 'random'>, seed: number, settings: Settings) {
  const dice = diceFor(seed);
  const states = [rules.start(dice, 1, settings)];
  const views = bySide((side) => [rules.view(states[0]!, side)]);
  for (let state = states[0]!; !state.result; states.push(state)) {
    const side = moverOf(state.position.turn);
    const player = players[side];
    const action =
      player === 'random'
        ? computer.atRandom(views[side].at(-1)!, seed)
        : computer.decide(views[side], thinkOptions(player, seed));
    state = must(rules.apply(state, side, action, dice));
    for (const each of SIDES) views[each].push(rules.view(state, each));
  }
  return { states, views, result: states.at(-1)!.result! };
}

/** Every event of a match, once. */
export function eventsOf({ states }: ReturnType<typeof playOut>) {
  return states.flatMap((state) =>
    rules.view(state, 'all').events.filter(({ turn }) => turn === state.position.turn - 1),
  );
}
