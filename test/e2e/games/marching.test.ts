import { describe, expect, it } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../../src/lib/time.js';
import { type Message, textOf } from '../../../src/sandbox/index.js';
import { labelsOf, playing, type Table } from '../../support/table.js';
import { startWorld } from '../../support/world.js';

const start = async () => playing(await startWorld({ frozen: true }));

function movesOf({ world, id }: Table) {
  const actions = world.store.log.actions(id).map(({ action }) => JSON.parse(action));
  return actions.flatMap(({ from, to }) => (from ? [`${from}-${to}`] : []));
}

describe('marching orders', () => {
  it('are given by taps, played on the turns that follow, and survive a restart', async () => {
    const table = await start();
    const { world, south, north } = table;
    let panel = await table.click(south, await table.command(south, 'board'), 'March…');
    panel = await world.answer(south.select(panel, /which piece/, ['E2']));
    panel = await world.answer(south.select(panel, /^Send General 5/, ['E4']));
    expect(textOf(panel)).toContain('General 5 E3 → E4 (1 move)');
    panel = await world.answer(south.select(panel, /another piece/, ['C2']));
    panel = await world.answer(south.select(panel, /column/, ['B']));
    panel = await world.answer(south.select(panel, /^Send General 4/, ['B3']));
    expect(textOf(panel)).toContain('2. General 4 C2 → B3 (2 moves)');

    await world.restart();
    for (const move of ['A9-A8', 'J9-J8', 'A8-A7']) {
      await world.wait(DAY);
      expect(textOf(await table.move(north, move))).toContain('Your move');
    }
    expect(movesOf(table).filter((_, ply) => ply % 2 === 0)).toEqual(['E2-E3', 'E3-E4', 'C2-C3', 'C3-B3']);
    expect(south.pings().filter((each) => textOf(each).includes('your turn'))).toEqual([]);
    await table.move(north, 'J8-J7');
    expect(textOf(south.pings().at(-1)!)).toContain('It is your turn');
    expect(labelsOf(await table.command(south, 'board'))).toContain('March…');
  });

  it('can be seen, shortened and cancelled', async () => {
    const table = await start();
    const { world, north } = table;
    await table.command(north, 'march', { orders: 'a9 to a6, j9 j6' });
    let panel = await table.command(north, 'march');
    expect(textOf(panel)).toMatch(/A9 → A6.*\n.*J9 → J6/);
    panel = await table.click(north, panel, 'Undo');
    expect(textOf(panel)).not.toContain('J9 →');
    const { modal } = await world.does(north.click(panel, 'Type…'));
    expect(textOf(await world.answer(north.submit(modal!, { text: 'E9-E7' })))).toContain('E9 → E7');
    expect(textOf(await table.command(north, 'march', { orders: 'Cancel' }))).not.toContain('🚩');
    await table.play('B2-B3');
    expect(movesOf(table)).toEqual(['B2-B3']);
  });

  it('are added all or not at all, with the reason', async () => {
    const table = await start();
    const refused = await table.command(table.south, 'march', { orders: 'E2-E5 A1-A5' });
    expect(textOf(refused)).toContain('A1-A5: Your Infantry 4 on A1 has no way through');
    expect(movesOf(table)).toEqual([]);
  });

  it('stop at contact, say why, and go on when told to', async () => {
    const table = await start();
    const { world, south, north } = table;
    await table.command(south, 'march', { orders: 'E2-E5 A2-A4' });
    await world.wait(2 * MINUTE);
    await table.command(north, 'march', { orders: 'E9-E4' });
    expect(movesOf(table)).toEqual(['E2-E3', 'E9-E8', 'E3-E4', 'E8-E7', 'E4-E5', 'E7-E6']);
    expect(textOf(south.pings().at(-1)!)).not.toMatch(/march/i);
    const panel = await table.command(south, 'board');
    expect(textOf(panel)).toContain('Your march stopped: new contact on E6');
    await table.click(south, panel, 'March on');
    expect(movesOf(table).slice(6)).toEqual(['A2-A3']);
  });

  it.each([true, false])("tell a scout's news by DM or not at all (DMs open: %s)", async (dmsOpen) => {
    const table = await start();
    const { world, south, north } = table;
    south.setDmsOpen(dmsOpen);
    await table.command(south, 'march', { orders: 'B2-B5 J2-J5' });
    await table.play('A9-A8', 'A8-A7');
    await world.wait(2 * MINUTE);
    const told = (messages: Message[]) => messages.filter((each) => textOf(each).includes('in sight'));
    expect(told(south.messages(south.dmChannelId))).toHaveLength(Number(dmsOpen));
    expect(told([...table.thread, ...table.publicMessages, ...north.messages(north.dmChannelId)])).toEqual(
      [],
    );
    await table.play('J9-J8');
    expect(movesOf(table).at(-1)).toBe('J2-J3');
    expect(textOf(await table.command(south, 'board'))).toContain('unknown piece on A7');
  });

  it('cost the channel one edit and one ping, however long two queues run against each other', async () => {
    const table = await start();
    const { world, south, north } = table;
    await table.command(north, 'march', { orders: 'A9-A7-J7-A7-J7-A7' });
    await world.wait(2 * MINUTE);
    const before = world.requests.length;
    await table.command(south, 'march', { orders: 'J2-J3-A3-J3-A3-J3-A3' });
    for (let tick = 0; tick < 8; tick++) await world.wait(SECOND / 4);
    await world.wait(2 * MINUTE);
    expect(table.info.turn).toBe(77);
    const seen = world.requests
      .slice(before)
      .filter(({ audience }) => audience !== south.id && audience !== north.id);
    expect(
      seen
        .filter(({ method }) => method !== 'DELETE')
        .map(({ method }) => method)
        .sort(),
    ).toEqual(['PATCH', 'POST']);
    expect(table.board.attachments[0]!.description).toContain('Move 78');
  });

  it('go on past an offer, which stands and is still told, and wait through a pause', async () => {
    const table = await start();
    const { world, south, north } = table;
    await table.command(south, 'march', { orders: 'E2-E6' });
    await table.command(north, 'pause');
    await table.play('A9-A8');
    await world.wait(2 * MINUTE);
    expect(movesOf(table)).toHaveLength(3);
    expect(textOf(table.thread.at(-1)!)).toMatch(new RegExp(`<@${south.id}>.*offers a pause`));
    await table.command(south, 'march', { orders: 'stop' });
    await table.play('A8-A7');
    await table.command(south, 'pause');
    await table.command(south, 'march', { orders: 'Go on!' });
    await table.command(north, 'resume');
    expect(movesOf(table)).toHaveLength(4);
    await table.command(south, 'resume');
    expect(movesOf(table).at(-1)).toBe('E4-E5');
  });

  it('are taken from a piece that is moved by hand, and new ones say that they are on hold', async () => {
    const table = await start();
    const { south } = table;
    await table.command(south, 'march', { orders: 'E2-E8 A2-A4' });
    await table.play('E9-E8', 'E8-E7', 'E7-E6', 'E5-E4', 'A9-A8');
    const content = textOf(await table.command(south, 'march', { orders: 'J2-J4 #1' }));
    const list = await table.click(south, await table.command(south, 'march'), 'List…');
    expect(content).toContain('On hold until you tap **March on**: A2 → A4, and 1 more');
    expect(textOf(list)).toMatch(/On hold until you tap.*\n1\. Infantry 2 A2 → A4.*\n2\. Infantry 2 J2/);
    expect(content).not.toContain('stopped');
    expect(textOf(await table.move(south, 'B2-B6'))).toContain('`/assault march` takes it there');
  });

  it('tell all the news since the player looked in one DM', async () => {
    const table = await start();
    const { world, south, north } = table;
    await table.command(south, 'march', { orders: 'B2-B5 I2-I5 F2-F4' });
    await table.command(north, 'march', { orders: 'A9-A7 I9-I7 F9-F8 E9-E8 C9-C8' });
    await world.wait(2 * MINUTE);
    expect(textOf(south.messages(south.dmChannelId).at(-1)!)).toMatch(/Move 5: .* on A7.*Move 11: .* on I7/s);
  });

  it('run against the computer', async () => {
    const world = await startWorld({ frozen: true });
    const { alice } = world.users;
    const type = (name: string, options = {}) =>
      world.answer(alice.command(alice.dmChannelId, `assault ${name}`, options));
    await type('challenge', { level: 'easy' });
    await world.answer(alice.click(await world.answer(alice.click(await type('board'), 'Shuffle')), 'Ready'));
    await type('march', { orders: 'A2-A4' });
    await world.settle();
    expect(world.host.views.summary(1)!.turn).toBe(4);
  });
});

describe('confirming attacks', () => {
  it('is off until it is asked for, and then holds an attack back until it is confirmed', async () => {
    const table = await start();
    const { world, south } = table;
    await table.play('E2-E3', 'E9-E8', 'E3-E4', 'E8-E7', 'E4-E5', 'E7-E6', 'D2-D4', 'A9-A8');
    const settings = await world.answer(
      south.command(world.channel, 'assault settings', { 'confirm-attacks': true }),
    );
    expect(textOf(settings)).toContain('Confirm attacks: **on**');
    const asked = await table.move(south, 'E5-E6');
    expect(textOf(asked)).toContain('Attack E6 with your **General 5**');
    const back = await table.click(south, asked, 'Back');
    expect(table.info.turn).toBe(8);
    await table.click(south, await table.click(south, back, /Attack E6/), 'Confirm attack on E6');
    expect(table.info.turn).toBe(9);
  });

  it('asks the same about every leap into fog, and nothing about a move in plain sight', async () => {
    const table = await start();
    const { world, south } = table;
    await world.answer(south.command(world.channel, 'assault settings', { 'confirm-attacks': true }));
    await table.play('G2-G3', 'G9-G7', 'G3-G4', 'G7-G6');
    const [held, empty] = [await table.move(south, 'G4-G6'), await table.move(south, 'G4-H5')];
    expect(textOf(held)).toContain('in fog');
    expect(textOf(held).replaceAll('G6', 'H5')).toBe(textOf(empty));
    expect(textOf(await table.move(south, 'G4-G9'))).toContain('Rule 9');
    expect(table.info.turn).toBe(4);
  });
});
