export const LESSON_ID = 'lesson';

export const RELAY = { hex: 'E2', name: 'Relay' };
export const COPSE = { hex: 'C6', name: 'Copse' };

/** Only the lesson plays it. The defenders start out of sight, and 2 Platoon out of touch with its HQ. */
export const LESSON_SCENARIO = {
  id: LESSON_ID,
  name: 'The Relay',
  briefing: 'Two platoons are to take a relay in the woods from one platoon of recruits.',
  turns: 6,
  field: {
    columns: 8,
    rows: 7,
    base: 'open',
    terrain: { woods: ['A2-F2', 'B6-D6'] },
    places: { [RELAY.hex]: RELAY.name, [COPSE.hex]: COPSE.name },
  },
  objectives: [{ hex: RELAY.hex, points: 8, holder: 'defender' }],
  attacker: {
    platoons: [
      { grade: 'Experienced', at: 'C7' },
      { grade: 'Experienced', at: 'G7' },
    ],
    hq: 'A7',
    zone: ['row 7'],
    scans: 1,
    bombardments: 1,
  },
  defender: { platoons: [{ grade: 'Recruit', at: RELAY.hex }], hq: 'C1', zone: ['row 1', 'row 2'] },
};
