import type { MatchOption } from '../../kit/options.js';

export const OPTIONS: readonly MatchOption[] = [
  {
    name: 'fleets',
    label: 'Fleets',
    description: "Evenly matched ships (the default), or the original game's, which favour the Union",
    choices: [
      { value: 'even', label: 'Even fleets' },
      { value: 'original', label: 'Original fleets (Union favoured)' },
    ],
    formerValue: 'original',
  },
];
