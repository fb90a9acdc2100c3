import { company } from '../../../src/games/company/index.js';
import type { Desk } from '../../../src/games/company/panel/desk.js';
import type { Side } from '../../../src/games/company/rules/troops.js';
import type { Input } from '../../../src/games/panel.js';
import type { Role } from '../../../src/games/roles.js';
import { must } from '../../support/games.js';
import { choicesOf, newcomer } from '../../support/panels.js';
import { RandomMatch } from './random-play.js';

const { face, rules } = company;

/** One person at their panel. */
export class Hand {
  desk: Desk = face.parseDesk(null);

  constructor(
    readonly match: RandomMatch,
    readonly role: Role<Side>,
    readonly player = newcomer(),
  ) {}

  get view() {
    return rules.view(this.match.state, this.role);
  }

  get panel() {
    return face.panel(this.view, this.desk, this.player);
  }

  get text() {
    return this.panel.lines.join('\n');
  }

  get labels() {
    return choicesOf(this.panel).map(({ label }) => label);
  }

  press(input: Input) {
    const pressed = must(face.press(this.view, this.desk, input, this.player));
    if (pressed.action) must(this.match.act(this.role, pressed.action));
    this.desk = face.parseDesk(JSON.parse(JSON.stringify(pressed.desk)));
    return pressed;
  }

  tap(...labels: string[]) {
    for (const label of labels) {
      const choice = choicesOf(this.panel).find((each) => each.label.startsWith(label));
      if (!choice) throw new Error(`No "${label}" among ${this.labels.join(' | ')}`);
      this.press(choice);
    }
    return this;
  }

  type(orders: string) {
    return this.press({ id: 'orders', values: [orders] });
  }

  /** Types orders that may be refused, and gives what the player is told. */
  answerTo(orders: string) {
    const pressed = face.press(this.view, this.desk, { id: 'orders', values: [orders] }, this.player);
    return pressed.ok ? (this.type(orders).note ?? '') : pressed.message;
  }
}

export function inPlay(scenario = 'relay-hill') {
  const match = new RandomMatch(scenario, 1);
  match.commit();
  return match;
}
