import { once } from '../../../once.js';
import { scenarioShelf } from '../../shelf.js';
import { createRules } from '../rules/match.js';
import type { Library } from '../rules/scenario.js';
import { scenarioOf, scenarioSchema } from './scenario-schema.js';
import { readTables } from './tables.js';

const shelf = scenarioShelf('shiloh', (data) => scenarioSchema.parse(data));

/** The files under `assets/shiloh`, read when they are first wanted. */
export const library: Library = {
  scenarios: once(() =>
    shelf
      .ids()
      .toSorted((one, other) => shelf.get(one).number - shelf.get(other).number)
      .map((id) => scenarioOf(id, shelf.get(id))),
  ),
  tables: once(readTables),
};

export const rules = createRules(library);
