import type { PlayerContext, Pressed } from '../../game.js';
import { isHexPickerInput, pressHexPicker } from '../../hexes/controls/hex-picker.js';
import type { Form, Input } from '../../panel.js';
import { NO_SUCH_CONTROL } from '../../panel.js';
import { allow, type Checked } from '../../rules.js';
import type { CompanyAction } from '../rules/orders.js';
import type { CompanyView } from '../rules/view.js';
import { missionName } from '../rules/writing.js';
import { CLEAN_DESK, type Desk, type Post, postOf } from './desk.js';
import { giveOrders } from './giving.js';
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

function pickHex(post: Post, desk: Desk, input: Input, player: PlayerContext): Outcome {
  if (!desk.picking) return NO_SUCH_CONTROL;
  const { order, cursor } = desk.picking;
  const picked = pressHexPicker(post.view.field, cursor, input);
  if (!picked.ok) return picked;
  const { hex, isWhole, form } = picked.value;
  return isWhole
    ? giveOrders(post, desk, `${order} ${hex}`, player)
    : allow({ desk: { ...desk, picking: { order, cursor: hex } }, form });
}

/** The leader may have changed or withdrawn the request since the panel showed it. */
function answerRequest(
  post: Post,
  desk: Desk,
  [id, answer, verb, hex]: readonly string[],
  player: PlayerContext,
): Outcome {
  const platoon = post.force.platoons.find(({ plan }) => plan.id === id);
  if (!platoon) return NO_SUCH_CONTROL;
  const { plan, request } = platoon;
  if (request && request.mission.verb === verb && request.mission.hex === hex)
    return giveOrders(post, desk, `${id} ${answer}`, player);
  const now =
    request?.status === 'pending'
      ? `now asks for ${missionName(request.mission)}`
      : 'no longer asks for that';
  return allow({ desk, note: `${plan.name} ${now}, so nothing was answered.` });
}

function goBack(desk: Desk): Desk {
  return desk.picking || desk.report !== null ? { ...desk, picking: null, report: null } : CLEAN_DESK;
}

/** An input is a verb and the rest. The values of a `menu` are whole inputs. */
export function press(view: CompanyView, stored: Desk, input: Input, player: PlayerContext): Outcome {
  const post = postOf(view);
  // Any input but Confirm withdraws the question about attacks.
  const desk = { ...stored, confirming: null };
  const [value = ''] = input.values;
  if (isHexPickerInput(input)) return pickHex(post, desk, input, player);
  const [verb = '', ...words] = (input.id.startsWith('menu ') ? value : input.id).split(' ');
  const rest = words.join(' ');
  if (verb.startsWith('choose')) return giveOrders(post, desk, `${rest} ${value}`, player);
  switch (verb) {
    case TYPED_ORDERS:
      return value.trim() === ''
        ? allow({ desk: CLEAN_DESK })
        : giveOrders(post, CLEAN_DESK, value, player, { isTyped: true });
    case 'do':
      return giveOrders(post, desk, rest, player);
    case 'answer':
      return answerRequest(post, desk, words, player);
    case 'confirm':
      return stored.confirming
        ? allow({ desk: CLEAN_DESK, action: { orders: [], finish: stored.confirming } })
        : NO_SUCH_CONTROL;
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
