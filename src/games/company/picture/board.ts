import { gridOf } from '../../../kit/hex/grid.js';
import { distance, type Hex } from '../../../kit/hex/hex.js';
import { isInView, type Layout } from '../../../kit/hex/picture/layout.js';
import { hasRoomForShots, routeStyle, stampShots } from '../../../kit/hex/picture/lines.js';
import {
  BOUNDARY,
  crosshairs,
  DANGER,
  glow,
  objectiveRing,
  stampBoundary,
} from '../../../kit/hex/picture/marks.js';
import type { Board } from '../../../kit/hex/picture/scene.js';
import { type Flag, objectiveTag } from '../../../kit/hex/picture/tags.js';
import type { Sheet } from '../../../kit/render/sprites.js';
import { present } from '../../../lib/text.js';
import { GRADES, opposite, SIDES } from '../rules/troops.js';
import type { CompanyView } from '../rules/view.js';
import {
  asBackground,
  listPieces,
  type Piece,
  SIDE_COLOURS,
  sideColoursOf,
  stampPieces,
  withoutLowSupply,
} from './counters.js';
import { eventFlags, hexesOfEvent, shotsOf, stampAssaults, stampBlasts } from './events.js';
import {
  eventsShown,
  type Focus,
  highlightedPlatoon,
  ownForce,
  pickedPlatoon,
  platoonsShown,
} from './focus.js';
import { callFlags, missionFlags, stampCalls, stampCourses, stampLeeway, stampTrails } from './orders.js';
import { describeScore, describeTurn, describeViewer, listTactics, platoonMark, titleOf } from './words.js';

function paintAreas(
  sheet: Sheet,
  layout: Layout,
  view: CompanyView,
  { layer, hexes, cursor, blast }: Focus,
): void {
  const { field, scenario } = view;
  for (const side of view.stage === 'setup' ? SIDES : []) {
    const style = side === ownForce(view)?.side ? BOUNDARY : routeStyle(SIDE_COLOURS[side], false);
    stampBoundary(sheet, layout, field, scenario.forces[side].zone, style);
  }
  for (const force of layer === 'orders' ? view.forces : []) stampCalls(sheet, layout, field, force);
  if (hexes) stampBoundary(sheet, layout, field, hexes, BOUNDARY);
  if (cursor && blast) stampBoundary(sheet, layout, field, gridOf(field).within(cursor, blast), DANGER);
}

function orderFlags(view: CompanyView, focus: Focus): Flag[] {
  const [force, highlighted] = [ownForce(view), highlightedPlatoon(view, focus)];
  if (!force || view.stage !== 'play' || focus.layer !== 'orders') return [];
  return [
    ...platoonsShown(view, focus).flatMap((platoon) => missionFlags(platoon, platoon === highlighted)),
    ...callFlags(force),
  ];
}

/** Each platoon is pointed at once, and only if the picture shows none of its sections. */
function listSignposts({ forces }: CompanyView, layout: Layout): Flag[] {
  return forces.flatMap(({ side, platoons }) =>
    platoons.flatMap(({ plan, sections }) => {
      const hexes = present(sections.map(({ hex }) => hex));
      const [hex] = hexes;
      if (!hex || hexes.some((each) => isInView(layout, each))) return [];
      return {
        hex,
        tag: {
          text: plan.type === 'hq' ? plan.name : `${platoonMark(plan)} Pl`,
          sideColours: SIDE_COLOURS[side],
        },
      };
    }),
  );
}

/** Contacts that lie close together share one. */
function listEnemySignposts(view: CompanyView, layout: Layout): Flag[] {
  const force = ownForce(view);
  if (!force) return [];
  const tag = { text: 'Enemy', sideColours: SIDE_COLOURS[opposite(force.side)] };
  const hexes: Hex[] = [];
  for (const { hex } of view.contacts)
    if (!isInView(layout, hex) && hexes.every((other) => distance(hex, other) > 2)) hexes.push(hex);
  return hexes.map((hex) => ({ hex, tag }));
}

function piecesShown(view: CompanyView, focus: Focus): Piece[] {
  if (focus.layer === 'fire') {
    const fought = new Set(view.report.flatMap(hexesOfEvent));
    return listPieces(view).map((piece) => asBackground(piece, fought));
  }
  const pieces = listPieces(view, pickedPlatoon(view, focus));
  if (platoonsShown(view, focus).length > 1) return pieces.map((piece) => asBackground(piece));
  const detailed = new Set(highlightedPlatoon(view, focus)?.sections.map(({ hex }) => hex));
  return pieces.map((piece) => (focus.isZoomed || detailed.has(piece.hex) ? piece : withoutLowSupply(piece)));
}

function paintBoard(sheet: Sheet, layout: Layout, view: CompanyView, focus: Focus): void {
  const [picked, report] = [pickedPlatoon(view, focus), eventsShown(view, focus)];
  const highlighted =
    focus.layer === 'orders' && view.stage === 'play' ? highlightedPlatoon(view, focus) : null;
  const sideColours = sideColoursOf(ownForce(view)?.side);

  for (const { id, hex } of picked?.sections ?? []) {
    if (hex && (focus.section ?? id) === id) sheet.stamp(glow(layout), layout.centreOf(hex));
  }
  for (const { hex, holder } of view.objectives)
    sheet.stamp(objectiveRing(layout, sideColoursOf(holder)), layout.centreOf(hex));
  if (highlighted && !focus.hexes) stampLeeway(sheet, layout, view.field, highlighted, sideColours);
  paintAreas(sheet, layout, view, focus);
  for (const platoon of focus.layer === 'fire' && picked ? [picked] : [])
    stampTrails(sheet, layout, platoon, sideColours);
  stampBlasts(sheet, layout, report);
  for (const platoon of platoonsShown(view, focus))
    stampCourses(sheet, layout, platoon, sideColours, platoon === highlighted);
  const shots = shotsOf(report);
  stampShots(sheet, layout, focus.layer || hasRoomForShots(shots) ? shots : [], () =>
    stampPieces(sheet, layout, piecesShown(view, focus)),
  );
  stampAssaults(sheet, layout, report);
  if (highlighted?.tactics.target)
    sheet.stamp(crosshairs(layout.zoom), layout.centreOf(highlighted.tactics.target));
}

function captionOf(view: CompanyView, focus: Focus): string {
  const [force, picked] = [ownForce(view), pickedPlatoon(view, focus)];
  if (view.stage === 'setup') {
    return force && view.scenario.forces[force.side].zone.length > 0
      ? 'Your troops may start inside the gold line'
      : 'Troops are placed in secret, inside the lines';
  }
  if (focus.layer === 'fire') return `The fire of turn ${view.turn}`;
  if (picked && !view.result)
    return [`${picked.plan.name}: leeway ${GRADES[picked.plan.grade].leeway}`, ...listTactics(picked)].join(
      ', ',
    );
  return focus.layer === 'orders' ? 'Where your orders lead' : describeScore(view);
}

function sightOf({ viewer, sight, stage }: CompanyView): readonly Hex[] | null {
  return viewer === 'public' || stage === 'setup' ? null : sight;
}

export function buildBoard(view: CompanyView, focus: Focus, layout: Layout): Board {
  const objectives = view.objectives.map(({ hex, points, holder }) => ({
    hex,
    tag: objectiveTag(points, sideColoursOf(holder)),
  }));
  const marks = [...orderFlags(view, focus), ...eventFlags(eventsShown(view, focus))];
  // An objective keeps its ring, and gives up its flag to any other.
  const flagged = new Set(marks.map(({ hex }) => hex));
  const side = view.result ? view.result.winner : ownForce(view)?.side;
  return {
    header: {
      sideColours: sideColoursOf(side),
      title: titleOf(view),
      caption: captionOf(view, focus),
      turn: describeTurn(view),
      viewer: describeViewer(view),
    },
    sight: sightOf(view),
    covered: listPieces(view).map(({ hex }) => hex),
    flags: [...marks, ...objectives.filter(({ hex }) => focus.layer !== 'fire' && !flagged.has(hex))],
    signposts: [...listSignposts(view, layout), ...listEnemySignposts(view, layout), ...objectives],
    paint: (sheet) => paintBoard(sheet, layout, view, focus),
  };
}
