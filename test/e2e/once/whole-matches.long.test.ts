import { expect, it } from 'vitest';
import { SECOND } from '../../../src/lib/time.js';
import { buttonsOf, type Message, type Outcome, selectsOf } from '../../../src/sandbox/index.js';
import { buttonInPlaceOf, type Duel, type GameId, loseAnswer, startDuel } from '../../support/duel.js';
import { must, seededRandom } from '../../support/games.js';

const ORDERS: Record<GameId, string[]> = {
  assault: [],
  navy: ['all goto M12; ready', 'all move south 2; ready', 'all goto M12', 'ready'],
  korea: ['all advance', 'all land at Inchon; done', 'done'],
  shiloh: ['all advance G5; ready', 'all hold', 'ready'],
  company: ['1 seize F6; ready', '2 advance F7', 'ready'],
};
const ENDS_A_STEP = /^(Ready|Moves done|End|Confirm|Fight|Accept|Yes|[↑↖↗] )/;
const MOST_INPUTS = 1500;

/** How an input is sent. Gives the answer that the player reads. */
type Hand = (send: () => Promise<Outcome>, tapped?: { on: Message; label: string }) => Promise<Outcome>;

function carefulHand({ world }: Duel): Hand {
  return (send) => world.does(send());
}

/** Sends everything twice, taps again 300 ms after a turn, and repeats the one answer in ten that it loses. */
function clumsyHand(duel: Duel, counts: Record<string, number>): Hand {
  const { world, player } = duel;
  const random = seededRandom(2);
  return async (send, tapped) => {
    const { version } = duel.info;
    if (random(10) === 0) {
      counts.lost++;
      await loseAnswer(world, send);
      await world.wait(4 * SECOND);
      return world.does(send());
    }
    const [first] = await world.does(Promise.all([send(), send()]));
    if (!tapped || duel.info.version === version) return first;
    // A button that only looks round would be obeyed, and would lead this player to other choices.
    const under = (['foot', 'top'] as const)
      .map((kept) => buttonInPlaceOf(player, tapped.on, tapped.label, kept))
      .find((button) => button && ENDS_A_STEP.test(button.label) && !button.custom_id.includes(':-:'));
    if (under) {
      counts.tappedAgain++;
      await world.wait(300);
      await world.does(player.press(tapped.on, under.custom_id));
    }
    return first;
  };
}

/** Chooses by what the panel shows and by seeded chance, so that two players differ only if their panels do. */
async function play(duel: Duel, hand: Hand) {
  const { world, player, game } = duel;
  // Each seed gives a match with every kind of slip in it.
  const random = seededRandom(game === 'korea' ? 4 : 3);
  const pick = <T>(items: T[]) => items[random(items.length)]!;
  const isOfGame = ({ custom_id, disabled }) => custom_id.startsWith('press:') && !disabled;
  const choosesOrders = async () =>
    game === 'assault'
      ? (await world.does(player.autocomplete(world.channel, 'assault move', { move: '' }, 'move')))[0]?.value
      : pick(ORDERS[game]);
  let panelId = (await duel.command('board')).id;

  for (let count = 0; duel.info.endedAt === null; count++) {
    expect(count).toBeLessThan(MOST_INPUTS);
    await world.wait(2 * SECOND);
    const panel = player.message(panelId)!;
    const buttons = buttonsOf(panel).filter(isOfGame);
    const menus = selectsOf(panel).filter((menu) => isOfGame(menu) && menu.max_values === 1);
    const endings = buttons.filter(({ label }) => ENDS_A_STEP.test(label!));
    const roll = random(10);
    const orders = roll < 3 && duel.info.stage === 'play' && (await choosesOrders());
    let outcome: Outcome;
    if (orders) outcome = await hand(() => duel.sendOrders(String(orders)));
    else if (roll === 3 && menus.length > 0) {
      const { custom_id, options } = pick(menus);
      const { value } = pick(options);
      outcome = await hand(() => player.press(panel, custom_id, [value]));
    } else {
      const { label, custom_id } = pick(roll > 5 && endings.length > 0 ? endings : buttons);
      outcome = await hand(() => player.press(panel, custom_id!), { on: panel, label: label! });
    }
    const { modal } = outcome;
    if (modal) {
      const text = String((await choosesOrders()) ?? 'ready');
      outcome = await hand(() => player.submit(modal, { text }));
    }
    if (orders) panelId = (await duel.command('board')).id;
  }
  const { created: _created, ended: _ended, ...record } = must(world.host.views.disclosure(duel.id)).record;
  return record;
}

it.each(Object.keys(ORDERS) as GameId[])(
  'a match of %s reaches the same record when everything is sent twice and answers are lost',
  { timeout: 300_000 },
  async (game) => {
    const careful = await startDuel(game, { isPlaced: false });
    const wanted = await play(careful, carefulHand(careful));
    const clumsy = await startDuel(game, { isPlaced: false });
    const counts = { lost: 0, tappedAgain: 0 };
    expect(await play(clumsy, clumsyHand(clumsy, counts))).toEqual(wanted);
    expect(clumsy.info.result!.reason).not.toBe('timeout');
    expect(Math.min(counts.lost, counts.tappedAgain)).toBeGreaterThan(0);
  },
);
