import { SIDES, type Side } from '../../rules/sides.js';
import { FATIGUE, valueOfRating } from '../../rules/units.js';
import { firstAt, type Model, type ModelObjective, type Piece, piecesOf } from './state.js';

const READINESS = { good: 1, disrupted: 0.75, routed: 0.35 } as const;
const USUAL_QUALITY = valueOfRating('C');
/** Each grade of quality adds this share to a unit's worth. */
const QUALITY_STEP = 0.1;
/** Besides its victory point, a point of fresh strength is worth this much for each turn left, up to a limit. */
const STRENGTH_PER_TURN = 0.15;
const MOST_STRENGTH_WORTH = 0.6;
/** A unit this many hexes from an objective, for each turn left, counts two fifths toward it. */
const REACH_PER_TURN = 0.8;
/** A unit that is making for another objective counts this share. */
const ELSEWHERE_FACTOR = 0.6;
/** The holder of an objective counts as having this much more strength there, for its troops that are unseen. */
const HOLDER_STRENGTH = 15;
/** Standing in the objective multiplies the holder's strength by this. */
const HOLDER_FACTOR = 1.2;

function readyStrengthOf({ strength, condition, fatigue, traits }: Piece): number {
  const readiness = READINESS[condition];
  return (
    strength *
    readiness *
    (1 - fatigue / FATIGUE.most / 2) *
    (1 + QUALITY_STEP * (traits.quality - USUAL_QUALITY))
  );
}

function measureInfluence(
  model: Model,
  side: Side,
  { site, holder }: ModelObjective,
  turnsLeft: number,
): number {
  const reach = REACH_PER_TURN * turnsLeft;
  let influence = 0;
  for (const piece of piecesOf(model, side)) {
    const far = site.travelFrom(piece.site) / reach;
    influence +=
      (readyStrengthOf(piece) * (piece.goal === site ? 1 : ELSEWHERE_FACTOR)) /
      (1 + far * far * (1 + far / 2));
  }
  if (holder !== side) return influence;
  return (influence + HOLDER_STRENGTH) * (firstAt(model, site) ? HOLDER_FACTOR : 1);
}

/** Estimates the Confederates' points for objectives at the end, plus the balance of losses from the playout on. */
export function evaluate(model: Model): number {
  const turnsLeft = model.setting.turns - model.turn / SIDES.length;
  let value = model.balance;
  for (const objective of model.objectives) {
    if (turnsLeft === 0) {
      if (objective.holder === 'confederate') value += objective.points;
      continue;
    }
    const confederate = measureInfluence(model, 'confederate', objective, turnsLeft) ** 2;
    const union = measureInfluence(model, 'union', objective, turnsLeft) ** 2;
    value += (objective.points * confederate) / (confederate + union);
  }
  const worth = Math.min(MOST_STRENGTH_WORTH, STRENGTH_PER_TURN * turnsLeft);
  for (const piece of model.confederate) value += worth * readyStrengthOf(piece);
  for (const piece of model.union) value -= worth * readyStrengthOf(piece);
  return value;
}
