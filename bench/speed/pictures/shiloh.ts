import { computer } from '../../../src/games/shiloh/computer/index.js';
import { drawBoard, type Marks } from '../../../src/games/shiloh/picture/index.js';
import { createRules } from '../../../src/games/shiloh/rules/match.js';
import type { ShilohAction } from '../../../src/games/shiloh/rules/orders.js';
import type { Scenario } from '../../../src/games/shiloh/rules/scenario.js';
import { bySide, moverOf, SIDES } from '../../../src/games/shiloh/rules/sides.js';
import type { ShilohState } from '../../../src/games/shiloh/rules/state.js';
import type { ShilohView } from '../../../src/games/shiloh/rules/view/types.js';
import { gameData } from '../../../src/games/shiloh/scenarios/index.js';
import { USUAL_THINK_MS } from '../../../src/kit/computer.js';
import type { Dice } from '../../../src/kit/rules.js';
import { diceOf } from '../../../src/matches/play/dice.js';
import { type Figure, judged, median, noted } from '../figure.js';

const MOST_THINKING_MS = 2000;
/** An odd step gives turns of both sides. */
const TURNS_TO_A_SAMPLE = 7;
const MICROSECONDS_PER_MS = 1000;
const MOST_PICTURE_RATIO = 2;
const MOST_RATIO_PER_UNIT = 1.5;
const TURNS = { warmUp: 80, timed: 120 };

/** The whole battle on its own map, with every tenth brigade and no boats. */
function keepTenth({ setting, objectives, armies }: Scenario): Scenario {
  return {
    setting: { ...setting, id: 'tenth' },
    objectives,
    armies: bySide((side) => ({
      ...armies[side],
      brigades: armies[side].brigades.filter((_, index) => index % 10 === 0),
      gunboats: [],
    })),
  };
}

function createRulesWithTenth(): ReturnType<typeof createRules> {
  const real = gameData.scenarios();
  const all = [...real, ...real.filter(({ setting }) => setting.id === 'battle').map(keepTenth)];
  return createRules({ ...gameData, scenarios: () => all });
}

const rules = createRulesWithTenth();

interface Turn {
  readonly dice: Dice;
  readonly state: ShilohState;
  readonly view: ShilohView;
  readonly action: ShilohAction;
}

function decide(view: ShilohView): ShilohAction {
  return computer.decide([view], { level: 'normal', seed: 1, budget: { iterations: 1 } });
}

function playTurn({ dice, state, action }: Turn): ShilohState {
  const played = rules.apply(state, moverOf(state.position.turn), action, dice);
  if (!played.ok) throw new Error(`The computer broke a rule: ${played.message}`);
  return played.value;
}

/** Plays matches between computers, each with dice of its own, until there are enough turns. */
function listTurns(scenario: string): Turn[] {
  const [turns, count] = [[] as Turn[], TURNS.warmUp + TURNS.timed];
  while (turns.length < count) {
    const dice = diceOf(Buffer.from(`speed ${turns.length}`));
    for (let state = rules.start(dice, rules.version, { scenario }); !state.result; ) {
      const view = rules.view(state, moverOf(state.position.turn));
      const turn = { dice, state, view, action: decide(view) };
      turns.push(turn);
      state = playTurn(turn);
    }
  }
  return turns.slice(0, count);
}

type Job = readonly [turns: readonly Turn[], work: (turn: Turn) => unknown];

/** Gives each job's median CPU time after the warm-up. The jobs take turns, so that they meet the same conditions. */
async function timeJobs<const Jobs extends readonly Job[]>(
  jobs: Jobs,
): Promise<{ [Index in keyof Jobs]: number }> {
  const times = jobs.map((): number[] => []);
  for (let index = 0; index < TURNS.warmUp + TURNS.timed; index++)
    for (const [job, [turns, work]] of jobs.entries()) {
      const began = process.cpuUsage();
      await work(turns[index] as Turn);
      const { user, system } = process.cpuUsage(began);
      times[job]?.push((user + system) / MICROSECONDS_PER_MS);
    }
  return times.map((each) => median(each.slice(TURNS.warmUp))) as { [Index in keyof Jobs]: number };
}

async function measureScaling(large: readonly Turn[]): Promise<Figure[]> {
  const tenth = listTurns('tenth');
  const countUnits = (turns: readonly Turn[]): number =>
    median(turns.map(({ state }) => state.position.units.length));
  const unitRatio = countUnits(large) / countUnits(tenth);
  const compare = async (name: string, work: Job[1]): Promise<Figure[]> => {
    const [largeMs, tenthMs] = await timeJobs([
      [large, work],
      [tenth, work],
    ]);
    const perUnit = noted(`${name}, for each unit, against a tenth's`, largeMs / tenthMs / unitRatio, '×');
    return [noted(name, largeMs, 'ms'), judged(perUnit, 'at most', MOST_RATIO_PER_UNIT)];
  };
  return [
    noted("The whole battle's units against a tenth's", unitRatio, '×'),
    ...(await compare('A turn and both views', (turn) => {
      const next = playTurn(turn);
      return SIDES.map((side) => rules.view(next, side));
    })),
    ...(await compare('The orders of `normal`', ({ view }) => decide(view))),
  ];
}

function timeLongestThought(turns: readonly Turn[]): number {
  const times = turns
    .slice(0, TURNS.warmUp)
    .filter((_, index) => index % TURNS_TO_A_SAMPLE === 0)
    .map(({ view }) => {
      const began = performance.now();
      computer.decide([view], { level: 'hard', seed: 1, budget: { ms: USUAL_THINK_MS } });
      return performance.now() - began;
    });
  return Math.max(...times);
}

/** Pictures go through the drawing thread, as the bot's do. Each is of a new position, so it may need new sprites. */
async function measurePictures(large: readonly Turn[]): Promise<Figure[]> {
  const small = listTurns('sherman');
  const draw =
    (marksOf: (view: ShilohView) => Marks): Job[1] =>
    ({ view }) =>
      drawBoard(view, marksOf(view)).encode();
  const pickBrigade = ({ commands, turn }: ShilohView): Marks => {
    const brigades = commands.filter(({ kind }) => kind === 'brigade');
    return { picked: brigades[turn % brigades.length]?.name };
  };
  const [usual, overview, zoomed, brigade] = await timeJobs([
    [small, draw(() => ({}))],
    [large, draw(() => ({}))],
    [large, draw(() => ({ isZoomed: true }))],
    [large, draw(pickBrigade)],
  ]);
  const compare = (name: string, ms: number): Figure =>
    judged(noted(`${name}, against the small battle's`, ms / usual, '×'), 'at most', MOST_PICTURE_RATIO);
  return [
    noted("A small battle's picture", usual, 'ms'),
    compare('The overview', overview),
    compare('Zoomed on the thickest fighting', zoomed),
    compare("A brigade's picture", brigade),
  ];
}

export async function measureShiloh(): Promise<Figure[]> {
  const large = listTurns('battle');
  return [
    ...(await measureScaling(large)),
    judged(noted('The longest turn of `hard`', timeLongestThought(large), 'ms'), 'at most', MOST_THINKING_MS),
    ...(await measurePictures(large)),
  ];
}
