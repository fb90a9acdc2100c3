import { expect, it } from 'vitest';
import { autoplay } from '../../support/autoplay.js';
import { crowd, muster, openLobby } from '../../support/lobby.js';
import { startWorld } from '../../support/world.js';
import { playerOf } from './fleet.js';

it('a commander with no ship left is not asked about a draw, and does not hold it up', async () => {
  const world = await startWorld({ frozen: true });
  const { posts } = (await openLobby(world, 'navy', world.users.dave)).info.team!;
  const people = crowd(world, posts.length);
  const match = await muster(
    world,
    'navy',
    Object.fromEntries(posts.map(({ side, id }, at) => [`${side}.${id}`, people[at]])),
  );
  const afloat = () => people.filter((person) => playerOf(match, person)!.waiting);
  while (afloat().length === people.length) await autoplay(world, match.id, 1);
  const [offerer, ...others] = afloat();
  await match.command(offerer, 'draw');
  expect(people.filter((person) => playerOf(match, person)!.isAsked)).toEqual(others);
  const agree = { type: 'answer-offer', number: match.info.offer!.number, isAccepted: true } as const;
  for (const { id } of others) world.host.execute(match.id, { id, name: '', requestId: id }, agree);
  expect(match.info.result).toEqual({ winner: null, reason: 'agreement' });
});
