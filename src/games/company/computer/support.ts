import { gridOf } from '../../../kit/hex/grid.js';
import { distance, distanceToNearest, type Hex } from '../../../kit/hex/hex.js';
import { leastBy, sumOf } from '../../../lib/numbers.js';
import { coverAt } from '../rules/ground.js';
import { type Mission, type Order, SUPPORTS, type Support } from '../rules/orders.js';
import { routeBetween } from '../rules/routes.js';
import { wouldScan } from '../rules/spotting.js';
import { AIR_STRIKE, shellDice } from '../rules/strikes.js';
import { POINTS } from '../rules/victory.js';
import type { PlatoonView } from '../rules/view.js';
import { harmOfDie } from './odds.js';
import { aimOf } from './plan.js';
import { fighterOf, flakAt, type Situation, stagesTo } from './situation.js';
import { WEIGHTS } from './weights.js';

type Missions = ReadonlyMap<PlatoonView, Mission>;

/** Troops, and the victory points that each of a bombardment's dice a stand would take from them. */
interface Target {
  readonly hex: Hex;
  readonly harm: number;
}

interface Call {
  readonly worthAt: (hex: Hex) => number;
  /** The call is kept for later unless some hex is worth more than this. */
  readonly least: number;
}

/** The chance that an enemy on the move is still there when the strike comes. */
const STILL_THERE = 0.25;
/** An enemy this near to where a platoon is bound will have a part in its fight. */
const IN_THE_FIGHT = 3;
const OWN_LOSSES = 1.5;
const SCAN_WORTH = 1.5;

/** Where troops that set out along these stages will be when a bombardment lands. They stop beside their enemy. */
function whereShellsFind(
  from: Hex,
  route: readonly Hex[],
  stages: readonly Hex[],
  enemies: readonly Hex[],
): Hex {
  const end = stages[1] ?? stages[0] ?? from;
  return [from, ...route].find((hex) => hex === end || distanceToNearest(hex, enemies) <= 1) ?? end;
}

/** An enemy on the move is expected to make for the objective that is nearest for its worth. */
function enemyTargets({ threats, field, force, view }: Situation): Target[] {
  const own = force.platoons.flatMap(({ sections }) => sections.flatMap(({ hex }) => hex ?? []));
  return threats.flatMap((threat): Target[] => {
    const { hex: from, plan, kind, stands, cover, likelihood, isSettled, isSeen } = threat;
    if (isSettled) return [{ hex: from, harm: harmOfDie(threat, cover, true) * stands * likelihood }];
    const aim = leastBy(view.objectives, ({ hex, points }) => [distance(from, hex) / points])?.hex;
    if (!isSeen || !aim || kind === 'truck') return [];
    const stages = stagesTo(field, plan, from, { verb: 'seize', hex: aim });
    const hex = whereShellsFind(from, routeBetween(field, kind, from, aim), stages, own);
    return [{ hex, harm: harmOfDie(threat, coverAt(field, hex), true) * stands * WEIGHTS.foresight }];
  });
}

/** Friends may be held up by an enemy in view or may get through, so both places are kept clear. */
function friendlyTargets(situation: Situation, missions: Missions): Target[] {
  const { threats, field, force } = situation;
  const seen = threats.filter(({ isSeen }) => isSeen).map(({ hex }) => hex);
  return force.platoons.flatMap((platoon) =>
    platoon.sections.flatMap((section): Target[] => {
      const mission = missions.get(platoon);
      const from = section.hex ?? mission?.hex;
      if (!from) return [];
      const aim = mission && mission.verb !== 'hold' ? aimOf(situation, platoon, mission) : from;
      const stages = stagesTo(field, platoon.plan, from, { verb: mission?.verb ?? 'hold', hex: aim });
      const route = routeBetween(field, section.kind, from, aim);
      return [seen, []].map((enemies, _index, ways) => {
        const hex = whereShellsFind(from, route, stages, enemies);
        const cover = coverAt(field, hex, hex === from && section.isDugIn);
        const harm = harmOfDie(fighterOf(platoon.plan, section), cover, true);
        return { hex, harm: (harm * section.stands.length) / ways.length };
      });
    }),
  );
}

/** It lands at the end of next turn's move, so it is aimed at where the enemy will be, and clear of friends. */
function bombardment(situation: Situation, missions: Missions): Call {
  const { force, turnsLeft, view } = situation;
  const aims = [...missions].flatMap(([platoon, mission]) =>
    platoon.plan.type === 'hq' ? [] : aimOf(situation, platoon, mission),
  );
  const enemies = enemyTargets(situation).map(({ hex, harm }) => ({
    hex,
    harm: harm * (distanceToNearest(hex, aims) <= IN_THE_FIGHT ? 1 : WEIGHTS.bystanders),
  }));
  const friends = friendlyTargets(situation, missions);
  const spare = turnsLeft - 1 - (force.support?.left.bombard ?? 0);
  return {
    worthAt: (aim) =>
      sumOf(enemies, ({ hex, harm }) => harm * shellDice(aim, hex)) -
      OWN_LOSSES * sumOf(friends, ({ hex, harm }) => harm * shellDice(aim, hex)),
    least: turnsLeft <= 1 ? Infinity : (WEIGHTS.bombardment * Math.max(0, spare)) / view.scenario.turns,
  };
}

function airStrike(situation: Situation): Call {
  const { threats, view, force } = situation;
  const [craft] = view.scenario.forces[force.side].aircraft;
  const worthAt = (hex: Hex): number => {
    const there = threats.filter((threat) => threat.hex === hex);
    const [target] = there;
    if (!target || !craft) return 0;
    const presence =
      Math.min(
        1,
        sumOf(there, ({ likelihood }) => likelihood),
      ) * (target.isSettled ? 1 : STILL_THERE);
    const harm = AIR_STRIKE.dice * harmOfDie(target, AIR_STRIKE.bonus + target.cover, true);
    const flak = flakAt(situation, hex, craft);
    const unhit = Math.exp(-flak);
    return presence * harm * unhit - POINTS.aircraft * (1 - unhit * (1 + flak));
  };
  return { worthAt, least: 0 };
}

/** It looks where most of the unseen enemy should be, and first where the platoons are going. */
function scan({ threats, field, turnsLeft, view }: Situation, missions: Missions): Call {
  const aims = [...missions.values()].map(({ hex }) => hex);
  const unseen = threats
    .filter(({ isSeen }) => !isSeen)
    .map((threat) => ({
      threat,
      worth: threat.likelihood * (distanceToNearest(threat.hex, aims) <= 2 ? 1 : 1 / 2),
    }));
  return {
    worthAt: (centre) => sumOf(unseen, ({ threat, worth }) => (wouldScan(field, centre, threat) ? worth : 0)),
    least: turnsLeft <= 1 ? Infinity : (SCAN_WORTH * turnsLeft) / view.scenario.turns,
  };
}

const CALLS: Record<Support, (situation: Situation, missions: Missions) => Call> = {
  scan,
  bombard: bombardment,
  air: airStrike,
};

export function supportFor(situation: Situation, missions: Missions): Order[] {
  const { force, field, style, chance } = situation;
  return SUPPORTS.flatMap((support): Order[] => {
    if (!force.support?.left[support] || chance() >= style.supportUse) return [];
    const { worthAt, least } = CALLS[support](situation, missions);
    const hex = leastBy(gridOf(field).hexes, (each) => [-worthAt(each)]);
    return hex && worthAt(hex) > least ? [{ type: 'support', support, hex }] : [];
  });
}
