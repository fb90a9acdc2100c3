import { scenarioShelf } from '../../hexes/files/shelf.js';
import { createRules } from '../rules/match.js';
import type { Library, Scenario, Tables } from '../rules/scenario.js';
import { scenarioOf, scenarioSchema } from './scenario-schema.js';
import { readTables } from './tables.js';

const shelf = scenarioShelf('shiloh', scenarioSchema);
let scenarios: readonly Scenario[] | undefined;
let tables: Tables | undefined;

/** The files under `assets/shiloh`, read when they are first wanted. */
export const library: Library = {
  scenarios() {
    scenarios ??= shelf
      .ids()
      .toSorted((one, other) => shelf.get(one).number - shelf.get(other).number)
      .map((id) => scenarioOf(id, shelf.get(id)));
    return scenarios;
  },
  tables() {
    tables ??= readTables();
    return tables;
  },
};

export const rules = createRules(library);
