import { refuseAll } from '../../../kit/typed/left-out.js';
import { clamp } from '../../numbers.js';
import { allow, refuse } from '../../rules.js';
import { panned, shows } from '../picture/camera.js';
import { type Camera, ZOOMS, type Zoom } from '../picture/sheet.js';
import { MAP_HEIGHT, MAP_WIDTH, squareAt, xOf, yOf } from '../rules/map.js';
import { opposite } from '../rules/units.js';
import { COMPASS } from '../rules/written.js';
import { readPlace, squaresAt } from '../typed/places.js';
import { Scanner } from '../typed/scanner.js';
import { readSentences } from '../typed/sentences.js';
import { findBattle } from './battles.js';
import { CLOSE_ZOOM, cameraOf, cursorOf } from './camera.js';
import { type Desk, dutyOf, type Reply, SCREENS, type Sitting, STRIDES, tidied } from './desk.js';

export function pan(sitting: Sitting, direction: string): Reply {
  const [east, south] = COMPASS[direction] ?? [0, 0];
  return allow({ desk: { ...sitting.desk, camera: panned(cameraOf(sitting), east, south) } });
}

/** Moves the cursor, and the picture with it when it nears the edge. */
export function aim(sitting: Sitting, direction: string): Reply {
  const { desk } = sitting;
  const [east, south] = COMPASS[direction] ?? [0, 0];
  const from = cursorOf(sitting);
  const along = (squares: number): number =>
    squareAt(
      clamp(xOf(from) + east * squares, 1, MAP_WIDTH),
      clamp(yOf(from) + south * squares, 0, MAP_HEIGHT - 1),
    );
  const [cursor, camera] = [along(desk.stride), cameraOf(sitting)];
  return allow({
    desk: {
      ...desk,
      cursor,
      camera: shows(camera, along(desk.stride + 1)) ? camera : { ...camera, centre: cursor },
    },
  });
}

export function changeStride({ desk }: Sitting): Reply {
  return allow({ desk: { ...desk, stride: STRIDES[STRIDES.indexOf(desk.stride) + 1] ?? STRIDES[0] } });
}

function zoomed(sitting: Sitting, zoom: Zoom): Camera {
  return { centre: sitting.desk.picked.length > 0 ? cursorOf(sitting) : cameraOf(sitting).centre, zoom };
}

export function zoom(sitting: Sitting, way: string): Reply {
  const now = cameraOf(sitting).zoom;
  const next = ZOOMS[ZOOMS.indexOf(now) + (way === 'in' ? 1 : -1)] ?? now;
  return allow({ desk: { ...sitting.desk, camera: zoomed(sitting, next) } });
}

export function open({ desk }: Sitting, name: string): Reply {
  return allow({ desk: { ...desk, screen: SCREENS.find((screen) => screen === name) ?? 'main' } });
}

export function back(sitting: Sitting): Reply {
  const { desk } = sitting;
  if (desk.screen === 'main') return allow({ desk: tidied(desk) });
  return allow({ desk: { ...desk, screen: 'main', camera: desk.screen === 'map' ? null : desk.camera } });
}

export function turnPage({ desk }: Sitting, menu: string): Reply {
  return allow({ desk: { ...desk, pages: { ...desk.pages, [menu]: (desk.pages[menu] ?? 0) + 1 } } });
}

function lookAtBattle(sitting: Sitting, number: number): Reply {
  const { view, field, desk } = sitting;
  const battle = findBattle(view, number);
  if (!battle.ok) return battle;
  const [first] = field.listed(view.battles[battle.value]?.defenders ?? []);
  const camera = dutyOf(sitting) === 'battles' ? null : { centre: first?.at ?? 0, zoom: CLOSE_ZOOM };
  return allow({ desk: { ...tidied(desk), battle: battle.value, camera } });
}

const ZOOM = /(?:^|[, ]+)(?:at )?(?:zoom ?|x)(\d+)$/;

/** A city, a square, a unit or `battle 2`, with or without `zoom 8` after it. */
export function lookAt(sitting: Sitting, typed: Scanner): Reply {
  const { desk, field, side } = sitting;
  const text = typed.rest;
  const way = /^zoom ?(in|out)$/.exec(text)?.[1];
  if (way) return zoom(sitting, way);
  const asked = ZOOM.exec(text)?.[1];
  const wanted = ZOOMS.find((each) => String(each) === asked);
  if (asked && !wanted) return refuse(`The zoom must be one of ${ZOOMS.join(', ')}.`);
  const scanner = typed.copy(text.replace(ZOOM, ''));
  scanner.take(/^(?:at|to)\b/);
  if (scanner.isDone) return allow({ desk: { ...desk, camera: wanted ? zoomed(sitting, wanted) : null } });
  const battle = scanner.take(/^battle ?(\d{1,3})/);
  if (battle && !scanner.isDone) return scanner.expected('nothing more');
  if (battle) return lookAtBattle(sitting, Number(battle[1]));
  const place = readPlace(scanner, field, side, opposite(side));
  if (!place.ok) return place;
  if (!scanner.isDone) return scanner.expected('a zoom, such as `zoom 8`, or nothing');
  const [centre = 0] = squaresAt(place.value);
  const camera = { centre, zoom: wanted ?? (Math.max(CLOSE_ZOOM, cameraOf(sitting).zoom) as Zoom) };
  const isFighting = dutyOf(sitting) !== null && sitting.view.phase === 'battles';
  if (isFighting) return allow({ desk: { ...desk, screen: 'map', camera } });
  const isSteering = field.listed(desk.picked).some((unit) => unit.side === side);
  const held: Desk = isSteering ? { ...desk, screen: 'main', cursor: centre } : tidied(desk);
  const unit = place.value.kind === 'unit' ? place.value.unit : null;
  const next = unit && (!isSteering || unit.side === side) ? { ...tidied(desk), picked: [unit.id] } : held;
  return allow({ desk: { ...next, camera } });
}

export function look(sitting: Sitting, typed: string): Reply {
  const read = readSentences(typed);
  if (!read.ok) return read;
  const { sentences, problems } = read.value;
  const [first = new Scanner(''), second] = sentences;
  if (problems.length > 0) return refuseAll(problems);
  return second ? refuse(`Look at one place at a time, without ${second.quote()}.`) : lookAt(sitting, first);
}
