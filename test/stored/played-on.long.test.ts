import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { SECOND } from '../../src/lib/time.js';
import type { Message, SandboxUser } from '../../src/sandbox/index.js';
import { autoplay } from '../support/autoplay.js';
import { must } from '../support/games.js';
import { labelsOf, NORTH_ARMY } from '../support/table.js';
import { startWorld, temporaryFolder, type World } from '../support/world.js';
import { A_YEAR, STORED, userOf, withDatabase } from './account.js';

const MOVES_PLAYED_ON = 4;

type Typist = (user: SandboxUser, name: string, options?: object) => Promise<Message>;

/** Assault's moves are typed, so that the stored UI states are used too. */
async function typeMoves(world: World, id: number, type: Typist) {
  const info = () => world.host.views.summary(id)!;
  for (const { userId } of info().stage === 'setup' ? info().players : []) {
    const user = userOf(world, userId);
    if (user && info().stage === 'setup')
      await world.answer(user.click(await type(user, 'setup', { army: NORTH_ARMY }), 'Ready'));
  }
  for (let count = 0; count < MOVES_PLAYED_ON; count++) {
    const mover = userOf(world, info().players.find(({ waiting }) => waiting)!.userId)!;
    const [move] = world.host.views.suggestions(id, mover.id, '');
    const answer = await type(mover, 'move', { move: move!.value });
    if (labelsOf(answer)[0]!.startsWith('Confirm')) await world.answer(mover.click(answer, /^Confirm/));
  }
}

/** Takes a match from wherever it stands to a result, as its players would. */
async function playOn(world: World, id: number) {
  const info = () => world.host.views.summary(id)!;
  const people = () => info().players.flatMap(({ userId }) => userOf(world, userId) ?? []);
  const type: Typist = (user, name, options = {}) =>
    world.answer(
      user.command(user.dmChannelId, `${info().game.id} ${name}`, { match: String(id), ...options }),
    );
  await world.wait(10 * SECOND);

  if (info().stage === 'challenge') {
    const { id: userId } = userOf(world, info().invitedId) ?? world.users.dave;
    if (info().team)
      must(
        world.host.execute(
          id,
          { id: people()[0]!.id, name: '', requestId: `start ${id}` },
          { type: 'start-lobby', filler: 'people' },
        ),
      );
    else
      must(
        world.host.execute(id, { id: userId, name: 'Guest', requestId: `accept ${id}` }, { type: 'accept' }),
      );
  }
  if (info().pausedUntil !== null) for (const user of people()) await type(user, 'resume');

  const from = info().turn;
  await (info().game.id === 'assault' ? typeMoves(world, id, type) : autoplay(world, id, MOVES_PLAYED_ON));
  if (info().endedAt === null) expect(info().turn).toBeGreaterThanOrEqual(from + MOVES_PLAYED_ON);
  for (const user of people()) {
    expect((await type(user, 'board')).attachments).toHaveLength(1);
    if (info().endedAt === null) await world.answer(user.click(await type(user, 'resign'), /^Yes/));
  }
  const { record } = must(world.host.views.disclosure(id));
  expect(must(info().game.replay(record)).turns).toHaveLength(info().turn + 1);
}

describe.each(readdirSync(STORED))('what was stored in %s', (format) => {
  const file = (name: string) => join(STORED, format, name);
  const { account } = JSON.parse(readFileSync(file('expected.json'), 'utf8'));
  const ids: number[] = account.matches.map(({ id }: { id: number }) => id);
  const open = (database: string) => startWorld({ frozen: true, laterMs: A_YEAR, database });

  it.each(['snapshots', 'logs alone'])(
    'lets every open match be played to an end from its %s',
    { timeout: 300_000 },
    async (source) => {
      const database = join(temporaryFolder(), 'copy.db');
      copyFileSync(file('matches.db'), database);
      if (source !== 'snapshots')
        withDatabase(database, (copy) => copy.exec('UPDATE secrets SET snapshot = NULL'));
      const world = await open(database);
      const underWay = ids.filter((id) => world.host.views.summary(id)!.endedAt === null);
      expect(underWay.length).toBeGreaterThan(10);
      for (const id of underWay) await playOn(world, id);
    },
  );
});
