import { z } from 'zod';
import { parseSettings } from '../../kit/options.js';
import { endingSchema, parseRecord } from '../../kit/records/record.js';
import { type Replay, replaySteps } from '../../kit/records/replay.js';
import type { Dice } from '../../kit/rules.js';
import { type Checked, formatRefusal, refuse } from '../../lib/checked.js';
import { countOf, quote } from '../../lib/text.js';
import { parseAction } from './input/notation.js';
import { DIE_FACES } from './rules/battles/combat.js';
import type { KoreaState } from './rules/match.js';
import { awaitedIn } from './rules/position.js';
import { SIDES } from './rules/units.js';
import { OPTIONS, rules } from './scenarios/index.js';
import { nameOfScenario } from './scenarios/scenario-files.js';
import { turnName } from './text/words.js';

/** No war is longer: 200 half-turns, each with 100 lists of moves, 80 battles, and a choice for every unit in them. */
const MOST_ACTIONS = 100_000;

const face = `it must be a whole number from 1 to ${DIE_FACES}`;
const schema = z.object({
  scenario: z.string('it must be the name of a scenario, in quotes'),
  'ask-retreats': z.unknown().optional(),
  actions: z
    .array(z.string('it must be an action in quotes, such as "move 1 n3 ne"'), 'it must be a list of actions')
    .max(MOST_ACTIONS, `it can hold at most ${MOST_ACTIONS} actions`),
  rolls: z.array(z.int(face).min(1, face).max(DIE_FACES, face), 'it must be a list of rolls'),
  ending: endingSchema(SIDES),
});

export function toRecord({ position, actions, rolls }: KoreaState): Record<string, unknown> {
  return {
    scenario: nameOfScenario(position.scenario),
    'ask-retreats': position.asksRetreats,
    actions,
    rolls,
    ending: position.result,
  };
}

function playWritten(state: KoreaState, written: string, dice: Dice): Checked<KoreaState> {
  const side = awaitedIn(state.position);
  if (!side) return refuse('The match is over.');
  const action = parseAction(written, state.position, side);
  return action.ok ? rules.apply(state, side, action.value, dice) : action;
}

export function replay(record: unknown, rulesVersion: number): Checked<Replay<KoreaState>> {
  const parsed = parseRecord(schema, record);
  if (!parsed.ok) return parsed;
  const { actions, rolls, ending } = parsed.value;
  const settings = parseSettings(OPTIONS, parsed.value);
  if (!settings.ok) return refuse(`The record's ${settings.message}`);

  const dice: Dice = (number) => rolls[number] ?? 1;
  const start = rules.start(dice, rulesVersion, settings.value);
  const replayed = replaySteps(rules, { start, steps: actions, ending }, (state, written, number) => {
    const which = (): string => `${turnName(state.position.turn + 1)}: action ${number}, ${quote(written)},`;
    const played = playWritten(state, written, dice);
    if (!played.ok) return refuse(`${which()} is illegal. ${formatRefusal(played)}`);
    return played.value.rolls.length > rolls.length
      ? refuse(`${which()} needs a roll that the record lacks.`)
      : played;
  });
  const spare = replayed.ok ? rolls.length - replayed.value.final.rolls.length : 0;
  return spare > 0 ? refuse(`The record has ${countOf(spare, 'roll')} that no battle uses.`) : replayed;
}
