import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { DAY, MINUTE, SECOND } from '../../src/lib/time.js';
import type { Message, SandboxUser } from '../../src/sandbox/index.js';
import { autoplay } from '../support/autoplay.js';
import { must } from '../support/games.js';
import { labelsOf, NORTH_ARMY } from '../support/table.js';
import { startWorld, temporaryFolder, type World } from '../support/world.js';
import { accountOf, currentFormat, STORED, withDatabase } from './account.js';

const A_YEAR = 365 * DAY;
const MOVES_PLAYED_ON = 4;

type Typist = (user: SandboxUser, name: string, options?: object) => Promise<Message>;

function userOf(world: World, id: string | null) {
  return Object.values(world.users).find((user) => user.id === id);
}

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

it('has fixtures for the present database format, with every game at every stage', () => {
  const { account } = JSON.parse(
    readFileSync(join(STORED, `format-${currentFormat()}`, 'expected.json'), 'utf8'),
  );
  const kinds = account.matches.map(({ game, stage }) => `${game} ${stage}`);
  const wanted = GAMES.flatMap(({ id, words }) =>
    ['challenge', ...(words.placed ? ['setup'] : []), 'play', 'over'].map((stage) => `${id} ${stage}`),
  );
  expect(kinds).toEqual(expect.arrayContaining(wanted));
});

describe.each(readdirSync(STORED))('what was stored in %s', (format) => {
  const file = (name: string) => join(STORED, format, name);
  const { account, buttons, ends, owedResult } = JSON.parse(readFileSync(file('expected.json'), 'utf8'));
  const ids: number[] = account.matches.map(({ id }: { id: number }) => id);
  const open = (database = file('matches.db')) => startWorld({ frozen: true, laterMs: A_YEAR, database });

  it('opens whole a year later, and what was owed is posted', async () => {
    const world = await open();
    expect(accountOf(world, ids)).toMatchObject(account);
    await world.wait(MINUTE);
    const files = world.users.dave.messages(world.channel).flatMap(({ attachments }) => attachments);
    expect(files.filter(({ filename }) => filename.endsWith('.json'))).toMatchObject([
      { filename: `assault-${owedResult}.json` },
    ]);
  });

  it('is upgraded to the very tables that a new database gets', async () => {
    const schemaOf = ({ databasePath }: World) =>
      withDatabase(databasePath, (database) =>
        database.prepare('SELECT sql FROM sqlite_schema ORDER BY name').pluck().all(),
      );
    expect(schemaOf(await open())).toEqual(schemaOf(await startWorld()));
  });

  it("answers the buttons that were on people's screens", async () => {
    const world = await open();
    const anyMessage = world.users.dave.say(world.channel, 'Good morning');
    for (const { userId, customId, matchId, leadsTo } of buttons) {
      const { message } = await world.does(userOf(world, userId)!.press(anyMessage, customId));
      expect(`${customId} ${message?.content}`).not.toContain('🚫');
      expect({ customId, ...world.host.views.summary(matchId) }).toMatchObject({ customId, ...leadsTo });
    }
    expect(buttons.length).toBeGreaterThan(5);
  });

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

  it('has records that replay to the same end', () => {
    for (const { id, view } of ends) {
      const record = JSON.parse(readFileSync(file(`record-${id}.json`), 'utf8'));
      const game = GAMES.find((each) => each.id === record.game)!;
      expect(game.rules.view(must(game.replay(record)).final, view.viewer)).toMatchObject(view);
    }
    expect(ends.length).toBeGreaterThan(2);
  });
});
