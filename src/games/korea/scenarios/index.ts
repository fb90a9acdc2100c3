import type { MatchOption } from '../../../kit/options.js';
import { Field } from '../rules/field.js';
import { createRules } from '../rules/match.js';
import type { Position } from '../rules/position.js';
import { chooseScenarioFile, SCENARIOS, theatreFor } from './scenario-files.js';

export const OPTIONS: readonly MatchOption[] = [
  { name: 'scenario', label: 'Scenario', description: 'Which part of the war to play', choices: SCENARIOS },
  {
    name: 'ask-retreats',
    label: 'Defenders choose their retreats',
    description: 'Ask the defender where to retreat, instead of choosing for them',
    isUsuallyOn: false,
  },
];

export const rules = createRules(theatreFor, chooseScenarioFile);

export function fieldOf(position: Position): Field {
  return new Field(theatreFor(position.scenario), position);
}
