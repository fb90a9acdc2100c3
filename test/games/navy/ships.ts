import { FLEETS } from '../../../src/games/navy/rules/fleets.js';

export const [HANCOCK, ATLANTICA, WASHINGTON, PHILADELPHIA, UNION_REPAIR] = FLEETS.union;
export const [HENRY, FRANKLIN, INDEPENDENCE, VICTORY, CONFEDERATE_REPAIR] = FLEETS.confederate;
