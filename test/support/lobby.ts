import { buttonsOf, type Message, type SandboxUser } from '../../src/sandbox/index.js';
import type { World } from './world.js';

const NAMES = ['Erin', 'Frank', 'Grace', 'Heidi', 'Ivan', 'Judy', 'Ken', 'Lena'];

/** Bob, Carol and as many more as it takes. Alice and Dave are left to manage and to watch. */
export function crowd(world: World, count: number) {
  const { bob, carol } = world.users;
  return [
    bob,
    carol,
    ...NAMES.slice(0, Math.max(0, count - 2)).map((name) => world.sandbox.addUser({ name })),
  ];
}

/** A team match, handled as its players would. */
export class Lobby {
  readonly id: number;

  constructor(
    readonly world: World,
    readonly game: string,
    readonly opening: Message,
  ) {
    this.id = Number(buttonsOf(opening)[0]!.custom_id!.split(':')[1]);
  }

  get info() {
    return this.world.host.views.summary(this.id)!;
  }

  /** The lobby, and later the public board, as a spectator sees it. */
  get board() {
    return this.world.users.dave.message(this.info.channel.boardId!)!;
  }

  get thread() {
    return this.world.users.dave.messages(this.opening.id);
  }

  take(user: SandboxUser, role: string) {
    return this.world.answer(user.select(this.board, /^Take a/, [role]));
  }

  click(user: SandboxUser, message: Message, label: string | RegExp) {
    return this.world.answer(user.click(message, label));
  }

  command(user: SandboxUser, name: string, options = {}) {
    const { world, game, id } = this;
    return world.answer(user.command(world.channel, `${game} ${name}`, { match: String(id), ...options }));
  }
}

/** The host has their side's senior post. */
export async function openLobby(world: World, game: string, host: SandboxUser, options = {}) {
  return new Lobby(world, game, await world.answer(host.command(world.channel, `${game} lobby`, options)));
}

/** Seats people by role, such as `union.hancock`, and starts. The first of them is the host. */
export async function muster(
  world: World,
  game: string,
  crew: Record<string, SandboxUser>,
  { options = {}, start = 'Start' } = {},
) {
  const seats = Object.entries(crew);
  const [firstRole, host] = seats[0]!;
  const lobby = await openLobby(world, game, host, { side: firstRole.split('.')[0], ...options });
  const senior = lobby.info.players[0]!.role;
  if (senior !== firstRole) for (const role of [firstRole, senior]) await lobby.take(host, role);
  for (const [role, user] of seats.slice(1)) await lobby.take(user, role);
  await lobby.click(host, lobby.board, start);
  return lobby;
}
