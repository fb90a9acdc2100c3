import type { Tip } from '../../../kit/game.js';
import { tipsFrom } from '../../../kit/ui/wording.js';
import { HQ } from '../rules/troops.js';
import type { CompanyView } from '../rules/view.js';

/**
 * The host shows each topic once, but keeps it on the panel through the next turn. A tip must therefore stay true a
 * turn later, and never says "this turn". It has two lines of a phone.
 */
export function listTips({ stage, forces, contacts, turn, scenario }: CompanyView): Tip[] {
  const [force] = forces;
  if (stage !== 'play' || !force) return [];
  const { platoons, support } = force;
  const sections = platoons.flatMap((platoon) => platoon.sections);
  const isInOrbit = platoons.some(({ status }) => status === 'in orbit');
  const lines = {
    missions:
      support &&
      !isInOrbit &&
      turn === 0 &&
      'Give each platoon a mission, then press Ready. Keep the HQ close behind them.',
    shuttle:
      support && isInOrbit && 'One platoon lands a turn. Enemies within 3 hexes fire on it, so scan first.',
    leader: !support && 'Your commander picks the mission. You send its sections into cover near its hex.',
    transit:
      support &&
      platoons.some(
        ({ plan, status, isInTouch }) => plan.id !== HQ && status === 'in action' && !isInTouch,
      ) &&
      'Missions arrive a turn late over 3 hexes from the HQ, so bring it closer.',
    contact:
      contacts.length > 0 && 'Fire is automatic. Stand still in cover, and let the enemy cross open ground.',
    shaken:
      sections.some(({ isShaken }) => isShaken) &&
      'A shaken section cannot assault or take an objective. A quiet turn steadies it.',
    ammunition:
      sections.some(({ stands }) => stands.some(({ ammunition }) => ammunition !== 'full')) &&
      'A section that does not fire refills its ammunition beside the truck.',
    ending:
      turn === scenario.turns - 2 &&
      `Turn ${scenario.turns} is the last. Only unshaken infantry takes an objective.`,
  };
  return tipsFrom(lines);
}
