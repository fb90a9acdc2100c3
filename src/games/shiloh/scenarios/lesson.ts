import { once } from '../../../lib/memo.js';
import { createScenario, scenarioSchema } from './scenario-schema.js';

export const CHURCH = { hex: 'E2', name: 'Shiloh Church' };
export const FRONT = { hex: 'E4', name: 'Fraley Field' };
export const FLANK = { hex: 'C2', name: 'Rhea Field' };

const ARMY = { leaders: [], wagons: [] };
const BRIGADE = { command: 'B', quality: 'B', weapon: 'R', regiments: [16, 16] };

/** Only the lesson plays it. The woods hide the sides from each other at the start. */
export const lessonScenario = once(() =>
  createScenario(
    'lesson',
    scenarioSchema.parse({
      title: 'The Church',
      summary: 'Two brigades are to take Shiloh Church from whoever holds it.',
      number: 1,
      turns: 5,
      field: {
        columns: 8,
        rows: 7,
        base: 'clear',
        terrain: { forest: ['C4', 'D3', 'C5-G5'] },
        places: { [FRONT.hex]: FRONT.name, [FLANK.hex]: FLANK.name },
      },
      objectives: [{ ...CHURCH, points: 50 }],
      thresholds: [10, 20, 30, 50],
      union: {
        ...ARMY,
        home: 'north',
        brigades: [
          { name: 'Buckland', command: 'D', quality: 'B', weapon: 'R', regiments: [16], hex: CHURCH.hex },
        ],
      },
      confederate: {
        ...ARMY,
        home: 'south',
        brigades: [
          { ...BRIGADE, name: 'Cleburne', hex: 'E6' },
          { ...BRIGADE, name: 'Gibson', regiments: [20], hex: 'B4', facing: 'NE' },
        ],
      },
    }),
  ),
);
