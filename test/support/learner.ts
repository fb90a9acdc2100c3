import { expect } from 'vitest';
import { SECOND } from '../../src/lib/time.js';
import { buttonsOf, type Message, selectsOf, textOf } from '../../src/sandbox/index.js';
import { textInView } from './screens.js';
import { startWorld, type World, type WorldOptions } from './world.js';

/** Bob, at a lesson's panel in the sandbox. */
export class Learner {
  constructor(
    readonly world: World,
    public panel: Message,
  ) {}

  get user() {
    return this.world.users.bob;
  }

  get text() {
    return textOf(this.panel);
  }

  /** Undefined once the lesson is over. */
  get step() {
    return /🎓 (.*)/s.exec(textInView(this.panel))?.[1];
  }

  /** What the step puts in bold, after its own number. */
  get named() {
    return [...(this.step ?? '').matchAll(/\*\*(.+?)\*\*/g)].slice(1).map(([, label]) => label!);
  }

  /** Every button and menu option that can be used. */
  get choices(): { label: string; id: string; values?: string[] }[] {
    const buttons = buttonsOf(this.panel).filter(({ disabled }) => !disabled);
    const menus = selectsOf(this.panel).filter(({ disabled }) => !disabled);
    return [
      ...buttons.map(({ label, custom_id }) => ({ label: label!, id: custom_id! })),
      ...menus.flatMap(({ options, custom_id }) =>
        options.map(({ label, value }) => ({ label, id: custom_id, values: [value] })),
      ),
    ];
  }

  /** A step may name only the start of a long label, and leaves out the mark of a draft. */
  find(name: string) {
    const { choices } = this;
    return (
      choices.find(({ label }) => label === name) ??
      choices.find(({ label }) => label.replace('✏️ ', '').startsWith(`${name} `))
    );
  }

  /** A considered tap. A form that it opens is closed again. */
  async tap(choice: string | Learner['choices'][number]) {
    const found = typeof choice === 'string' ? this.find(choice) : choice;
    if (!found) throw new Error(`There is no "${choice}" under: ${this.text}`);
    await this.world.wait(SECOND);
    const { acknowledged } = await this.world.does(this.user.press(this.panel, found.id, found.values));
    expect(acknowledged).toBe(true);
    this.panel = this.user.message(this.panel.id)!;
    return this.text;
  }

  async command(name: string, options = {}) {
    this.panel = await this.world.answer(this.user.command(this.world.channel, name, options));
    return this.text;
  }

  /** Taps what each step names, in order, until the lesson is over. `look` is called at every screen. */
  async follow(look: () => unknown = () => {}) {
    for (await look(); this.step; ) {
      const { step, named } = this;
      for (const name of named) {
        if (this.step !== step || !this.find(name)) continue;
        await this.tap(name);
        await look();
      }
      expect(this.step, `Its taps do not finish this step: ${this.text}`).not.toBe(step);
    }
  }
}

export async function startLesson(game: string, options: WorldOptions = {}) {
  const world = await startWorld({ frozen: true, ...options });
  return new Learner(world, await world.answer(world.users.bob.command(world.channel, `${game} learn`)));
}
