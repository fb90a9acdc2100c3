import { describe, expect, it } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../../src/lib/time.js';
import { MOST_REQUESTS } from '../../../src/matches/limits.js';
import { selectsOf, textOf } from '../../../src/sandbox/index.js';
import { buttonInPlaceOf, type GameId, loseAnswer, startDuel } from '../../support/duel.js';
import { openLobby } from '../../support/lobby.js';
import { until } from '../../support/process.js';
import { labelsOf, playing } from '../../support/table.js';
import { startWorld, type World } from '../../support/world.js';
import { dmsOf, rolesOf, twoASide } from '../teams/fleet.js';

const COUNTED = /^✅ That already counted/m;
/** Each ends the player's turn, and would do so again in the next. */
const WHOLE_TURNS: [GameId, string][] = [
  ['navy', 'Hancock move B8 C8; ready'],
  ['korea', 'done'],
  ['shiloh', 'all hold; ready'],
  ['company', 'ready'],
];

describe('a second tap, 300 ms after the first', () => {
  it.each([
    ['navy', 'Ready'],
    ['korea', 'Moves done'],
    ['shiloh', 'Ready'],
    ['company', 'Ready'],
  ] as const)('plays no second turn of %s', async (game, label) => {
    const duel = await startDuel(game);
    const { world, player } = duel;
    let panel = await duel.command('board');
    // Korea asks once more before a turn with no moves.
    if (game === 'korea') panel = await duel.tap(panel, label);
    const ending = game === 'korea' ? labelsOf(panel).find((each) => /^(Yes|End)/.test(each))! : label;
    await duel.tap(panel, ending);
    const { turn } = duel.info;
    expect(turn).toBeGreaterThan(0);

    await world.wait(300);
    const logged = world.store.log.length(duel.id);
    await world.answer(player.click(player.message(panel.id)!, label));
    expect([duel.info.turn, world.store.log.length(duel.id)]).toEqual([turn, logged]);
  });

  it('makes no second move of Assault, and a considered one does', async () => {
    const duel = await startDuel('assault');
    const { world, player } = duel;
    const moved = await duel.tap(await duel.tap(await duel.command('board'), 'B2 Scout'), '↑ B3');
    await world.wait(300);
    const answer = await world.answer(player.click(player.message(moved.id)!, '↑ B4'));
    expect(textOf(answer)).toMatch(/^🚫 That looked like a double tap/m);
    expect(duel.info.turn).toBe(2);
    await duel.tap(answer, '↑ B4');
    expect(duel.info.turn).toBe(4);
  });

  it('does not play the move that has come where Keep playing was', async () => {
    const duel = await startDuel('assault');
    const picked = await duel.world.answer(duel.player.select(await duel.command('board'), /^Pick/, ['D2']));
    const more = await duel.tap(picked, 'More…');
    const [screen, label] = [await duel.tap(more, 'Resign'), 'Keep playing'];
    await duel.tap(screen, label);
    const under = buttonInPlaceOf(duel.player, screen, label, 'top');
    await duel.world.answer(duel.player.press(screen, under.custom_id));
    expect([under.label, duel.info.turn]).toEqual(['⇑ D4?', 0]);
  });

  it('burns no turn when two people both tap Ready twice', async () => {
    const duel = await startDuel('navy', { againstPerson: true });
    const { world } = duel;
    const players = [world.users.bob, world.users.carol];
    const panels = [await duel.command('board'), await duel.command('board', {}, players[1])];
    for (const _ of [1, 2]) {
      for (const [index, player] of players.entries())
        await world.answer(player.click(player.message(panels[index]!.id)!, 'Ready'));
      await world.wait(300);
    }
    expect(duel.info).toMatchObject({ turn: 1, players: [{ waiting: true }, { waiting: true }] });
  });

  it('gives no order by the button that has come where a ship was picked', async () => {
    const duel = await startDuel('navy');
    const panel = await duel.command('board');
    await duel.tap(panel, 'Hancock');
    const { custom_id } = buttonInPlaceOf(duel.player, panel, 'Hancock');
    expect(textOf(await duel.world.answer(duel.player.press(panel, custom_id)))).toMatch(
      /^🚫.*double tap.*No orders yet/ms,
    );
  });

  it('adds a second step to a course, since that is only a draft', async () => {
    const duel = await startDuel('navy');
    const { world, player } = duel;
    const helm = await duel.tap(await duel.command('board'), 'Hancock');
    const label = labelsOf(helm).find((each) => /↓|▼|⬇/.test(each))!;
    await duel.tap(helm, label);
    const { custom_id } = buttonInPlaceOf(player, helm, label);
    expect(textOf(await world.answer(player.press(helm, custom_id)))).toContain('B8,C8');
    expect(textOf(await world.answer(player.press(helm, custom_id)))).toMatch(/earlier panel.*B8,C8`/s);
  });
});

describe.each(WHOLE_TURNS)('typed orders of %s', (game, orders) => {
  it.each(['a 500', 'a 500 and a restart', 'two lost answers and a look'])(
    'count once after %s',
    async (fate) => {
      const duel = await startDuel(game);
      const { world } = duel;
      await loseAnswer(world, () => duel.sendOrders(orders));
      const { turn } = duel.info;
      expect(turn).toBeGreaterThan(0);
      if (fate.includes('restart')) await world.restart();
      await world.wait(MINUTE);
      if (fate.includes('look')) {
        await loseAnswer(world, () => duel.sendOrders(orders));
        await duel.command('board');
      }
      const answer = await duel.type(` ${orders.toUpperCase()}`);
      expect([textOf(answer), answer.attachments.length]).toEqual([expect.stringMatching(COUNTED), 1]);
      expect(duel.info.turn).toBe(turn);
    },
  );

  it('count once when only their last word is sent again', async () => {
    const duel = await startDuel(game);
    await loseAnswer(duel.world, () => duel.sendOrders(orders));
    expect(textOf(await duel.type(`${orders.split('; ').at(-1)} please`))).toMatch(COUNTED);
  });

  it('count again when they are sent again after an answer', async () => {
    const duel = await startDuel(game);
    const ending = orders.split('; ').at(-1)!;
    await duel.type(ending);
    const { turn } = duel.info;
    await duel.type(ending);
    expect(duel.info.turn).toBe(2 * turn);
  });
});

it.each(['navy', 'shiloh', 'company'] as const)(
  'a lost Ready of %s counts once when it is typed instead',
  async (game) => {
    const duel = await startDuel(game);
    const panel = await duel.command('board');
    await loseAnswer(duel.world, () => duel.player.click(panel, 'Ready'));
    const { turn } = duel.info;
    expect(textOf(await duel.type('ready'))).toMatch(COUNTED);
    expect(duel.info.turn).toBe(turn);
  },
);

it('a form whose answer was lost counts once, sent again or typed as a command', async () => {
  const duel = await startDuel('shiloh');
  const form = await duel.openForm(await duel.command('board'), 'Type');
  const send = () => duel.player.submit(form, { text: 'ready' });
  await loseAnswer(duel.world, send);
  await loseAnswer(duel.world, send);
  expect(textOf(await duel.type('ready'))).toMatch(COUNTED);
  expect(textOf(await duel.world.answer(send()))).toMatch(/^🚫 That was written for an earlier position/m);
  expect(duel.info.turn).toBe(2);
});

describe('after a lost answer, these are no repeats:', () => {
  it('other units that differ by a dash', async () => {
    const duel = await startDuel('korea');
    await loseAnswer(duel.world, () => duel.sendOrders('1-3 advance'));
    expect(textOf(await duel.type('13 advance'))).not.toMatch(COUNTED);
  });

  it("the same square in another ship's form", async () => {
    const duel = await startDuel('navy');
    const { world, player } = duel;
    const open = async (helm) => (await world.does(player.select(helm, /^Course/, ['square']))).modal!;
    const first = await open(await duel.tap(await duel.command('board'), 'Hancock'));
    await loseAnswer(world, () => player.submit(first, { text: 'M12' }));
    const helm = await duel.tap(await duel.command('board'), 'Next ship');
    const answer = await world.answer(player.submit(await open(helm), { text: 'M12' }));
    expect(textOf(answer)).toMatch(/^That is as near to M12/m);
  });

  it('text that was partly refused, whose problem is still untold', async () => {
    const duel = await startDuel('navy');
    const typed = 'Hancock move B8 C8; Atlantica banana sc; ready';
    await loseAnswer(duel.world, () => duel.sendOrders(typed));
    expect(textOf(await duel.type(typed))).toMatch(/held back.*`banana`/s);
  });

  it('Ready, minutes later, on a board that shows the next turn', async () => {
    const duel = await startDuel('navy');
    const panel = await duel.command('board');
    await loseAnswer(duel.world, () => duel.player.click(panel, 'Ready'));
    await duel.world.wait(2 * MINUTE);
    await duel.tap(await duel.command('board'), 'Ready');
    expect(duel.info.turn).toBe(2);
  });

  it("`draw`, once it accepts the opponent's offer", async () => {
    const duel = await startDuel('navy', { againstPerson: true });
    const { carol } = duel.world.users;
    await loseAnswer(duel.world, () => duel.send('draw'));
    await duel.tap(await duel.command('board', {}, carol), /Decline draw/, carol);
    await duel.command('draw', {}, carol);
    await duel.command('draw');
    expect(duel.info.stage).toBe('over');
  });
});

it('an extension whose answer was lost is granted once', async () => {
  const duel = await startDuel('navy');
  const deadline = () => duel.info.players[0]!.deadline!;
  const before = deadline();
  await loseAnswer(duel.world, () => duel.send('extend'));
  await duel.tap(await duel.command('board'), 'Hancock');
  await duel.command('extend');
  expect(deadline() - before).toBe(duel.info.timing.clock.turnMs);
});

it('the menu that asks which match is meant passes its orders on once', async () => {
  const duel = await startDuel('navy');
  const { world, player } = duel;
  await world.answer(player.command(world.channel, 'navy challenge', { level: 'easy' }));
  const menu = await world.answer(player.command(world.channel, 'navy orders', { orders: 'ready' }));
  const [{ value }] = selectsOf(menu)[0]!.options;
  for (const _ of [1, 2]) await world.answer(player.select(menu, /Choose a match/, [value]));
  expect(duel.info.turn).toBe(1);
});

describe.each(['replayed by the gateway after a restart', 'sent again for want of an answer'])(
  '%s,',
  (how) => {
    async function twice(world: World, send: () => Promise<unknown>) {
      if (how.startsWith('sent')) {
        await loseAnswer(world, send);
        await world.does(send());
        return;
      }
      await world.does(send());
      await world.restart();
      world.sandbox.gateway.replayLast();
      await until(() => world.requests.some(({ code }) => code === 40060));
      await world.settle();
    }

    it('a choice in a lobby does not give the ship up', async () => {
      const world = await startWorld({ frozen: true });
      const lobby = await openLobby(world, 'navy', world.users.bob);
      const { board } = lobby;
      await twice(world, () => world.users.bob.select(board, /^Take a/, ['union.washington']));
      expect(Object.keys(rolesOf(lobby))).toEqual(['union.hancock.washington']);
      await world.wait(10 * SECOND);
      await lobby.take(world.users.bob, 'union.washington');
      expect(Object.keys(rolesOf(lobby))).toEqual(['union.hancock']);
    });

    it('a message to the side comes once', async () => {
      const { world, match, bob, erin } = await twoASide();
      await twice(world, () => bob.command(world.channel, 'navy say', { message: 'Keep together' }));
      const teamMessages = () => dmsOf(erin).filter((content) => /^💬.*Keep together/.test(content));
      expect(teamMessages()).toHaveLength(1);
      await match.command(bob, 'say', { message: 'Keep together' });
      expect(teamMessages()).toHaveLength(2);
    });
  },
);

it('any replayed command is without effect, though its like would now have one', async () => {
  const world = await startWorld({ frozen: true });
  const { south } = await playing(world);
  await world.answer(south.command(world.channel, 'assault vacation', { days: 2 }));
  const { vacationUntil } = world.host.profiles.get(south.id);
  await world.restart();
  await world.wait(DAY / 2);
  world.sandbox.gateway.replayLast();
  await until(() => world.requests.some(({ code }) => code === 40060));
  expect(world.host.profiles.get(south.id).vacationUntil).toBe(vacationUntil);
});

it('a command that was refused for coming too fast stays refused when it is replayed', async () => {
  const world = await startWorld({ frozen: true });
  const { alice } = world.users;
  for (let count = 0; count < MOST_REQUESTS.count; count++)
    await alice.command(world.channel, 'assault matches');
  const refusal = await world.answer(alice.command(world.channel, 'assault vacation', { days: 2 }));
  expect(textOf(refusal)).toContain('Slow down');
  await world.wait(MINUTE);
  world.sandbox.gateway.replayLast();
  await until(() => world.requests.some(({ code }) => code === 40060));
  expect(world.host.profiles.get(alice.id).vacationUntil).toBe(0);
});
