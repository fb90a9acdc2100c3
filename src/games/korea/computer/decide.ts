import { chanceFrom } from '../../../kit/chance.js';
import type { Thinking } from '../../../kit/computer.js';
import { Field } from '../rules/field.js';
import { type KoreaAction, type Move, moverOf, type Position } from '../rules/position.js';
import type { Theatre } from '../rules/theatre.js';
import { answerChoice, fightNext } from './choices.js';
import { improvePlan } from './search/improve-plan.js';
import { planTurn } from './steps.js';
import { STYLES } from './style.js';
import { createTimeBudget } from './time-budget.js';
import { TurnPlan } from './turn-plan.js';

function planMoves(theatre: Theatre, position: Position, { level, seed, budget }: Thinking): readonly Move[] {
  const timeBudget = createTimeBudget(budget, position.units.length);
  const [side, style, chance] = [moverOf(position), STYLES[level], chanceFrom(seed, position.turn)];
  const startPlan = (): TurnPlan =>
    new TurnPlan(new Field(theatre, position), side, position.turn, style, chance, timeBudget.isHurried);
  const first = startPlan();
  planTurn(first);
  return style.searches && !timeBudget.isLate()
    ? improvePlan(first, startPlan, position.turn, timeBudget)
    : first.moves;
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
