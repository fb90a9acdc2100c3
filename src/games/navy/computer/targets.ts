// Chooses the fleet's targets together. One ship at a time, the ironclad would take a wreck that any gun could sink.

import { maxBy } from 'es-toolkit/array/maxBy';
import { minBy } from 'es-toolkit/array/minBy';
import { sumBy } from 'es-toolkit/math/sumBy';
import { groupedBy } from '../../../lib/lists.js';
import { orderOf, withOrder } from '../input/planning/knowledge.js';
import { isArmed, type ShipName, type Side } from '../rules/fleets.js';
import { ARCS, type Arc } from '../rules/sea.js';
import type { NavyView } from '../rules/view.js';
import {
  findSeenMoments,
  listPlannedShips,
  type PlannedShip,
  simulateEncounter,
  valueOfHit,
} from './encounters.js';
import type { Combatant, EnemySample } from './enemy-samples.js';
import type { LevelSettings } from './levels.js';
import { gapBetween } from './tracks.js';

/** Of two ways to do the same harm, this prefers the one with the smaller guns on a ship that sinks. */
const OVERKILL_COST = 0.001;

interface Shot {
  readonly by: ShipName;
  readonly target: Combatant;
  readonly arc: Arc;
  /** What it deals in each sample. */
  readonly damages: readonly number[];
}

type Sighted = readonly { readonly sample: EnemySample; readonly seenMoments: number }[];

/** A shot in each arc at each enemy. */
function listShots({ ship, ownTrack }: PlannedShip, enemies: ReadonlyMap<Combatant, Sighted>): Shot[][] {
  return [...enemies].map(([target, samples]) => {
    const hits = samples.map(
      ({ sample, seenMoments }) => simulateEncounter(ship, ownTrack, sample, seenMoments).arcs,
    );
    return ARCS.map((arc, bit) => ({
      by: ship.name,
      target,
      arc,
      damages: hits.map((arcs) => ((arcs >> bit) & 1) * ship.damage),
    }));
  });
}

function totalOf({ damages }: Shot): number {
  return sumBy(damages, (damage) => damage);
}

function valueOfShots(shots: readonly Shot[], settings: LevelSettings): number {
  let value = 0;
  for (const [target, onTarget] of groupedBy(shots, (shot) => shot.target))
    for (let index = 0; index < settings.samples; index++) {
      let damage = 0;
      for (const { damages } of onTarget) damage += damages[index] ?? 0;
      value += valueOfHit(target, 0, damage, settings) - OVERKILL_COST * Math.max(0, damage - target.points);
    }
  return value;
}

/** Gives each armed ship of `names` its target and arc, for the path that it has. */
export function chooseTargets(
  view: NavyView,
  side: Side,
  names: readonly ShipName[],
  enemySamples: readonly EnemySample[],
  settings: LevelSettings,
): NavyView {
  const fleet = listPlannedShips(view, side);
  const enemies = groupedBy(
    enemySamples.map((sample) => ({ sample, seenMoments: findSeenMoments(fleet, sample) })),
    ({ sample }) => sample.enemy,
  );
  let plans: Shot[][] = [[]];
  for (const planned of fleet) {
    const { ship, task, ownTrack } = planned;
    if (!isArmed(ship.name) || task?.kind === 'scout') continue;
    const shots = listShots(planned, enemies);
    const isOrdered = ({ target, arc }: Shot): boolean =>
      task?.kind === 'fire' && task.target === target.name && task.arc === arc;
    const options = names.includes(ship.name)
      ? shots.flatMap((arcs) => maxBy(arcs, totalOf) ?? []).filter((shot) => totalOf(shot) > 0)
      : shots.flat().filter(isOrdered);
    // A fire order costs nothing, so a ship with no shot in any sample aims at the nearest enemy anyway.
    if (options.length === 0 && names.includes(ship.name)) {
      const nearest = minBy(enemySamples, ({ track }) =>
        gapBetween(ownTrack.places[0] ?? 0, track.at(-1) ?? 0),
      );
      if (nearest) options.push({ by: ship.name, target: nearest.enemy, arc: 'ahead', damages: [] });
    }
    if (options.length > 0) plans = plans.flatMap((plan) => options.map((shot) => [...plan, shot]));
  }
  const best = maxBy(plans, (plan) => valueOfShots(plan, settings)) ?? [];
  return best.reduce(
    (now, { by, target, arc }) =>
      withOrder(now, by, { ...orderOf(now, by), task: { kind: 'fire', arc, target: target.name } }),
    view,
  );
}
