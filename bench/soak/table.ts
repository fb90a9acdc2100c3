import { parseAction } from '../../src/discord/interactions/custom-ids.js';
import { sideOfRole } from '../../src/kit/roles.js';
import type { Result } from '../../src/kit/rules.js';
import { SECOND } from '../../src/lib/time.js';
import { buttonsOf, type Message, type Outcome, textOf } from '../../src/sandbox/index.js';
import { matchNamedIn } from './audit/wiretap.js';
import type { Chance } from './chance.js';
import type { Plan } from './plan.js';
import { type Place, Player } from './player.js';
import type { Room } from './sending.js';

/** Longer than the bot puts a post off after an outage, on a busy machine. */
const WAIT_FOR_A_POST_MS = 600 * SECOND;
const WAIT_FOR_A_TURN_MS = 3 * SECOND;
const MOST_WAITS = 60;

function matchOf(message: Message): number | null {
  return parseAction(buttonsOf(message)[0]?.custom_id ?? '')?.matchId ?? matchNamedIn(textOf(message));
}

/** The people of one match, who play it one input at a time. */
export class Table implements Place {
  /** Everyone who has had a seat. */
  readonly players: Player[];
  readonly inputs: Place['inputs'] = [];
  /** 0 until the match has been set up. */
  matchId = 0;
  /** How the players ended it, unless the game ended by itself. */
  ending: Result | null = null;
  /** Why they stopped before the end, if they did. */
  failure: string | null = null;
  /** Someone has left, and a newcomer has taken their post. */
  isTakenOver = false;
  #seated: Player[];
  #openingId = '';
  #inputsNoted = 0;

  constructor(
    readonly room: Room,
    readonly plan: Plan,
    readonly channelId: string,
    readonly chance: Chance,
  ) {
    this.players = plan.roles.map((role) => new Player(this, role));
    this.#seated = [...this.players];
  }

  get name(): string {
    return `${this.plan.game.title} #${this.matchId} (${this.plan.kind})`;
  }

  /** What a spectator sees of the match, in its channel and its thread. */
  get publicMessages(): Message[] {
    const { sandbox } = this.room;
    const { dave } = sandbox.users;
    const threads = sandbox
      .threads(this.channelId)
      .filter(({ name = '' }) => matchNamedIn(name) === this.matchId);
    return [
      ...dave.messages(this.channelId).filter((message) => matchOf(message) === this.matchId),
      ...threads.flatMap(({ id }) => dave.messages(id)),
    ];
  }

  async play(): Promise<void> {
    try {
      await this.#open();
      for (let waits = 0; !this.#isOver; ) {
        waits = (await this.#playRound()) ? 0 : waits + 1;
        if (waits === MOST_WAITS) throw new Error(`Nobody is awaited: ${textOf(this.#seated[0]?.panel)}`);
        if (waits > 0)
          await this.room.waitFor(() => this.#seated.some((each) => each.hasNewPanel), WAIT_FOR_A_TURN_MS);
      }
    } catch (error) {
      this.failure = String(error);
    }
    this.#noteProgress(this.plan.inputs);
  }

  #noteProgress(inputs: number): void {
    const done = Math.min(inputs, this.plan.inputs);
    this.room.noteProgress((done - this.#inputsNoted) / this.plan.inputs);
    this.#inputsNoted = done;
  }

  get #isOver(): boolean {
    return this.#seated.some(({ seesEnd }) => seesEnd);
  }

  async #open(): Promise<void> {
    const { game, kind, terms } = this.plan;
    const [host, ...others] = this.players as [Player, ...Player[]];
    const name = `${game.id} ${kind === 'teams' ? 'lobby' : 'challenge'}`;
    const options = kind === 'two people' ? { ...terms, user: others[0]?.user.id ?? '' } : terms;
    const answer = await host.send(() => host.user.command(this.channelId, name, options));
    // An answer that is not the match's own message leaves the player to look it up.
    const list = (): Promise<Outcome> => host.user.command(this.channelId, `${game.id} matches`);
    this.matchId = matchOf(answer) ?? matchNamedIn(textOf(await host.send(list))) ?? 0;
    if (this.matchId === 0) throw new Error(`No match began: ${textOf(answer)}`);
    const opening = await this.#waitForButton(kind === 'against the computer' ? 'My board' : 'Cancel');
    this.#openingId = opening.id;
    for (const other of others) {
      if (kind === 'teams') await other.send(() => other.user.select(opening, /^Take a/, [other.role]));
      else await other.click(opening, 'Accept');
    }
    if (kind !== 'teams') return;
    await host.click(opening, game.teams?.emptyPostsGoTo === 'senior' ? 'Start with computers' : 'Start');
  }

  /** Everyone plays for as long as they are awaited. Returns false if nobody was. */
  async #playRound(): Promise<boolean> {
    const before = this.inputs.length;
    // A commander's Ready can end the turn of the whole side, so the host goes last.
    for (const player of [...this.#seated].reverse()) {
      if (this.#isOver) break;
      await player.look();
      while (player.isAwaited && !this.#isOver) await this.#takeStep(player);
    }
    return this.inputs.length > before || this.#isOver;
  }

  async #takeStep(player: Player): Promise<void> {
    const { kind, inputs } = this.plan;
    const isTakeOverDue = kind === 'teams' && !this.isTakenOver;
    if (!player.isPlacing && isTakeOverDue && player === this.players[0]) return this.#takeOver(player);
    if (!player.isPlacing && !isTakeOverDue && this.inputs.length >= inputs) return this.#end();
    if (this.inputs.length >= 2 * inputs + MOST_WAITS)
      throw new Error(`No turn ends: ${textOf(player.panel)}`);
    if (!isTakeOverDue) this.#meddle();
    await player.play();
    this.#noteProgress(this.inputs.length);
  }

  async #waitForButton(label: string): Promise<Message> {
    const find = (): Message | undefined =>
      this.publicMessages.findLast((message) => buttonsOf(message).some((each) => each.label === label));
    await this.room.waitFor(() => find() !== undefined, WAIT_FOR_A_POST_MS);
    const message = find();
    if (!message) throw new Error(`No public message offers ${label}`);
    return message;
  }

  /** The host's teammate leaves, the computer stands in, and a newcomer is accepted. */
  async #takeOver(host: Player): Promise<void> {
    const leaver = this.players[1] as Player;
    await leaver.click(await leaver.command('resign'), 'Yes, leave');
    const newcomer = new Player(this, leaver.role);
    this.players.push(newcomer);
    const vacancies = await newcomer.click(await this.#waitForButton('Take over'), 'Take over');
    await newcomer.send(() => newcomer.user.select(vacancies, /^Choose a/, [newcomer.role]));
    await host.click(await this.#waitForButton('Decline'), 'Accept');
    this.#seated = this.#seated.map((each) => (each === leaver ? newcomer : each));
    this.isTakenOver = true;
    this.room.count('take-over');
    await host.look();
  }

  /** The last of the players is alone on their side, and so can resign for it. */
  async #end(): Promise<void> {
    const { game, ending } = this.plan;
    const last = this.#seated.at(-1) as Player;
    if (ending === 'agreement') {
      this.ending = { winner: null, reason: ending };
      for (const player of this.#seated) if (!this.#isOver) await player.command('draw');
    } else {
      const winner = game.rules.seats.find((side) => side !== sideOfRole(last.role)) ?? null;
      this.ending = { winner, reason: ending };
      const question = await last.command('resign');
      if (!last.seesEnd) await last.click(question, 'Yes, resign');
    }
    if (!this.#isOver) await last.look();
    if (!this.#isOver) throw new Error(`It did not end by ${ending}: ${textOf(last.panel)}`);
  }

  /** What a moderator or a player might do to the match's messages. An input always follows. */
  #meddle(): void {
    const { sandbox } = this.room;
    const opening = sandbox.users.dave.message(this.#openingId);
    const roll = this.chance.below(100);
    if (roll === 0 && opening) {
      sandbox.deleteMessage(opening.id);
      this.room.count('board deleted');
    } else if (roll === 1 && opening?.thread) {
      sandbox.archiveThread(opening.id);
      this.room.count('thread archived');
    } else if (roll === 2) {
      this.chance.pick(this.players).user.setDmsOpen(false);
      this.room.count('DMs closed');
    }
  }
}
