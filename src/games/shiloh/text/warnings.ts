import { roundOf } from '../../../kit/sides.js';
import { countOf, present } from '../../../lib/text.js';
import { leaderOf } from '../rules/army/commands.js';
import { sideOf } from '../rules/sides.js';
import { isTroops } from '../rules/units.js';
import type { ShilohView } from '../rules/view/types.js';
import { ownLeaders } from './details.js';

/** This many shots last a battery two turns of firing in both phases. */
const FEW_SHOTS_EACH = 4;

function commandWarning(view: ShilohView): string | false {
  const leaders = ownLeaders(view);
  const failed = view.commands.filter(
    ({ name, kind, isFixed }) => kind === 'brigade' && !isFixed && leaderOf(leaders, name)?.hasFailed,
  );
  return (
    failed.length > 0 && `⚠️ Command failed, so no new Assault: ${failed.map(({ name }) => name).join(', ')}.`
  );
}

function gunWarning({ viewer, units, pools }: ShilohView): string | false {
  const side = sideOf(viewer);
  const shots = (side && pools[side]) ?? 0;
  const batteries = units.filter((counter) => counter.own?.kind === 'artillery' && isTroops(counter)).length;
  if (batteries === 0 || shots > FEW_SHOTS_EACH * batteries) return false;
  return shots === 0
    ? '⚠️ Your guns are out of ammunition.'
    : `⚠️ Your guns have ${countOf(shots, 'shot')} left. On Rest they fire only in defence.`;
}

/** Lists what a side should know before it gives its orders. */
export function listWarnings(view: ShilohView): string[] {
  return present([commandWarning(view), gunWarning(view)]);
}

/** Warns of what could swing or end the battle this turn. There is usually nothing. */
export function warningsOf({ viewer, toMove, turn, setting }: ShilohView): string[] {
  const isLast = toMove === viewer && roundOf(turn) === setting.turns;
  return isLast ? ['⚠️ This is your last turn. The score then decides the battle.'] : [];
}
