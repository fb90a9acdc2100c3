import type { PlayerContext, Pressed } from '../../game.js';
import { isHexPickerInput, pressHexPicker } from '../../hexes/controls/hex-picker.js';
import type { Form, Input } from '../../panel.js';
import { NO_SUCH_CONTROL } from '../../panel.js';
import { countOf } from '../../plural.js';
import { allow, type Checked } from '../../rules.js';
import { parseOrders } from '../notation.js';
import type { CompanyAction } from '../rules/orders.js';
import type { CompanyView } from '../rules/view.js';
import { CLEAN_DESK, type Desk, type Post, postOf, readingOf } from './desk.js';
import { startPicking } from './picking.js';
import { defaultPlacement, shuffledPlacement } from './setup.js';

type Outcome = Checked<Pressed<CompanyAction, Desk>>;

export const TYPED_ORDERS = 'orders';

function ordersForm({ view, isCommander }: Post): Form {
  const hex = view.objectives[0]?.hex;
  const inPlay = isCommander
    ? `1 seize ${hex}; hq advance E5; 1b to E6; 2 ambush; scan ${hex}; ready`
    : `b to E6; via D7; target ${hex}; ambush; ask seize ${hex}; ready`;
  const hint = view.stage === 'setup' ? '1 at D11; 2b at H11; hq at F11; ready' : inPlay;
  return { input: TYPED_ORDERS, title: 'Orders', label: 'One a line, or with ; between', hint, text: '' };
}

/** Giving a mission ends a visit to a platoon, unless it is the player's own and its tactics may be next. */
function give(post: Post, desk: Desk, written: string): Outcome {
  const action = parseOrders(readingOf(post), written);
  if (!action.ok) return action;
  const { orders, finish } = action.value;
  const isOpenAndLed = post.force.platoons.some(
    ({ plan, isLed, isInTouch }) => plan.id === desk.platoon && isLed && isInTouch,
  );
  const goesHome = finish !== undefined || (orders.some(({ type }) => type === 'mission') && !isOpenAndLed);
  return allow({
    desk: goesHome ? CLEAN_DESK : { ...desk, picking: null, report: null },
    action: action.value,
  });
}

function type(post: Post, written: string): Outcome {
  if (written.trim() === '') return allow({ desk: CLEAN_DESK });
  const given = give(post, CLEAN_DESK, written);
  const count = (given.ok && given.value.action?.orders.length) || 0;
  return given.ok && count > 0
    ? allow({ ...given.value, note: `Taken: ${countOf(count, 'order')}.` })
    : given;
}

function pickHex(post: Post, desk: Desk, input: Input): Outcome {
  if (!desk.picking) return NO_SUCH_CONTROL;
  const { order, cursor } = desk.picking;
  const picked = pressHexPicker(post.view.field, cursor, input);
  if (!picked.ok) return picked;
  const { hex, isWhole, form } = picked.value;
  return isWhole
    ? give(post, desk, `${order} ${hex}`)
    : allow({ desk: { ...desk, picking: { order, cursor: hex } }, form });
}

function goBack(desk: Desk): Desk {
  return desk.picking || desk.report !== null ? { ...desk, picking: null, report: null } : CLEAN_DESK;
}

/** An input is a verb and the rest. The values of a `menu` are whole inputs. */
export function press(view: CompanyView, desk: Desk, input: Input, player: PlayerContext): Outcome {
  const post = postOf(view);
  const [value = ''] = input.values;
  if (isHexPickerInput(input)) return pickHex(post, desk, input);
  const [verb = '', ...words] = (input.id.startsWith('menu ') ? value : input.id).split(' ');
  const rest = words.join(' ');
  if (verb.startsWith('choose')) return give(post, desk, `${rest} ${value}`);
  switch (verb) {
    case TYPED_ORDERS:
      return type(post, value);
    case 'do':
      return give(post, desk, rest);
    case 'pick': {
      const picking = startPicking(post, rest);
      // An older picker's arrows and menus would otherwise steer this order.
      return picking ? allow({ desk: { ...desk, picking }, edited: true }) : NO_SUCH_CONTROL;
    }
    case 'type':
      return allow({ desk, form: ordersForm(post) });
    case 'open':
      return allow({ desk: { ...CLEAN_DESK, platoon: rest } });
    case 'report':
      return allow({ desk: { ...desk, picking: null, report: Math.trunc(Number(rest)) || 0 } });
    case 'zoom':
      return allow({ desk: { ...desk, isZoomed: rest === 'in' } });
    case 'back':
      return allow({ desk: goBack(desk) });
    case 'default':
      return allow({ desk: CLEAN_DESK, action: { orders: defaultPlacement(post) } });
    case 'shuffle':
      return allow({
        desk: CLEAN_DESK,
        action: { orders: shuffledPlacement(post, (bound) => player.random(bound)) },
      });
    default:
      return NO_SUCH_CONTROL;
  }
}
