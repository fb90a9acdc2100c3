import { buttonsOf, type Message, type SandboxUser, textOf } from '../../src/sandbox/index.js';
import type { World } from './world.js';

/** Tanks on D2 and G2, scouts on B2 and I2. */
export const SOUTH_ARMY = '2I SC 4G TK 5G 3I TK 3G SC 2I 4I 1I SN 2G SN 3I SN 1I 1G 4I';
/** Tanks on G9 and D9, scouts on I9 and B9. */
export const NORTH_ARMY = '3I SC 2G TK 1I SN TK 5G SC 4I 2I 1I SN 4G 3I 3G SN 2I 1G 4I';

export const EPHEMERAL = 64;

export function labelsOf(message: Message, { enabledOnly = false } = {}) {
  return buttonsOf(message).flatMap(({ label, disabled }) => (enabledOnly && disabled ? [] : [label!]));
}

export interface TableOptions {
  south?: SandboxUser;
  north?: SandboxUser;
  channel?: string;
  pace?: string;
  armies?: { south: string; north: string };
}

/** One match of Assault, handled as its players would. */
export class Table {
  constructor(
    readonly world: World,
    readonly south: SandboxUser,
    readonly north: SandboxUser,
    readonly channel: string,
    readonly challenge: Message,
  ) {}

  get id() {
    return Number(buttonsOf(this.challenge)[0]!.custom_id!.split(':')[1]);
  }

  get info() {
    return this.world.host.views.summary(this.id)!;
  }

  /** The public board as a spectator sees it. */
  get board() {
    return this.world.users.dave.message(this.info.channel.boardId!)!;
  }

  get thread() {
    return this.world.users.dave.messages(this.challenge.id);
  }

  get publicMessages() {
    return this.world.users.dave.messages(this.channel);
  }

  dm(player: SandboxUser) {
    return player
      .messages(player.dmChannelId)
      .findLast((each) => textOf(each).includes(`#${this.id}]`) && !(each.flags & EPHEMERAL))!;
  }

  command(player: SandboxUser, name: string, options = {}) {
    return this.world.answer(
      player.command(this.channel, `assault ${name}`, { match: String(this.id), ...options }),
    );
  }

  click(player: SandboxUser, message: Message, label: string | RegExp) {
    return this.world.answer(player.click(message, label));
  }

  async place(player: SandboxUser, army: string) {
    return this.click(player, await this.command(player, 'setup', { army }), 'Ready');
  }

  move(player: SandboxUser, move: string) {
    return this.command(player, 'move', { move });
  }

  /** Types each move for whoever is to make it. */
  async play(...moves: string[]) {
    for (const move of moves) {
      const player = this.info.players[0]!.waiting ? this.south : this.north;
      const answer = await this.move(player, move);
      if (textOf(answer).includes('❓')) await this.click(player, answer, /^Confirm/);
      if (textOf(answer).startsWith('🚫')) throw new Error(`${move}: ${textOf(answer)}`);
    }
  }
}

export async function challenged(world: World, options: TableOptions = {}) {
  const { south = world.users.alice, north = world.users.bob, channel = world.channel, pace } = options;
  const challenge = await world.answer(
    south.command(channel, 'assault challenge', { user: north.id, ...(pace && { pace }) }),
  );
  return new Table(world, south, north, channel, challenge);
}

export async function placing(world: World, options: TableOptions = {}) {
  const table = await challenged(world, options);
  await table.click(table.north, table.challenge, 'Accept');
  return table;
}

export async function playing(world: World, options: TableOptions = {}) {
  const table = await placing(world, options);
  await table.place(table.south, options.armies?.south ?? SOUTH_ARMY);
  await table.place(table.north, options.armies?.north ?? NORTH_ARMY);
  return table;
}

/** Gives the post of the result. */
export async function resign(table: Table, player: SandboxUser) {
  await table.click(player, await table.command(player, 'resign'), 'Yes, resign');
  return table.publicMessages.at(-1)!;
}
