import type { Observed, PlayerContext } from '../../game.js';
import { isHexPickerInput, pressHexPicker } from '../../hexes/controls/hex-picker.js';
import { gridOf } from '../../hexes/grid.js';
import type { Hex } from '../../hexes/hex.js';
import type { Input, Panel } from '../../panel.js';
import { MOST_OPTIONS, NO_SUCH_CONTROL } from '../../panel.js';
import { allow } from '../../rules.js';
import type { ShilohView } from '../rules/view-types.js';
import { headlinesOf } from '../words/news.js';
import { commandPanel, hexPanel, orderTo } from './command-screens.js';
import { commandNamed, type Desk, type Outcome, onTheMap, type Sitting, show } from './desk.js';
import { highlightOf } from './highlights.js';
import { LISTS, listPanel, lookPanel, WORKINGS, workingsPanel } from './list-screens.js';
import { BY_ORGANISATION, confirmPanel, mapPanel, NO_HIGHLIGHT, organisationsPanel } from './map-screen.js';
import { findCommand, give, pressAim, pressKind, pressUndo, submit } from './order-input.js';
import { EDITED_ORDERS, ordersForm, pressEdited, pressTyped, TYPED_ORDERS } from './typed-orders.js';

function cursorOf({ setting, commands }: ShilohView, { cursor }: Desk): Hex {
  return cursor !== null && gridOf(setting.field).has(cursor) ? cursor : (commands[0]?.hex ?? 'A1');
}

export function panel(view: ShilohView, desk: Desk): Panel {
  const command = commandNamed(view, desk.picked);
  const list = Object.hasOwn(LISTS, desk.list) ? LISTS[desk.list] : undefined;
  const screen = view.result ? 'map' : desk.screen;
  if (screen === 'command' && command) return commandPanel(view, desk, command);
  if (screen === 'hex' && command) return hexPanel(view, desk, command, cursorOf(view, desk));
  if (screen === 'list' && list) return listPanel(view, desk, list);
  if (screen === 'look') return lookPanel(view, desk, cursorOf(view, desk));
  if (screen === 'workings') return workingsPanel(view, desk);
  if (screen === 'organisations') return organisationsPanel(view);
  return screen === 'confirm' ? confirmPanel(view, desk) : mapPanel(view, desk);
}

function pressPicker(sitting: Sitting, input: Input): Outcome {
  const { view, desk } = sitting;
  const command = desk.screen === 'hex' ? commandNamed(view, desk.picked) : undefined;
  if (!command && desk.screen !== 'look') return NO_SUCH_CONTROL;
  const picked = pressHexPicker(view.setting.field, cursorOf(view, desk), input);
  if (!picked.ok) return picked;
  const { hex, isWhole, form } = picked.value;
  if (command && isWhole) return give(sitting, orderTo(command, desk.kind, hex));
  return allow({ desk: { ...desk, cursor: hex }, form });
}

function pressLight({ view, desk }: Sitting, name: string): Outcome {
  if (name === BY_ORGANISATION) return show(desk, { screen: 'organisations' });
  if (name !== NO_HIGHLIGHT && !highlightOf(view, name)) return NO_SUCH_CONTROL;
  return show(onTheMap(desk), { highlight: name === NO_HIGHLIGHT ? null : name });
}

function pressList(desk: Desk, list: string): Outcome {
  if (list === WORKINGS) return show(desk, { screen: 'workings', page: 0, fight: 0 });
  return Object.hasOwn(LISTS, list) ? show(desk, { screen: 'list', list, page: 0 }) : NO_SUCH_CONTROL;
}

function pressPick({ view, desk }: Sitting, words: readonly string[]): Outcome {
  const command = findCommand(view, words);
  return command.ok
    ? show(desk, { screen: 'command', picked: command.value.name, highlight: null })
    : command;
}

function nextName({ view: { commands }, desk }: Sitting): string {
  const place = commands.findIndex(({ name }) => name === desk.picked);
  return commands[(place + 1) % commands.length]?.name ?? '';
}

/** An input's id is a verb and its arguments. What was chosen or typed follows them. */
export function press(view: ShilohView, desk: Desk, input: Input, player: PlayerContext): Outcome {
  const sitting = { view, desk, player };
  if (isHexPickerInput(input)) return pressPicker(sitting, input);
  const [verb, ...words] = input.id.split(' ');
  const [value = words.join(' ')] = input.values;
  const number = /^\d{1,4}$/.test(value) ? Number(value) : 0;
  switch (verb) {
    case TYPED_ORDERS:
      return pressTyped(sitting, value);
    case EDITED_ORDERS:
      return pressEdited(sitting, value);
    case 'form':
      return allow({ desk, form: ordersForm(view) });
    case 'ready':
    case 'confirm':
      return submit(sitting, [], verb === 'confirm');
    case 'pick':
      return pressPick(sitting, [value]);
    case 'next':
      return pressPick(sitting, [nextName(sitting)]);
    case 'kind':
    case 'give':
      return pressKind(sitting, words, verb === 'give');
    case 'aim':
      return pressAim(sitting, words, value);
    case 'undo':
      return pressUndo(sitting, words);
    case 'light':
      return pressLight(sitting, value);
    case 'list':
      return pressList(desk, value);
    case 'page':
      return show(desk, { page: number });
    case 'fight':
      return show(desk, { screen: 'workings', fight: number, page: Math.floor(number / MOST_OPTIONS) });
    case 'zoom':
      return show(desk, { isZoomed: value === 'in' });
    case 'look':
      return show(desk, { screen: 'look' });
    case 'map':
      return show(onTheMap(desk), {});
    default:
      return NO_SUCH_CONTROL;
  }
}

/** Each turn opens on the plain map. */
export function observe(before: ShilohView, after: ShilohView, desk: Desk): Observed<Desk> {
  return { desk: { ...onTheMap(desk), highlight: null }, lines: headlinesOf(after, before.turn) };
}
