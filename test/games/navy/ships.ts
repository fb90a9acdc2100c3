import { FLEETS } from '../../../src/games/navy/rules/fleets.js';

export const [HANCOCK, ATLANTICA, WASHINGTON, PHILADELPHIA, UNION_TENDER] = FLEETS.union;
export const [HENRY, FRANKLIN, INDEPENDENCE, VICTORY, REBEL_TENDER] = FLEETS.confederate;
