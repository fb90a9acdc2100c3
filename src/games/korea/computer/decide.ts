import { chanceFrom } from '../../../kit/chance.js';
import type { Thinking } from '../../../kit/computer.js';
import { Field } from '../rules/field.js';
import { type KoreaAction, type Move, moverOf, type Position } from '../rules/position.js';
import type { Theatre } from '../rules/theatre.js';
import { allowanceOf } from './allowance.js';
import { answer, fightNext } from './choices.js';
import { Draft } from './draft.js';
import { foresee } from './foresight.js';
import { planTurn } from './plan.js';
import { STYLES, type Style, VARIATIONS } from './style.js';
import { Pressure } from './threat.js';

/** Past this many, the best of the plans is mostly the one that was luckiest with the imagined dice. */
const MOST_PLANS = 12;

function planMoves(theatre: Theatre, position: Position, { level, seed, budget }: Thinking): readonly Move[] {
  const { isHurried, isLate, affords } = allowanceOf(budget, position.units.length);
  const [side, style, chance] = [moverOf(position), STYLES[level], chanceFrom(seed, position.turn)];
  const pressure = new Pressure(new Field(theatre, position), side);
  const planIn = (manner: Style, hurries: () => boolean): Move[] => {
    const draft = new Draft(new Field(theatre, position), side, position.turn, manner, chance, hurries);
    planTurn(draft, pressure);
    return draft.moves;
  };
  // Every plan meets the same dice, which are the computer's own and tell it nothing of the real ones.
  const worthOf = (moves: readonly Move[]): number =>
    foresee(theatre, position, moves, chanceFrom(~seed, position.turn), isLate);
  const first = planIn(style, isHurried);
  if (!style.foresees || !affords(2)) return first;
  let best = { moves: first, worth: worthOf(first) };
  for (let plans = 2; plans <= MOST_PLANS && affords(plans); plans++) {
    const moves = planIn({ ...style, ...VARIATIONS[plans % VARIATIONS.length] }, isLate);
    const worth = worthOf(moves);
    // A plan that ran out of time was not followed to the end, so its worth cannot be compared.
    if (worth > best.worth && !isLate()) best = { moves, worth };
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
