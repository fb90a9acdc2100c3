import type { Observed, PlayerContext } from '../../../kit/game.js';
import { pressHexPicker } from '../../../kit/hex/controls/hex-picker.js';
import { gridOf } from '../../../kit/hex/grid.js';
import type { Hex } from '../../../kit/hex/hex.js';
import type { Input, Panel } from '../../../kit/ui/panel.js';
import { MOST_OPTIONS, NO_SUCH_CONTROL } from '../../../kit/ui/panel.js';
import { allow } from '../../../lib/checked.js';
import type { ShilohView } from '../rules/view-types.js';
import { headlinesOf } from '../text/news.js';
import { commandPanel, hexPanel, orderTo } from './command-screens.js';
import { highlightOf } from './highlights.js';
import { LISTS, listPanel, lookPanel, WORKINGS, workingsPanel } from './list-screens.js';
import { BY_ORGANISATION, confirmPanel, mapPanel, NO_HIGHLIGHT, organisationsPanel } from './map-screen.js';
import { findCommand, give, pressAim, pressKind, pressUndo, submit } from './order-input.js';
import { commandNamed, type Outcome, onTheMap, type PanelContext, show, type UiState } from './state.js';
import { EDITED_ORDERS, ordersForm, pressEdited, pressTyped, TYPED_ORDERS } from './typed-orders.js';

function cursorOf({ setting, commands }: ShilohView, { cursor }: UiState): Hex {
  return cursor !== null && gridOf(setting.field).has(cursor) ? cursor : (commands[0]?.hex ?? 'A1');
}

export function panel(view: ShilohView, uiState: UiState): Panel {
  const command = commandNamed(view, uiState.picked);
  const list = Object.hasOwn(LISTS, uiState.list) ? LISTS[uiState.list] : undefined;
  const screen = view.result ? 'map' : uiState.screen;
  if (screen === 'command' && command) return commandPanel(view, uiState, command);
  if (screen === 'hex' && command) return hexPanel(view, uiState, command, cursorOf(view, uiState));
  if (screen === 'list' && list) return listPanel(view, uiState, list);
  if (screen === 'look') return lookPanel(view, uiState, cursorOf(view, uiState));
  if (screen === 'workings') return workingsPanel(view, uiState);
  if (screen === 'organisations') return organisationsPanel(view);
  return screen === 'confirm' ? confirmPanel(view, uiState) : mapPanel(view, uiState);
}

function pressPicker(panelContext: PanelContext, input: Input): Outcome {
  const { view, uiState } = panelContext;
  const command = uiState.screen === 'hex' ? commandNamed(view, uiState.picked) : undefined;
  if (!command && uiState.screen !== 'look') return NO_SUCH_CONTROL;
  const picked = pressHexPicker(
    view.setting.field,
    cursorOf(view, uiState),
    input.id.slice(4) as 'row',
    input.values[0],
  );
  if (!picked.ok) return picked;
  const { hex, isWhole, form } = picked.value;
  if (command && isWhole) return give(panelContext, orderTo(command, uiState.kind, hex));
  return allow({ uiState: { ...uiState, cursor: hex }, form });
}

function pressLight({ view, uiState }: PanelContext, name: string): Outcome {
  if (name === BY_ORGANISATION) return show(uiState, { screen: 'organisations' });
  if (name !== NO_HIGHLIGHT && !highlightOf(view, name)) return NO_SUCH_CONTROL;
  return show(onTheMap(uiState), { highlight: name === NO_HIGHLIGHT ? null : name });
}

function pressList(uiState: UiState, list: string): Outcome {
  if (list === WORKINGS) return show(uiState, { screen: 'workings', page: 0, fight: 0 });
  return Object.hasOwn(LISTS, list) ? show(uiState, { screen: 'list', list, page: 0 }) : NO_SUCH_CONTROL;
}

function pressPick({ view, uiState }: PanelContext, words: readonly string[]): Outcome {
  const command = findCommand(view, words);
  return command.ok
    ? show(uiState, { screen: 'command', picked: command.value.name, highlight: null })
    : command;
}

function nextName({ view: { commands }, uiState }: PanelContext): string {
  const place = commands.findIndex(({ name }) => name === uiState.picked);
  return commands[(place + 1) % commands.length]?.name ?? '';
}

/** An input's id is a verb and its arguments. What was chosen or typed follows them. */
export function press(view: ShilohView, uiState: UiState, input: Input, player: PlayerContext): Outcome {
  const panelContext = { view, uiState, player };
  if (input.id.startsWith('hex ')) return pressPicker(panelContext, input);
  const [verb, ...words] = input.id.split(' ');
  const [value = words.join(' ')] = input.values;
  const number = /^\d{1,4}$/.test(value) ? Number(value) : 0;
  switch (verb) {
    case TYPED_ORDERS:
      return pressTyped(panelContext, value);
    case EDITED_ORDERS:
      return pressEdited(panelContext, value);
    case 'form':
      return allow({ uiState, form: ordersForm(view) });
    case 'ready':
    case 'confirm':
      return submit(panelContext, [], verb === 'confirm');
    case 'pick':
      return pressPick(panelContext, [value]);
    case 'next':
      return pressPick(panelContext, [nextName(panelContext)]);
    case 'kind':
    case 'give':
      return pressKind(panelContext, words, verb === 'give');
    case 'aim':
      return pressAim(panelContext, words, value);
    case 'undo':
      return pressUndo(panelContext, words);
    case 'light':
      return pressLight(panelContext, value);
    case 'list':
      return pressList(uiState, value);
    case 'page':
      return show(uiState, { page: number });
    case 'fight':
      return show(uiState, { screen: 'workings', fight: number, page: Math.floor(number / MOST_OPTIONS) });
    case 'zoom':
      return show(uiState, { isZoomed: value === 'in' });
    case 'look':
      return show(uiState, { screen: 'look' });
    case 'map':
      return show(onTheMap(uiState), {});
    default:
      return NO_SUCH_CONTROL;
  }
}

/** Each turn opens on the plain map. */
export function observe(before: ShilohView, after: ShilohView, uiState: UiState): Observed<UiState> {
  return { uiState: { ...onTheMap(uiState), highlight: null }, lines: headlinesOf(after, before.turn) };
}
