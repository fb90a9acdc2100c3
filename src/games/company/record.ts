import { z } from 'zod';
import { endingSchema, parseRecord } from '../../kit/records/record.js';
import { type Replay, replaySteps } from '../../kit/records/replay.js';
import { rollsSchema, writtenRolls } from '../../kit/records/written-rolls.js';
import type { Dice } from '../../kit/rules.js';
import { allow, type Checked, formatRefusal, refuse } from '../../lib/checked.js';
import { parseOrders } from './input/notation.js';
import type { CompanyState, TurnLog } from './rules/state.js';
import { SIDES, type Side } from './rules/troops.js';
import { rules, SCENARIO_NAMES, scenarios } from './scenarios/index.js';

const MOST_TURNS = 100;
const IDS = Object.keys(SCENARIO_NAMES);

const written = z.string('it must be orders in one pair of quotes');
const schema = z.object({
  settings: z.object(
    {
      scenario: z
        .string()
        .trim()
        .toLowerCase()
        .pipe(z.enum(IDS, `it must be one of ${IDS.join(', ')}`)),
    },
    'it must hold "scenario"',
  ),
  placement: z.object({ attacker: written, defender: written }, 'it must hold "attacker" and "defender"'),
  turns: z
    .array(
      z.object(
        {
          attacker: written,
          defender: written,
          rolls: rollsSchema,
        },
        'it must hold "attacker", "defender" and "rolls"',
      ),
      'it must be a list of turns',
    )
    .max(MOST_TURNS, `it can hold at most ${MOST_TURNS} turns`),
  ending: endingSchema(SIDES),
});

export function toRecord(state: CompanyState): Record<string, unknown> {
  if (state.stage === 'setup') throw new Error('A match that never started has no record');
  return {
    settings: { scenario: state.scenario },
    placement: state.placements,
    turns: state.log.map(({ orders, rolls }) => ({ ...orders, rolls })),
    ending: state.result,
  };
}

function submit(state: CompanyState, side: Side, text: string, dice: Dice): Checked<CompanyState> {
  const context = {
    scenario: scenarios.get(state.scenario, state.rulesVersion),
    side,
    isSetup: state.stage === 'setup',
  };
  const action = text.trim() === '' ? allow({ orders: [] }) : parseOrders(context, text);
  return action.ok
    ? rules.apply(state, side, { orders: action.value.orders, finish: 'ready' }, dice)
    : action;
}

/** Plays the setup or one turn. */
function playStep(before: CompanyState, { orders, rolls }: TurnLog): Checked<CompanyState> {
  const step = before.stage === 'setup' ? 'The placement' : `Turn ${before.turn + 1}`;
  const { dice, fault } = writtenRolls(rolls);
  let state = before;
  for (const side of SIDES) {
    const next = submit(state, side, orders[side], dice);
    if (!next.ok) return refuse(`${step} is illegal for the ${side}. ${formatRefusal(next)}`);
    state = next.value;
  }
  const rollsFault = fault();
  return rollsFault ? refuse(`${step} is illegal. ${rollsFault}`) : allow(state);
}

export function replay(record: unknown, rulesVersion: number): Checked<Replay<CompanyState>> {
  const parsed = parseRecord(schema, record);
  if (!parsed.ok) return parsed;
  const { settings, placement, turns: played, ending } = parsed.value;
  const steps = [
    { orders: placement, rolls: '' },
    ...played.map(({ rolls, ...orders }) => ({ orders, rolls })),
  ];
  return replaySteps(rules, { start: rules.start(() => 1, rulesVersion, settings), steps, ending }, playStep);
}
