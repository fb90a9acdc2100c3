import { ANY_STEP } from '../../src/discord/interactions/custom-ids.js';
import { FORM_FIELD } from '../../src/discord/messages/components.js';
import type { Input } from '../../src/kit/ui/panel.js';
import {
  buttonsOf,
  type Message,
  type Modal,
  type Outcome,
  type SandboxUser,
  selectsOf,
  textOf,
} from '../../src/sandbox/index.js';
import type { Chance } from './chance.js';
import { readControl, stepOf } from './controls.js';
import type { Choice, Screen } from './games.js';
import type { Plan } from './plan.js';
import { type Room, type Send, sendUntilAnswered } from './sending.js';

const OPENS_A_FORM = /^Type…?$/;

/** What a player needs of their match. */
export interface Place {
  readonly room: Room;
  readonly plan: Plan;
  readonly channelId: string;
  readonly matchId: number;
  readonly chance: Chance;
  /** Every input that was meant to count, in order. */
  readonly inputs: { readonly player: Player; readonly input: Input }[];
}

/** One person in any game. They know only what Discord shows them, and they are clumsy. */
export class Player {
  readonly user: SandboxUser;
  /** The last panel that answered them. */
  panel: Message | null = null;
  #isFirstTurn = true;
  /** An input that they hold back until its position has passed. */
  #late: { readonly step: string; readonly name: string; readonly send: Send } | null = null;

  constructor(
    private readonly place: Place,
    readonly role: string,
  ) {
    this.user = place.room.sandbox.addUser({ name: role.replace('.', '-') });
  }

  get isPlacing(): boolean {
    return textOf(this.panel)?.includes('**Place your') === true;
  }

  get isAwaited(): boolean {
    return (
      this.isPlacing || textOf(this.panel)?.includes(`**${this.place.plan.game.words.prompt}**`) === true
    );
  }

  /** Only the panel of a match under way leads to More…. */
  get seesEnd(): boolean {
    const { panel } = this;
    return panel !== null && !buttonsOf(panel).some(({ custom_id }) => custom_id?.startsWith('more:'));
  }

  get hasNewPanel(): boolean {
    return this.panel !== null && textOf(this.user.message(this.panel.id)) !== textOf(this.panel);
  }

  /** Gives the message that answers it. */
  async send(send: Send): Promise<Message> {
    const { message } = await this.#send(send);
    if (!message) throw new Error('An answer has no message');
    this.panel = textOf(message).includes(' · you are ') ? message : null;
    return message;
  }

  command(name: string, options: Record<string, string> = {}): Promise<Message> {
    const { channelId, plan, matchId } = this.place;
    return this.send(() =>
      this.user.command(channelId, `${plan.game.id} ${name}`, { match: String(matchId), ...options }),
    );
  }

  click(message: Message, label: string | RegExp): Promise<Message> {
    return this.send(() => this.user.click(message, label));
  }

  async look(): Promise<Message> {
    const answer = await this.command('board');
    if (!this.panel) throw new Error(`${this.role} got no board, but: ${textOf(answer)}`);
    return answer;
  }

  /** Gives one input for the panel that awaits them. */
  async play(): Promise<void> {
    const { panel } = this;
    if (!panel) return;
    await this.#sendLateInput(panel);
    const choices = await this.place.plan.habits.choices(this.#screenOf(panel), this.place.chance);
    if (choices.length === 0) throw new Error(`${this.role} sees nothing to do on: ${textOf(panel)}`);
    this.#isFirstTurn &&= this.isPlacing;
    await this.#give(this.place.chance.pick(choices), panel);
    if (!this.panel) await this.look();
  }

  #send(send: Send): Promise<Outcome> {
    const { room, chance } = this.place;
    const copies = chance.oneIn(20) ? 2 : 1;
    if (copies === 2) room.count('double tap');
    const step = this.panel ? stepOf(this.panel) : undefined;
    return sendUntilAnswered(room, this.user, send, { copies, step });
  }

  #screenOf(panel: Message): Screen {
    const { channelId, plan, room } = this.place;
    return {
      content: textOf(panel),
      isSetup: this.isPlacing,
      isFirstTurn: this.#isFirstTurn,
      buttons: (pattern) =>
        buttonsOf(panel).flatMap(({ label = '', disabled }) =>
          pattern.test(label) && !disabled ? [{ label }] : [],
        ),
      options: (pattern) =>
        selectsOf(panel)
          .filter(({ placeholder = '' }) => pattern.test(placeholder))
          .flatMap(({ options }) => options.map(({ value }) => ({ option: value }))),
      suggestions: async (command) => {
        const { name, option } = command;
        const complete = (): Promise<Outcome> =>
          this.user.autocomplete(channelId, `${plan.game.id} ${name}`, { [option]: '' }, option).then(
            (choices) => ({ acknowledged: true, choices }),
            () => ({ acknowledged: false }),
          );
        const { choices = [] } = await sendUntilAnswered(room, this.user, complete);
        return choices.map(({ value }) => ({ command, text: String(value) }));
      },
    };
  }

  #mean(id: string, ...values: string[]): void {
    this.place.inputs.push({ player: this, input: { id, values } });
  }

  async #give(choice: Choice, panel: Message): Promise<unknown> {
    const { chance, plan } = this.place;
    if (!('text' in choice)) return this.#tap(choice, panel);
    const { formText } = plan.habits;
    const form = formText && chance.oneIn(4) ? await this.#openForm(panel) : null;
    const control = readControl(form?.custom_id);
    if (form && control && formText) {
      const submit = (text: string) => () => this.user.submit(form, { [FORM_FIELD]: text });
      if (chance.oneIn(2)) {
        this.#mean(control.id, choice.text);
        return this.send(submit(choice.text));
      }
      this.#late = { step: control.step, name: 'late form', send: submit(formText) };
    }
    this.#mean(choice.command.inputId, choice.text);
    return this.command(choice.command.name, { [choice.command.option]: choice.text });
  }

  #tap(choice: Exclude<Choice, { text: string }>, panel: Message): Promise<unknown> {
    const values = 'option' in choice ? [choice.option] : undefined;
    const { custom_id: customId = '' } =
      ('option' in choice
        ? selectsOf(panel).find(({ options }) => options.some(({ value }) => value === choice.option))
        : buttonsOf(panel).find(({ label }) => label === choice.label)) ?? {};
    const { id = '', step = ANY_STEP } = readControl(customId) ?? {};
    const send = (): Promise<Outcome> => this.user.press(panel, customId, values);
    if (step !== ANY_STEP && this.place.chance.oneIn(5)) this.#late ??= { step, name: 'outdated tap', send };
    this.#mean(id, ...(values ?? []));
    return this.send(send);
  }

  async #openForm(panel: Message): Promise<Modal | null> {
    if (this.#screenOf(panel).buttons(OPENS_A_FORM).length === 0) return null;
    return (await this.#send(() => this.user.click(panel, OPENS_A_FORM))).modal ?? null;
  }

  /** It is not meant to count, so the audit finds anything that it plays. */
  async #sendLateInput(panel: Message): Promise<void> {
    const late = this.#late;
    if (!late || late.step === (stepOf(panel) ?? late.step)) return;
    this.#late = null;
    this.place.room.count(late.name);
    await this.#send(late.send);
  }
}
