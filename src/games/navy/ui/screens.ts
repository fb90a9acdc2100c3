import { partition } from 'es-toolkit/array/partition';
import { pagesOfLines } from '../../../kit/ui/paging.js';
import type { Button, InputId, Menu, MenuOption, Panel, Row } from '../../../kit/ui/panel.js';
import { plannedPose } from '../input/planning/forecast.js';
import { lastKnownOf, orderOf, shipsAfloat } from '../input/planning/knowledge.js';
import { drawChart } from '../picture/index.js';
import { statsAt } from '../rules/condition.js';
import { isArmed, type ShipName, type Side, shortName } from '../rules/fleets.js';
import { isIdle } from '../rules/orders.js';
import { type Heading, stepFrom } from '../rules/sea.js';
import { type NavyView, sideOf } from '../rules/view.js';
import { damageLine } from '../text/describe.js';
import { describeCondition, describeStats } from '../text/phrases.js';
import { blockedWarning, describeOrder, taskHint } from '../text/plans.js';
import { reportLines } from '../text/report.js';
import { ASK_FOR_SQUARE, codeOf, controls } from './controls.js';
import { fleetChoices } from './fleet-choices.js';
import { isReady, shipsFiring } from './ready.js';
import { courseChoices, type OrderOption, taskChoices } from './ship-choices.js';
import { refreshUiState, type UiState } from './state.js';

const ARROWS: readonly (readonly [Heading, string])[] = [
  ['west', '⬅️'],
  ['north', '⬆️'],
  ['south', '⬇️'],
  ['east', '➡️'],
];
/** A phone has room for two names across, and wraps a third. */
const NAMES_ACROSS = 2;

const FLEET_BUTTON: Button = { input: controls.id('fleet'), label: 'Fleet', anyStep: true };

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

function undoButton(uiState: UiState): Button {
  return { input: controls.id('undo'), label: 'Undo', disabled: uiState.undo.length === 0 };
}

function shipRows(view: NavyView, uiState: UiState, name: ShipName): Row[] {
  const [code, end] = [codeOf(name), plannedPose(view, name).square];
  const hasNoStepLeft =
    orderOf(view, name).path.length >= statsAt(name, lastKnownOf(view, name).percent).speed;
  const arrows = ARROWS.map(
    ([heading, label]): Button => ({
      input: controls.id('step', code, heading),
      label,
      disabled: hasNoStepLeft || !stepFrom(end, heading),
    }),
  );
  const square = {
    value: ASK_FOR_SQUARE,
    label: 'To a square…',
    description: 'Name it, and I find the path',
  };
  const courses = withSquareOption(courseChoices(view, uiState, name), square);
  const next = view.commands[(view.commands.indexOf(name) + 1) % view.commands.length];
  const nextShipButtons: Button[] =
    next && next !== name
      ? [{ input: controls.id('pick', codeOf(next)), label: 'Next ship', tone: 'primary', anyStep: true }]
      : [];
  return [
    arrows,
    ...menu(
      controls.partialId('course', code),
      isArmed(name) ? 'Course, attack or scout…' : 'Course or scout…',
      courses,
    ),
    ...menu(
      controls.partialId('task', code),
      isArmed(name) ? 'Target and guns…' : 'Ship to repair…',
      taskChoices(view, name),
    ),
    [undoButton(uiState), ...nextShipButtons, readyButton(view)],
  ];
}

function shipLines(view: NavyView, name: ShipName): string[] {
  const [points, hint, blocked] = [
    view.ships[name]?.points ?? 0,
    taskHint(view, name),
    blockedWarning(view, name),
  ];
  return [
    `**${name}** ${describeCondition(name, points)} · ${describeStats(name, points)}`,
    isIdle(orderOf(view, name)) ? 'No orders yet, so it stays put.' : `\`${describeOrder(view, name)}\``,
    blocked && `⚠️ ${blocked}.`,
    hint && `${hint.isWarning ? '⚠️' : '-#'} ${hint.text}.`,
  ].filter((line) => line !== null);
}

function fleetRows(view: NavyView, uiState: UiState): Row[] {
  if (view.commands.length === 0) return [];
  const ships = view.commands.map((name): Button => {
    const tone = isIdle(orderOf(view, name)) ? 'primary' : 'plain';
    return { input: controls.id('pick', codeOf(name)), label: shortName(name), tone, anyStep: true };
  });
  const square = {
    value: ASK_FOR_SQUARE,
    label: 'All to a square…',
    description: 'Name it, and I find the paths',
  };
  const choices = view.commands.length > 1 ? fleetChoices(view, uiState) : [];
  const options = choices.length > 0 ? withSquareOption(choices, square) : [];
  return [
    ...[ships.slice(0, NAMES_ACROSS), ships.slice(NAMES_ACROSS)].filter((row) => row.length > 0),
    ...menu(controls.partialId('signal'), 'Orders for all…', options),
    [{ input: controls.id('type'), label: 'Type…' }, undoButton(uiState), readyButton(view)],
  ];
}

function ordersLines(view: NavyView, side: Side): string[] {
  const lineOf = (name: ShipName): string => {
    const hint = taskHint(view, name);
    const warning = blockedWarning(view, name) ?? (hint?.isWarning ? hint.text : null);
    const orders = isIdle(orderOf(view, name)) ? 'no orders' : `\`${describeOrder(view, name)}\``;
    const line = `**${shortName(name)}** ${orders}${warning ? ` ⚠️ ${warning}.` : ''}`;
    return view.commands.includes(name) ? line : `-# ${line}${view.ready.includes(name) ? ' · ready' : ''}`;
  };
  const others = shipsAfloat(view, side).filter((name) => !view.commands.includes(name));
  const hasShips = view.commands.length > 0;
  const isBlank =
    hasShips && view.commands.every((name) => isIdle(orderOf(view, name)) && !taskHint(view, name));
  return [
    ...(isBlank ? ['No orders yet. A ship without any stays put.'] : view.commands.map(lineOf)),
    ...others.map(lineOf),
    ...(hasShips && isReady(view) ? ['-# You can still change these until the turn resolves.'] : []),
  ];
}

function reportPages(view: NavyView): string[][] {
  const total = damageLine(view);
  return pagesOfLines([...reportLines(view), ...(total ? [`-# ${total}`] : [])]);
}

function fleetScreen(view: NavyView, uiState: UiState, side: Side): Pick<Panel, 'lines' | 'aside'> {
  const pages = reportPages(view);
  const open = view.result ? 0 : uiState.page;
  const page = open === null ? undefined : pages[open];
  const noShipLines =
    view.commands.length === 0 && !view.result
      ? ['You have no ship afloat, but you still see all that your fleet does.']
      : [];
  if (open === null || !page) {
    const aside: Button | undefined =
      pages.length > 0 ? { input: controls.id('report', 0), label: 'Report', anyStep: true } : undefined;
    return { lines: view.result ? [] : [...noShipLines, ...ordersLines(view, side)], aside };
  }
  const isLast = open === pages.length - 1;
  return {
    lines: [`**Report on turn ${view.turn}**`, ...page, ...noShipLines],
    aside: {
      input: isLast ? controls.id('fleet') : controls.id('report', open + 1),
      label: isLast ? 'Orders' : 'Read on',
      anyStep: true,
    },
  };
}

/** Ready is last in its row, so Confirm is first in its row, where a double tap does not land. */
function confirmScreen(view: NavyView): Pick<Panel, 'lines' | 'rows'> {
  return {
    lines: [
      '❓ Ready, with these orders to fire? The turn is played as soon as everyone is ready.',
      ...shipsFiring(view).map((name) => `**${shortName(name)}** \`${describeOrder(view, name)}\``),
    ],
    rows: [
      [
        { input: controls.id('confirm'), label: 'Confirm', tone: 'danger' },
        { ...FLEET_BUTTON, label: 'Back' },
      ],
    ],
  };
}

export function panel(view: NavyView, stored: UiState): Panel {
  const [uiState, side] = [refreshUiState(view, stored), sideOf(view)];
  const picked = view.result ? null : uiState.picked;
  const picture = drawChart(view, picked);
  if (!side) return { lines: [], picture, rows: [] };
  if (uiState.isConfirming && !view.result) return { ...confirmScreen(view), picture };
  if (picked)
    return {
      lines: shipLines(view, picked),
      picture,
      rows: shipRows(view, uiState, picked),
      aside: FLEET_BUTTON,
    };
  return { ...fleetScreen(view, uiState, side), picture, rows: fleetRows(view, uiState) };
}
