import { countBits, type RetreatRoutes } from '../../input/routes/retreat-routes.js';
import { distance, type Square } from '../../rules/map.js';
import { factorOf, type Unit, type UnitId } from '../../rules/units.js';
import type { TurnPlan } from '../turn-plan.js';
import { expectedWorthOf } from './battle-worth.js';

/** A unit that could attack from a square. */
export interface Candidate {
  /** The unit as it would stand on that square. */
  readonly unit: Unit;
  /** The cost of moving there, apart from the battle. */
  readonly cost: number;
  readonly holdingWorth: number;
}

export interface Attack {
  readonly defenders: readonly Unit[];
  readonly candidates: readonly Candidate[];
  readonly worth: number;
}

interface AttackRequest {
  readonly defenders: readonly Unit[];
  /** Has one entry for each defender, or none if retreats are not considered. */
  readonly retreatRoutes: readonly RetreatRoutes[];
  /** Has a list for each square that may be used, cheapest first. */
  readonly candidates: readonly (readonly Candidate[])[];
  /** The attackers that are already in the battle. */
  readonly joined: readonly Candidate[];
  /** The gain that each added factor must bring. */
  readonly leastGain: number;
}

/**
 * A mix lists the factor wanted of each attacker in turn, and its last entry repeats. The usual one starts with
 * infantry, to pay for an exchange.
 */
const USUAL_MIX = [1, 2];
const MIXES = [[1], USUAL_MIX, [2]];
const MOST_ATTACKERS = 10;
/** These bonuses choose the next attacker. The combat table judges only whole attacks. */
const FOR_NEW_DEFENDER = 1;
const FOR_WANTED_FACTOR = 0.5;
const FOR_NO_RIVER = 0.4;
const FOR_CLOSING_ALL_RETREATS = 0.4;

/** What an attacker on a square does to the defenders. The masks have a bit for each defender, or for each retreat. */
interface SquareEffect {
  readonly touches: number;
  readonly touchesWithoutRiver: number;
  readonly closes: readonly number[];
}

function effectOf(
  { field }: TurnPlan,
  { defenders, retreatRoutes }: AttackRequest,
  square: Square,
): SquareEffect {
  let [touches, touchesWithoutRiver] = [0, 0];
  for (const [index, { at }] of defenders.entries()) {
    if (distance(at, square) > 1) continue;
    touches |= 1 << index;
    if (!field.theatre.map.crossesRiver(at, square)) touchesWithoutRiver |= 1 << index;
  }
  return { touches, touchesWithoutRiver, closes: retreatRoutes.map((each) => each.closedFrom(square)) };
}

/** Adds attackers one at a time, and yields each attack so far that touches every defender. */
function* growAttack(
  plan: TurnPlan,
  request: AttackRequest,
  effects: readonly SquareEffect[],
  mix: readonly number[],
): Generator<Attack> {
  const { defenders, retreatRoutes, joined, leastGain } = request;
  const taken: Candidate[] = [];
  const [takenUnits, takenSquares] = [new Set<UnitId>(), new Set<Square>()];
  const isFree = ({ unit }: Candidate): boolean => !takenUnits.has(unit.id);
  const open = retreatRoutes.map(({ all }) => all);
  let [touched, touchedWithoutRiver, cost, holdingWorth] = [0, 0, 0, 0];
  const take = (candidate: Candidate, { touches, touchesWithoutRiver, closes }: SquareEffect): void => {
    taken.push(candidate);
    takenUnits.add(candidate.unit.id);
    takenSquares.add(candidate.unit.at);
    touched |= touches;
    touchedWithoutRiver |= touchesWithoutRiver;
    holdingWorth += candidate.holdingWorth;
    for (const [index, closed] of closes.entries()) open[index] = (open[index] ?? 0) & ~closed;
  };
  const meritOf = ({ touches, touchesWithoutRiver, closes }: SquareEffect): number =>
    countBits(touches & ~touched) * FOR_NEW_DEFENDER +
    countBits(touchesWithoutRiver & ~touchedWithoutRiver) * FOR_NO_RIVER +
    closes.reduce((sum, closed, index) => {
      const left = open[index] ?? 0;
      return sum + (left === 0 ? 0 : (countBits(left & closed) / countBits(left)) * FOR_CLOSING_ALL_RETREATS);
    }, 0);
  for (const candidate of joined) take(candidate, effectOf(plan, request, candidate.unit.at));
  while (taken.length <= MOST_ATTACKERS) {
    if (countBits(touched) === defenders.length) {
      const attackers = taken.map(({ unit }) => unit);
      const trapped = defenders.filter((_, index) => open[index] === 0);
      const worth = expectedWorthOf(plan.field, plan.priorities, {
        attackers,
        defenders,
        trapped,
        holdingWorth,
      });
      yield { defenders, candidates: [...taken], worth: worth - cost };
    }
    const wanted = mix[taken.length] ?? mix.at(-1);
    const isSuited = (candidate: Candidate): boolean =>
      factorOf(candidate.unit) === wanted && isFree(candidate);
    let best: { candidate: Candidate; effect: SquareEffect; merit: number } | null = null;
    for (const [index, effect] of effects.entries()) {
      const candidates = request.candidates[index] ?? [];
      const first = candidates.find(isFree);
      if (!first || takenSquares.has(first.unit.at)) continue;
      const suited = candidates.find(isSuited);
      const candidate = suited && suited.cost < first.cost + FOR_WANTED_FACTOR ? suited : first;
      const merit =
        meritOf(effect) +
        candidate.holdingWorth -
        candidate.cost +
        (candidate === suited ? FOR_WANTED_FACTOR : 0);
      if (!best || merit > best.merit) best = { candidate, effect, merit };
    }
    if (!best) return;
    take(best.candidate, best.effect);
    cost += best.candidate.cost + factorOf(best.candidate.unit) * leastGain;
  }
}

/** Gives the best attack that the candidates allow, which may be a losing one, or null if there is none. */
export function chooseAttackers(plan: TurnPlan, request: AttackRequest): Attack | null {
  const effects = request.candidates.map(([first]) => effectOf(plan, request, first?.unit.at ?? 0));
  const hasArmour = request.candidates.some((candidates) =>
    candidates.some(({ unit }) => unit.type === 'ARM'),
  );
  let best: Attack | null = null;
  for (const mix of hasArmour && !plan.isHurried() ? MIXES : [USUAL_MIX]) {
    for (const attack of growAttack(plan, request, effects, mix))
      if (!best || attack.worth > best.worth) best = attack;
  }
  return best;
}
