import type { Result } from '../../../kit/rules.js';
import { roundOf } from '../../../kit/sides.js';
import { sumOf } from '../../../lib/numbers.js';
import type { Objective, Scenario } from './scenario.js';
import { bySide, enemyOf, SIDES, type Side } from './sides.js';
import type { Position } from './state.js';
import { isTroops } from './units.js';
import { type Score, VERDICTS, type Verdict, type Viewer } from './view/types.js';

const RESULTS: Record<Verdict, Result<Side>> = {
  'union-major': { winner: 'union', reason: 'major' },
  'union-minor': { winner: 'union', reason: 'minor' },
  draw: { winner: null, reason: 'draw' },
  'confederate-minor': { winner: 'confederate', reason: 'minor' },
  'confederate-major': { winner: 'confederate', reason: 'major' },
};

/** False for an ending from outside the rules, such as a resignation. */
export function isDecidedByScore({ reason }: Result<Side>): boolean {
  return Object.values(RESULTS).some((result) => result.reason === reason);
}

export function objectivesOf(position: Position, scenario: Scenario, viewer: Viewer): Objective[] {
  const holders = position.holders[viewer];
  return scenario.objectives.map((each) => ({ ...each, holder: holders[each.hex] ?? each.holder }));
}

export function computeScore(position: Position, scenario: Scenario, viewer: Viewer): Score {
  const { lost, casualties } = position;
  const objectives = sumOf(objectivesOf(position, scenario, viewer), ({ holder, points }) =>
    holder === 'confederate' ? points : 0,
  );
  const leaders = bySide((side) => sumOf(casualties, (fallen) => (fallen.side === side ? fallen.points : 0)));
  const total = objectives + lost.union + leaders.union - lost.confederate - leaders.confederate;
  const reached = scenario.setting.thresholds.filter((threshold) => total >= threshold).length;
  return { objectives, lost, leaders, total, verdict: VERDICTS[reached] ?? 'draw' };
}

function isWipedOut({ units, awaited, holders }: Position, side: Side): boolean {
  return (
    !units.some((unit) => unit.side === side && isTroops(unit)) &&
    !awaited.some((brigade) => brigade.side === side && brigade.kind === 'arrival') &&
    Object.values(holders.all).every((holder) => holder === enemyOf(side))
  );
}

/** Null while there is more to play. `position.turn` is the turn that would come next. */
export function decideResult(position: Position, scenario: Scenario): Result<Side> | null {
  const isOver =
    roundOf(position.turn) > scenario.setting.turns || SIDES.some((side) => isWipedOut(position, side));
  return isOver ? RESULTS[computeScore(position, scenario, 'all').verdict] : null;
}
