import { facingMenu } from '../../../kit/hex/controls/facing.js';
import { hexPickerRows, landmarksOf, type Shortcut } from '../../../kit/hex/controls/hex-picker.js';
import { zoomButton } from '../../../kit/hex/controls/zoom.js';
import { distance, type Hex } from '../../../kit/hex/hex.js';
import { describeGround, nameHex } from '../../../kit/hex/words.js';
import {
  BUTTONS_ACROSS_A_PHONE,
  type Button,
  inRowsOf,
  type Menu,
  MOST_OPTIONS,
  type Panel,
  type Row,
} from '../../../kit/ui/panel.js';
import { capitalised } from '../../../lib/text.js';
import { orderInForce } from '../input/parse.js';
import { drawBoard } from '../picture/index.js';
import { checkOrders } from '../rules/check-orders.js';
import { type GivenOrder, needsHex, type OrderKind } from '../rules/orders.js';
import { previewMoves } from '../rules/view/preview.js';
import type { CommandView, ShilohView } from '../rules/view/types.js';
import { describeLeader } from '../text/details.js';
import { ORDER_HINTS } from '../text/names.js';
import { describePlan } from '../text/plans.js';
import { BACK, commandMenu, controls, describeOrderInForce } from './controls.js';
import { enemyShortcuts } from './list-screens.js';
import type { UiState } from './state.js';

const KINDS_OFFERED: readonly OrderKind[] = ['march', 'advance', 'assault', 'retire', 'hold', 'rest'];
export const NO_TARGET = 'any';

/** A new order to the same hex keeps the old one's facing and target. */
export function createOrderTo(command: CommandView, kind: OrderKind, hex: Hex | null): GivenOrder {
  const current = orderInForce(command);
  const extras = hex === current.hex ? current : { facing: null, target: null };
  return { ...extras, command: command.name, kind, hex };
}

function sortByDistance(hex: Hex, shortcuts: readonly Shortcut[]): Shortcut[] {
  return shortcuts.toSorted((one, other) => distance(hex, one.hex) - distance(hex, other.hex));
}

/** Facings and targets share a menu, since a panel has no row to spare. No hex is written like a corner. */
function aimMenu(view: ShilohView, command: CommandView): Menu {
  const { facing, target } = orderInForce(command);
  const input = controls.partialId('aim', command.name);
  const facings = facingMenu(input, facing, facing ? 'Face as the move suits' : undefined).options;
  const targets = new Map(
    sortByDistance(command.hex, enemyShortcuts(view)).map(({ hex, label }) => [hex, label]),
  );
  const options = [
    ...facings,
    ...(target ? [{ value: NO_TARGET, label: 'Fire at the nearest' }] : []),
    ...[...targets].map(([hex, label]) => ({ value: hex, label: `🎯 Target ${hex} · ${label}` })),
  ];
  return {
    input,
    placeholder: 'Facing or target…',
    options: options.slice(0, MOST_OPTIONS),
  };
}

function orderRows(view: ShilohView, command: CommandView): Row[] {
  const button = (kind: OrderKind, label = capitalised(kind)): Button => ({
    input: controls.id('kind', kind, command.name),
    label: needsHex(kind) ? `${label}…` : label,
    tone: kind === orderInForce(command).kind ? 'primary' : 'plain',
    disabled: command.isFixed && kind !== 'hold',
  });
  if (command.kind !== 'brigade') return [[button('march', 'Send to'), button('hold')]];
  return [
    ...inRowsOf(
      BUTTONS_ACROSS_A_PHONE,
      KINDS_OFFERED.map((kind) => button(kind)),
    ),
    aimMenu(view, command),
  ];
}

export function commandPanel(view: ShilohView, uiState: UiState, command: CommandView): Panel {
  const plans = previewMoves(view);
  const leader = view.leaders.find(({ own }) => own?.command === command.name);
  const plan = plans.find((each) => each.command === command.name);
  const change = command.draft ? '✏️ New order' : 'Standing order';
  const rows = orderRows(view, command);
  return {
    lines: [
      leader ? describeLeader(leader) : `**${command.name}** ${command.hex}`,
      `${change}: **${describeOrderInForce(command)}**.${command.isFixed ? ' It is Fixed, and can only Hold.' : ''}`,
      ...(plan && plan.order.hex !== null ? describePlan(plan, view) : []),
    ],
    picture: drawBoard(view, { picked: command.name, plans, closeOn: uiState.isZoomed ? command.hex : null }),
    rows: [
      ...rows,
      [
        { input: controls.id('undo', command.name), label: 'Undo', disabled: command.draft === null },
        zoomButton(uiState.isZoomed),
        { input: controls.id('next'), label: 'Next', anyStep: true },
      ],
      ...(command.kind === 'brigade' ? [] : commandMenu(view, 'Another command…')),
    ],
    aside: BACK,
  };
}

function listShortcuts(view: ShilohView, command: CommandView, kind: OrderKind): Shortcut[] {
  const places = landmarksOf(view.setting.field);
  const brigades = view.commands.filter((each) => each.kind === 'brigade' && each !== command);
  const friends = brigades.map(({ hex, name }) => ({ hex, label: `with ${name}` }));
  const enemies = sortByDistance(command.hex, enemyShortcuts(view));
  if (command.kind !== 'brigade') return [...friends, ...places];
  return kind === 'advance' || kind === 'assault' ? [...places, ...enemies] : [...places, ...friends];
}

export function hexPanel(view: ShilohView, uiState: UiState, command: CommandView, cursor: Hex): Panel {
  const { field } = view.setting;
  const checked = checkOrders(view, [createOrderTo(command, uiState.kind, cursor)]);
  const plans = previewMoves(view, checked.ok ? checked.value : []);
  const plan = plans.find((each) => each.command === command.name);
  const verb = command.kind === 'brigade' ? capitalised(uiState.kind) : 'Go';
  const done: Button = {
    input: controls.id('give', uiState.kind, cursor, command.name),
    label: `✓ ${cursor}`,
    tone: 'go',
    disabled: !checked.ok,
  };
  return {
    lines: [
      `**${command.name}: ${verb}** to ${nameHex(field, cursor)}? ${capitalised(describeGround(field, cursor))}.`,
      ...(checked.ok ? [] : [checked.message]),
      ...(checked.ok && plan ? describePlan(plan, view) : []),
      ...(command.kind === 'brigade' ? [`-# ${verb}: ${ORDER_HINTS[uiState.kind]}.`] : []),
    ],
    picture: drawBoard(view, {
      picked: command.name,
      plans,
      cursor,
      closeOn: uiState.isZoomed ? cursor : null,
    }),
    rows: hexPickerRows(field, cursor, done, listShortcuts(view, command, uiState.kind)),
    aside: { input: controls.id('pick', command.name), label: 'Back', anyStep: true },
  };
}
