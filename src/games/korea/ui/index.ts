import type { PlayerContext } from '../../../kit/game.js';
import type { Input, Panel } from '../../../kit/ui/panel.js';
import { NO_SUCH_CONTROL } from '../../../kit/ui/panel.js';
import { allow } from '../../../lib/checked.js';
import { scanTyped } from '../input/typed/respell.js';
import { mapPicture } from '../picture/index.js';
import type { KoreaView } from '../rules/position.js';
import { sideOf } from '../rules/units.js';
import { fieldOf } from '../scenarios/index.js';
import { battlesScreen } from './battles.js';
import { accept, change, fight, spare } from './battles-input.js';
import { cameraOf } from './camera.js';
import { exchangeScreen, retreatScreen } from './choices.js';
import { NEXT_PAGE, type Screen } from './controls.js';
import { confirm } from './draft.js';
import { mainScreen, previewScreen, sureScreen } from './moves.js';
import {
  cancel,
  discard,
  dropStanding,
  movesDone,
  pickUnits,
  previewStanding,
  regroup,
  reroute,
  send,
} from './moves-input.js';
import { aim, back, changeStride, look, open, pan, turnPage, zoom } from './navigation.js';
import { jumpScreen, mapScreen, reportScreen, standingScreen } from './overlays.js';
import { groupScreen, pickedScreen } from './picked.js';
import { dutyOf, type PanelContext, type Reply, tidied, type UiState } from './state.js';
import { askForText, typedOrder } from './typed.js';

/** What is left of a message once the host has had its say. */
const MOST_CHARACTERS = 1300;

function panelContextOf(view: KoreaView, uiState: UiState): PanelContext {
  const side = sideOf(view.viewer);
  if (!side) throw new Error('Only a player has a panel');
  // A defender who is asked to retreat may have been looking at anything.
  const isInterrupted = view.choice?.side === side && uiState.battlesSeen !== view.fought.length;
  return { view, side, uiState: isInterrupted ? tidied(uiState) : uiState, field: fieldOf(view) };
}

/** What the match calls for now. */
function dueScreen(panelContext: PanelContext): Screen {
  const { view, uiState, field, side } = panelContext;
  const duty = dutyOf(panelContext);
  if (duty && view.choice?.kind === 'retreat') return retreatScreen(panelContext, view.choice.units);
  if (duty && view.choice?.kind === 'exchange')
    return exchangeScreen(panelContext, view.choice.units, view.choice.owed);
  if (duty === 'battles') return battlesScreen(panelContext);
  if (field.listed(uiState.picked).some((unit) => unit.side === side)) return pickedScreen(panelContext);
  return duty && uiState.draft && uiState.picked.length === 0
    ? previewScreen(panelContext, uiState.draft)
    : mainScreen(panelContext);
}

function screenOf(panelContext: PanelContext, player: PlayerContext): Screen {
  const { uiState } = panelContext;
  if (uiState.screen === 'map') return mapScreen(panelContext, dueScreen(panelContext).sheet);
  if (uiState.screen === 'jump') return jumpScreen(panelContext, dueScreen(panelContext).sheet);
  if (uiState.screen === 'main') return dueScreen(panelContext);
  if (uiState.screen === 'sure')
    return dutyOf(panelContext) === 'moves' ? sureScreen(panelContext, player) : dueScreen(panelContext);
  return { group: groupScreen, standing: standingScreen, report: reportScreen }[uiState.screen](panelContext);
}

/** Old news comes first on a screen, and so gives way first. */
function fitted(lines: readonly string[]): readonly string[] {
  return lines.join('\n').length > MOST_CHARACTERS ? fitted(lines.slice(1)) : lines;
}

export function panel(view: KoreaView, uiState: UiState, player: PlayerContext): Panel {
  const panelContext = panelContextOf(view, uiState);
  const { sheet, lines, ...controls } = screenOf(panelContext, player);
  return { ...controls, lines: fitted(lines), picture: mapPicture(sheet, cameraOf(panelContext)) };
}

type Handler = (panelContext: PanelContext, text: string, player: PlayerContext) => Reply;

const HANDLERS = new Map<string, Handler>(
  Object.entries({
    order: typedOrder,
    type: askForText,
    look,
    pan,
    aim,
    zoom,
    stride: changeStride,
    screen: open,
    page: turnPage,
    back,
    pick: (panelContext, text) => pickUnits(panelContext, scanTyped(text)),
    regroup,
    send,
    way: reroute,
    confirm: (panelContext) => confirm(panelContext, false),
    discard,
    standing: previewStanding,
    drop: dropStanding,
    cancel,
    done: (panelContext, text, player) =>
      text === 'surely' ? confirm(panelContext, true) : movesDone(panelContext, player),
    change,
    fight,
    accept,
    retreat: typedOrder,
    spare: (panelContext, text) => spare(panelContext, Number(text)),
  } satisfies Record<string, Handler>),
);

/** An input's id is a verb and its arguments. What was chosen or typed follows them. */
export function press(
  view: KoreaView,
  uiState: UiState,
  { id, values }: Input,
  player: PlayerContext,
): Reply {
  const panelContext = panelContextOf(view, uiState);
  const [verb = '', ...words] = id.split(' ');
  const handler = verb.startsWith('jump-') ? look : HANDLERS.get(verb);
  if (!handler) return NO_SUCH_CONTROL;
  const isTyped = verb === 'order' || verb === 'look';
  const reply =
    values[0] === NEXT_PAGE && !isTyped
      ? turnPage(panelContext, verb)
      : handler(panelContext, [...words, ...values].join(' '), player);
  return reply.ok
    ? allow({ ...reply.value, uiState: { ...reply.value.uiState, battlesSeen: view.fought.length } })
    : reply;
}
