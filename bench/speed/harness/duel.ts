import { setTimeout as sleep } from 'node:timers/promises';
import { parseAction } from '../../../src/discord/interactions/custom-ids.js';
import type { Game } from '../../../src/kit/game.js';
import { SECOND } from '../../../src/lib/time.js';
import {
  buttonsOf,
  type Message,
  type Outcome,
  type SandboxUser,
  selectsOf,
  textOf,
} from '../../../src/sandbox/index.js';
import { Chance } from '../../soak/chance.js';
import { type Choice, HABITS, type Screen } from '../../soak/games.js';
import type { BenchBot } from './bench-bot.js';

const LOOK_EVERY_MS = 10;
const PATIENCE_MS = 60 * SECOND;

/** Sends one request. `name` says what it is, for a sender that times it. */
export type Sender = (name: string, request: () => Promise<Outcome>) => Promise<Outcome>;

export type Options = Readonly<Record<string, string | number | boolean>>;

/** For the bot, a second passes before each request. */
export function unhurried(bot: BenchBot): Sender {
  return (_, request) => bot.skip(SECOND).then(request);
}

export async function waitFor<T>(what: string, find: () => T | undefined | false): Promise<T> {
  for (
    const endsAt = performance.now() + PATIENCE_MS;
    performance.now() < endsAt;
    await sleep(LOOK_EVERY_MS)
  ) {
    const found = find();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/** Only the panel of a match under way leads to More…. */
function isLivePanel(message: Message): boolean {
  return buttonsOf(message).some(({ custom_id }) => custom_id?.startsWith('more:'));
}

/** A match of any game, played through Discord alone and so with any build. One person plays the computer. */
export class Duel {
  readonly channelId: string;
  matchId = 0;
  isOver = false;
  #openingId = '';
  readonly #chance = new Chance(5);
  readonly #panelIds = new Map<SandboxUser, string>();

  constructor(
    readonly bot: BenchBot,
    readonly game: Game,
    readonly players: readonly [SandboxUser] | readonly [SandboxUser, SandboxUser],
    public send: Sender = unhurried(bot),
  ) {
    this.channelId = bot.sandbox.addChannel({ name: game.id });
  }

  /** The challenge, which becomes the public board. */
  get opening(): Message | undefined {
    return this.players[0].message(this.#openingId);
  }

  /** Korea is played as the full war, which is its largest scenario. */
  async begin(terms: Options = {}): Promise<void> {
    const [{ id }, [first, second]] = [this.game, this.players];
    const options = {
      pace: 'untimed',
      ...(id === 'korea' && { scenario: 'war' }),
      ...(second && { user: second.id }),
      ...terms,
    };
    const { message } = await this.send('/challenge', () =>
      first.command(this.channelId, `${id} challenge`, options),
    );
    this.matchId = (message && parseAction(buttonsOf(message)[0]?.custom_id ?? '')?.matchId) ?? 0;
    if (!message || this.matchId === 0) throw new Error(`No match of ${id} began: ${textOf(message)}`);
    this.#openingId = message.id;
    if (second) await this.send('accept', () => second.click(message, 'Accept'));
  }

  command(user: SandboxUser, name: string, options: Options = {}, label = `/${name}`): Promise<Outcome> {
    const values = { match: String(this.matchId), ...options };
    return this.send(label, () => user.command(this.channelId, `${this.game.id} ${name}`, values));
  }

  /** Opens a new panel. */
  async look(user: SandboxUser): Promise<Message> {
    const { message } = await this.command(user, 'board');
    if (!message) throw new Error(`A board of ${this.game.title} got no answer`);
    this.#panelIds.set(user, message.id);
    this.isOver = !isLivePanel(message);
    return message;
  }

  /** A player who is awaited, with their panel. It waits for the computer, and gives null once the match is over. */
  async findAwaited(): Promise<{ user: SandboxUser; panel: Message } | null> {
    const shown = this.#findAwaitingPanel();
    if (shown) return shown;
    for (const user of this.players) {
      await this.look(user);
      if (this.isOver) return null;
      const found = this.#findAwaitingPanel();
      if (found) return found;
    }
    await waitFor(
      `a turn of ${this.game.title}`,
      () => this.#findAwaitingPanel() ?? !this.#panels().every(({ panel }) => isLivePanel(panel)),
    );
    return this.findAwaited();
  }

  /** Gives this many inputs as the soak's players would, or fewer if the match ends. Returns how many. */
  async play(inputs: number): Promise<number> {
    for (let given = 0; given < inputs; given++) {
      const awaited = await this.findAwaited();
      if (!awaited) return given;
      const { user, panel } = awaited;
      const choices = (await HABITS[this.game.id]?.choices(this.#screenOf(user, panel), this.#chance)) ?? [];
      const { message } = choices.length > 0 ? await this.#give(user, panel, this.#chance.pick(choices)) : {};
      if (message && isLivePanel(message)) this.#panelIds.set(user, message.id);
      else this.#panelIds.delete(user);
    }
    return inputs;
  }

  /** Makes the next step start from new panels, after requests that this class did not send. */
  forgetPanels(): void {
    this.#panelIds.clear();
  }

  async resign(): Promise<void> {
    const [user] = this.players;
    const { message } = await this.command(user, 'resign');
    const confirm =
      message && buttonsOf(message).find(({ custom_id }) => custom_id?.startsWith('resign-confirmed'));
    if (message && confirm)
      await this.send('resign-confirmed', () => user.press(message, confirm.custom_id ?? ''));
    this.isOver = true;
  }

  /** Asks for the GIF of a finished match, and waits until it has come. */
  async fetchGif(): Promise<void> {
    const [user] = this.players;
    const { message } = await this.command(user, 'replay', { gif: true }, '/replay gif');
    await waitFor(`a GIF of ${this.game.title}`, () => user.message(message?.id ?? '')?.attachments[0]);
  }

  #panels(): { user: SandboxUser; panel: Message }[] {
    return [...this.#panelIds].flatMap(([user, id]) => {
      const panel = user.message(id);
      return panel ? [{ user, panel }] : [];
    });
  }

  #findAwaitingPanel(): { user: SandboxUser; panel: Message } | undefined {
    const prompts = ['**Place your', `**${this.game.words.prompt}**`];
    return this.#panels().find(
      ({ panel }) => isLivePanel(panel) && prompts.some((each) => textOf(panel).includes(each)),
    );
  }

  #screenOf(user: SandboxUser, panel: Message): Screen {
    return {
      content: textOf(panel),
      isSetup: textOf(panel).includes('**Place your'),
      isFirstTurn: false,
      buttons: (pattern) =>
        buttonsOf(panel).flatMap(({ label = '', disabled }) =>
          pattern.test(label) && !disabled ? [{ label }] : [],
        ),
      options: () => [],
      suggestions: async (command) => {
        const values = { [command.option]: '', match: String(this.matchId) };
        const { choices = [] } = await this.send(
          `/${command.name} ${command.option}: suggestions`,
          async () => ({
            acknowledged: true,
            choices: await user.autocomplete(
              this.channelId,
              `${this.game.id} ${command.name}`,
              values,
              command.option,
            ),
          }),
        );
        return choices.map(({ value }) => ({ command, text: String(value) }));
      },
    };
  }

  #give(user: SandboxUser, panel: Message, choice: Choice): Promise<Outcome> {
    if ('text' in choice)
      return this.command(user, choice.command.name, { [choice.command.option]: choice.text });
    if ('label' in choice) return this.send('a button of play', () => user.click(panel, choice.label));
    const menu = selectsOf(panel).find(({ options }) => options.some(({ value }) => value === choice.option));
    return this.send('a menu of play', () => user.press(panel, menu?.custom_id ?? '', [choice.option]));
  }
}
