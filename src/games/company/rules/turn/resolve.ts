import type { Dice } from '../../../../kit/rules.js';
import { leadOf, sectionsOnMap } from '../forces.js';
import { formatDraft, formatPlacement } from '../format.js';
import { initialPostStatuses } from '../planning/posts.js';
import type { Scenario } from '../scenario.js';
import { type CompanyState, EMPTY_DRAFT, type Force } from '../state.js';
import { bySide, opposite, SIDES } from '../troops.js';
import { claimObjectives, decideResult, updateKnownScore } from '../victory.js';
import { listKnownEvents } from '../views/knowledge.js';
import { bringOnArrivals, deliverMissions } from './arrivals.js';
import { resolveAssaults } from './assault.js';
import { exchangeFire } from './fire.js';
import { testMorale } from './morale.js';
import { moveSections } from './movement.js';
import { spotSections, updateSightings } from './spotting.js';
import { resolveStrikes } from './strikes.js';
import { allSections, type TurnState } from './turn-state.js';
import { passCommand, resupply, updateSection } from './upkeep.js';

const COIN = 2;

function copyForTurn(scenario: Scenario, state: CompanyState, force: Force): Force {
  const { side } = force;
  const everyPlatoon = force.platoons.map(({ id }) => id);
  return {
    ...force,
    platoons: force.platoons.map((platoon) => ({ ...platoon })),
    sections: force.sections.map((section) => ({ ...section, trail: [] })),
    oldTally: updateKnownScore(
      scenario,
      side,
      force.oldTally,
      listKnownEvents(state.happenings, side, everyPlatoon),
    ),
  };
}

function startTurn(
  scenario: Scenario,
  state: CompanyState,
  turn: number,
  roll: TurnState['roll'],
): TurnState {
  return {
    scenario,
    field: scenario.field,
    turn,
    forces: bySide((side) => copyForTurn(scenario, state, state.forces[side])),
    holders: [...state.holders],
    announced: [...state.announced],
    events: [],
    checks: [],
    statuses: new Map(),
    roll,
  };
}

/** Updates what both sides can see, and opens the next turn. */
function finishTurn(turnState: TurnState): void {
  spotSections(turnState);
  for (const side of SIDES) {
    const force = turnState.forces[side];
    updateSightings(turnState, force);
    Object.assign(force, { draft: EMPTY_DRAFT, isTimeUp: false });
    force.posts = initialPostStatuses(turnState.scenario, side, turnState.turn + 1);
  }
}

/** Rule 3.3: each section starts by holding its own hex. */
export function beginPlay(scenario: Scenario, state: CompanyState): CompanyState {
  const turnState = startTurn(scenario, state, 0, () => 1);
  for (const force of Object.values(turnState.forces)) {
    for (const platoon of force.platoons) {
      const lead = leadOf(force, platoon.id);
      if (!lead) continue;
      const goals = Object.fromEntries(sectionsOnMap(force, platoon.id).map(({ id, hex }) => [id, hex]));
      platoon.mission = { verb: 'hold', hex: lead.hex };
      platoon.tactics = { ...platoon.tactics, goals };
    }
  }
  finishTurn(turnState);
  const placements = bySide((side) => formatPlacement(state.forces[side]));
  return { ...state, stage: 'play', forces: turnState.forces, placements };
}

/** Applies rule 5.1. */
function runPhases(turnState: TurnState): void {
  const forces = SIDES.map((side) => turnState.forces[side]);
  for (const force of forces) deliverMissions(turnState, force);
  for (const force of forces) bringOnArrivals(turnState, force);
  const first = turnState.roll(COIN) === 1 ? 'attacker' : 'defender';
  moveSections(turnState, first);
  spotSections(turnState);
  for (const force of forces) resolveStrikes(turnState, force);
  exchangeFire(turnState);
  for (const side of [first, opposite(first)] as const) resolveAssaults(turnState, side);
  testMorale(turnState);
  for (const section of allSections(turnState)) updateSection(turnState, section);
  for (const force of forces) {
    passCommand(turnState, force);
    resupply(turnState, force);
  }
  finishTurn(turnState);
  claimObjectives(turnState);
}

/** Plays out both sides' orders as they stand. */
export function resolveTurn(scenario: Scenario, state: CompanyState, dice: Dice): CompanyState {
  const turn = state.turn + 1;
  const rolls: number[] = [];
  const turnState = startTurn(scenario, state, turn, (faces) => {
    const face = dice(state.rolled + rolls.length, faces);
    rolls.push(face);
    return face;
  });
  runPhases(turnState);
  const result = decideResult(turnState);
  const { forces, holders, announced, events, checks } = turnState;
  const orders = bySide((side) => formatDraft(state.forces[side], turn));
  return {
    ...state,
    stage: result ? 'over' : 'play',
    turn,
    rolled: state.rolled + rolls.length,
    forces,
    holders,
    announced,
    happenings: events,
    checks,
    log: [...state.log, { orders, rolls: rolls.join(' ') }],
    result,
  };
}
