import { company } from '../../../src/games/company/index.js';
import type { Side } from '../../../src/games/company/rules/troops.js';
import type { List, UiState } from '../../../src/games/company/ui/state.js';
import type { Role } from '../../../src/kit/roles.js';
import type { Input } from '../../../src/kit/ui/panel.js';
import { must } from '../../support/games.js';
import { choicesOf, newcomer } from '../../support/panels.js';
import { RandomMatch } from './random-play.js';

const { ui, rules } = company;

/** Stands in for one person using their panel. */
export class PanelUser {
  uiState: UiState = ui.parseUiState(null);

  constructor(
    readonly match: RandomMatch,
    readonly role: Role<Side>,
    readonly player = newcomer(),
  ) {}

  get view() {
    return rules.view(this.match.state, this.role);
  }

  get panel() {
    return ui.panel(this.view, this.uiState, this.player);
  }

  get text() {
    const { lines, warnings = [] } = this.panel;
    return [...lines, ...warnings].join('\n');
  }

  /** Every page of a list, read without leaving the screen. */
  read(list: List) {
    const pages = [0, 1, 2, 3].map((report) =>
      ui.panel(this.view, { ...this.uiState, list, report }, this.player).lines.join('\n'),
    );
    return [...new Set(pages)].join('\n');
  }

  get labels() {
    return choicesOf(this.panel).map(({ label }) => label);
  }

  press(input: Input) {
    const pressed = must(ui.press(this.view, this.uiState, input, this.player));
    if (pressed.action) must(this.match.act(this.role, pressed.action));
    this.uiState = ui.parseUiState(JSON.parse(JSON.stringify(pressed.uiState)));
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
    const pressed = ui.press(this.view, this.uiState, { id: 'orders', values: [orders] }, this.player);
    return pressed.ok ? (this.type(orders).note ?? '') : pressed.message;
  }
}

export function inPlay(scenario = 'relay-hill') {
  const match = new RandomMatch(scenario, 1);
  match.commit();
  return match;
}
