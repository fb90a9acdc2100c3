import { vi } from 'vitest';
import { allow } from '../../src/lib/checked.js';
import { must } from './games.js';
import type { World } from './world.js';

let presses = 0;

/** One awaited person does what the computer would, in any game. */
async function actOnce(world: World, matchId: number) {
  const { game, players, turn } = world.host.views.summary(matchId)!;
  const { userId } = players.find(({ waiting, isComputer }) => waiting && !isComputer)!;
  const thinking = { level: 'normal', seed: turn, budget: { iterations: 20 } } as const;
  const press = vi
    .spyOn(game.ui, 'press')
    .mockImplementation((view, uiState) =>
      allow({ uiState, action: game.computer!.decide([view], thinking) }),
    );
  const requester = { id: userId!, name: '', requestId: `auto ${presses++}` };
  const pressed = world.host.execute(matchId, requester, {
    type: 'press',
    step: null,
    source: { kind: 'menu' },
    input: { id: '', values: [] },
  });
  press.mockRestore();
  must(pressed);
  await world.settle();
}

/** Plays that many more turns, or to the end if that comes first. */
export async function autoplay(world: World, matchId: number, turns = Infinity) {
  const info = () => world.host.views.summary(matchId)!;
  const until = info().turn + turns;
  await world.settle();
  while (info().endedAt === null && (info().stage === 'setup' || info().turn < until))
    await actOnce(world, matchId);
}
