import { describe, expect, it } from 'vitest';
import { DAY } from '../../../src/lib/time.js';
import { buttonsOf, type Message, selectsOf, textOf } from '../../../src/sandbox/index.js';
import { autoplay } from '../../support/autoplay.js';
import { type GameId, startDuel, TYPED_IN } from '../../support/duel.js';
import { huntOnly, playHunt, startHunt } from '../../support/hunt.js';
import { huntWithPages, LOG_LINES } from '../../support/hunt-with-pages.js';
import { crowd, muster } from '../../support/lobby.js';
import { expectOneScreen, textInView } from '../../support/screens.js';
import { labelsOf } from '../../support/table.js';
import { placeOf, Viewer } from '../../support/viewer.js';
import { startWorld } from '../../support/world.js';

const cameraOf = ({ attachments }: Message) => /Camera "(.*)"/.exec(attachments[0]!.description!)![1];

/** Red misses, Blue moves, and Red hits if the match is to be finished. */
async function hunted({ isFinished = true } = {}) {
  const world = await startWorld(huntOnly(huntWithPages));
  const { alice, bob, dave } = world.users;
  await startHunt(world, alice, bob);
  await playHunt(world, alice, 'B2');
  await playHunt(world, bob, 'To C4');
  const ended = isFinished ? await playHunt(world, alice, 'C4') : null;
  const viewer = new Viewer(world, alice, await world.answer(alice.command(world.channel, 'hunt replay')));
  return { world, alice, dave, ended: ended!, viewer };
}

describe('Watch and Replay', () => {
  it('keep the camera through steps, jumps, viewpoints, pages and a restart', async () => {
    const { world, viewer } = await hunted();
    expect(cameraOf(await viewer.tap('Zoom'))).toBe('near 1');
    expect(cameraOf(await viewer.tap('→'))).toBe('near 2');
    expect(['←', '→', 'Zoom in', 'Zoom out'].map((label) => viewer.can(label))).toEqual([
      true,
      false,
      false,
      true,
    ]);
    const from = viewer.seen.length;
    for (const label of ['Next ▶', 'Done', 'End']) await viewer.tap(label);
    await world.restart();
    for (const place of [0, 1]) {
      const { custom_id, options } = selectsOf(viewer.shown)[place]!;
      await viewer.press(custom_id, [options[place]!.value]);
    }
    expect(textInView(viewer.shown)).toContain("The red confederacy's view** after turn 1 of 3");
    expect(viewer.seen.slice(from).map(cameraOf)).toEqual(Array(5).fill('near 2'));
    await viewer.tap('Account');
    expect(cameraOf(await viewer.tap('Map'))).toBe('near 2');
    await viewer.tap('Zoom');
    expect(cameraOf(await viewer.tap('Reset'))).toBe('');
  });

  it("give each step's account with no map, and keep the page while stepping", async () => {
    const { viewer } = await hunted();
    await viewer.tap('Next ▶');
    const account = await viewer.tap('Account');
    expect([account.attachments, textOf(account)]).toEqual([[], expect.stringContaining('fell on B2')]);
    await viewer.tap('Where the shot fell');
    expect(textOf(await viewer.tap('Next ▶'))).toContain('All was quiet');
    expect(textOf(await viewer.tap('Next ▶'))).toMatch(/### Where the shot fell\n.*\nC4$/);
    await viewer.tap('Log');
    await viewer.tap('Read on ›');
    expect(textOf(await viewer.tap('◀ Back'))).toMatch(
      /### Log · 1 of \d\n.*after turn 2 of 3\n\*\*Hour 1\*/,
    );
  });

  it.each([true, false])(
    'fit a phone, lose no line and move no step button (finished: %s)',
    async (isFinished) => {
      const { viewer } = await hunted({ isFinished });
      await viewer.tap(isFinished ? 'End' : '◀ Back');
      await viewer.readPages();
      await viewer.moveCamera();
      viewer.seen.forEach(expectOneScreen);
      expect(viewer.seen.flatMap((each) => textOf(each).match(/Entry \d+/g) ?? [])).toHaveLength(LOG_LINES);
      expect(viewer.seen.map(textOf).filter((text) => /Hour \d+\*\*$/.test(text))).toEqual([]);
      expect(new Set(viewer.seen.map((each) => String(placeOf(each, 'Next ▶')))).size).toBe(1);
      for (const each of viewer.seen) expect(textInView(each)).toMatch(/(Everything|view)\*\*/);
    },
  );

  it('make nothing of a forged camera, page or part, and show no hidden view by one', async () => {
    const { viewer } = await hunted({ isFinished: false });
    const forgeries = [
      `${'x'.repeat(70)}::0`,
      '\ud800:+:0',
      'near 9:+:x',
      `:${'y'.repeat(70)}:0`,
      ':<@1>:-1',
    ];
    for (const forged of forgeries) expect(cameraOf(await viewer.press(`view:1::1::${forged}`))).toBe('');
    expect(textOf(await viewer.press('view:1::1:::nosuchpage:0'))).toContain('### Account');
    expect(textOf(await viewer.press('view:1:public:1:::log:999'))).toMatch(/Red is on null\.$/);
    expect(textOf(await viewer.press('view:1:all:1:::log:999'))).toContain('stays hidden');
  });

  it("keep a teammate on their own ships' view, in ids that do not name the ships", async () => {
    const world = await startWorld({ frozen: true });
    const [bob, carol] = crowd(world, 2);
    const match = await muster(world, 'navy', { 'union.hancock': bob!, 'union.atlantica': carol! });
    await autoplay(world, match.id, 1);
    const viewer = new Viewer(world, bob!, await match.command(bob!, 'replay'));
    expect(textOf(await viewer.tap('◀ Back'))).toContain('**Your view** at the start');
    expect(buttonsOf(viewer.shown).filter(({ custom_id }) => custom_id!.includes('hancock'))).toEqual([]);
  });
});

describe('a finished match', () => {
  it('leads from the panel and the result to each page of the deciding turn', async () => {
    const { world, alice, dave, ended } = await hunted();
    const result = dave.messages(world.channel).at(-1)!;
    for (const message of [ended, result]) {
      expectOneScreen(message);
      expect(textInView(message)).toContain('**wins** with a hit');
    }
    for (const [user, message] of [
      [alice, ended],
      [dave, result],
    ] as const) {
      expect(textOf(await world.answer(user.click(message, 'Account')))).toMatch(
        /with a hit.\nA shot fell on C4/,
      );
      expect(textOf(await world.answer(user.click(message, 'Log')))).toContain('Entry 1 ');
    }
  });

  it("has the last turn's account after a loss on time", async () => {
    const world = await startWorld(huntOnly(huntWithPages));
    const { alice, bob } = world.users;
    await startHunt(world, alice, bob);
    await playHunt(world, alice, 'B2');
    await world.wait(4 * DAY);
    const account = await world.answer(bob.click(bob.messages(world.channel).at(-1)!, 'Account'));
    expect(textOf(account)).toMatch(/on time.\nA shot fell on B2/);
  });
});

describe.each(Object.keys(TYPED_IN) as GameId[])('in %s', (game) => {
  it('the public board, the end and its replay fit a phone, and Rematch is not under the thumb', async () => {
    const duel = await startDuel(game, { againstPerson: true });
    const { world, player, id } = duel;
    const { carol, dave } = world.users;
    await autoplay(world, id, 3);
    await duel.command('draw', {}, carol);
    const board = dave.message(duel.info.channel.boardId!)!;
    expect(textInView(board)).toContain('offers a draw');

    const question = await duel.command('resign');
    const ended = await duel.tap(question, 'Yes, resign');
    const result = dave.messages(world.channel).at(-1)!;
    expect([placeOf(question, 'Yes, resign'), placeOf(ended, 'Rematch')]).toEqual([
      [0, 0],
      [0, 2],
    ]);
    const viewer = new Viewer(world, player, ended);
    for (const label of ['Replay', 'End']) await viewer.tap(label);
    await viewer.readPages();
    await viewer.moveCamera();
    for (const message of [board, result, ...viewer.seen]) expectOneScreen(message);
    for (const message of [ended, result]) {
      expect(textInView(message)).toContain('by resignation');
      expect(message.attachments[0]!.width).toBeDefined();
    }
    expect(labelsOf(ended)).toEqual(expect.arrayContaining(labelsOf(result)));
  });
});
