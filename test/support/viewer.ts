import { MOST_REQUESTS } from '../../src/matches/limits.js';
import { buttonsOf, type Message, rowsOf, type SandboxUser, selectsOf } from '../../src/sandbox/index.js';
import type { World } from './world.js';

const CAMERA_TOUR = ['Zoom', '←', '↑', 'Zoom in', '→', '↓', '◀ Back', 'Zoom out', 'Zoom out', 'Done'];

/** One person at Watch or Replay. It keeps every screen that they were shown. */
export class Viewer {
  readonly seen: Message[];

  constructor(
    private readonly world: World,
    private readonly user: SandboxUser,
    first: Message,
  ) {
    this.seen = [first];
  }

  get shown() {
    return this.seen.at(-1)!;
  }

  can(label: string) {
    return buttonsOf(this.shown).some((each) => each.label === label && !each.disabled);
  }

  async press(customId: string, values?: string[]) {
    await this.world.wait(MOST_REQUESTS.perMs / MOST_REQUESTS.count);
    this.seen.push(await this.world.answer(this.user.press(this.shown, customId, values)));
    return this.shown;
  }

  tap(label: string) {
    const found = buttonsOf(this.shown).find((each) => each.label === label && !each.disabled);
    if (!found) throw new Error(`No "${label}" among ${buttonsOf(this.shown).map((each) => each.label)}`);
    return this.press(found.custom_id!);
  }

  /** Tries each way of moving the camera, in a game that has one. */
  async moveCamera() {
    if (!this.can('Zoom')) return;
    for (const label of CAMERA_TOUR) if (this.can(label)) await this.tap(label);
  }

  /** Reads this step's pages to their ends, and comes back to the map. */
  async readPages() {
    const account = this.#rows()[this.#stepRow()]?.[2];
    if (!account || account.disabled) return;
    await this.press(account.custom_id!);
    const menu = selectsOf(this.shown).find(({ placeholder }) => placeholder?.startsWith('Page'));
    const tabs = this.#rows()[this.#stepRow() - 1]?.filter(({ custom_id }) => /:t\d+:/.test(custom_id!));
    const others = menu?.options.map(({ value }) => value) ?? tabs?.map(({ custom_id }) => custom_id!) ?? [];
    await this.#readOn();
    for (const customId of others.slice(1)) {
      await this.press(customId);
      await this.#readOn();
    }
    await this.tap('Map');
  }

  async #readOn() {
    while (this.can('Read on ›')) await this.tap('Read on ›');
  }

  #rows() {
    return rowsOf(this.shown).map(({ components }) => components);
  }

  #stepRow() {
    return this.#rows().findIndex(([first]) => first!.label === '◀ Back');
  }
}

/** Where a button is: its row counted from the foot, and its column. */
export function placeOf(message: Message, label: string) {
  const rows = rowsOf(message).toReversed();
  const row = rows.findIndex(({ components }) => components.some((each) => each.label === label));
  return [row, rows[row]?.components.findIndex((each) => each.label === label)];
}
