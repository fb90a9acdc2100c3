import type { Button, Menu } from '../../../kit/ui/panel.js';
import { orderInForce } from '../input/parse.js';
import type { CommandView, ShilohView } from '../rules/view-types.js';
import { describeOrder } from '../text/names.js';

export const BACK: Button = { input: 'map', label: 'Back', anyStep: true };

export function orderWords(command: CommandView): string {
  return describeOrder(orderInForce(command), command.kind);
}

/** None once a side has nothing on the map. */
export function commandMenu({ commands }: ShilohView, placeholder: string): Menu[] {
  const options = commands.map((command) => ({
    value: command.name,
    label: `${command.draft ? '✏️ ' : ''}${command.name} · ${command.hex}`,
    description: `${command.isFixed ? 'Fixed. ' : ''}${orderWords(command)}`,
  }));
  return options.length > 0 ? [{ input: 'pick', placeholder, options, anyStep: true }] : [];
}
