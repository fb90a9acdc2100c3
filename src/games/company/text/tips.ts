import type { Tip } from '../../../kit/game.js';
import { tipsFrom } from '../../../kit/ui/wording.js';
import { HQ } from '../rules/troops.js';
import type { CompanyView } from '../rules/view.js';

/**
 * The host shows each topic once, but keeps it on the panel through the next turn. A tip must therefore stay true a
 * turn later, and never says "this turn".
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
      'Give each platoon a mission, then press Ready. All missions arrive at once only on turn 1, so keep the HQ close behind them.',
    shuttle:
      support &&
      isInOrbit &&
      'One platoon lands a turn, on the open hex that its mission names. Enemy weapons within 3 hexes shoot at the shuttle, so scan first or land wide.',
    leader:
      !support &&
      'Your commander picks the mission, and you decide how. Send sections into cover near its hex, or ask for a better mission.',
    transit:
      support &&
      platoons.some(
        ({ plan, status, isInTouch }) => plan.id !== HQ && status === 'in action' && !isInTouch,
      ) &&
      'A platoon over 3 hexes from the HQ gets its missions a turn late, and a newer one starts the wait again. Plan a turn ahead, or bring the HQ closer.',
    contact:
      contacts.length > 0 &&
      'Fire is automatic. Cover, range and standing still decide it, so let the enemy cross open ground to you.',
    shaken:
      sections.some(({ isShaken }) => isShaken) &&
      'A shaken section cannot assault, close with the enemy or take an objective. It recovers at the end of the turn after it was last shaken.',
    ammunition:
      sections.some(({ stands }) => stands.some(({ ammunition }) => ammunition !== 'full')) &&
      'A section that does not fire refills beside the truck. The HQ can refill rifles only.',
    ending:
      turn === scenario.turns - 2 &&
      `Turn ${scenario.turns} is the last. An objective counts for the last side that had unshaken infantry in its hex.`,
  };
  return tipsFrom(lines);
}
