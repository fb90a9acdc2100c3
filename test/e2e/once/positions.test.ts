import { describe, expect, it } from 'vitest';
import { MINUTE, SECOND } from '../../../src/lib/time.js';
import { textOf } from '../../../src/sandbox/index.js';
import { type Duel, startDuel, textInForm } from '../../support/duel.js';
import { labelsOf, playing } from '../../support/table.js';
import { startWorld } from '../../support/world.js';

const LATE_ORDERS = [
  ['navy', 'Type…', 'Hancock move B8 C8\nready'],
  ['korea', /^Type/, 'all advance\ndone'],
  ['shiloh', 'Type', 'all hold\nready'],
  ['company', 'Type', '1 seize F6\nready'],
] as const;

async function missDeadline({ world, info }: Duel, byMs: number) {
  await world.wait(info.players[0]!.deadline! - world.now() + byMs);
}

describe.each(LATE_ORDERS)('orders of %s that miss their deadline', (game, button, text) => {
  it('in a form play nothing, and can be sent for the new turn', async () => {
    const duel = await startDuel(game, { terms: { pace: 'live' } });
    const { world, player } = duel;
    const form = await duel.openForm(await duel.command('board'), button);
    await missDeadline(duel, 2 * MINUTE);
    const [{ turn }, logged] = [duel.info, world.store.log.length(duel.id)];

    const answer = await world.answer(player.submit(form, { text }));
    expect(textOf(answer)).toMatch(/^🚫 That was written for an earlier position, so nothing was played/m);
    expect([duel.info.turn, world.store.log.length(duel.id)]).toEqual([turn, logged]);

    await world.restart();
    const again = await duel.openForm(await duel.command('board'), 'Edit text');
    expect(textInForm(again)).toBe(text);
    const taken = await world.answer(player.submit(again, {}));
    expect(world.store.log.length(duel.id)).toBeGreaterThan(logged);
    expect(labelsOf(taken)).not.toContain('Edit text');
  });

  it('by seconds, in a command, show the board first', async () => {
    const duel = await startDuel(game, { terms: { pace: 'live' } });
    await missDeadline(duel, 5 * SECOND);
    const { turn } = duel.info;
    const ending = text.split('\n')[1]!;
    const answer = await duel.type(ending);
    expect([textOf(answer), answer.attachments.length]).toEqual([
      expect.stringMatching(/^🚫 Your time ran out/m),
      1,
    ]);
    expect(duel.info.turn).toBe(turn);
    await duel.type(ending);
    expect(duel.info.turn).toBeGreaterThan(turn);
  });

  it('while they wait to be corrected are not opened until the new position has been shown', async () => {
    const duel = await startDuel(game, { terms: { pace: 'live' } });
    const refusal = await duel.type('banana split please now; banana');
    await missDeadline(duel, 5 * SECOND);
    const board = await duel.tap(refusal, 'Edit text');
    expect([textOf(board), board.attachments.length]).toEqual([
      expect.stringMatching(/^Look at the board/m),
      1,
    ]);
    expect(textInForm(await duel.openForm(board, 'Edit text'))).toContain('banana');
  });

  it('by minutes are for the new turn, with no need to open the board', async () => {
    const duel = await startDuel(game, { terms: { pace: 'live' } });
    await missDeadline(duel, 2 * MINUTE);
    const { turn } = duel.info;
    await duel.type(text.split('\n')[1]!);
    expect(duel.info.turn).toBeGreaterThan(turn);
  });
});

it.each(['a tap', 'a command', 'the opponent'])(
  'Ready on a placement panel of Company Action is an earlier panel once %s has begun the battle',
  async (how) => {
    const duel = await startDuel('company', { againstPerson: true, isPlaced: false });
    const { carol } = duel.world.users;
    const [first, second] = [await duel.command('board'), await duel.command('board')];
    if (how !== 'the opponent') await duel.type('ready', carol);
    await (how === 'a tap' ? duel.tap(first, 'Ready') : duel.type('ready'));
    if (how === 'the opponent') await duel.type('ready', carol);
    expect(textOf(await duel.tap(second, 'Ready'))).toMatch(/^🚫 That was an earlier panel/m);
    expect(duel.info).toMatchObject({
      stage: 'play',
      turn: 0,
      players: [{ waiting: true }, { waiting: true }],
    });
  },
);

it('a form or a question is outdated by orders typed since it opened', async () => {
  const duel = await startDuel('navy');
  const { world, player } = duel;
  await world.answer(player.command(world.channel, 'navy settings', { 'confirm-attacks': true }));
  const form = await duel.openForm(await duel.command('board'), 'Type…');
  const question = await duel.type('Hancock fire Franklin; ready');
  await duel.type('Atlantica fire Franklin');
  expect(textOf(await duel.tap(question, 'Confirm'))).toMatch(/^🚫 That was an earlier panel/m);
  expect(textOf(await world.answer(player.submit(form, { text: 'Hancock sc; ready' })))).toMatch(
    /^🚫.*earlier position/m,
  );
  expect(duel.info.turn).toBe(0);
});

describe('a march that is typed after the enemy has made contact', () => {
  /** North's last move brings E6 against E5, and South has not looked since its own. */
  async function inContact() {
    const table = await playing(await startWorld({ frozen: true }));
    await table.play('E2-E3', 'E9-E8', 'E3-E4', 'E8-E7', 'E4-E5', 'E7-E6');
    return table;
  }

  it('is held under the board, until March on', async () => {
    const table = await inContact();
    const answer = await table.command(table.south, 'march', { orders: 'A2-A6' });
    expect([textOf(answer), answer.attachments.length]).toEqual([
      expect.stringContaining('new contact on E6'),
      1,
    ]);
    expect(table.info.turn).toBe(6);
    await table.click(table.south, answer, 'March on');
    expect(table.info.turn).toBe(7);
  });

  it('begins at once if the player has seen it', async () => {
    const table = await inContact();
    await table.command(table.south, 'board');
    await table.command(table.south, 'march', { orders: 'A2-A6' });
    expect(table.info.turn).toBe(7);
  });

  it('does not go on at `go` either, until the board has been shown', async () => {
    const table = await playing(await startWorld({ frozen: true }));
    await table.command(table.south, 'march', { orders: 'E2-E5, A2-A6' });
    await table.play('E9-E8', 'E8-E7', 'E7-E6');
    for (const turn of [6, 7]) {
      await table.command(table.south, 'march', { orders: 'go' });
      expect(table.info.turn).toBe(turn);
    }
  });
});
