import { createScenarioLoader } from '../../../kit/scenario-loader.js';
import { once } from '../../../lib/memo.js';
import { createRules } from '../rules/match.js';
import type { Library } from '../rules/scenario.js';
import { scenarioOf, scenarioSchema } from './scenario-schema.js';
import { readTables } from './tables.js';

const scenarioLoader = createScenarioLoader('shiloh', (data) => scenarioSchema.parse(data));

/** The files under `assets/shiloh`, read when they are first wanted. */
export const library: Library = {
  scenarios: once(() =>
    scenarioLoader
      .ids()
      .toSorted((one, other) => scenarioLoader.get(one).number - scenarioLoader.get(other).number)
      .map((id) => scenarioOf(id, scenarioLoader.get(id))),
  ),
  tables: once(readTables),
};

export const rules = createRules(library);
