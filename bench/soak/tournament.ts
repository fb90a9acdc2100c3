import { GAMES } from '../../src/games/index.js';
import type { Game } from '../../src/kit/game.js';
import { MINUTE } from '../../src/lib/time.js';
import type { TournamentFormat } from '../../src/matches/tournaments/index.js';
import { buttonsOf, type Message, type SandboxUser, textOf } from '../../src/sandbox/index.js';
import { matchNamedIn } from './audit/wiretap.js';
import type { Chance } from './chance.js';
import { type Room, type Send, sendUntilAnswered } from './sending.js';

/** Longer than the bot puts a post off after an outage, on a busy machine. */
const WAIT_FOR_NEWS_MS = 10 * MINUTE;
/** A tournament's results are spread over this much of the soak. */
const LAST_SHARE = 0.9;

const PLANS = [
  { format: 'swiss', size: 5, rounds: 3, legs: 1 },
  { format: 'round-robin', size: 3, rounds: 3, legs: 2 },
  { format: 'swiss', size: 10, rounds: 4, legs: 1 },
] as const;

/** The people of one tournament. They learn of each match by DM or from its board, and one of the two resigns it. */
export class TournamentPlayers {
  readonly plan: { format: TournamentFormat; size: number; rounds: number; legs: number };
  readonly game: Game;
  readonly name: string;
  readonly channelId: string;
  readonly users: SandboxUser[];
  /** Who resigned each match. */
  readonly losers = new Map<number, SandboxUser>();
  /** Why they stopped before the end, if they did. */
  failure: string | null = null;

  constructor(
    readonly room: Room,
    index: number,
    private readonly chance: Chance,
  ) {
    this.plan = PLANS[index % PLANS.length] ?? PLANS[0];
    this.game = GAMES[(index + 1) % GAMES.length] as Game;
    this.name = `Soak Cup ${index}`;
    this.channelId = room.sandbox.addChannel({ name: `cup-${index}` });
    this.users = Array.from({ length: this.plan.size }, (_, each) =>
      room.sandbox.addUser({ name: `entrant${index}x${each}` }),
    );
  }

  get matchCount(): number {
    const { size, rounds, legs } = this.plan;
    return Math.floor(size / 2) * rounds * legs;
  }

  /** What a spectator sees of the tournament itself, apart from its matches. */
  get publicMessages(): Message[] {
    return this.room.sandbox.users.dave
      .messages(this.channelId)
      .filter((message) => textOf(message).includes(this.name) && matchNamedIn(textOf(message)) === null);
  }

  async play(): Promise<void> {
    try {
      await this.#open();
      while (this.losers.size < this.matchCount) {
        const dueAt = (LAST_SHARE * this.losers.size) / this.matchCount;
        await this.room.waitFor(() => this.room.share >= dueAt, Infinity);
        await this.#resign(...(await this.#waitFor('a match', () => this.#findMatch())));
      }
      await this.#waitFor('its winner', () =>
        this.publicMessages.find((each) => /wins\*\*/.test(textOf(each))),
      );
    } catch (error) {
      this.failure = String(error);
    }
  }

  async #send(user: SandboxUser, send: Send): Promise<Message | undefined> {
    return (await sendUntilAnswered(this.room, user, send, { copies: this.chance.oneIn(5) ? 2 : 1 })).message;
  }

  async #waitFor<T>(what: string, find: () => T | undefined): Promise<T> {
    await this.room.waitFor(() => find() !== undefined, WAIT_FOR_NEWS_MS);
    const found = find();
    if (found === undefined) throw new Error(`Gave up waiting for ${what}`);
    return found;
  }

  async #open(): Promise<void> {
    const { game, name, plan, users, channelId } = this;
    const organiser = users[0] as SandboxUser;
    const options = {
      game: game.id,
      format: plan.format,
      name,
      pace: 'daily',
      'both-sides': plan.legs === 2,
    };
    await this.#send(organiser, () => organiser.command(channelId, 'tournament create', options));
    const message = await this.#waitFor('its message', () =>
      this.publicMessages.find((each) => buttonsOf(each).some(({ label }) => label === 'Join')),
    );
    for (const user of users) await this.#send(user, () => user.click(message, 'Join'));
    await this.#send(organiser, () => organiser.command(channelId, 'tournament start', { name }));
  }

  #findMatch(): [matchId: number, players: SandboxUser[]] | undefined {
    const told = new Map<number, Set<SandboxUser>>();
    for (const user of this.users)
      for (const message of user.messages(user.dmChannelId)) {
        const id = matchNamedIn(textOf(message));
        if (id !== null && !this.losers.has(id)) told.set(id, (told.get(id) ?? new Set()).add(user));
      }
    // Discord refuses a DM while the bot is out of the server, and the board then tells them.
    for (const text of this.room.sandbox.users.dave.messages(this.channelId).map((each) => textOf(each))) {
      const [id, players] = [matchNamedIn(text), this.users.filter(({ name }) => text.includes(name))];
      if (id !== null && !this.losers.has(id) && players.length === 2) told.set(id, new Set(players));
    }
    const found = [...told].find(([, players]) => players.size === 2);
    return found && [found[0], [...found[1]]];
  }

  async #resign(matchId: number, players: readonly SandboxUser[]): Promise<void> {
    const user = this.chance.pick(players);
    const options = { match: String(matchId) };
    const question = await this.#send(user, () =>
      user.command(this.channelId, `${this.game.id} resign`, options),
    );
    if (!question) throw new Error(`Match ${matchId} could not be resigned`);
    await this.#send(user, () => user.click(question, /^Yes/));
    this.losers.set(matchId, user);
  }
}
