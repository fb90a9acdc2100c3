import { z } from 'zod';
import { HEX_CONTROLS } from '../../../kit/hex/controls/declared.js';
import { hexSchema } from '../../../kit/hex/schemas.js';
import { declareControls } from '../../../kit/ui/controls.js';
import {
  type Button,
  type InputId,
  type Menu,
  type MenuOption,
  MOST_BUTTONS_A_ROW,
  type Row,
} from '../../../kit/ui/panel.js';
import { VERBS } from '../rules/orders.js';

/** Discord needs a different id for each menu on a panel, so each has a name that is otherwise unused. */
const MENU_NAMES = ['platoon', 'section', 'quick', 'mission', 'goal'] as const;
type MenuName = (typeof MENU_NAMES)[number];

/** A list of hexes may fill two menus, which need an id each. */
export const HEX_LISTS = ['choose0', 'choose1'] as const;

const platoonId = z.string();
const wholeOrder = z.string();
const orderWithoutHex = z.string();

export const controls = declareControls({
  ...HEX_CONTROLS,
  orders: [z.string().default('')],
  do: [wholeOrder],
  pick: [orderWithoutHex],
  choose0: [orderWithoutHex, z.string()],
  choose1: [orderWithoutHex, z.string()],
  /** The chosen option's value is the input of another control. */
  menu: [z.enum(MENU_NAMES), z.string()],
  answer: [platoonId, z.enum(['approve', 'decline']), z.enum(VERBS), hexSchema],
  open: [platoonId],
  report: [z.coerce.number().int()],
  confirm: [],
  type: [],
  back: [],
  default: [],
  shuffle: [],
});

/** Choosing this option does what a button with the same input would do. */
export interface InputOption extends MenuOption {
  readonly value: InputId;
}

export function inputMenu(name: MenuName, placeholder: string, options: readonly InputOption[]): Menu {
  return { input: controls.partialId('menu', name), placeholder, options };
}

/** Buttons that do not fit in one row become a menu. */
export function choiceRows(name: MenuName, placeholder: string, buttons: readonly Button[]): Row[] {
  if (buttons.length <= MOST_BUTTONS_A_ROW) return buttons.length > 0 ? [buttons] : [];
  const options = buttons.map(({ input, label }) => ({ value: input, label }));
  return [inputMenu(name, placeholder, options)];
}
