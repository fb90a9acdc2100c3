import { expect } from 'vitest';
import { HOUR } from '../../../src/lib/time.js';
import { Lobby } from '../../support/lobby.js';
import { labelsOf } from '../../support/table.js';
import type { TwinScript } from './twin.js';

/** Atlantica and Patrick Henry meet in the west, alike in both twins, and Atlantica is sunk. */
export const OPEN = {
  union: ['Goto F2', 'Goto K2', 'Goto P2', 'Fire Henry', 'Move O2 Fire Henry', ''].map(
    (orders) => orders && `Atlantica ${orders}`,
  ),
  confederate: ['Goto W3', 'Goto U3', 'Goto S3', 'Fire Atlantica', 'Fire Atlantica', 'Goto Q3'].map(
    (orders) => `Henry ${orders}`,
  ),
};

/** What the enemy does out of sight, in each twin. In the second, a scout finds the observer's ship. */
export const HIDDEN = {
  union: [
    [
      'Washington Goto H19 Philadelphia Fire Victory',
      'Philadelphia Goto K24 Repair Ship Goto G14 Hancock Goto M9',
    ],
    ['Washington Goto H19', 'Hancock Goto M9 Washington Afire Franklin'],
    ['Repair Ship Repair Hancock', 'Hancock Goto M9'],
    ['Washington Goto H12', 'Hancock Goto M9 Sfire Victory'],
    ['Hancock Sc', 'Hancock Sc'],
    ['Washington Goto H12', 'Philadelphia Goto K24'],
  ],
  confederate: [
    [
      'Victory Goto P25 Independence Fire Hancock',
      'Independence Goto P21 Repair Ship Goto T15 Franklin Goto V8',
    ],
    ['Victory Goto P25', 'Franklin Goto U8 Victory Afire Washington'],
    ['Repair Ship Repair Victory', 'Franklin Sc'],
    ['Victory Goto P18', 'Franklin Sc Independence Sfire Atlantica'],
    ['Independence Sc', 'Franklin Sc'],
    ['Victory Goto P18', 'Independence Goto P21'],
  ],
};

/** Prying turns `confirm-attacks` on for the observer. */
export async function finish(table: Lobby, user, orders: string) {
  const panel = await table.command(user, 'orders', { orders: `${orders} Ready` });
  if (labelsOf(panel).includes('Confirm')) await table.click(user, panel, 'Confirm');
}

/** Opens both pages, and both framings of the chart. */
export async function browse(table: Lobby, user) {
  let panel = await table.command(user, 'orders', { orders: 'Not ready' });
  for (const label of ['Report', 'Orders', 'Back', /^(Chart|Zoom)$/, /^(Chart|Zoom)$/])
    panel = await table.click(user, panel, label);
}

const navyTwins: TwinScript = {
  inputs(seat) {
    const [own, enemy] = seat === 'union' ? ['Washington', 'Victory'] : ['Victory', 'Washington'];
    const typed = [
      `${own} Fire ${enemy}`,
      `${enemy} Sc`,
      `${own} Goto M20`,
      `${own} Move M13`,
      `${own} hold`,
    ];
    return {
      orders: [{}, ...typed.map((orders) => ({ orders }))],
      replay: [{}, { match: '1' }, { match: '1', gif: true }],
    };
  },

  async play({ world, variant, seat, observer, opponent, look, pry }) {
    const enemy = seat === 'union' ? 'confederate' : 'union';
    const challenge = await world.answer(
      observer.command(world.channel, 'navy challenge', { user: opponent.id, side: seat, pace: 'daily' }),
    );
    const table = new Lobby(world, 'navy', challenge);
    await table.click(opponent, challenge, 'Accept');
    for (const [turn, hidden] of HIDDEN[enemy].entries()) {
      // How often the opponent changes their mind, or is refused, is hidden too.
      for (const orders of variant ? ['Repair Ship Sc', 'Repair Ship Move M1', 'Repair Ship hold'] : [])
        await table.command(opponent, 'orders', { orders });
      await table.command(opponent, 'orders', { orders: `${OPEN[enemy][turn]} ${hidden[variant]}` });
      await look();
      if (turn === 2 || turn === 4) await browse(table, observer);
      if (turn === 3) await pry();
      await finish(table, observer, OPEN[seat][turn]);
      if (turn === 1) await world.wait(73 * HOUR);
      else await table.command(opponent, 'orders', { orders: 'Ready' });
      expect(table.info.turn).toBe(turn + 1);
    }
    expect(table.board.attachments[0]!.description).toContain('Sunk: U.S.S. Atlantica');
    await look();
    await world.does(world.users.alice.command(world.channel, 'assault-admin abort', { match: '1' }));
    await pry();
  },
};

export default navyTwins;
