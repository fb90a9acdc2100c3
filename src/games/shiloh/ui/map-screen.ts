import { fitUnderMap, shortenTo } from '../../../kit/hex/controls/fit.js';
import { zoomButton } from '../../../kit/hex/controls/zoom.js';
import { roundOf } from '../../../kit/sides.js';
import type { Button, Panel, Row } from '../../../kit/ui/panel.js';
import { heightOfText } from '../../../kit/ui/phone.js';
import { listOf, present } from '../../../lib/text.js';
import { drawBoard, frameBoard, type Marks } from '../picture/index.js';
import { fightsOf } from '../picture/marks.js';
import type { GivenOrder } from '../rules/orders.js';
import { moverOf, SIDES } from '../rules/sides.js';
import { previewMoves } from '../rules/view/preview.js';
import type { ShilohView } from '../rules/view/types.js';
import { writeAccount } from '../text/account.js';
import { listWarnings, warningsOf } from '../text/warnings.js';
import { BACK, commandMenu, controls, orderLine } from './controls.js';
import { listMenu } from './list-screens.js';
import { splitPlan } from './plan-lines.js';
import { commandOf, type UiState } from './state.js';

const TYPE: Button = { input: controls.id('form'), label: 'Type' };

function leadOf({ viewer }: ShilohView, turn: number): string {
  return moverOf(turn) === viewer ? '**In your turn:**' : '**In their turn:**';
}

/** Each turn since the side last gave orders gets an equal share, so that its own fight is never pushed out. */
function newsLines(view: ShilohView, height: number): string[] {
  const isToMove = view.toMove === view.viewer;
  const turns = isToMove ? [view.turn - SIDES.length, view.turn - 1] : [view.turn - 1];
  const news = turns.flatMap((turn) => {
    const account = writeAccount(view, turn);
    return account.length > 0 ? `${leadOf(view, turn)} ${account.join(' ')}` : [];
  });
  return [
    ...news.map((line) => shortenTo(height / news.length, line)),
    ...(isToMove ? [...writeAccount(view, view.turn, 'opening'), ...listWarnings(view)] : []),
    ...present([
      !view.result && !isToMove && '-# You can draft your next orders while you wait.',
      isToMove && roundOf(view.turn) === 1 && '-# Orders stand until changed. Change any, then press Ready.',
    ]),
  ];
}

function hasEarlierFire(view: ShilohView): boolean {
  return fightsOf(view, view.turn - SIDES.length).length > 0;
}

function fireLines(view: ShilohView, turn: number, height: number): string[] {
  const account = writeAccount(view, turn);
  const hint = turn === view.turn - 1 && hasEarlierFire(view) && '-# Press Fire again for the turn before.';
  const text = `${leadOf(view, turn)} ${account.join(' ') || 'Nothing to report.'}`;
  return present([shortenTo(height - (hint ? heightOfText(hint) : 0), text), hint]);
}

function orderLines(view: ShilohView): string[] {
  const drafted = view.commands.filter(({ draft }) => draft);
  const underWay = view.commands.filter(({ draft, standing }) => !draft && standing.kind !== 'hold');
  const orders = [...drafted, ...underWay].map((command) =>
    orderLine(command, { facing: null, target: null }),
  );
  return [orders.join(' · ') || 'Everyone holds.', ...listWarnings(view)];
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

function mapRows(view: ShilohView, buttons: readonly Button[]): Row[] {
  return [buttons, ...commandMenu(view, 'Give an order to…'), listMenu()];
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
  const plan = splitPlan(
    plans.find(({ command }) => command === latest?.name),
    view,
  );
  const ready: Button = {
    input: controls.id('ready'),
    label: 'Ready',
    tone: 'go',
    disabled: view.toMove !== view.viewer,
  };
  const linesIn = (height: number): string[] => {
    if (layer === 'position') return newsLines(view, height);
    if (layer !== 'orders') return fireLines(view, turn, height);
    if (!latest) return orderLines(view);
    return [orderLine(latest), ...plan.lines];
  };
  return fitUnderMap(
    {
      ...boardOf(view, { layer: layer === 'earlier' ? 'fire' : layer, turn, plans, isZoomed }),
      warnings: [...plan.warnings, ...warningsOf(view)],
      rows: mapRows(view, [ready, TYPE, ...layerButtons(view, uiState)]),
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
export function confirmPanel(view: ShilohView, { isZoomed }: UiState): Panel {
  const confirm: Button = { input: controls.id('confirm'), label: 'Confirm', tone: 'danger' };
  return fitUnderMap(
    {
      ...boardOf(view, { layer: 'orders', plans: previewMoves(view), isZoomed }),
      warnings: [`❓ A turn cannot be taken back. ${describeAssaults(view).join(' ')}`],
      rows: mapRows(view, [BACK, TYPE, confirm]),
    },
    [],
  );
}
