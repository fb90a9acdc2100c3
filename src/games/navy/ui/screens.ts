import { partition } from 'es-toolkit/array/partition';
import { pageButtons, pageOfLines } from '../../../kit/ui/paging.js';
import {
  BUTTONS_ACROSS_A_PHONE,
  type Button,
  type InputId,
  inRowsOf,
  type Menu,
  type MenuOption,
  type Panel,
  type Row,
} from '../../../kit/ui/panel.js';
import { plannedPose } from '../input/planning/forecast.js';
import { lastKnownOf, orderOf, shipsAfloat } from '../input/planning/knowledge.js';
import { type Frame, frameAction, frameCloseUp, frameShip, WHOLE_SEA } from '../picture/frame.js';
import { drawChart } from '../picture/index.js';
import { statsAt } from '../rules/condition.js';
import { isArmed, type ShipName, type Side, shortName } from '../rules/fleets.js';
import { isIdle } from '../rules/orders.js';
import { type Heading, stepFrom } from '../rules/sea.js';
import { type NavyView, shipsOf, sideOf } from '../rules/view.js';
import { fleetsPage, reportPage } from '../text/pages.js';
import { faultOf } from '../text/warnings.js';
import { ASK_FOR_SQUARE, codeOf, controls } from './controls.js';
import { fleetChoices } from './fleet-choices.js';
import { isReady } from './ready.js';
import { confirmText, endedText, fleetText, shipText } from './screen-text.js';
import { courseChoices, type OrderOption, taskChoices } from './ship-choices.js';
import { refreshUiState, type UiState } from './state.js';

const ARROWS: readonly (readonly [Heading, string])[] = [
  ['west', '⬅️'],
  ['north', '⬆️'],
  ['south', '⬇️'],
  ['east', '➡️'],
];

const FLEET_BUTTON: Button = { input: controls.id('fleet'), label: 'Fleet', anyStep: true };
const BACK_BUTTON: Button = { ...FLEET_BUTTON, label: 'Back' };
const LIST_BUTTON: Button = { input: controls.id('list', 0), label: 'Orders', anyStep: true };
const TYPE_BUTTON: Button = { input: controls.id('type'), label: 'Type…' };

/** Ready is last in its row, so Confirm is first in its row, where a double tap does not land. */
const CONFIRM_ROW: Row = [{ input: controls.id('confirm'), label: 'Confirm', tone: 'danger' }, BACK_BUTTON];

function menu(input: InputId, placeholder: string, options: readonly MenuOption[]): Menu[] {
  const plain = options.map(({ value, label, description }) => ({
    value,
    label,
    ...(description && { description }),
  }));
  return options.length > 0 ? [{ input, placeholder, options: plain }] : [];
}

function withSquareOption(options: readonly OrderOption[], square: MenuOption): MenuOption[] {
  const [first, rest] = partition(options, ({ comesFirst }) => comesFirst === true);
  return [...first, square, ...rest];
}

function readyButton(view: NavyView): Button {
  return isReady(view)
    ? { input: controls.id('unready'), label: 'Not ready' }
    : { input: controls.id('ready'), label: 'Ready', tone: 'go' };
}

function reportButton({ turn }: NavyView): Button {
  return { input: controls.id('report', 0), label: 'Report', anyStep: true, disabled: turn === 0 };
}

function zoomButton({ size }: Frame): Button {
  return size === WHOLE_SEA.size
    ? { input: controls.id('zoom', 'close'), label: 'Zoom', anyStep: true }
    : { input: controls.id('zoom', 'whole'), label: 'Chart', anyStep: true };
}

/** Only its third button differs between the fleet's screen and a ship's. */
function bottomRow(view: NavyView, uiState: UiState, frame: Frame, third: Button): Row {
  const undo: Button = { input: controls.id('undo'), label: 'Undo', disabled: uiState.undo.length === 0 };
  return [undo, zoomButton(frame), third, readyButton(view)];
}

function shipRows(view: NavyView, uiState: UiState, frame: Frame, name: ShipName): Row[] {
  const [code, end] = [codeOf(name), plannedPose(view, name).square];
  const { speed, range, damage } = statsAt(view.fleets, name, lastKnownOf(view, name).percent);
  const arrows = ARROWS.map(
    ([heading, label]): Button => ({
      input: controls.id('step', code, heading),
      label,
      disabled: orderOf(view, name).path.length >= speed || !stepFrom(end, heading),
    }),
  );
  const square = {
    value: ASK_FOR_SQUARE,
    label: 'To a square…',
    description: 'Name it, and I find the path',
  };
  const next = view.commands[(view.commands.indexOf(name) + 1) % view.commands.length];
  const third: Button =
    next && next !== name
      ? { input: controls.id('pick', codeOf(next)), label: 'Next ship', tone: 'primary', anyStep: true }
      : TYPE_BUTTON;
  return [
    arrows,
    ...menu(
      controls.partialId('course', code),
      `${isArmed(name) ? 'Course, attack or scout…' : 'Course or scout…'} (speed ${speed})`,
      withSquareOption(courseChoices(view, uiState, name), square),
    ),
    ...menu(
      controls.partialId('task', code),
      isArmed(name) ? `Target and guns… (range ${range}, hits for ${damage})` : 'Ship to repair…',
      taskChoices(view, name),
    ),
    bottomRow(view, uiState, frame, third),
  ];
}

/** Blue while the ship has no orders, and red if something is wrong with them. */
function shipButton(view: NavyView, name: ShipName): Button {
  const button = { input: controls.id('pick', codeOf(name)), label: shortName(name), anyStep: true };
  if (!view.commands.includes(name)) return { ...button, disabled: true };
  if (isIdle(orderOf(view, name))) return { ...button, tone: 'primary' };
  return { ...button, tone: faultOf(view, name) ? 'danger' : 'plain' };
}

function fleetRows(view: NavyView, uiState: UiState, frame: Frame, side: Side): Row[] {
  if (view.commands.length === 0) return [[LIST_BUTTON, zoomButton(frame)]];
  // Someone who has the whole fleet keeps the buttons of sunk ships, so that the others stay in their places.
  const names = view.commands.length === shipsAfloat(view, side).length ? shipsOf(view, side) : view.commands;
  const square = {
    value: ASK_FOR_SQUARE,
    label: 'All to a square…',
    description: 'Name it, and I find the paths',
  };
  const options = names.length > 1 ? withSquareOption(fleetChoices(view, uiState), square) : [];
  return [
    ...inRowsOf(BUTTONS_ACROSS_A_PHONE, [...names.map((name) => shipButton(view, name)), LIST_BUTTON]),
    ...menu(controls.partialId('signal'), 'Orders for all…', options),
    bottomRow(view, uiState, frame, TYPE_BUTTON),
  ];
}

/** Back is in the host's row, so that Ready never comes under the thumb that pressed it. */
function textScreen(view: NavyView, { text, page: wanted }: NonNullable<UiState['reading']>): Panel {
  const page = pageOfLines(text === 'report' ? reportPage(view) : fleetsPage(view), wanted);
  const other = text === 'report' ? LIST_BUTTON : reportButton(view);
  return {
    picture: null,
    lines: page.items,
    rows: [[other, ...pageButtons((index) => controls.id(text, index), page)]],
    aside: BACK_BUTTON,
  };
}

function frameFor(view: NavyView, { zoom, picked }: UiState): Frame {
  if (zoom === 'whole') return WHOLE_SEA;
  if (picked) return frameShip(view, picked);
  return zoom === 'close' ? frameCloseUp(view) : frameAction(view);
}

export function panel(view: NavyView, stored: UiState): Panel {
  const [uiState, side] = [refreshUiState(view, stored), sideOf(view)];
  if (!side) return { lines: [], picture: drawChart(view), rows: [] };
  if (view.result) return { ...endedText(view, side), picture: drawChart(view), rows: [] };
  const { picked, goals, reading, isConfirming } = uiState;
  if (reading && !isConfirming) return textScreen(view, reading);
  const frame = frameFor(view, uiState);
  const picture = drawChart(view, { frame, picked, goals });
  if (isConfirming) return { ...confirmText(view, side), picture, rows: [CONFIRM_ROW] };
  if (picked)
    return {
      ...shipText(view, side, picked),
      picture,
      rows: shipRows(view, uiState, frame, picked),
      aside: FLEET_BUTTON,
    };
  return {
    ...fleetText(view, side),
    picture,
    rows: fleetRows(view, uiState, frame, side),
    aside: reportButton(view),
  };
}
