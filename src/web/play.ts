// A player's page: the panel that Discord shows, and the taps that are made on it.

import { sortBy } from 'es-toolkit/array/sortBy';
import type { Picture, PictureMap } from '../kit/render/picture.js';
import { isMenu, type Row } from '../kit/ui/panel.js';
import { findNearestPlace } from '../kit/ui/taps.js';
import { allow } from '../lib/checked.js';
import { present } from '../lib/text.js';
import type { Press } from '../matches/commands.js';
import type { Host, WebToken } from '../matches/index.js';
import { isUnderWay, playerAt } from '../matches/summary.js';
import { isDisabled, type PrivateBoard } from '../matches/views.js';
import { EDIT_FORM, refusalText, replyText } from '../wording/answers.js';
import { panelPassages, panelTitle } from '../wording/panel.js';
import { promptOf, title } from '../wording/text.js';
import { describePlace, findPlace, showPicture, throughCamera } from './pictures.js';
import type { Control, PageInput, PlaceInfo, Play, Screen, ScreenRequest, Spot, Target } from './protocol.js';

/** A tap that means nothing, this near to one of the player's units, was meant for it. In the picture's units. */
const FINGER_RADIUS = 11;
/** Where places are smaller than this, the game may move in on what a tap picked. */
const FINGER_SIZED = 15;

/** What came of an input. Without a board, the match is shown as it stands. */
export interface Answer extends Pick<Screen, 'outcome' | 'form' | 'info'> {
  readonly board?: PrivateBoard | null;
  readonly note?: string;
}

function mapOf({ panel }: PrivateBoard, camera: string | undefined): PictureMap | undefined {
  return panel?.picture ? throughCamera(panel.picture, { camera }).map?.() : undefined;
}

export function describeOnBoard(
  board: PrivateBoard,
  { camera, at }: Partial<Target> & Pick<Target, 'at'>,
): PlaceInfo {
  return describePlace(mapOf(board, camera), at, (place) => board.taps?.describe(place) ?? []);
}

function findUnitNear({ taps }: PrivateBoard, map: PictureMap, spot: Spot): string | undefined {
  const places = taps?.guide().units.flatMap(({ place }) => place ?? []) ?? [];
  return findNearestPlace(places, map.spotOf, spot, FINGER_RADIUS);
}

/** Gives the control that a tap on the map stands for, and the place that stands for it. */
function readTap(board: PrivateBoard, { camera, at }: Target): { input: string; place: string } | null {
  const map = mapOf(board, camera);
  const meaningOf = (place: string | null | undefined): { input: string; place: string } | null => {
    const input = place && board.taps?.meaningOf(place);
    return input ? { input, place } : null;
  };
  const place = findPlace(map, at);
  if (!map || place === null) return null;
  return meaningOf(place) ?? (typeof at === 'string' ? null : meaningOf(findUnitNear(board, map, at)));
}

/** The input passes the same check in the host as one from Discord. `shown` is the session's last board, if that is known. */
export function takeInput(
  host: Host,
  { matchId, userId }: WebToken,
  given: PageInput,
  requestId: string,
  shown: PrivateBoard | undefined,
): Answer {
  const send = (
    seat: string,
    kind: 'button' | 'menu' | 'form',
    place: string,
    input: Press['input'],
  ): Answer => {
    const result = host.execute(
      matchId,
      { id: userId, name: '', requestId },
      {
        type: 'press',
        seat,
        source: kind === 'button' ? { kind, messageId: 'web', places: [place] } : { kind },
        input,
        step: given.step,
        web: { selection: given.selection },
      },
    );
    if (!result.ok) return { outcome: 'refused', board: result.board, note: refusalText(result) };
    const { board, reply } = result.value;
    return { outcome: 'taken', board, note: replyText(reply, seat, board), form: reply.form };
  };
  if (given.kind !== 'map')
    return send(given.seat, given.kind, given.place, { id: given.input, values: given.values });
  const isOnShown = shown?.step === given.step && shown.selection === given.selection;
  const board = isOnShown ? allow(shown) : host.views.privateBoard(matchId, userId);
  if (!board.ok) return {};
  const tap = readTap(board.value, given);
  if (!tap) return { info: describeOnBoard(board.value, given) };
  return send(board.value.seat, 'button', tap.place, { id: tap.input, values: [] });
}

function controlsOf(board: PrivateBoard, row: Row): Control[] {
  const controls = isMenu(row) ? [{ ...row, label: row.placeholder }] : row;
  return controls.map((control) => ({ ...control, disabled: isDisabled(board, control) }));
}

function playOf(host: Host, board: PrivateBoard): Omit<Play, 'hint' | 'units'> {
  const { match, seat, step, selection, panel, userId } = board;
  const rows = [...(panel?.rows ?? []), ...(panel?.aside ? [[panel.aside]] : [])];
  const kept = board.keptText !== null && host.views.inputState(match.id, userId)?.kept;
  return {
    seat,
    step,
    selection,
    turn: match.turn,
    prompt: playerAt(match, seat)?.waiting && match.pausedUntil === null ? promptOf(match) : null,
    rows: rows.map((row) => controlsOf(board, row)).filter((row) => row.length > 0),
    kept: kept ? { ...EDIT_FORM, input: kept.inputId, text: kept.text, step } : null,
  };
}

/** Within a turn the map stays under the finger, unless it is too small to tap and the game would enlarge it. */
function frameFor(request: ScreenRequest, own: Picture, turn: number): Picture {
  if (request.cameraTurn === undefined) return throughCamera(own, request);
  if (request.cameraTurn !== turn) return own;
  const held = throughCamera(own, request);
  const [heldSize = 0, ownSize = 0] = [held, own].map((each) => each.map?.().cell.height);
  return heldSize < FINGER_SIZED && ownSize > heldSize ? own : held;
}

export async function panelScreen(
  host: Host,
  board: PrivateBoard,
  request: ScreenRequest,
  { note, outcome, form, info }: Answer,
): Promise<Screen> {
  const { match, panel, lesson, display, seat } = board;
  const guide = board.taps?.guide();
  const units = guide?.units ?? [];
  const hint = (panel?.picture && !lesson && guide?.hint) || '';
  return {
    name: title(match),
    title: panelTitle(board),
    lines: present([
      lesson && `🎓 **${lesson.number}/${lesson.count}** ${lesson.text}`,
      // What a phone has no room for is scrolled to, so the most important comes first.
      ...sortBy(panelPassages(board, note || null), ['rank']).map(({ text }) => text),
      playerAt(match, seat)?.isAsked && '-# Answer the offer in Discord.',
    ]),
    play: isUnderWay(match) ? { ...playOf(host, board), hint, units } : undefined,
    outcome,
    form,
    info,
    picture: panel?.picture
      ? await showPicture(frameFor(request, panel.picture, match.turn), display, guide)
      : null,
  };
}
