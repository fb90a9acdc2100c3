import { createScenarioLoader } from '../../../kit/scenario-loader.js';
import { once } from '../../../lib/memo.js';
import { createRules } from '../rules/match.js';
import type { GameData } from '../rules/scenario.js';
import { lessonScenario } from './lesson.js';
import { createScenario, scenarioSchema } from './scenario-schema.js';
import { readTables } from './tables.js';

const scenarioLoader = createScenarioLoader('shiloh', (data) => scenarioSchema.parse(data));

/** The files under `assets/shiloh` are read when they are first needed. */
export const gameData: GameData = {
  scenarios: once(() =>
    scenarioLoader
      .ids()
      .toSorted((one, other) => scenarioLoader.get(one).number - scenarioLoader.get(other).number)
      .map((id) => createScenario(id, scenarioLoader.get(id))),
  ),
  tables: once(readTables),
};

export const rules = createRules({
  ...gameData,
  scenarios: once(() => [...gameData.scenarios(), lessonScenario()]),
});
