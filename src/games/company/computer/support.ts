import { gridOf } from '../../hexes/grid.js';
import { distance, type Hex } from '../../hexes/hex.js';
import { AIR_DEFENCE_RANGE } from '../rules/air.js';
import { coverAt, distanceToNearest, leastBy } from '../rules/ground.js';
import { type Mission, type Order, SUPPORTS, type Support } from '../rules/orders.js';
import { wouldScan } from '../rules/spotting.js';
import { POINTS } from '../rules/victory.js';
import type { PlatoonView } from '../rules/view.js';
import type { Threat } from './enemy.js';
import { harmOfDie, sum } from './odds.js';
import { fighterOf, type Situation, stagesTo } from './situation.js';
import { WEIGHTS } from './weights.js';

type Missions = ReadonlyMap<PlatoonView, Mission>;

interface Call {
  readonly worthAt: (hex: Hex) => number;
  /** The call is kept for later unless some hex is worth more than this. */
  readonly least: number;
}

/** The chance that an enemy on the move is still there when the strike comes. */
const STILL_THERE = 0.25;
const OWN_LOSSES = 1.5;
const AIR_STRIKE = { dice: 4, bonus: 1 };
/** The hits on an aircraft that a section's share of heavy weapons, and a tank, can be expected to make. */
const FLAK = { infantry: 0.05, tank: 0.15, truck: 0 };
const SCAN_WORTH = 1.5;

function presenceOf({ likelihood, isSettled, isSeen }: Threat): number {
  if (isSettled) return likelihood;
  return isSeen ? STILL_THERE : 0;
}

function shellDice(from: Hex, hex: Hex): number {
  return Math.max(0, 2 - distance(from, hex));
}

/** It lands at the end of next turn's move, so it is aimed at those who will stay, and clear of friends to come. */
function bombardment(situation: Situation, missions: Missions): Call {
  const { threats, field, force, turnsLeft, view } = situation;
  const seen = threats.filter(({ isSeen }) => isSeen).map(({ hex }) => hex);
  const friends = force.platoons.flatMap((platoon) =>
    platoon.sections.flatMap((section) => {
      const mission = missions.get(platoon);
      const from = section.hex ?? mission?.hex;
      if (!from) return [];
      const isStaying = !mission || mission.verb === 'hold' || distanceToNearest(from, seen) <= 1;
      const stages = isStaying ? [] : stagesTo(field, platoon.plan, from, mission);
      const hex = stages[1] ?? stages[0] ?? from;
      const harm = harmOfDie(
        fighterOf(platoon.plan, section),
        coverAt(field, hex, isStaying && section.isDugIn),
        true,
      );
      return { hex, harm: harm * section.stands.length };
    }),
  );
  const enemies = threats.map((threat) => ({
    hex: threat.hex,
    harm: harmOfDie(threat, threat.cover, true) * threat.stands * presenceOf(threat),
  }));
  const spare = turnsLeft - 1 - (force.support?.left.bombard ?? 0);
  return {
    worthAt: (aim) =>
      sum(enemies, ({ hex, harm }) => harm * shellDice(aim, hex)) -
      OWN_LOSSES * sum(friends, ({ hex, harm }) => harm * shellDice(aim, hex)),
    least: turnsLeft <= 1 ? Infinity : (WEIGHTS.bombardment * Math.max(0, spare)) / view.scenario.turns,
  };
}

function airStrike({ threats }: Situation): Call {
  const worthAt = (hex: Hex): number => {
    const there = threats.filter((threat) => threat.hex === hex);
    const [target] = there;
    if (!target) return 0;
    const presence =
      Math.min(
        1,
        sum(there, ({ likelihood }) => likelihood),
      ) * (target.isSettled ? 1 : STILL_THERE);
    const harm = AIR_STRIKE.dice * harmOfDie(target, AIR_STRIKE.bonus + target.cover, true);
    const flak = sum(threats, (threat) =>
      distance(threat.hex, hex) <= AIR_DEFENCE_RANGE ? FLAK[threat.kind] * threat.likelihood : 0,
    );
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
    worthAt: (centre) => sum(unseen, ({ threat, worth }) => (wouldScan(field, centre, threat) ? worth : 0)),
    least: turnsLeft <= 1 ? Infinity : (SCAN_WORTH * turnsLeft) / view.scenario.turns,
  };
}

const CALLS: Record<Support, (situation: Situation, missions: Missions) => Call> = {
  scan,
  bombard: bombardment,
  air: airStrike,
};

export function supportFor(situation: Situation, missions: Missions): Order[] {
  const { force, field, threats, style, chance } = situation;
  const grid = gridOf(field);
  return SUPPORTS.flatMap((support): Order[] => {
    if (!force.support?.left[support] || chance() >= style.supportUse) return [];
    const { worthAt, least } = CALLS[support](situation, missions);
    const hexes = new Set(threats.flatMap(({ hex }) => grid.within(hex, 1)));
    const hex = leastBy(hexes, (each) => [-worthAt(each)]);
    return hex && worthAt(hex) > least ? [{ type: 'support', support, hex }] : [];
  });
}
