// test/fixtures/release holds the database and the sandbox's messages as the last release before Components V2 left them.
// Bob and Carol are a turn or two into a match of each game. Bob's panels are ephemeral, and Carol's are in her DMs.

import { MessageFlags } from 'discord-api-types/v10';
import { describe, expect, it } from 'vitest';
import { TOKEN_LIFE_MS } from '../../src/discord/limits.js';
import { packagePath } from '../../src/lib/package-root.js';
import { SECOND } from '../../src/lib/time.js';
import { buttonsOf, type Message, type SandboxUser, textOf } from '../../src/sandbox/index.js';
import { Duel, type GameId } from '../support/duel.js';
import { EPHEMERAL } from '../support/table.js';
import { startWorld } from '../support/world.js';

const GAME_IDS: GameId[] = ['assault', 'navy', 'korea', 'shiloh', 'company'];
/** When the release stopped. After a longer outage, the boards would be redrawn at once. */
const LEFT_AFTER_MS = 637 * SECOND;

async function released(game: GameId) {
  const world = await startWorld({
    frozen: true,
    laterMs: LEFT_AFTER_MS,
    database: packagePath('test/fixtures/release/matches.db'),
    savedSandbox: packagePath('test/fixtures/release/discord.json'),
  });
  // A saved sandbox forgets the tokens of interactions, so they are left to expire.
  await world.wait(TOKEN_LIFE_MS);
  const { bob, carol } = world.users;
  const duel = new Duel(world, game, bob, GAME_IDS.indexOf(game) + 1);
  const panelIn = (user: SandboxUser, channelId: string) =>
    user
      .messages(channelId)
      .find((each) => buttonsOf(each).some(({ custom_id }) => custom_id === `more:${duel.id}`))!;
  const posted = {
    board: bob.message(duel.info.channel.boardId!)!,
    ephemeral: panelIn(bob, world.channel),
    dm: panelIn(carol, carol.dmChannelId),
  };
  for (const { flags } of Object.values(posted)) expect(flags & MessageFlags.IsComponentsV2).toBe(0);
  return { world, duel, bob, carol, ...posted };
}

function expectConverted(user: SandboxUser, { id, flags }: Message, text: string) {
  const now = user.message(id)!;
  expect(now).toMatchObject({ content: '', embeds: [], attachments: [{ filename: 'board.png' }] });
  expect(now.flags & (MessageFlags.IsComponentsV2 | EPHEMERAL)).toBe(
    MessageFlags.IsComponentsV2 | (flags & EPHEMERAL),
  );
  expect(textOf(now)).toContain(text);
}

describe('what the release posted', () => {
  it('plays a move, and becomes Components V2 by a tap, by an edit of the DM and by an edit of the board', async () => {
    const { world, duel, bob, carol, board, ephemeral, dm } = await released('assault');
    await world.does(bob.press(ephemeral, 'press:1:south:2.2:move B3-B4'));
    expect(duel.info.turn).toBe(3);
    expectConverted(bob, ephemeral, 'B3-B4');
    expectConverted(carol, dm, 'Your move');
    expectConverted(bob, board, 'Carol (North) to move');
  });

  it.each(GAME_IDS)('for %s answers each button that is good at any step', async (game) => {
    const { world, duel, bob, carol, board, ephemeral, dm } = await released(game);
    for (const [user, message] of [
      [bob, board],
      [bob, ephemeral],
      [carol, dm],
    ] as const) {
      const ids = buttonsOf(message).flatMap(({ custom_id, disabled }) => (disabled ? [] : custom_id!));
      for (const id of ids.filter((each) => !/^press:\d+:\w+:\d/.test(each))) {
        await world.wait(SECOND);
        const { acknowledged, message: answer } = await world.does(user.press(message, id));
        expect([id, acknowledged, textOf(answer) ?? '']).toEqual([
          id,
          true,
          expect.not.stringContaining('🚫'),
        ]);
      }
    }
    await duel.tap(await duel.command('resign'), 'Yes, resign');
    expectConverted(bob, board, 'by resignation');
    expectConverted(carol, dm, 'by resignation');
  });

  it.each([
    ['korea', 'press:3:blue:-:screen report', undefined],
    ['shiloh', 'press:4:confederate:-:list', ['account']],
    ['shiloh', 'press:4:confederate:-:list', ['workings']],
    ['company', 'press:5:attacker:-:report 0', undefined],
  ] as const)('for %s leads from %s to that page once the match is over', async (game, id, values) => {
    const { world, duel, bob, carol, ephemeral } = await released(game);
    await duel.tap(await duel.command('resign', {}, carol), 'Yes, resign', carol);
    const page = await world.answer(bob.press(ephemeral, id, values));
    expect(page.attachments).toEqual([]);
    expect(textOf(page)).toMatch(values?.[0] === 'workings' ? /### Workings/ : /^### .*by resignation/ms);
  });
});
