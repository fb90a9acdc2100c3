import type { PlayerContext } from '../../game.js';
import type { Input, Panel } from '../../panel.js';
import { NO_SUCH_CONTROL } from '../../panel.js';
import { allow } from '../../rules.js';
import { mapPicture } from '../picture/index.js';
import type { KoreaView } from '../rules/position.js';
import { sideOf } from '../rules/units.js';
import { fieldOf } from '../setup.js';
import { scanTyped } from '../typed/respell.js';
import { battlesScreen } from './battles.js';
import { accept, change, fight, spare } from './battles-input.js';
import { cameraOf } from './camera.js';
import { exchangeScreen, retreatScreen } from './choices.js';
import { NEXT_PAGE, type Screen } from './controls.js';
import { type Desk, dutyOf, type Reply, type Sitting, tidied } from './desk.js';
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
import { askForText, typedOrder } from './typed.js';

/** What is left of a message once the host has had its say. */
const MOST_CHARACTERS = 1300;

function sittingOf(view: KoreaView, desk: Desk): Sitting {
  const side = sideOf(view.viewer);
  if (!side) throw new Error('Only a player has a panel');
  // A defender who is asked to retreat may have been looking at anything.
  const isInterrupted = view.choice?.side === side && desk.battlesSeen !== view.fought.length;
  return { view, side, desk: isInterrupted ? tidied(desk) : desk, field: fieldOf(view) };
}

/** What the match calls for now. */
function dueScreen(sitting: Sitting): Screen {
  const { view, desk, field, side } = sitting;
  const duty = dutyOf(sitting);
  if (duty && view.choice?.kind === 'retreat') return retreatScreen(sitting, view.choice.units);
  if (duty && view.choice?.kind === 'exchange')
    return exchangeScreen(sitting, view.choice.units, view.choice.owed);
  if (duty === 'battles') return battlesScreen(sitting);
  if (field.listed(desk.picked).some((unit) => unit.side === side)) return pickedScreen(sitting);
  return duty && desk.draft && desk.picked.length === 0
    ? previewScreen(sitting, desk.draft)
    : mainScreen(sitting);
}

function screenOf(sitting: Sitting, player: PlayerContext): Screen {
  const { desk } = sitting;
  if (desk.screen === 'map') return mapScreen(sitting, dueScreen(sitting).sheet);
  if (desk.screen === 'jump') return jumpScreen(sitting, dueScreen(sitting).sheet);
  if (desk.screen === 'main') return dueScreen(sitting);
  if (desk.screen === 'sure')
    return dutyOf(sitting) === 'moves' ? sureScreen(sitting, player) : dueScreen(sitting);
  return { group: groupScreen, standing: standingScreen, report: reportScreen }[desk.screen](sitting);
}

/** Old news comes first on a screen, and so gives way first. */
function fitted(lines: readonly string[]): readonly string[] {
  return lines.join('\n').length > MOST_CHARACTERS ? fitted(lines.slice(1)) : lines;
}

export function panel(view: KoreaView, desk: Desk, player: PlayerContext): Panel {
  const sitting = sittingOf(view, desk);
  const { sheet, lines, ...controls } = screenOf(sitting, player);
  return { ...controls, lines: fitted(lines), picture: mapPicture(sheet, cameraOf(sitting)) };
}

type Handler = (sitting: Sitting, text: string, player: PlayerContext) => Reply;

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
    pick: (sitting, text) => pickUnits(sitting, scanTyped(text)),
    regroup,
    send,
    way: reroute,
    confirm: (sitting) => confirm(sitting, false),
    discard,
    standing: previewStanding,
    drop: dropStanding,
    cancel,
    done: (sitting, text, player) =>
      text === 'surely' ? confirm(sitting, true) : movesDone(sitting, player),
    change,
    fight,
    accept,
    retreat: typedOrder,
    spare: (sitting, text) => spare(sitting, Number(text)),
  } satisfies Record<string, Handler>),
);

/** An input's id is a verb and its arguments. What was chosen or typed follows them. */
export function press(view: KoreaView, desk: Desk, { id, values }: Input, player: PlayerContext): Reply {
  const sitting = sittingOf(view, desk);
  const [verb = '', ...words] = id.split(' ');
  const handler = verb.startsWith('jump-') ? look : HANDLERS.get(verb);
  if (!handler) return NO_SUCH_CONTROL;
  const isTyped = verb === 'order' || verb === 'look';
  const reply =
    values[0] === NEXT_PAGE && !isTyped
      ? turnPage(sitting, verb)
      : handler(sitting, [...words, ...values].join(' '), player);
  return reply.ok
    ? allow({ ...reply.value, desk: { ...reply.value.desk, battlesSeen: view.fought.length } })
    : reply;
}
