import { distance } from '../../../kit/hex/hex.js';
import { roundOf } from '../../../kit/sides.js';
import { countOf, present, someOf } from '../../../lib/text.js';
import { leaderOf } from '../rules/army/commands.js';
import { sideOf } from '../rules/sides.js';
import { isTroops } from '../rules/units.js';
import type { ShilohView } from '../rules/view/types.js';
import { ownLeaders } from './details.js';
import { VERDICT_NAMES } from './names.js';

/** This many shots last a battery two turns of firing in both phases. */
const FEW_SHOTS_EACH = 4;
const FEW_UNITS = 2;
/** An enemy this near can fire or assault in its next turn. */
const THREAT_RANGE = 2;
const MOST_WARNINGS = 2;
const MOST_NAMED = 4;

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

function lastTurnWarning({ turn, setting, score }: ShilohView): string | false {
  return (
    roundOf(turn) === setting.turns &&
    `⚠️ Your last turn. As far as you know, the score is a ${VERDICT_NAMES[score.verdict]}.`
  );
}

function armyWarning({ units, awaited }: ShilohView): string | false {
  const left = units.filter((unit) => unit.own && isTroops(unit)).length;
  if (left > FEW_UNITS || awaited.some(({ kind }) => kind === 'arrival')) return false;
  return `⚠️ ${countOf(left, 'unit')} left. With no troops and no objective, the battle ends at once.`;
}

/** Names the most valuable objective that is threatened, and held only by troops that are ready to run. */
function objectiveWarning({ viewer, objectives, units }: ShilohView): string | false {
  const troops = units.filter((unit) => isTroops(unit) && unit.condition !== 'routed');
  const [weakest] = objectives
    .filter(({ hex, holder }) => {
      const guards = troops.filter((unit) => unit.own && unit.hex === hex);
      return (
        holder === viewer &&
        guards.length > 0 &&
        guards.every(({ condition }) => condition === 'disrupted') &&
        troops.some((unit) => !unit.own && distance(unit.hex, hex) <= THREAT_RANGE)
      );
    })
    .sort((one, other) => other.points - one.points);
  return (
    weakest !== undefined &&
    `⚠️ Only disrupted troops hold ${weakest.hex} (${weakest.points} points). One failed check can rout them.`
  );
}

function nightWarning({ turn, setting }: ShilohView): string | false {
  return (
    roundOf(turn) === setting.nightFrom &&
    '⚠️ Night has fallen: morale is 2 lower, and moving in line disrupts.'
  );
}

/** The news of the fighting often leaves no room for arrivals, which would then stand idle. */
function newcomerWarning(view: ShilohView): string | false {
  const come = view.events.flatMap((event) =>
    event.turn >= view.turn - 1 && event.type === 'fate' && ['arrived', 'released'].includes(event.fate)
      ? event.who.name
      : [],
  );
  const idle = view.commands
    .filter(({ name, draft }) => come.includes(name) && !draft)
    .map(({ name }) => name);
  return idle.length > 0 && `⚠️ Newly free to move, and on Hold: ${someOf(idle, MOST_NAMED)}.`;
}

/** Warns the side to move of what could swing or end the battle, the gravest first. There is usually nothing. */
export function warningsOf(view: ShilohView): string[] {
  if (view.toMove !== view.viewer) return [];
  const warnings = [lastTurnWarning, armyWarning, nightWarning, objectiveWarning, newcomerWarning].map(
    (warn) => warn(view),
  );
  return present(warnings).slice(0, MOST_WARNINGS);
}
