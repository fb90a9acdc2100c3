import type { Post, Teams } from '../../../kit/roles.js';
import { DEFAULT_SCENARIO } from '../rules/match.js';
import type { CompanyAction } from '../rules/orders.js';
import { postIds } from '../rules/planning/posts.js';
import type { PlatoonPlan, Scenario } from '../rules/scenario.js';
import { COMMANDER, SIDES, type Side } from '../rules/troops.js';
import { scenarios } from './index.js';

function platoonsOf(scenario: Scenario, side: Side, post: string): PlatoonPlan[] {
  return scenario.forces[side].platoons.filter((plan) => plan.post === post);
}

export function postName(scenario: Scenario, side: Side, post: string): string {
  if (post === COMMANDER) return 'Commander';
  return platoonsOf(scenario, side, post)
    .map(({ name }) => name)
    .join(' and ');
}

function describePost(scenario: Scenario, side: Side, post: string): string {
  if (post === COMMANDER) return 'Places the company, sends its missions, calls for support and leads the HQ';
  const platoons = platoonsOf(scenario, side, post);
  const troops = platoons.map(({ grade, hasHma, type, sections }) =>
    type === 'tanks' ? `${sections.length} ${grade} tanks` : `${grade} infantry${hasHma ? ' in HMA' : ''}`,
  );
  const entry = platoons[0]?.entry;
  const when = entry?.by === 'road' ? `, arriving on turn ${entry.turn}` : '';
  return `${troops.join(' and ')}${entry?.by === 'shuttle' ? ', landing by shuttle' : when}`;
}

export const teams: Teams = {
  noun: 'post',
  emptyPostsGoTo: 'senior',
  unready: (): CompanyAction => ({ orders: [], resumes: true }),
  postsOf(settings): Post[] {
    const scenario = scenarios.get(String(settings.scenario ?? DEFAULT_SCENARIO));
    return SIDES.flatMap((side) =>
      postIds(scenario, side).map((id) => ({
        id,
        side,
        name: postName(scenario, side, id),
        description: describePost(scenario, side, id),
      })),
    );
  },
};
