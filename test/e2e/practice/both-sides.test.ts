import { describe, expect, it } from 'vitest';
import { DAY, HOUR, SECOND } from '../../../src/lib/time.js';
import { buttonsOf, textOf } from '../../../src/sandbox/index.js';
import { autoplay } from '../../support/autoplay.js';
import { buttonInPlaceOf, loseAnswer, startDuel } from '../../support/duel.js';
import { must } from '../../support/games.js';
import { startBothSides } from '../../support/practice.js';
import { labelsOf, NORTH_ARMY, SOUTH_ARMY } from '../../support/table.js';

const awaited = ({ info }: Awaited<ReturnType<typeof startBothSides>>['duel']) =>
  info.players.filter(({ waiting }) => waiting).map(({ side }) => side);

async function startBattle() {
  const started = await startBothSides('assault');
  const { duel } = started;
  await duel.tap(await duel.command('setup', { army: SOUTH_ARMY }), 'Ready');
  const panel = await duel.tap(await duel.command('setup', { army: NORTH_ARMY }), 'Ready');
  return { ...started, panel };
}

it.each(['assault', 'navy', 'korea', 'shiloh', 'company'] as const)(
  'plays %s in private, showing the side to play, and ends with a record',
  async (game) => {
    const { world, duel, bob } = await startBothSides(game, game === 'korea' ? { scenario: 'inchon' } : {});
    await autoplay(world, duel.id, 1);
    const panel = await duel.command('board');
    expect(textOf(panel)).toContain(`**${duel.info.game.seatName(awaited(duel)[0]!)}'s view**`);
    expect(textOf(panel)).not.toMatch(/discord\.com|<t:|last looked/);
    const more = await duel.tap(panel, 'More…');
    expect(labelsOf(more).join()).not.toMatch(/Offer|Pause|Extend|Bring/);
    const ended = await duel.tap(await duel.tap(more, 'End it'), 'Yes, end it');
    expect(textOf(ended)).toContain('You ended it, with no winner');
    expect(duel.info.game.replay(must(world.host.views.disclosure(duel.id)).record).ok).toBe(true);
    expect(world.users.dave.messages(world.channel)).toEqual([]);
    expect(world.requests.filter(({ path }) => path.startsWith('/channels'))).toEqual([]);

    expect(textOf(await duel.tap(ended, 'Rematch'))).toContain('#2 · both sides');
    expect(world.host.finder.listFor(duel.info.game, bob.id)).toMatchObject({
      underWay: [{ id: 2, settings: duel.info.settings }],
      ended: [{ id: 1 }],
    });
  },
);

describe('never plays for the other side', () => {
  it('by a double tap', async () => {
    const { world, duel, bob, panel } = await startBothSides('navy');
    const ready = labelsOf(panel).find((label) => /Ready/.test(label))!;
    await duel.tap(panel, ready);
    const second = await world.answer(bob.press(panel, buttonInPlaceOf(bob, panel, ready)!.custom_id!));
    expect(textOf(second)).toContain('double tap');
    expect([duel.info.turn, awaited(duel)]).toEqual([0, ['confederate']]);
  });

  it('by a repeat after a lost answer, and brings the one panel up to date', async () => {
    const { world, duel, bob, panel } = await startBothSides('navy');
    await loseAnswer(world, () => duel.sendOrders('ready'));
    await world.wait(6 * SECOND);
    expect(textOf(bob.message(panel.id)!)).toContain("Confederate's view");
    expect(textOf(await duel.type('ready'))).toContain('already counted');
    expect(duel.info.turn).toBe(0);
    await duel.type('ready');
    expect(duel.info.turn).toBe(1);
  });

  it('by a command that is typed before the change of sides was seen', async () => {
    const { world, duel } = await startBothSides('shiloh');
    await world.wait(SECOND);
    await duel.command('board');
    await loseAnswer(world, () => duel.sendOrders('ready'));
    expect(textOf(await duel.type('done'))).toContain('Union is now to play');
    expect(duel.info.turn).toBe(1);
    await duel.type('done');
    expect(duel.info.turn).toBe(2);
  });

  it('by an earlier panel', async () => {
    const { duel, panel } = await startBothSides('navy');
    await duel.type('ready');
    const answer = await duel.tap(panel, /Ready/);
    expect(textOf(answer)).toContain('That was for Union, and Confederate is now to play');
    expect(duel.info.turn).toBe(0);
  });
});

it('draws nothing over a screen that has replaced the panel', async () => {
  const { world, duel, bob } = await startBothSides('navy');
  const more = await duel.tap(await duel.type('ready'), 'More…');
  await autoplay(world, duel.id, 1);
  await world.wait(6 * SECOND);
  expect(labelsOf(bob.message(more.id)!)).toContain('End it');
});

it('tells what the side that moved has found, and shows its view at a tap', async () => {
  const { duel } = await startBattle();
  for (const move of ['D2-D4', 'D9-D7', 'D4-D6']) await duel.type(move);
  const panel = await duel.type('D7-D6');
  expect(textOf(panel)).toMatch(/\*\*For North:\*\* .*D6/);
  expect(textOf(await duel.tap(panel, "North's view"))).toContain("**North's view** after move 4");
});

it("plays one side's marching orders while its player moves the other", async () => {
  const { duel } = await startBattle();
  await duel.command('march', { orders: 'C2-C4' });
  expect(textOf(await duel.type('C9-C8'))).toContain("North's view");
  expect(duel.info.turn).toBe(3);
});

it.each(['a tap', 'stop', 'cancel'])("stops one side's march from the other's panel, by %s", async (way) => {
  const { duel } = await startBattle();
  const panel = await duel.command('march', { orders: 'C2-C5' });
  const stopped = await (way === 'a tap'
    ? duel.tap(panel, 'Stop South')
    : duel.command('march', { orders: way }));
  expect(textOf(stopped)).toMatch(/\*\*South:\*\* 🛑.*North's view/s);
  const next = await duel.type('C9-C8');
  expect([duel.info.turn, awaited(duel)]).toEqual([2, ['south']]);
  expect(labelsOf(next).includes('March on')).toBe(way !== 'cancel');
});

it('refuses offers, plays no turn by the clock, and is abandoned after a month', async () => {
  const { world, duel } = await startBothSides('navy');
  expect(textOf(await duel.command('pause'))).toContain('Practice has no clock');
  await world.wait(31 * DAY);
  expect(duel.info).toMatchObject({ turn: 0, result: { winner: null, reason: 'timeout' } });
});

it('starts once from a button, however often that is tapped, and is closed to others', async () => {
  const { world, bob, panel } = await startBothSides('navy');
  for (const _ of [1, 2]) {
    const answer = await world.answer(bob.press(panel, 'play:0:korea:both'));
    expect(buttonsOf(answer).at(-1)!.custom_id).toMatch(/^[\w-]+:2\b/);
  }
  const asked = world.users.carol.command(world.channel, 'navy replay', { match: '1' });
  expect(textOf(await world.answer(asked))).toContain('not one of your matches');
  world.host.profiles.forget(bob.id);
  expect(world.host.finder.allOpen()).toEqual([]);
  expect(world.host.views.summary(1)).toBeNull();
});

it('gives a typed command to the real match, and asks only while practice is at hand', async () => {
  const { world, player: bob, id, info } = await startDuel('navy', { againstPerson: true });
  const practise = async (channel: string) => {
    await world.wait(SECOND);
    await world.answer(bob.command(channel, 'navy challenge', { 'both-sides': true }));
    await world.wait(SECOND);
  };
  const board = async (channel = world.channel) =>
    textOf(await world.answer(bob.command(channel, 'navy board')));
  const thread = info.channel.threadId!;
  await practise(bob.dmChannelId);
  await world.wait(HOUR);
  expect(await board()).toContain('Which match?');
  expect(await board(thread)).toContain(`Navy #${id}`);
  expect(await board()).toContain(`Navy #${id}`);
  await practise(thread);
  expect(await board(thread)).toContain('Which match?');
  await world.wait(DAY);
  expect(await board()).toContain(`Navy #${id}`);
});

it('refuses an opponent along with both sides', async () => {
  const { panel } = await startBothSides('assault', { level: 'easy' });
  expect(textOf(panel)).toContain('Leave out that or `level`');
});
