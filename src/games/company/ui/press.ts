import type { PlayerContext, Pressed } from '../../../kit/game.js';
import { pressHexPicker } from '../../../kit/hex/controls/hex-picker.js';
import type { Form, Input } from '../../../kit/ui/panel.js';
import { NO_SUCH_CONTROL } from '../../../kit/ui/panel.js';
import { allow, type Checked } from '../../../lib/checked.js';
import type { CompanyAction } from '../rules/orders.js';
import type { CompanyView } from '../rules/view.js';
import { missionName } from '../rules/writing.js';
import { giveOrders } from './giving.js';
import { startPicking } from './picking.js';
import { defaultPlacement, shuffledPlacement } from './setup.js';
import { CLEAN_UI_STATE, type Post, postOf, type UiState } from './state.js';

type Outcome = Checked<Pressed<CompanyAction, UiState>>;

export const TYPED_ORDERS = 'orders';

function ordersForm({ view, isCommander }: Post): Form {
  const hex = view.objectives[0]?.hex;
  const inPlay = isCommander
    ? `1 seize ${hex}; hq advance E5; 1b to E6; 2 ambush; scan ${hex}; ready`
    : `b to E6; via D7; target ${hex}; ambush; ask seize ${hex}; ready`;
  const hint = view.stage === 'setup' ? '1 at D11; 2b at H11; hq at F11; ready' : inPlay;
  return { input: TYPED_ORDERS, title: 'Orders', label: 'One a line, or with ; between', hint, text: '' };
}

function pickHex(post: Post, uiState: UiState, input: Input, player: PlayerContext): Outcome {
  if (!uiState.picking) return NO_SUCH_CONTROL;
  const { order, cursor } = uiState.picking;
  const picked = pressHexPicker(post.view.field, cursor, input.id.slice(4) as 'row', input.values[0]);
  if (!picked.ok) return picked;
  const { hex, isWhole, form } = picked.value;
  return isWhole
    ? giveOrders(post, uiState, `${order} ${hex}`, player)
    : allow({ uiState: { ...uiState, picking: { order, cursor: hex } }, form });
}

/** The leader may have changed or withdrawn the request since the panel showed it. */
function answerRequest(
  post: Post,
  uiState: UiState,
  [id, answer, verb, hex]: readonly string[],
  player: PlayerContext,
): Outcome {
  const platoon = post.force.platoons.find(({ plan }) => plan.id === id);
  if (!platoon) return NO_SUCH_CONTROL;
  const { plan, request } = platoon;
  if (request && request.mission.verb === verb && request.mission.hex === hex)
    return giveOrders(post, uiState, `${id} ${answer}`, player);
  const now =
    request?.status === 'pending'
      ? `now asks for ${missionName(request.mission)}`
      : 'no longer asks for that';
  return allow({ uiState, note: `${plan.name} ${now}, so nothing was answered.` });
}

function goBack(uiState: UiState): UiState {
  return uiState.picking || uiState.report !== null
    ? { ...uiState, picking: null, report: null }
    : CLEAN_UI_STATE;
}

/** An input is a verb and the rest. The values of a `menu` are whole inputs. */
export function press(view: CompanyView, stored: UiState, input: Input, player: PlayerContext): Outcome {
  const post = postOf(view);
  // Any input but Confirm withdraws the question about attacks.
  const uiState = { ...stored, confirming: null };
  const [value = ''] = input.values;
  if (input.id.startsWith('hex ')) return pickHex(post, uiState, input, player);
  const [verb = '', ...words] = (input.id.startsWith('menu ') ? value : input.id).split(' ');
  const rest = words.join(' ');
  if (verb.startsWith('choose')) return giveOrders(post, uiState, `${rest} ${value}`, player);
  switch (verb) {
    case TYPED_ORDERS:
      return value.trim() === ''
        ? allow({ uiState: CLEAN_UI_STATE })
        : giveOrders(post, CLEAN_UI_STATE, value, player, { isTyped: true });
    case 'do':
      return giveOrders(post, uiState, rest, player);
    case 'answer':
      return answerRequest(post, uiState, words, player);
    case 'confirm':
      return stored.confirming
        ? allow({ uiState: CLEAN_UI_STATE, action: { orders: [], finish: stored.confirming } })
        : NO_SUCH_CONTROL;
    case 'pick': {
      const picking = startPicking(post, rest);
      // An older picker's arrows and menus would otherwise steer this order.
      return picking ? allow({ uiState: { ...uiState, picking }, edited: true }) : NO_SUCH_CONTROL;
    }
    case 'type':
      return allow({ uiState, form: ordersForm(post) });
    case 'open':
      return allow({ uiState: { ...CLEAN_UI_STATE, platoon: rest } });
    case 'report':
      return allow({ uiState: { ...uiState, picking: null, report: Math.trunc(Number(rest)) || 0 } });
    case 'zoom':
      return allow({ uiState: { ...uiState, isZoomed: rest === 'in' } });
    case 'back':
      return allow({ uiState: goBack(uiState) });
    case 'default':
      return allow({ uiState: CLEAN_UI_STATE, action: { orders: defaultPlacement(post) } });
    case 'shuffle':
      return allow({
        uiState: CLEAN_UI_STATE,
        action: { orders: shuffledPlacement(post, (bound) => player.random(bound)) },
      });
    default:
      return NO_SUCH_CONTROL;
  }
}
