import { whim } from '../../../kit/chance.js';
import { cellOf, distance, type Hex } from '../../../kit/hex/hex.js';
import { least, sumOf } from '../../../lib/numbers.js';
import { type Piece, troopsOf } from '../rules/board.js';
import { orderOf } from '../rules/commands.js';
import type { Objective } from '../rules/scenario.js';
import { FATIGUE, type Unit } from '../rules/units.js';
import type { CommandView } from '../rules/view-types.js';
import type { Situation } from './situation.js';
import { legsBetween } from './travel.js';
import { WEIGHTS } from './weights.js';

const LEGS_A_TURN = 2.2;
/** Strength that any objective is worth sending, with no enemy known. */
const LEAST_NEED = 25;
/** An enemy this near to an objective counts in full against it. */
const DOORSTEP = 2;
const READINESS = { good: 1, disrupted: 0.7, routed: 0.2 } as const;

/** A brigade, and the place that it is to take or keep. */
export interface Mission {
  readonly brigade: CommandView;
  /** Those that still obey. */
  readonly units: readonly Piece[];
  readonly goal: Hex;
  readonly isAttack: boolean;
}

interface Claim {
  readonly objective: Objective;
  readonly isAttack: boolean;
  readonly worth: number;
  readonly need: number;
  sent: number;
}

interface Match {
  readonly brigade: CommandView;
  readonly might: number;
  readonly claim: Claim;
  readonly liking: number;
}

function mightOf({ strength, condition, fatigue }: Unit): number {
  return strength * READINESS[condition] * (1 - fatigue / FATIGUE.most / 2);
}

/** The enemy strength that bears on a hex. */
export function pressureOn({ foes }: Situation, hex: Hex): number {
  return sumOf(
    foes,
    (foe) => mightOf(foe) * WEIGHTS.fading ** Math.max(0, distance(hex, foe.hex) - DOORSTEP),
  );
}

/** From 0 on a side's own edge to 1 on the enemy's. */
function forwardness({ view: { setting }, side }: Situation, hex: Hex): number {
  const southward = cellOf(hex).row / (setting.field.rows - 1);
  return setting.home[side] === 'north' ? southward : 1 - southward;
}

function claimOf(situation: Situation, objective: Objective): Claim {
  const { hex, points, holder } = objective;
  const pressure = pressureOn(situation, hex);
  const isAttack = holder !== situation.side;
  if (isAttack)
    return { objective, isAttack, worth: points, need: LEAST_NEED + WEIGHTS.odds * pressure, sent: 0 };
  const danger = WEIGHTS.unseenDanger * forwardness(situation, hex) + pressure / WEIGHTS.fullDanger;
  const worth = WEIGHTS.keeping * points * Math.min(1, danger);
  return { objective, isAttack, worth, need: LEAST_NEED + pressure, sent: 0 };
}

function appealOf(situation: Situation, { brigade: { name, hex }, might, claim }: Match): number {
  const { view, board, turnsLeft } = situation;
  const { objective, worth, need, sent } = claim;
  const turns = legsBetween(view.setting.field, hex, objective.hex) / LEGS_A_TURN;
  const heading = orderOf(board, name).hex ?? hex;
  const isOnCourse = least(view.objectives, (each) => distance(heading, each.hex)) === objective;
  const nearness = (claim.isAttack ? WEIGHTS.attackDelay : WEIGHTS.defenceDelay) ** turns;
  const inTime = turns > turnsLeft ? WEIGHTS.tooLate : 1;
  const hope = claim.isAttack ? Math.min(1, (sent + might) / need) ** WEIGHTS.prudence : 1;
  return (worth * hope * nearness * inTime * (isOnCourse ? WEIGHTS.constancy : 1)) / (1 + (sent / need) ** 2);
}

/** Shares the brigades that can move among the objectives, best match first. */
export function missionsOf(situation: Situation): Mission[] {
  const { view, board, side, temper, chance } = situation;
  const claims = view.objectives.map((objective) => claimOf(situation, objective));
  const steady = troopsOf(board, side).filter(({ condition }) => condition !== 'routed');
  const brigades = view.commands.filter(({ kind, isFixed }) => kind === 'brigade' && !isFixed);
  let matches = brigades.flatMap((brigade) => {
    const might = sumOf(steady, (unit) => (unit.command === brigade.name ? mightOf(unit) : 0));
    return claims.map(
      (claim): Match => ({ brigade, might, claim, liking: Math.exp(WEIGHTS.fancy * whim(chance)) }),
    );
  });
  const chosen = new Map<CommandView, Claim>();
  for (const _ of brigades) {
    const best = least(matches, (match) => -match.liking * appealOf(situation, match));
    if (!best) break;
    const { brigade, might, claim } = best;
    chosen.set(brigade, claim);
    if (temper.plans) claim.sent += might;
    matches = matches.filter((match) => match.brigade !== brigade);
  }
  return brigades.map((brigade) => {
    const claim = chosen.get(brigade);
    // With no objectives on the map, there is only the enemy to go for.
    const quarry = least(situation.foes, ({ hex }) => distance(hex, brigade.hex));
    return {
      brigade,
      units: steady.filter(({ command }) => command === brigade.name),
      goal: claim?.objective.hex ?? quarry?.hex ?? brigade.hex,
      isAttack: claim?.isAttack ?? quarry !== undefined,
    };
  });
}
