import { partition } from 'es-toolkit';
import { pagesOfLines } from '../../../kit/ui/paging.js';
import type { Button, InputId, Menu, MenuOption, Panel, Row } from '../../../kit/ui/panel.js';
import { plannedPose } from '../input/planning/forecast.js';
import { afloatOn, orderOf, whereabouts } from '../input/planning/knowledge.js';
import { drawChart } from '../picture/index.js';
import { powersAt } from '../rules/condition.js';
import { isArmed, type ShipName, type Side, shortName } from '../rules/fleets.js';
import { isIdle } from '../rules/orders.js';
import { type Heading, stepFrom } from '../rules/sea.js';
import { type NavyView, sideOf } from '../rules/view.js';
import { damageLine } from '../text/describe.js';
import { conditionOf, powersPhrase } from '../text/phrases.js';
import { foulWarning, orderPhrase, taskHint } from '../text/plans.js';
import { reportLines } from '../text/report.js';
import { courseChoices, type OrderOption, taskChoices } from './choices.js';
import { ASK_FOR_SQUARE, codeOf, controls } from './controls.js';
import { isReady, shipsFiring } from './ready.js';
import { signalsFor } from './signals.js';
import { type UiState, uiStateFor } from './state.js';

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

function helmRows(view: NavyView, uiState: UiState, name: ShipName): Row[] {
  const [code, end] = [codeOf(name), plannedPose(view, name).square];
  const isSpent = orderOf(view, name).path.length >= powersAt(name, whereabouts(view, name).percent).speed;
  const arrows = ARROWS.map(
    ([heading, label]): Button => ({
      input: controls.id('step', code, heading),
      label,
      disabled: isSpent || !stepFrom(end, heading),
    }),
  );
  const square = {
    value: ASK_FOR_SQUARE,
    label: 'To a square…',
    description: 'Name it, and I find the path',
  };
  const courses = withSquareOption(courseChoices(view, uiState, name), square);
  const next = view.commands[(view.commands.indexOf(name) + 1) % view.commands.length];
  const onward: Button[] =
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
    [undoButton(uiState), ...onward, readyButton(view)],
  ];
}

function helmLines(view: NavyView, name: ShipName): string[] {
  const [points, hint, foul] = [view.ships[name]?.points ?? 0, taskHint(view, name), foulWarning(view, name)];
  return [
    `**${name}** ${conditionOf(name, points)} · ${powersPhrase(name, points)}`,
    isIdle(orderOf(view, name)) ? 'No orders yet, so it stays put.' : `\`${orderPhrase(view, name)}\``,
    foul && `⚠️ ${foul}.`,
    hint && `${hint.isAmiss ? '⚠️' : '-#'} ${hint.text}.`,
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
  const signals = view.commands.length > 1 ? signalsFor(view, uiState) : [];
  const options = signals.length > 0 ? withSquareOption(signals, square) : [];
  return [
    ...[ships.slice(0, NAMES_ACROSS), ships.slice(NAMES_ACROSS)].filter((row) => row.length > 0),
    ...menu(controls.partialId('signal'), 'Orders for all…', options),
    [{ input: controls.id('type'), label: 'Type…' }, undoButton(uiState), readyButton(view)],
  ];
}

function ordersLines(view: NavyView, side: Side): string[] {
  const lineOf = (name: ShipName): string => {
    const hint = taskHint(view, name);
    const warning = foulWarning(view, name) ?? (hint?.isAmiss ? hint.text : null);
    const orders = isIdle(orderOf(view, name)) ? 'no orders' : `\`${orderPhrase(view, name)}\``;
    const line = `**${shortName(name)}** ${orders}${warning ? ` ⚠️ ${warning}.` : ''}`;
    return view.commands.includes(name) ? line : `-# ${line}${view.ready.includes(name) ? ' · ready' : ''}`;
  };
  const others = afloatOn(view, side).filter((name) => !view.commands.includes(name));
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
  const adrift =
    view.commands.length === 0 && !view.result
      ? ['You have no ship afloat, but you still see all that your fleet does.']
      : [];
  if (open === null || !page) {
    const aside: Button | undefined =
      pages.length > 0 ? { input: controls.id('report', 0), label: 'Report', anyStep: true } : undefined;
    return { lines: view.result ? [] : [...adrift, ...ordersLines(view, side)], aside };
  }
  const isLast = open === pages.length - 1;
  return {
    lines: [`**Report on turn ${view.turn}**`, ...page, ...adrift],
    aside: {
      input: isLast ? controls.id('fleet') : controls.id('report', open + 1),
      label: isLast ? 'Orders' : 'Read on',
      anyStep: true,
    },
  };
}

/** Ready ends its row, so Confirm starts one, where a second tap does not land. */
function confirmScreen(view: NavyView): Pick<Panel, 'lines' | 'rows'> {
  return {
    lines: [
      '❓ Ready, with these orders to fire? The turn is played as soon as everyone is ready.',
      ...shipsFiring(view).map((name) => `**${shortName(name)}** \`${orderPhrase(view, name)}\``),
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
  const [uiState, side] = [uiStateFor(view, stored), sideOf(view)];
  const picked = view.result ? null : uiState.picked;
  const picture = drawChart(view, picked);
  if (!side) return { lines: [], picture, rows: [] };
  if (uiState.isConfirming && !view.result) return { ...confirmScreen(view), picture };
  if (picked)
    return {
      lines: helmLines(view, picked),
      picture,
      rows: helmRows(view, uiState, picked),
      aside: FLEET_BUTTON,
    };
  return { ...fleetScreen(view, uiState, side), picture, rows: fleetRows(view, uiState) };
}
