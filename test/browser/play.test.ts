import { expect, it } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { SCREEN_HEIGHT } from '../../src/kit/ui/phone.js';
import { SECOND } from '../../src/lib/time.js';
import type { Message } from '../../src/sandbox/index.js';
import { openPhone } from '../support/phone.js';
import { fromHome } from '../support/play.js';
import { startWorld, type World } from '../support/world.js';

const PIECE = /^[A-J]\d+ \w/;
const AHEAD = /^[↖↑↗] [A-J]\d/;

async function openAsBob(world: World) {
  const { bob } = world.users;
  const phone = await openPhone(world.sandbox, bob);
  phone.page.setDefaultTimeout(10 * SECOND);
  const latest = () => bob.messages(world.channel).at(-1)!;
  /** Waits for the answer to what is done in the page, and then reads it for a second. */
  const answered = async (act: () => Promise<unknown>) => {
    const callback = new Promise((resolve) =>
      world.sandbox.onRequest(({ path }) => path.endsWith('/callback') && resolve(null)),
    );
    await act();
    await callback;
    await world.wait(SECOND);
  };
  const expectFits = async (message: Message, name: string) => {
    const { span, wrappedRows, cutLabels } = await phone.measure(message, name);
    expect({ name, fits: span <= SCREEN_HEIGHT, wrappedRows, cutLabels }).toEqual({
      name,
      fits: true,
      wrappedRows: 0,
      cutLabels: [],
    });
  };
  /** The button must be on the screen already, with no scrolling. */
  const tap = async (name: string | RegExp) => {
    const button = (await phone.show(latest())).getByRole('button', { name, disabled: false }).first();
    const { x, y, height } = (await button.boundingBox())!;
    expect([y > 0, y + height < 720]).toEqual([true, true]);
    await answered(() => phone.page.mouse.click(x + 10, y + height / 2));
  };
  return { ...phone, latest, answered, expectFits, tap };
}

it.each([
  ['Play the computer', 1, ['Assault', 'Play the computer', 'Ready', PIECE, AHEAD]],
  ['Play the computer, which moves first', 2, ['Assault', 'Play the computer', 'Ready', PIECE, AHEAD]],
  ['Quick match', 1, ['Quick match', 'Ready', PIECE, AHEAD]],
  ['Learn', 1, ['Assault', 'Learn', 'E7 Scout', /^↑/]],
] as const)(
  'a new user goes from /play to a first move in five taps or fewer, by %s',
  async (way, firstRoll, taps) => {
    const world = await startWorld({ frozen: true, firstRoll });
    const { pane, latest, answered, expectFits, tap } = await openAsBob(world);
    await pane.getByRole('combobox', { name: 'Message' }).fill('/play');
    await answered(() => pane.getByRole('combobox', { name: 'Message' }).press('Enter'));
    for (const [place, name] of taps.entries()) {
      await expectFits(latest(), `${way} ${place}`);
      await tap(typeof name === 'string' ? new RegExp(`^${name}$`) : name);
    }
    const moves = world.store.log
      .actions(1)
      .filter(({ seat, action }) => seat === 'south' && action.includes('"move"'));
    expect(moves).toHaveLength(1);
  },
);

it("every game's page and the fullest home fit a phone, and Challenge opens from a member's name", async () => {
  const world = await startWorld({ frozen: true });
  const { bob, carol, dave } = world.users;
  const { pane, latest, answered, expectFits, tap } = await openAsBob(world);
  for (const { title } of GAMES) await expectFits(await fromHome(world, bob, [title]), `page ${title}`);

  carol.say(world.channel, 'Anyone for a game?');
  await pane.getByRole('button', { name: 'Carol' }).click();
  await answered(() =>
    pane.getByRole('dialog', { name: 'Carol' }).getByRole('button', { name: 'Challenge' }).click(),
  );
  await expectFits(latest(), 'challenge games');
  await tap('Shiloh');
  await expectFits(latest(), 'challenge page');
  await tap('Change terms…');
  await pane.getByRole('dialog', { name: 'Terms for Shiloh' }).waitFor();
  await expectFits(latest(), 'challenge terms');
  await answered(() => pane.getByRole('button', { name: 'Submit' }).click());
  await tap('Send the challenge');
  await expectFits(latest(), 'challenge posted');
  expect(carol.pings()).toHaveLength(1);

  dave.rename('W'.repeat(32));
  await world.does(dave.command(world.channel, 'navy challenge'));
  await expectFits(await fromHome(world, bob, ['Navy', 'Find an opponent']), 'offer');
  for (let count = 0; count < 10; count++) {
    const challenge = await world.answer(dave.command(world.channel, 'company challenge', { user: bob.id }));
    if (count < 7) await world.does(bob.click(challenge, 'Accept'));
  }
  await expectFits(await fromHome(world, bob, []), 'home full');
});
