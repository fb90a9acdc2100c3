import { expect, it } from 'vitest';
import { textOf } from '../../src/sandbox/index.js';
import { autoplay } from '../support/autoplay.js';
import { Duel, startDuel } from '../support/duel.js';
import { must } from '../support/games.js';
import { startLesson } from '../support/learner.js';
import { backUpNow, OLD_DATABASES, restoreAfter } from './restoring.js';

const resign = async (duel: Duel) => duel.tap(await duel.command('resign'), /^Yes/);

it.each(Object.entries(OLD_DATABASES))(
  'keeps matches that were played on, when the old database %s',
  async (_, oldDatabase) => {
    const source = await startDuel('navy', { againstPerson: true });
    const { world, player: bob } = source;
    const { carol } = world.users;
    await autoplay(world, source.id, 2);
    const screen = await resign(source);
    async function playOn(id: number, opponent: string) {
      await world.wait(5000);
      await world.answer(bob.press(screen, `play-on:1:1:union:${opponent}:daily:start`));
      if (opponent === 'anyone')
        await world.answer(carol.press(await source.command('replay', {}, carol), `join:${id}:agree`));
      await autoplay(world, id, 1);
      return new Duel(world, 'navy', bob, id);
    }
    const [open, endsLater] = [await playOn(2, 'both'), await playOn(3, 'anyone')];
    const backup = backUpNow(world);
    await autoplay(world, open.id, 1);
    const later = await playOn(4, 'anyone');
    for (const duel of [endsLater, later]) await resign(duel);
    const outcomes = () =>
      [endsLater, later].map(({ id }) => {
        const { record, unrated, match } = must(world.host.views.disclosure(id));
        return { record, unrated, source: match.source };
      });
    const before = outcomes();

    await restoreAfter(world, oldDatabase, backup);
    expect(outcomes()).toEqual(before);
    expect(textOf(await later.command('replay'))).toContain('Navy #4');
    expect(open.info.turn).toBe(2);
    await open.command('board');
    for (const _ of [1, 2]) await open.type('ready');
    expect(open.info.turn).toBe(3);
    for (const { id, name } of [bob, carol]) must(world.host.rematch(later.id, { id, name, requestId: id }));
    expect(world.host.finder.underWayFor(carol.id)).toMatchObject([{ turn: 1, source: { matchId: 1 } }]);
  },
);

it('does not count a lesson among the endings', async () => {
  const learner = await startLesson('assault');
  const { world } = learner;
  const backup = backUpNow(world);
  await learner.follow();
  expect((await restoreAfter(world, OLD_DATABASES['is at hand'], backup)).said).toContain('0 endings');
});
