import { chanceFrom } from '../../../kit/chance.js';
import type { Thinking } from '../../../kit/computer.js';
import { Field } from '../rules/field.js';
import { type KoreaAction, type Move, moverOf, type Position } from '../rules/position.js';
import type { Theatre } from '../rules/theatre.js';
import { answerChoice, fightNext } from './choices.js';
import { scoreByLookahead } from './lookahead.js';
import { planTurn } from './steps.js';
import { STYLES, type Style, VARIATIONS } from './style.js';
import { EnemyStrength } from './threat.js';
import { createTimeBudget } from './time-budget.js';
import { TurnPlan } from './turn-plan.js';

/** With more plans than this, the best is mostly the one that was luckiest with the simulated dice. */
const MOST_PLANS = 12;

function planMoves(theatre: Theatre, position: Position, { level, seed, budget }: Thinking): readonly Move[] {
  const { isHurried, isLate, affords } = createTimeBudget(budget, position.units.length);
  const [side, style, chance] = [moverOf(position), STYLES[level], chanceFrom(seed, position.turn)];
  const enemyStrength = new EnemyStrength(new Field(theatre, position), side);
  const planIn = (variant: Style, hurries: () => boolean): Move[] => {
    const plan = new TurnPlan(new Field(theatre, position), side, position.turn, variant, chance, hurries);
    planTurn(plan, enemyStrength);
    return plan.moves;
  };
  // Every plan is simulated with the same dice, which are unrelated to the match's.
  const worthOf = (moves: readonly Move[]): number =>
    scoreByLookahead(theatre, position, moves, chanceFrom(~seed, position.turn), isLate);
  const first = planIn(style, isHurried);
  if (!style.comparesPlans || !affords(2)) return first;
  let best = { moves: first, worth: worthOf(first) };
  for (let plans = 2; plans <= MOST_PLANS && affords(plans); plans++) {
    const moves = planIn({ ...style, ...VARIATIONS[plans % VARIATIONS.length] }, isLate);
    const worth = worthOf(moves);
    // A plan that ran out of time was not followed to the end, so its worth cannot be compared.
    if (worth > best.worth && !isLate()) best = { moves, worth };
  }
  return best.moves;
}

export function decideAction(theatre: Theatre, position: Position, thinking: Thinking): KoreaAction {
  const { phase, choice, battles, turn } = position;
  if (phase === 'moves') return { type: 'done', moves: planMoves(theatre, position, thinking) };
  const field = new Field(theatre, position);
  if (!choice) return fightNext(field, battles);
  return answerChoice(
    new TurnPlan(field, choice.side, turn, STYLES[thinking.level], chanceFrom(thinking.seed, turn)),
    choice,
  );
}
