import type { Dice } from '../../../kit/rules.js';
import { bringOn, deliverMissions } from './arrivals.js';
import { makeAssaults } from './assault.js';
import { type Battle, everyone } from './battle.js';
import { exchangeFire } from './fire.js';
import { knownEvents } from './knowledge.js';
import { testMorale } from './morale.js';
import { move } from './movement.js';
import { openPosts } from './posts.js';
import { fielded, leadOf } from './roster.js';
import type { Scenario } from './scenario.js';
import { reconnoitre, spot } from './spotting.js';
import { type CompanyState, EMPTY_DRAFT, type Force } from './state.js';
import { callStrikes } from './strikes.js';
import { bySide, opposite, SIDES } from './troops.js';
import { passCommand, resupply, takeStock } from './upkeep.js';
import { claimObjectives, tallyAfter, verdict } from './victory.js';
import { writeDraft, writePlacement } from './writing.js';

const COIN = 2;

function copyForTurn(scenario: Scenario, state: CompanyState, force: Force): Force {
  const { side } = force;
  const everyPlatoon = force.platoons.map(({ id }) => id);
  return {
    ...force,
    platoons: force.platoons.map((platoon) => ({ ...platoon })),
    sections: force.sections.map((section) => ({ ...section, trail: [] })),
    oldTally: tallyAfter(scenario, side, force.oldTally, knownEvents(state.happenings, side, everyPlatoon)),
  };
}

function openBattle(scenario: Scenario, state: CompanyState, turn: number, roll: Battle['roll']): Battle {
  return {
    scenario,
    field: scenario.field,
    turn,
    forces: bySide((side) => copyForTurn(scenario, state, state.forces[side])),
    holders: [...state.holders],
    announced: [...state.announced],
    happenings: [],
    marks: new Map(),
    roll,
  };
}

/** Both sides look about them, and the next turn is opened. */
function closeBattle(battle: Battle): void {
  spot(battle);
  for (const side of SIDES) {
    const force = battle.forces[side];
    reconnoitre(battle, force);
    Object.assign(force, { draft: EMPTY_DRAFT, isTimeUp: false });
    force.posts = openPosts(battle.scenario, side, battle.turn + 1);
  }
}

/** Rule 3.3: each section starts by holding its own hex. */
export function beginPlay(scenario: Scenario, state: CompanyState): CompanyState {
  const battle = openBattle(scenario, state, 0, () => 1);
  for (const force of Object.values(battle.forces)) {
    for (const platoon of force.platoons) {
      const lead = leadOf(force, platoon.id);
      if (!lead) continue;
      const goals = Object.fromEntries(fielded(force, platoon.id).map(({ id, hex }) => [id, hex]));
      platoon.mission = { verb: 'hold', hex: lead.hex };
      platoon.tactics = { ...platoon.tactics, goals };
    }
  }
  closeBattle(battle);
  const placements = bySide((side) => writePlacement(state.forces[side]));
  return { ...state, stage: 'play', forces: battle.forces, placements };
}

/** Rule 5.1. */
function fight(battle: Battle): void {
  const forces = SIDES.map((side) => battle.forces[side]);
  for (const force of forces) deliverMissions(battle, force);
  for (const force of forces) bringOn(battle, force);
  const first = battle.roll(COIN) === 1 ? 'attacker' : 'defender';
  move(battle, first);
  spot(battle);
  for (const force of forces) callStrikes(battle, force);
  exchangeFire(battle);
  for (const side of [first, opposite(first)] as const) makeAssaults(battle, side);
  testMorale(battle);
  for (const section of everyone(battle)) takeStock(battle, section);
  for (const force of forces) {
    passCommand(battle, force);
    resupply(battle, force);
  }
  closeBattle(battle);
  claimObjectives(battle);
}

/** Plays out both sides' orders as they stand. */
export function resolveTurn(scenario: Scenario, state: CompanyState, dice: Dice): CompanyState {
  const turn = state.turn + 1;
  const rolls: number[] = [];
  const battle = openBattle(scenario, state, turn, (faces) => {
    const face = dice(state.rolled + rolls.length, faces);
    rolls.push(face);
    return face;
  });
  fight(battle);
  const result = verdict(battle);
  const { forces, holders, announced, happenings } = battle;
  const orders = bySide((side) => writeDraft(state.forces[side], turn));
  return {
    ...state,
    stage: result ? 'over' : 'play',
    turn,
    rolled: state.rolled + rolls.length,
    forces,
    holders,
    announced,
    happenings,
    log: [...state.log, { orders, rolls: rolls.join(' ') }],
    result,
  };
}
