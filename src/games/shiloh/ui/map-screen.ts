import { partition } from 'es-toolkit/array/partition';
import { fitUnderMap } from '../../../kit/hex/controls/fit.js';
import { zoomButton } from '../../../kit/hex/controls/zoom.js';
import { roundOf } from '../../../kit/sides.js';
import type { Button, Panel, Row } from '../../../kit/ui/panel.js';
import { heightOfText } from '../../../kit/ui/phone.js';
import { sumOf } from '../../../lib/numbers.js';
import { listOf, present } from '../../../lib/text.js';
import { commandOf, listDrafted, type Orderable, orderInForce } from '../input/commands.js';
import { findOrderInForce } from '../input/higher-orders.js';
import { drawBoard, frameBoard, type Marks } from '../picture/index.js';
import { fightsOf } from '../picture/marks.js';
import type { GivenOrder, Order } from '../rules/orders.js';
import { SIDES, type Side, sideOf } from '../rules/sides.js';
import { previewMoves } from '../rules/view/preview.js';
import type { ShilohView } from '../rules/view/types.js';
import { writeAccount } from '../text/account.js';
import { summariseTurn } from '../text/brief.js';
import { listWarnings, warningsOf } from '../text/warnings.js';
import { commandMenu, listOffered, listParts, orderLine } from './command-menus.js';
import { BACK, controls } from './controls.js';
import { listMenu } from './list-screens.js';
import { describePassing, findNextTurnToPlay, isPassing, listContacts } from './passing.js';
import { planOf, splitPlan } from './plan-lines.js';
import type { UiState } from './state.js';

/** More would leave no room for the answer. All of them are in Your orders. */
const MOST_WARNINGS = 2;
const TYPE: Button = { input: controls.id('form'), label: 'Type' };
const STOP: Button = { input: controls.id('stop'), label: 'Stop', tone: 'primary', anyStep: true };

function remindersOf(view: ShilohView): string[] {
  return listWarnings(view).map((line) => `-# ${line}`);
}

/** The side's own turn and the enemy's answer share the room, so that neither pushes the other out. */
function newsLines(view: ShilohView, side: Side, height: number): string[] {
  if (view.toMove !== side)
    return present([
      summariseTurn(view, side, view.turn - 1, height),
      !view.result && '-# You can draft your next orders while you wait.',
    ]);
  const theirs = (room: number): string | null => summariseTurn(view, side, view.turn - 1, room);
  const heightOf = (line: string | null): number => (line ? heightOfText(line) : 0);
  const own = summariseTurn(view, side, view.turn - SIDES.length, height - heightOf(theirs(height / 2)));
  return present([
    own,
    theirs(height - heightOf(own)),
    ...writeAccount(view, view.turn, 'opening'),
    ...remindersOf(view),
    // The lesson's own steps say when to press Ready.
    roundOf(view.turn) === 1 &&
      view.setting.id !== 'lesson' &&
      '-# Orders stand until changed. Change any, then press Ready.',
    roundOf(view.turn) > 1 &&
      listContacts(view).length === 0 &&
      '-# All is quiet. The lower menu has Pass until contact.',
  ]);
}

function hasEarlierFire(view: ShilohView): boolean {
  return fightsOf(view, view.turn - SIDES.length).length > 0;
}

function fireLines(view: ShilohView, side: Side, turn: number, height: number): string[] {
  const hint = turn === view.turn - 1 && hasEarlierFire(view) && '-# Press Fire again for the turn before.';
  const text = summariseTurn(view, side, turn, height - (hint ? heightOfText(hint) : 0));
  return present([text ?? 'Nothing to report.', hint]);
}

/** Brigades that are forming one line are given as their division or corps. New orders come first. */
function orderLines(view: ShilohView): string[] {
  const formed = listOffered(view).filter(
    (each) => each.kind === 'higher' && findOrderInForce(view, each)?.hex,
  );
  const parts = formed.flatMap((each) => (each.kind === 'higher' ? listParts(view, each) : []));
  const isBusy = (command: Orderable): boolean => {
    if (command.kind === 'higher') return true;
    const { kind } = command.standing;
    return command.draft !== null || (kind !== 'hold' && kind !== 'rejoin');
  };
  const isCovered = (command: Orderable): boolean =>
    parts.some(({ name }) => name === command.name) &&
    (command.kind !== 'leader' || orderInForce(command).kind === 'rejoin');
  const shown = [...formed, ...view.commands].filter((each) => isBusy(each) && !isCovered(each));
  // A unit that stays with its brigade has nothing to show but its facing or target.
  const detailsOf = (command: Orderable): Partial<Order> =>
    command.kind !== 'higher' && orderInForce(command).kind === 'rejoin'
      ? {}
      : { facing: null, target: null };
  const orders = partition(shown, (each) => listDrafted(each).length > 0)
    .flat()
    .map((command) => orderLine(view, command, detailsOf(command)));
  return [orders.join(' · ') || 'Everyone holds.'];
}

/** Each button turns its layer on, and then off again. */
function layerButtons(view: ShilohView, { layer }: UiState): Button[] {
  const isFire = layer === 'fire' || layer === 'earlier';
  const afterFire = layer === 'fire' && hasEarlierFire(view) ? 'earlier' : 'position';
  return [
    {
      input: controls.id('layer', isFire ? afterFire : 'fire'),
      label: 'Fire',
      tone: isFire ? 'primary' : 'plain',
      disabled: view.turn === 0,
      anyStep: true,
    },
    {
      input: controls.id('layer', layer === 'orders' ? 'position' : 'orders'),
      label: 'Orders',
      tone: layer === 'orders' ? 'primary' : 'plain',
      anyStep: true,
    },
  ];
}

function mapRows(view: ShilohView, { menuPage }: UiState, buttons: readonly Button[]): Row[] {
  return [buttons, ...commandMenu(view, 'Give an order to…', menuPage), listMenu()];
}

function boardOf(view: ShilohView, marks: Marks): Pick<Panel, 'picture' | 'aside'> {
  const viewport = frameBoard(view, marks);
  return { picture: drawBoard(view, marks, viewport), aside: zoomButton(view.setting.field, viewport) };
}

export function mapPanel(view: ShilohView, uiState: UiState): Panel {
  const { layer, isZoomed } = uiState;
  const plans = previewMoves(view);
  const turn = view.turn - (layer === 'earlier' ? SIDES.length : 1);
  const latest = layer === 'orders' ? commandOf(view, uiState.picked) : undefined;
  const plan = splitPlan(latest && planOf(view, plans, latest), view);
  const ready: Button = {
    input: controls.id('ready'),
    label: 'Ready',
    tone: 'go',
    disabled: view.toMove !== view.viewer,
  };
  const side = sideOf(view.viewer) ?? 'union';
  // These stand on most turns, so they are forced into view only while orders are being given.
  const reminders = layer === 'orders' && view.toMove === side ? remindersOf(view) : [];
  const passing = present([describePassing(uiState)]);
  const linesIn = (height: number): string[] => {
    if (layer === 'position')
      return [...passing, ...newsLines(view, side, height - sumOf(passing, heightOfText))];
    if (layer !== 'orders') return fireLines(view, side, turn, height);
    if (!latest) return orderLines(view);
    return [orderLine(view, latest), ...plan.lines];
  };
  return fitUnderMap(
    {
      ...boardOf(view, { layer: layer === 'earlier' ? 'fire' : layer, turn, plans, isZoomed }),
      warnings: [...plan.warnings, ...warningsOf(view), ...reminders].slice(0, MOST_WARNINGS),
      rows: mapRows(view, uiState, [ready, isPassing(uiState) ? STOP : TYPE, ...layerButtons(view, uiState)]),
    },
    linesIn,
  );
}

/** Gives a sentence for each brigade that is under orders to Assault. */
export function describeAssaults(view: ShilohView, extraOrders: readonly GivenOrder[] = []): string[] {
  return previewMoves(view, extraOrders)
    .filter(({ order, hesitates }) => order.kind === 'assault' && !hesitates)
    .map(({ command, moves }) => {
      const hexes = [...new Set(moves.flatMap(({ meleeTarget }) => meleeTarget ?? []))];
      return `${command} will storm ${hexes.length > 0 ? listOf(hexes) : 'any enemy that it meets'}.`;
    });
}

/** This screen keeps the map's rows, so that Confirm never appears where Ready was just pressed. */
export function confirmPanel(view: ShilohView, uiState: UiState): Panel {
  const { isZoomed } = uiState;
  const confirm: Button = { input: controls.id('confirm'), label: 'Confirm', tone: 'danger' };
  return fitUnderMap(
    {
      ...boardOf(view, { layer: 'orders', plans: previewMoves(view), isZoomed }),
      warnings: [`❓ A turn cannot be taken back. ${describeAssaults(view).join(' ')}`],
      rows: mapRows(view, uiState, [BACK, TYPE, confirm]),
    },
    [],
  );
}

/** This is also the question before an assault, and keeps the map's rows for the same reason. */
export function passPanel(view: ShilohView, uiState: UiState): Panel {
  const isTurn = view.toMove === view.viewer;
  const pass: Button = { input: controls.id('pass'), label: 'Pass', tone: 'danger', disabled: !isTurn };
  const question = isTurn
    ? `❓ Play this turn, and pass the next until contact or turn ${findNextTurnToPlay(view)}? Your orders stand.`
    : 'You can let turns pass once it is your turn.';
  return fitUnderMap(
    {
      ...boardOf(view, { layer: 'orders', plans: previewMoves(view), isZoomed: uiState.isZoomed }),
      warnings: [[question, ...describeAssaults(view)].join(' ')],
      rows: mapRows(view, uiState, [BACK, TYPE, pass]),
    },
    [],
  );
}
