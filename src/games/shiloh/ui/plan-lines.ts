import type { Plan, ShilohView } from '../rules/view/types.js';
import { describePlan } from '../text/plans.js';

/** Sets a plan's warnings apart, so that they stay in view when the rest is shortened. */
export function splitPlan(plan: Plan | undefined, view: ShilohView): { lines: string[]; warnings: string[] } {
  const [course, ...warnings] = plan
    ? describePlan(plan, view)
        .join(' ')
        .split(/ (?=⚠️)/u)
    : [];
  return { lines: course ? [`-# ${course}`] : [], warnings };
}
