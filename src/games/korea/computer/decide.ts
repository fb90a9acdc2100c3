import { chanceFrom } from '../../chance.js';
import type { Thinking } from '../../computer.js';
import { Field } from '../rules/field.js';
import { type KoreaAction, type Move, moverOf, type Position } from '../rules/position.js';
import type { Theatre } from '../rules/theatre.js';
import { answer, fightNext } from './choices.js';
import { Draft } from './draft.js';
import { foresee } from './foresight.js';
import { planTurn } from './plan.js';
import { STYLES, type Style, VARIATIONS } from './style.js';
import { Pressure } from './threat.js';

/** With a budget of iterations, a plan costs this many for each unit in the field. */
const ITERATIONS_PER_UNIT = 40;
/** Looking ahead from a plan takes about this many times as long as making it. */
const COST_OF_FORESIGHT = 2;
/** Past this many, the best of the plans is mostly the one that was luckiest with the imagined dice. */
const MOST_PLANS = 12;

function planMoves(theatre: Theatre, position: Position, { level, seed, budget }: Thinking): readonly Move[] {
  const began = performance.now();
  const [side, style, chance] = [moverOf(position), STYLES[level], chanceFrom(seed, position.turn)];
  const pressure = new Pressure(new Field(theatre, position), side);
  const planIn = (variation?: Partial<Style>): Move[] => {
    const draft = new Draft(
      new Field(theatre, position),
      side,
      position.turn,
      { ...style, ...variation },
      chance,
    );
    planTurn(draft, pressure);
    return draft.moves;
  };
  // Every plan meets the same dice, which are the computer's own and tell it nothing of the real ones.
  const worthOf = (moves: readonly Move[]): number =>
    foresee(theatre, position, moves, chanceFrom(~seed, position.turn));
  const first = planIn();
  const firstTook = performance.now() - began;
  const affords = (plans: number): boolean => {
    if ('iterations' in budget)
      return plans * position.units.length * ITERATIONS_PER_UNIT <= budget.iterations;
    const spent = performance.now() - began;
    const each = plans === 2 ? firstTook * (1 + COST_OF_FORESIGHT) : spent / (plans - 1);
    return plans * each <= budget.ms;
  };
  if (!style.foresees || !affords(2)) return first;
  let best = { moves: first, worth: worthOf(first) };
  for (let plans = 2; plans <= MOST_PLANS && affords(plans); plans++) {
    const moves = planIn(VARIATIONS[plans % VARIATIONS.length]);
    const worth = worthOf(moves);
    if (worth > best.worth) best = { moves, worth };
  }
  return best.moves;
}

export function decideIn(theatre: Theatre, position: Position, thinking: Thinking): KoreaAction {
  const { phase, choice, battles, turn } = position;
  if (phase === 'moves') return { type: 'done', moves: planMoves(theatre, position, thinking) };
  const field = new Field(theatre, position);
  if (!choice) return fightNext(field, battles);
  return answer(
    new Draft(field, choice.side, turn, STYLES[thinking.level], chanceFrom(thinking.seed, turn)),
    choice,
  );
}
