import { z } from 'zod';
import { HEX_CONTROLS } from '../../../kit/hex/controls/declared.js';
import { declareControls } from '../../../kit/ui/controls.js';
import type { Button, Menu } from '../../../kit/ui/panel.js';
import { orderInForce } from '../input/parse.js';
import { ORDER_KINDS } from '../rules/orders.js';
import type { CommandView, ShilohView } from '../rules/view/types.js';
import { describeOrder } from '../text/names.js';

/** A command's name can hold spaces, so it stands last in an id. */
const commandName = z.string();
const orderKind = z.enum(ORDER_KINDS);
const typedText = z.string().default('');
const index = z.coerce.number().int().min(0);

export const controls = declareControls({
  ...HEX_CONTROLS,
  orders: [typedText],
  /** The form opens with a line for every command, so a line that is missing from its text was deleted. */
  'edited-orders': [typedText],
  form: [],
  ready: [],
  confirm: [],
  pick: [commandName],
  next: [],
  /** Gives an order that needs no hex, or opens the hex picker for one that does. */
  kind: [orderKind, commandName],
  /** The second argument is the order's hex. */
  give: [orderKind, z.string(), commandName],
  /** The menu's choice is a facing or a target hex. */
  aim: [commandName, z.string()],
  undo: [commandName.optional()],
  /** The argument is the name of a highlight or of an organisation. */
  light: [z.string()],
  list: [z.string()],
  page: [index],
  fight: [index],
  look: [],
  map: [],
});

export const BACK: Button = { input: controls.id('map'), label: 'Back', anyStep: true };

export function describeOrderInForce(command: CommandView): string {
  return describeOrder(orderInForce(command), command.kind);
}

/** There is no menu once a side has nothing on the map. */
export function commandMenu({ commands }: ShilohView, placeholder: string): Menu[] {
  const options = commands.map((command) => ({
    value: command.name,
    label: `${command.draft ? '✏️ ' : ''}${command.name} · ${command.hex}`,
    description: `${command.isFixed ? 'Fixed. ' : ''}${describeOrderInForce(command)}`,
  }));
  return options.length > 0
    ? [{ input: controls.partialId('pick'), placeholder, options, anyStep: true }]
    : [];
}
