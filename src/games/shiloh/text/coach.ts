import type { Tip } from '../../../kit/game.js';
import { tipsFrom } from '../../../kit/ui/wording.js';
import { sideOf } from '../rules/sides.js';
import { FATIGUE, type Unit } from '../rules/units.js';
import type { ShilohView } from '../rules/view/types.js';

const OPENING_TIPS = {
  confederate:
    'You must take the flagged hexes before time runs out. Pick a brigade, choose Advance and a hex, then press Ready. Fire first, and Assault once the enemy is disrupted.',
  union:
    'Hold the flagged hexes and make the enemy pay for the ground. Brigades on Hold fire by themselves, so Ready alone is a whole turn.',
};

/** Lists every tip that fits this view. The host shows each topic once. */
export function coach(view: ShilohView): Tip[] {
  const side = sideOf(view.viewer);
  if (!side || view.toMove !== side) return [];
  const about = (fits: (unit: Unit) => boolean, tip: (unit: Unit) => string): string | undefined => {
    const unit = view.units.find(({ own }) => own && fits(own))?.own;
    return unit ? tip(unit) : undefined;
  };
  const [contact] = view.contacts;
  const shaken = view.units.find(({ own, condition }) => !own && condition !== 'good');
  const lines = {
    start: view.turn < 2 && OPENING_TIPS[side],
    column: about(
      ({ formation, kind }) => formation === 'column' && kind === 'infantry',
      ({ command }) =>
        `${command} is in column: quick on a road, but easy to hit and unable to fire. March brings it up, and it forms line near the enemy.`,
    ),
    contact:
      contact &&
      `The ? at ${contact.hex} is some enemy that your men can hear but not see. It could be a wagon or a regiment.`,
    shaken:
      shaken &&
      `The enemy at ${shaken.hex} is ${shaken.condition}. Now is the time to Assault, best of all with two regiments or from a flank.`,
    routed: about(
      ({ condition }) => condition === 'routed',
      ({ name }) =>
        `${name} has routed, and may rally once no enemy is next to it. Order its brigade to Rest and the brigadier rides over to help.`,
    ),
    tired: about(
      ({ fatigue }) => fatigue >= FATIGUE.high,
      ({ name }) =>
        `${name} is worn out: it shoots badly and will soon break. Retire its brigade behind a fresh one, and let it Rest.`,
    ),
    ammunition: about(
      ({ ammunition, kind }) => ammunition !== 'full' && kind !== 'artillery',
      ({ name }) => `${name} is short of ammunition. Send your wagon to within 5 hexes of it.`,
    ),
    night:
      view.isNight &&
      'At night you see 1 hex, morale is 2 lower, and moving in line disrupts. March in column, or stand.',
  };
  return tipsFrom(lines);
}
