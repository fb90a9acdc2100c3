import { chanceFrom } from '../../chance.js';
import type { Thinking } from '../../computer.js';
import { Field } from '../rules/field.js';
import { type KoreaAction, moverOf, type Position } from '../rules/position.js';
import type { Theatre } from '../rules/theatre.js';
import { answer, fightNext } from './choices.js';
import { Draft } from './draft.js';
import { planTurn } from './plan.js';
import { STYLES } from './style.js';
import { Pressure } from './threat.js';

export function decideIn(
  theatre: Theatre,
  position: Position,
  { level, seed }: Thinking,
  style = STYLES[level],
): KoreaAction {
  const { phase, choice, battles, turn } = position;
  const field = new Field(theatre, position);
  if (phase === 'battles' && !choice) return fightNext(field, battles);
  const draft = new Draft(field, choice?.side ?? moverOf(position), turn, style, chanceFrom(seed, turn));
  if (choice) return answer(draft, choice);
  planTurn(draft, new Pressure(field, draft.side));
  return { type: 'done', moves: draft.moves };
}
