import type { Result } from '../../../kit/rules.js';
import { allPlatoons, type Battle, everyone, marksOf, platoonFor, platoonsAmong, tell } from './battle.js';
import type { TurnEvent } from './events.js';
import { fielded, isEffective, isShaken, planOf } from './roster.js';
import type { Objective, Scenario } from './scenario.js';
import { wouldSpot } from './spotting.js';
import type { CompanyState, Force, Tally } from './state.js';
import { bySide, HQ, type Kind, opposite, SIDES, type Side } from './troops.js';

export const POINTS: Record<Kind | 'aircraft', number> = { infantry: 1, truck: 1, tank: 3, aircraft: 3 };
export const MAJOR_LEAD = 10;
export const MINOR_LEAD = 4;

/** The platoons that can tell who holds an objective: they are close to it, or have spotted infantry in it. */
function watchersOf(battle: Battle, side: Side, { hex }: Objective): string[] {
  const near = fielded(battle.forces[side]).filter((section) =>
    wouldSpot(battle.field, section.hex, hex, true),
  );
  const spotters = fielded(battle.forces[opposite(side)])
    .filter((enemy) => enemy.hex === hex && enemy.kind === 'infantry')
    .flatMap((enemy) => [...marksOf(battle, enemy).seenBy, ...(enemy.isScanned ? [HQ] : [])]);
  return [...new Set([...platoonsAmong(near), ...spotters])];
}

/** Rule 11.1, and who gets to know. */
export function claimObjectives(battle: Battle): void {
  const { holders, announced, forces } = battle;
  for (const [index, objective] of battle.scenario.objectives.entries()) {
    const { hex } = objective;
    const claimant = everyone(battle).find(
      (section) =>
        section.hex === hex &&
        section.kind === 'infantry' &&
        !isShaken(section) &&
        !platoonFor(battle, section).isBroken,
    );
    const side = claimant?.side ?? holders[index];
    if (!side) continue;
    holders[index] = side;
    const isPublic = battle.happenings.some(({ event }) => event.type === 'assault' && event.hex === hex);
    if (isPublic) announced[index] = side;
    const isNewsTo = (each: Side): boolean => forces[each].oldTally.holders[index] !== side;
    const friends = isNewsTo(side) ? allPlatoons(battle, side) : [];
    const enemies = isNewsTo(opposite(side)) ? watchersOf(battle, opposite(side), objective) : [];
    if (isPublic || friends.length + enemies.length > 0)
      tell(battle, { type: 'objective', side, hex }, { friends, enemies, isPublic });
  }
}

/** A tally, brought up to date with the events that someone on the side knows of. */
export function tallyAfter(scenario: Scenario, side: Side, old: Tally, events: readonly TurnEvent[]): Tally {
  const holders = [...old.holders];
  let { kills } = old;
  for (const event of events) {
    if (event.type === 'objective')
      holders[scenario.objectives.findIndex(({ hex }) => hex === event.hex)] = event.side;
    if (event.side === side) continue;
    if (event.type === 'loss') kills += event.stands * POINTS[event.kind];
    if (event.type === 'air' && event.outcome === 'shot down') kills += POINTS.aircraft;
  }
  return { holders, kills };
}

export function objectivePoints(scenario: Scenario, holders: readonly (Side | null)[], side: Side): number {
  return scenario.objectives.reduce(
    (sum, { points }, index) => sum + (holders[index] === side ? points : 0),
    0,
  );
}

/** What a side's losses are worth to its enemy. */
export function pointsLost(scenario: Scenario, force: Force): number {
  let points = POINTS.aircraft * force.aircraft.filter((readyIn) => readyIn === null).length;
  for (const { sections } of scenario.forces[force.side].platoons)
    for (const { kind, weapons } of sections) points += weapons.length * POINTS[kind];
  for (const { kind, stands } of force.sections) points -= stands.length * POINTS[kind];
  return points;
}

/** Rule 11.2. */
export function scoreOf(
  scenario: Scenario,
  { holders, forces }: Pick<CompanyState, 'holders' | 'forces'>,
): Record<Side, number> {
  return bySide(
    (side) => objectivePoints(scenario, holders, side) + pointsLost(scenario, forces[opposite(side)]),
  );
}

/** Rules 11.1 and 11.2. Null while play goes on. */
export function verdict(battle: Battle): Result<Side> | null {
  const { scenario, forces, holders } = battle;
  const fightsOn = bySide((side) =>
    forces[side].platoons.some(
      (platoon) =>
        planOf(scenario, side, platoon.id).type === 'infantry' && isEffective(forces[side], platoon),
    ),
  );
  if (fightsOn.attacker && fightsOn.defender && battle.turn < scenario.turns) return null;
  for (const side of SIDES) if (!fightsOn[side]) tell(battle, { type: 'collapse', side }, { isPublic: true });
  if (fightsOn.attacker !== fightsOn.defender) holders.fill(fightsOn.attacker ? 'attacker' : 'defender');
  const { attacker, defender } = scoreOf(scenario, battle);
  const lead = Math.abs(attacker - defender);
  if (lead < MINOR_LEAD) return { winner: null, reason: 'close' };
  return {
    winner: attacker > defender ? 'attacker' : 'defender',
    reason: lead >= MAJOR_LEAD ? 'major' : 'minor',
  };
}
