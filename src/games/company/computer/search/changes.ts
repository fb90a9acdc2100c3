import { anyOf, type Chance, drawIndex, oneOf } from '../../../../kit/chance.js';
import { SECTIONS_TO_A_HEX } from '../../rules/map/terrain.js';
import type { Verb } from '../../rules/orders.js';
import type { Battle, Intent, Task } from '../model/battle.js';
import { apart, costOf, postsAround, stepToward, type Tile, tilesWithin } from '../model/board.js';
import type { Situation } from '../situation.js';
import { type Command, earliestDeparture, isLanding, type Plan, readPlan } from './plans.js';

/** The search tries changes to its best plan so far. They are made from this. */
export interface Choices {
  readonly situation: Situation;
  readonly battles: readonly Battle[];
  /** This is the first of the battles, for what they all share. */
  readonly battle: Battle;
  readonly commands: readonly Command[];
}

// The chances in this file decide only what is tried. The playouts decide what is kept.
type Change = (choices: Choices, command: Command, intent: Intent) => Intent;

const INFANTRY_VERBS: readonly Verb[] = ['seize', 'seize', 'seize', 'hold', 'hold', 'advance', 'travel'];
/** A hex is this many times likelier to be tried for each point of cover. */
const COVER_APPEAL = 2.5;
const SAFE_SHELLING_DISTANCE = 3;
const SUPPORT_CHANCE = 0.2;
const PAIR_CHANCE = 0.12;

function drawTile(tiles: readonly Tile[], { group }: Command, chance: Chance): Tile | undefined {
  const open = tiles.filter((tile) => costOf(tile, group.isTank) < Infinity);
  return open[
    drawIndex(
      open.map(({ cover }) => COVER_APPEAL ** -cover),
      chance,
    )
  ];
}

function objectiveTile({ battle }: Choices, objective: number): Tile {
  return battle.objectives[objective]?.tile as Tile;
}

function positionOf({ group }: Command, { task }: Intent): Tile {
  return group.units.find(({ start }) => start.tile)?.start.tile ?? task.tile;
}

function spreadRound({ group, leeway }: Command, verb: Verb, tile: Tile): Task {
  const posts = postsAround(tile, group.isTank).filter((post) => apart(post, tile) <= leeway);
  let next = 0;
  return { verb, tile, goals: group.units.map(({ start }) => posts[start.health > 0 ? next++ : 0] ?? tile) };
}

/** A platoon that cannot have the mission at once does what its present one allows meanwhile. */
function withTask(command: Command, intent: Intent, task: Task): Intent {
  const { missions, leeway } = command;
  if (missions === 'now' && (task.tile.isOpen || !isLanding(command.platoon)))
    return { ...intent, task, target: null };
  const standing = intent.task;
  const goals = task.goals.map((goal, slot) =>
    apart(goal, standing.tile) <= leeway ? goal : (standing.goals[slot] ?? goal),
  );
  const isSame = task.verb === standing.verb && goals.every((goal, slot) => goal === task.goals[slot]);
  return { ...intent, task: { ...standing, goals }, sent: missions === 'next' && !isSame ? task : null };
}

function attack(choices: Choices, command: Command, intent: Intent, objective: number): Intent {
  const { group } = command;
  const tile = objectiveTile(choices, objective);
  const task = group.isTank
    ? spreadRound(command, 'contact', tile)
    : { verb: 'seize' as const, tile, goals: group.units.map(() => tile) };
  if (!isLanding(command.platoon)) return { ...withTask(command, intent, task), objective, leavesIn: 0 };
  const landing =
    anyOf(
      tilesWithin(tile, 4).filter(({ isOpen }) => isOpen),
      choices.situation.chance,
    ) ?? intent.task.tile;
  const goal =
    apart(landing, tile) <= command.leeway ? tile : stepToward(stepToward(landing, tile, false), tile, false);
  return {
    ...intent,
    task: { verb: 'seize', tile: landing, goals: group.units.map(() => goal) },
    objective,
    leavesIn: 0,
  };
}

function race(choices: Choices, command: Command, intent: Intent, objective: number): Intent {
  const task = spreadRound(command, 'travel', objectiveTile(choices, objective));
  const goals = task.goals.map((goal, slot) =>
    slot < SECTIONS_TO_A_HEX && !command.group.isTank ? task.tile : goal,
  );
  return { ...withTask(command, intent, { ...task, goals }), objective, leavesIn: 0 };
}

/** The platoon keeps to its task until it has just time to reach the objective, with `spare` turns over. */
function attackLate(
  choices: Choices,
  command: Command,
  intent: Intent,
  objective: number,
  spare: number,
): Intent {
  const { isTank, speed } = command.group;
  const tile = objectiveTile(choices, objective);
  let [at, left, turns] = [(intent.sent ?? intent.task).goals[0] ?? tile, 0, 0];
  for (let next = stepToward(at, tile, isTank); next !== at; next = stepToward(at, tile, isTank)) {
    if (costOf(next, isTank) > left) [left, turns] = [speed, turns + 1];
    left -= costOf(next, isTank);
    at = next;
  }
  return { ...intent, objective, leavesIn: choices.battle.scenario.turns + 1 - turns - spare };
}

function drawObjective({ battle, situation }: Choices): number {
  return Math.floor(situation.chance() * battle.objectives.length);
}

const changeTiming: Change = (choices, command, intent) => {
  const { chance, turnsLeft } = choices.situation;
  const objective = chance() < 1 / 2 ? intent.objective : drawObjective(choices);
  const kind = chance();
  if (kind < 0.2) return { ...intent, leavesIn: Infinity };
  if (kind < 0.7) return attackLate(choices, command, intent, objective, Math.floor(chance() * 3));
  const leavesIn = choices.battle.start.turn + Math.floor(chance() * turnsLeft);
  return { ...intent, objective, leavesIn, movesOn: chance() < 1 / 2 };
};

function stay(command: Command, intent: Intent, verb: Verb): Intent {
  const here = positionOf(command, intent);
  const near = spreadRound(command, verb, here);
  const goals = command.group.units.map(({ start: { tile } }, slot) =>
    tile && apart(tile, here) <= command.leeway ? tile : (near.goals[slot] ?? here),
  );
  return withTask(command, intent, { ...near, goals });
}

const changePosition: Change = (choices, command, intent) => {
  const { chance } = choices.situation;
  const { speed, isTank } = command.group;
  const around =
    chance() < 0.6
      ? tilesWithin(positionOf(command, intent), speed + 1)
      : tilesWithin(objectiveTile(choices, drawObjective(choices)), 3);
  const tile = drawTile(around, command, chance) ?? intent.task.tile;
  const verb = oneOf(isTank ? (['contact', 'seize', 'advance'] as const) : INFANTRY_VERBS, chance);
  return changeTiming(choices, command, withTask(command, intent, spreadRound(command, verb, tile)));
};

const changeGoal: Change = (choices, command, intent) => {
  const { chance } = choices.situation;
  const { task } = intent;
  const unit = anyOf(
    command.group.units.filter(({ start }) => start.health > 0),
    chance,
  );
  if (!unit || task.goals.length === 0) return intent;
  const from = unit.start.tile ?? task.tile;
  const allowed = tilesWithin(task.tile, command.leeway);
  const special = [from, ...choices.battle.objectives.map(({ tile }) => tile)].filter((tile) =>
    allowed.includes(tile),
  );
  const near = allowed.filter((tile) => apart(tile, from) <= command.group.speed);
  const goal = drawTile(chance() < 0.3 ? special : near.length > 0 ? near : allowed, command, chance);
  return goal ? { ...intent, task: { ...task, goals: task.goals.with(unit.slot, goal) } } : intent;
};

const changeVerb: Change = ({ situation }, command, intent) => {
  const verb = oneOf<Verb>(['seize', 'seize', 'hold', 'contact', 'travel', 'withdraw'], situation.chance);
  return withTask(command, intent, { ...(intent.sent ?? intent.task), verb });
};

function drawEnemyTile({ battles, situation: { chance } }: Choices): Tile | null {
  const units = oneOf(battles, chance).enemy.groups.flatMap((group) => group.units);
  return (
    anyOf(
      units.flatMap(({ start }) => start.tile ?? []),
      chance,
    ) ?? null
  );
}

const changeFire: Change = (choices, _command, intent) =>
  choices.situation.chance() < 0.3
    ? { ...intent, isAmbush: !intent.isAmbush }
    : { ...intent, target: intent.target ? null : drawEnemyTile(choices) };

const CHANGES: readonly (readonly [weight: number, change: Change])[] = [
  [5, changePosition],
  [5, changeGoal],
  [2, changeTiming],
  [1, changeVerb],
  [1, changeFire],
  [1.5, (choices, command, intent) => attack(choices, command, intent, drawObjective(choices))],
  [1, (choices, command, intent) => changeTiming(choices, command, stay(command, intent, 'hold'))],
];

function withIntents(
  { battle }: Choices,
  plan: Plan,
  commands: readonly Command[],
  change: (command: Command, intent: Intent) => Intent,
): Plan {
  const intents = [...plan.intents];
  for (const command of commands) {
    const intent = change(command, intents[command.index] as Intent);
    intents[command.index] = {
      ...intent,
      leavesIn: Math.max(intent.leavesIn, earliestDeparture(battle, command, intent)),
    };
  }
  return { ...plan, intents };
}

/** A person's sections may go anywhere near their mission, so the model cannot say that a bombardment misses them. */
function isNearPeople({ situation, battle }: Choices, plan: Plan, aim: Tile): boolean {
  return battle.own.groups.some(({ units }, index) => {
    const { task, sent } = plan.intents[index] as Intent;
    const tiles = [(sent ?? task).tile, ...units.flatMap(({ start }) => start.tile ?? [])];
    return (
      !situation.force.platoons[index]?.isLed &&
      tiles.some((tile) => apart(tile, aim) <= SAFE_SHELLING_DISTANCE)
    );
  });
}

function changeSupport(choices: Choices, plan: Plan): Plan | null {
  const { force, chance, turnsLeft } = choices.situation;
  const support = oneOf(['bombard', 'air'] as const, chance);
  if (!force.support?.left[support] || (support === 'bombard' && turnsLeft <= 1)) return null;
  if (plan[support] && chance() < 0.3) return { ...plan, [support]: null };
  let tile = drawEnemyTile(choices);
  // A bombardment lands after two moves, so it may be aimed further along the enemy's way.
  const goal = objectiveTile(choices, drawObjective(choices));
  for (let steps = support === 'bombard' ? Math.floor(chance() * 9) - 2 : 0; tile && steps > 0; steps--)
    tile = stepToward(tile, goal, false);
  return tile && support === 'bombard' && isNearPeople(choices, plan, tile)
    ? null
    : { ...plan, [support]: tile };
}

/** Makes one change by chance: to the support, to one platoon, or to two that attack together. */
export function drawChange(choices: Choices, plan: Plan): Plan {
  const { commands, situation } = choices;
  const { chance } = situation;
  const supported = chance() < SUPPORT_CHANCE && changeSupport(choices, plan);
  if (supported) return supported;
  const command = commands[
    drawIndex(
      commands.map(({ group }) => Math.min(3, group.units.length)),
      chance,
    )
  ] as Command;
  if (chance() < PAIR_CHANCE) {
    const [objective, spare] = [drawObjective(choices), Math.floor(chance() * 4)];
    return withIntents(choices, plan, [command, oneOf(commands, chance)], (each, intent) =>
      spare === 3
        ? attack(choices, each, intent, objective)
        : attackLate(choices, each, intent, objective, spare),
    );
  }
  const [, change] = CHANGES[
    drawIndex(
      CHANGES.map(([weight]) => weight),
      chance,
    )
  ] as (typeof CHANGES)[number];
  return withIntents(choices, plan, [command], (each, intent) => change(choices, each, intent));
}

/** Lists the changes that are always tried, before any are drawn by chance. */
export function listUsualChanges(choices: Choices): ((plan: Plan) => Plan)[] {
  const { commands, situation, battle } = choices;
  const standing = readPlan(situation, battle, []).intents;
  const fighting = commands.filter(({ group }) => group.plan.type !== 'hq');
  const changes: ((plan: Plan) => Plan)[] = [];
  for (const some of [fighting, ...commands.map((command) => [command])]) {
    const add = (change: (command: Command, intent: Intent) => Intent): void => {
      changes.push((plan) => withIntents(choices, plan, some, change));
    };
    const keep = (command: Command, intent: Intent): Intent =>
      command.platoon.mission ? (standing[command.index] as Intent) : intent;
    add(keep);
    add((command, intent) => ({ ...keep(command, intent), leavesIn: Infinity }));
    for (const objective of battle.objectives.keys()) {
      add((command, intent) => attackLate(choices, command, keep(command, intent), objective, 1));
      add((command, intent) => attack(choices, command, intent, objective));
      if (some !== fighting) add((command, intent) => race(choices, command, intent, objective));
    }
  }
  return changes;
}
