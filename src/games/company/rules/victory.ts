import type { Result } from '../../../kit/rules.js';
import type { TurnEvent } from './events.js';
import { isEffective, isShaken, planOf, sectionsOnMap } from './forces.js';
import type { Objective, Scenario } from './scenario.js';
import type { CompanyState, Force, KnownScore } from './state.js';
import { bySide, HQ, type Kind, opposite, SIDES, type Side } from './troops.js';
import { wouldSpot } from './turn/spotting.js';
import {
  allSections,
  platoonIdsOf,
  platoonOfSection,
  platoonsAmong,
  recordEvent,
  type TurnState,
  turnStatusOf,
} from './turn/turn-state.js';

export const POINTS: Record<Kind | 'aircraft', number> = { infantry: 1, truck: 1, tank: 3, aircraft: 3 };
export const MAJOR_LEAD = 10;
export const MINOR_LEAD = 4;

/** A platoon can tell who holds an objective if it is close, or has spotted infantry there. */
function watchersOf(turnState: TurnState, side: Side, { hex }: Objective): string[] {
  const near = sectionsOnMap(turnState.forces[side]).filter((section) =>
    wouldSpot(turnState.field, section.hex, hex, true),
  );
  const spotters = sectionsOnMap(turnState.forces[opposite(side)])
    .filter((enemy) => enemy.hex === hex && enemy.kind === 'infantry')
    .flatMap((enemy) => [...turnStatusOf(turnState, enemy).seenBy, ...(enemy.isScanned ? [HQ] : [])]);
  return [...new Set([...platoonsAmong(near), ...spotters])];
}

/** Updates who holds each objective, and tells those who can know (rule 11.1). */
export function claimObjectives(turnState: TurnState): void {
  const { holders, announced, forces } = turnState;
  for (const [index, objective] of turnState.scenario.objectives.entries()) {
    const { hex } = objective;
    const claimant = allSections(turnState).find(
      (section) =>
        section.hex === hex &&
        section.kind === 'infantry' &&
        !isShaken(section) &&
        !platoonOfSection(turnState, section).isBroken,
    );
    const side = claimant?.side ?? holders[index];
    if (!side) continue;
    holders[index] = side;
    const isPublic = turnState.events.some(({ event }) => event.type === 'assault' && event.hex === hex);
    if (isPublic) announced[index] = side;
    const isNewsTo = (each: Side): boolean => forces[each].oldTally.holders[index] !== side;
    const friends = isNewsTo(side) ? platoonIdsOf(turnState, side) : [];
    const enemies = isNewsTo(opposite(side)) ? watchersOf(turnState, opposite(side), objective) : [];
    if (isPublic || friends.length + enemies.length > 0)
      recordEvent(turnState, { type: 'objective', side, hex }, { friends, enemies, isPublic });
  }
}

/** Adds to a side's known score the events that the viewer knows of. */
export function updateKnownScore(
  scenario: Scenario,
  side: Side,
  old: KnownScore,
  events: readonly TurnEvent[],
): KnownScore {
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

/** Gives the points that a side's losses are worth to its enemy. */
export function pointsLost(scenario: Scenario, force: Force): number {
  let points = POINTS.aircraft * force.aircraft.filter((readyIn) => readyIn === null).length;
  for (const { sections } of scenario.forces[force.side].platoons)
    for (const { kind, weapons } of sections) points += weapons.length * POINTS[kind];
  for (const { kind, stands } of force.sections) points -= stands.length * POINTS[kind];
  return points;
}

/** Applies rule 11.2. */
export function scoreOf(
  scenario: Scenario,
  { holders, forces }: Pick<CompanyState, 'holders' | 'forces'>,
): Record<Side, number> {
  return bySide(
    (side) => objectivePoints(scenario, holders, side) + pointsLost(scenario, forces[opposite(side)]),
  );
}

/** False for an ending from outside the rules, such as a resignation. */
export function isDecidedByScore({ reason }: Result<Side>): boolean {
  return ['major', 'minor', 'close'].includes(reason);
}

/** Returns null while play goes on (rules 11.1 and 11.2). */
export function decideResult(turnState: TurnState): Result<Side> | null {
  const { scenario, forces, holders } = turnState;
  const fightsOn = bySide((side) =>
    forces[side].platoons.some(
      (platoon) =>
        planOf(scenario, side, platoon.id).type === 'infantry' && isEffective(forces[side], platoon),
    ),
  );
  if (fightsOn.attacker && fightsOn.defender && turnState.turn < scenario.turns) return null;
  for (const side of SIDES.filter((each) => !fightsOn[each])) {
    const forfeited = scenario.objectives.flatMap(({ hex }, index) =>
      holders[index] === side && fightsOn[opposite(side)] ? hex : [],
    );
    recordEvent(turnState, { type: 'collapse', side, forfeited }, { isPublic: true });
  }
  if (fightsOn.attacker !== fightsOn.defender) holders.fill(fightsOn.attacker ? 'attacker' : 'defender');
  const { attacker, defender } = scoreOf(scenario, turnState);
  const lead = Math.abs(attacker - defender);
  if (lead < MINOR_LEAD) return { winner: null, reason: 'close' };
  return {
    winner: attacker > defender ? 'attacker' : 'defender',
    reason: lead >= MAJOR_LEAD ? 'major' : 'minor',
  };
}
