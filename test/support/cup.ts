import { SECOND } from '../../src/lib/time.js';
import { buttonsOf, type Message, type SandboxUser, textOf } from '../../src/sandbox/index.js';
import { startWorld, type World } from './world.js';

/** A tournament in the sandbox, which Bob organises. */
export class Cup {
  constructor(
    readonly world: World,
    readonly id: number,
    readonly messageId: string,
    readonly players: SandboxUser[],
  ) {}

  get info() {
    return this.world.host.tournaments.summary(this.id)!;
  }

  get message() {
    return this.world.users.bob.message(this.messageId)!;
  }

  /** Its matches that have no result yet. */
  get matches() {
    const open = this.info.pairings.filter(({ playedIn, decidedBy }) => playedIn && !decidedBy);
    return open.map(({ playedIn }) => this.world.host.views.summary(playedIn!)!);
  }

  /** The first side's player comes first. */
  playersOf({ players }: Cup['matches'][number]) {
    return players.flatMap(({ userId }) => this.players.filter(({ id }) => id === userId));
  }

  /** Long enough for the standings to follow, and for the next matches to start. */
  async wait(ms = 5 * SECOND) {
    await this.world.wait(ms);
    await this.world.wait(2 * SECOND);
  }

  command(name: string, options = {}, user = this.world.users.bob) {
    return this.world.answer(user.command(this.world.channel, `tournament ${name}`, options));
  }

  tap(user: SandboxUser, label: string, message: Message = this.message) {
    return this.world.answer(user.click(message, label));
  }

  async start() {
    await this.command('start');
    await this.wait();
    return this;
  }

  async resign({ id, game }: Cup['matches'][number], user: SandboxUser) {
    const question = await this.world.answer(
      user.command(this.world.channel, `${game.id} resign`, { match: String(id) }),
    );
    return this.tap(user, 'Yes, resign', question);
  }

  /** What everyone can read in the channel. */
  posts(pattern: RegExp) {
    return this.world.users.otherBot
      .messages(this.world.channel)
      .filter((each) => pattern.test(textOf(each)));
  }
}

export function dmsOf(user: SandboxUser, pattern: RegExp) {
  return user
    .messages(user.dmChannelId)
    .map(textOf)
    .filter((text) => pattern.test(text));
}

/** People of these names have joined it. */
export async function openCup(names: string[], options = {}, given?: World) {
  const world = given ?? (await startWorld({ frozen: true }));
  const wanted = { game: 'navy', format: 'swiss', name: 'Spring Cup', ...options };
  const message = await world.answer(world.users.bob.command(world.channel, 'tournament create', wanted));
  const players = names.map(
    (name) =>
      Object.values(world.users).find((user) => user.name === name) ?? world.sandbox.addUser({ name }),
  );
  const cup = new Cup(world, Number(buttonsOf(message)[0]!.custom_id!.split(':')[3]), message.id, players);
  for (const player of players) await cup.tap(player, 'Join');
  return cup;
}

export function numberedNames(count: number) {
  return Array.from({ length: count }, (_, index) => `Player ${index + 1}`);
}
