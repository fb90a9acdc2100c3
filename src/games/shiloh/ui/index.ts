import type { Observed, PlayerContext, Pressed } from '../../../kit/game.js';
import type { PickerPart } from '../../../kit/hex/controls/declared.js';
import { pressHexPicker } from '../../../kit/hex/controls/hex-picker.js';
import { gridOf } from '../../../kit/hex/grid.js';
import type { Hex } from '../../../kit/hex/hex.js';
import type { Input, Panel } from '../../../kit/ui/panel.js';
import { MOST_OPTIONS, NO_SUCH_CONTROL } from '../../../kit/ui/panel.js';
import { allow } from '../../../lib/checked.js';
import type { ShilohAction } from '../rules/orders.js';
import type { ShilohView } from '../rules/view/types.js';
import { writeHeadlines } from '../text/news.js';
import { commandPanel, createOrderTo, hexPanel } from './command-screens.js';
import { controls } from './controls.js';
import { findHighlight } from './highlights.js';
import { LISTS, listPanel, lookPanel, WORKINGS, workingsPanel } from './list-screens.js';
import { BY_ORGANISATION, confirmPanel, mapPanel, NO_HIGHLIGHT, organisationsPanel } from './map-screen.js';
import { findCommand, giveOrder, pressAim, pressGive, pressKind, pressUndo, submit } from './order-input.js';
import {
  commandOf,
  type PanelContext,
  type PressResult,
  show,
  type UiState,
  withMapScreen,
} from './state.js';
import { createOrdersForm, pressEdited, pressTyped } from './typed-orders.js';

function cursorOf({ setting, commands }: ShilohView, { cursor }: UiState): Hex {
  return cursor !== null && gridOf(setting.field).has(cursor) ? cursor : (commands[0]?.hex ?? 'A1');
}

export function panel(view: ShilohView, uiState: UiState): Panel {
  const command = commandOf(view, uiState.picked);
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

function pressPicker(panelContext: PanelContext, part: PickerPart, value?: string): PressResult {
  const { view, uiState } = panelContext;
  const command = uiState.screen === 'hex' ? commandOf(view, uiState.picked) : undefined;
  if (!command && uiState.screen !== 'look') return NO_SUCH_CONTROL;
  const picked = pressHexPicker(view.setting.field, cursorOf(view, uiState), part, value);
  if (!picked.ok) return picked;
  const { hex, isWhole, form } = picked.value;
  if (command && isWhole) return giveOrder(panelContext, createOrderTo(command, uiState.kind, hex));
  return allow({ uiState: { ...uiState, cursor: hex }, form });
}

function pressHighlight({ view, uiState }: PanelContext, name: string): PressResult {
  if (name === BY_ORGANISATION) return show(uiState, { screen: 'organisations' });
  if (name !== NO_HIGHLIGHT && !findHighlight(view, name)) return NO_SUCH_CONTROL;
  return show(withMapScreen(uiState), { highlight: name === NO_HIGHLIGHT ? null : name });
}

function pressList({ uiState }: PanelContext, list: string): PressResult {
  if (list === WORKINGS) return show(uiState, { screen: 'workings', page: 0, fight: 0 });
  return Object.hasOwn(LISTS, list) ? show(uiState, { screen: 'list', list, page: 0 }) : NO_SUCH_CONTROL;
}

function pressPick({ view, uiState }: PanelContext, name: string): PressResult {
  const command = findCommand(view, name);
  return command.ok
    ? show(uiState, { screen: 'command', picked: command.value.name, highlight: null })
    : command;
}

function findNextName({ view: { commands }, uiState }: PanelContext): string {
  const place = commands.findIndex(({ name }) => name === uiState.picked);
  return commands[(place + 1) % commands.length]?.name ?? '';
}

const dispatch = controls.dispatcher<PanelContext, Pressed<ShilohAction, UiState>>({
  hex: pressPicker,
  zoom: ({ uiState }, way) => show(uiState, { isZoomed: way === 'in' }),
  orders: pressTyped,
  'edited-orders': pressEdited,
  form: ({ view, uiState }) => allow({ uiState, form: createOrdersForm(view) }),
  ready: (panelContext) => submit(panelContext, [], false),
  confirm: (panelContext) => submit(panelContext, [], true),
  pick: pressPick,
  next: (panelContext) => pressPick(panelContext, findNextName(panelContext)),
  kind: pressKind,
  give: pressGive,
  aim: pressAim,
  undo: pressUndo,
  light: pressHighlight,
  list: pressList,
  page: ({ uiState }, page) => show(uiState, { page }),
  fight: ({ uiState }, fight) =>
    show(uiState, { screen: 'workings', fight, page: Math.floor(fight / MOST_OPTIONS) }),
  look: ({ uiState }) => show(uiState, { screen: 'look' }),
  map: ({ uiState }) => show(withMapScreen(uiState), {}),
});

export function press(view: ShilohView, uiState: UiState, input: Input, player: PlayerContext): PressResult {
  return dispatch({ view, uiState, player }, input);
}

/** Each turn opens on the plain map. */
export function observe(before: ShilohView, after: ShilohView, uiState: UiState): Observed<UiState> {
  return {
    uiState: { ...withMapScreen(uiState), highlight: null },
    lines: writeHeadlines(after, before.turn),
  };
}
