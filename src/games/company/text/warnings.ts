import { nameHex } from '../../../kit/hex/words.js';
import { sumOf } from '../../../lib/numbers.js';
import { countOf, present, someOf } from '../../../lib/text.js';
import { strengthOf } from '../rules/forces.js';
import { opposite, sectionName } from '../rules/troops.js';
import { THRESHOLDS } from '../rules/turn/morale.js';
import { countShellDice } from '../rules/turn/strikes.js';
import { MINOR_LEAD } from '../rules/victory.js';
import { type CompanyView, type ForceView, type PlatoonView, takesOrders } from '../rules/view.js';
import { isLastTurn } from './status.js';

const MOST_WARNINGS = 2;
const MOST_NAMED = 3;

/** Its next test can break it, or it has passed them all and has little left. */
function isNearBreaking({ status, losses }: PlatoonView): boolean {
  return status === 'in action' && THRESHOLDS.some((threshold) => losses >= threshold.losses);
}

/** Null once it has no test left to make. */
function countHitsToTest({ plan, losses }: PlatoonView): number | null {
  const next = THRESHOLDS.find((threshold) => losses < threshold.losses);
  const whole = sumOf(plan.sections, ({ kind, weapons }) => weapons.length * strengthOf(plan, kind));
  return next ? Math.ceil(next.losses * whole) - Math.round(losses * whole) : null;
}

/** A leader is not told how the other platoons stand, and so is warned only of their own. */
function companyWarning({ scenario }: CompanyView, { side, platoons }: ForceView): string | false {
  const infantry = platoons.filter(({ plan }) => plan.type === 'infantry');
  if (infantry.length < scenario.forces[side].platoons.filter(({ type }) => type === 'infantry').length)
    return false;
  const standing = infantry.filter(takesOrders);
  const [last] = standing;
  if (last && standing.length === 1 && (infantry.length > 1 || isNearBreaking(last)))
    return `⚠️ If ${last.plan.name} breaks or falls, the battle ends and you forfeit every objective.`;
  return (
    standing.length > 1 &&
    standing.every(isNearBreaking) &&
    '⚠️ Your platoons are near breaking. If all break, you forfeit every objective.'
  );
}

function lastTurnWarning(view: CompanyView, { side }: ForceView): string | false {
  if (!isLastTurn(view) || !view.score) return false;
  const [ours, theirs] = [view.score[side], view.score[opposite(side)]];
  return `⚠️ Last turn: ${ours}–${theirs}, as far as you know. A lead of ${MINOR_LEAD} wins.`;
}

function objectiveWarning(
  { objectives, field }: CompanyView,
  { side, platoons }: ForceView,
): string | undefined {
  const held = objectives
    .filter(({ holder }) => holder === side)
    .sort((one, other) => other.points - one.points);
  return held.flatMap(({ hex }) => {
    const guards = platoons.filter(
      (platoon) =>
        takesOrders(platoon) &&
        platoon.sections.some((section) => section.hex === hex && section.kind === 'infantry'),
    );
    const [guard] = guards;
    if (guard?.plan.type !== 'infantry' || !guards.every(isNearBreaking)) return [];
    const hits = countHitsToTest(guard);
    const danger = hits === null ? 'is nearly wiped out' : `may break after ${countOf(hits, 'more hit')}`;
    return `⚠️ ${guard.plan.name} holds ${nameHex(field, hex)}, but ${danger}.`;
  })[0];
}

/** Sections move before the shells fall. */
function bombardmentWarning({ incoming, platoons }: ForceView): string | false {
  if (!incoming) return false;
  const names = platoons
    .flatMap(({ sections }) => sections)
    .flatMap(({ id, hex, course }) => {
      const stop = course?.route[course.reach - 1] ?? hex;
      return stop && countShellDice(incoming, stop) > 0 ? sectionName(id) : [];
    });
  return (
    names.length > 0 && `⚠️ Our own bombardment of ${incoming} may hit ${someOf(names, MOST_NAMED)} this turn.`
  );
}

/** Warns a player of what could swing or end the battle this turn, the gravest first. There is usually nothing. */
export function warningsOf(view: CompanyView): string[] {
  const [force] = view.forces;
  if (view.stage !== 'play' || view.viewer === 'all' || !force) return [];
  return present([
    companyWarning(view, force) || objectiveWarning(view, force),
    lastTurnWarning(view, force),
    bombardmentWarning(force),
  ]).slice(0, MOST_WARNINGS);
}
