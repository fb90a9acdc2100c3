import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import { hunt } from '../../../examples/hunt.js';
import { defineGame } from '../../../src/kit/define-game.js';
import { refuse } from '../../../src/lib/checked.js';
import { textOf } from '../../../src/sandbox/index.js';
import { must } from '../../support/games.js';
import { huntOnly, playHunt, startHunt } from '../../support/hunt.js';
import { startWorld, type World } from '../../support/world.js';

function postedRecord({ users, channel, sandbox }: World, id: number) {
  const files = users.dave.messages(channel).flatMap(({ attachments }) => attachments);
  return JSON.parse(String(sandbox.file(files.find(({ filename }) => filename === `hunt-${id}.json`)!)));
}

it('the example game is played to its end through the host, and its record replays', async () => {
  const world = await startWorld(huntOnly());
  const { alice, bob } = world.users;
  await startHunt(world, alice, bob);
  await playHunt(world, alice, 'To B1');
  await playHunt(world, bob, 'A1');
  expect(textOf(await playHunt(world, alice, 'D4'))).toMatch(/Alice \(Red\) \*\*wins\*\* with a hit/);
  const record = postedRecord(world, 1);
  expect(record).toMatchObject({ game: 'hunt', rules: 1, ending: { winner: 'red', reason: 'hit' } });
  expect(must(hunt.replay(record)).turns.map(({ squares }) => squares.red)).toEqual(['A1', 'B1', 'B1', 'B1']);
});

/** The next release of the game, in which the first turn may not be a shot. */
const revised = defineGame({
  ...hunt,
  toRecord: ({ actions, result }) => ({ actions, ending: result }),
  replay: (_record, rulesVersion) => refuse(`Read as version ${rulesVersion}`),
  rules: {
    ...hunt.rules,
    version: 2,
    apply: (state, side, action, dice) =>
      state.rulesVersion >= 2 && state.actions.length === 0 && action.type === 'fire'
        ? refuse('Move first.')
        : hunt.rules.apply(state, side, action, dice),
  },
});

it('a match keeps the rules that it began under, in play, in its log and in its record', async () => {
  const before = await startWorld(huntOnly());
  await startHunt(before, before.users.alice, before.users.bob);
  await playHunt(before, before.users.alice, 'B2');
  await before.stopBot();
  const database = new Database(before.databasePath);
  database.exec('UPDATE secrets SET snapshot = NULL').close();

  const world = await startWorld({ ...huntOnly(revised), database: before.databasePath, laterMs: 60_000 });
  const { alice, bob } = world.users;
  await playHunt(world, bob, 'A1');
  await startHunt(world, alice, bob);
  expect(textOf(await playHunt(world, alice, 'D4', '2'))).toContain('Move first.');
  await playHunt(world, alice, 'To B1', '2');
  await playHunt(world, bob, 'B1', '2');
  expect([1, 2].map((id) => postedRecord(world, id).rules)).toEqual([1, 2]);
});

it.each([
  [1, 'Read as version 1'],
  ['2', 'Read as version 2'],
  [3, 'it must be a number from 1 to 2'],
  [0, 'it must be a number from 1 to 2'],
  [undefined, 'The record has no "rules"'],
])('a record whose rules are %j gives "%s"', (rules, message) => {
  expect(revised.replay({ rules }).message).toContain(message);
});
