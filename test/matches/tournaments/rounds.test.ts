import { expect, it } from 'vitest';
import { must } from '../../support/games.js';
import { openTournament } from '../../support/hosted-tournament.js';

it.each([
  ['swiss', 8, 3, 3],
  ['swiss', 5, 3, 3],
  ['round-robin', 5, 5, 4],
] as const)('runs a %s of %i to its winner', async (format, count, rounds, points) => {
  const cup = openTournament([...'abcdefgh'.slice(0, count)], { format });
  must(cup.send('organiser', { type: 'start' }));
  for (let open = await cup.settle(); open.length > 0; open = await cup.settle()) {
    // The later letter loses.
    for (const match of open) cup.resign(match, match.players.map(({ userId }) => userId!).sort()[1]!);
  }
  expect(cup.summary()).toMatchObject({ stage: 'over', round: rounds, winner: { points } });
  expect(cup.summary().winner!.entrant.userId).toBe('a');
});
