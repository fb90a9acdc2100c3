import { gridOf } from '../../../kit/hex/grid.js';
import type { Hex } from '../../../kit/hex/hex.js';
import type { Layout } from '../../../kit/hex/picture/layout.js';
import { routeStyle } from '../../../kit/hex/picture/lines.js';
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
import { GRADES, SIDES } from '../rules/troops.js';
import type { CompanyView } from '../rules/view.js';
import { buildCards } from './cards.js';
import { listPieces, SIDE_COLOURS, sideColoursOf, stampPieces } from './counters.js';
import { eventFlags, stampAssaults, stampShots } from './events.js';
import { type Focus, highlightedPlatoon, ownForce, pickedPlatoon } from './focus.js';
import { callFlags, missionFlags, stampCalls, stampCourses, stampLeeway, stampTrails } from './orders.js';
import {
  describeScore,
  describeTurn,
  describeViewer,
  listSupportLeft,
  listTactics,
  titleOf,
} from './words.js';

function paintAreas(sheet: Sheet, layout: Layout, view: CompanyView, { hexes, cursor, blast }: Focus): void {
  const { field, scenario } = view;
  for (const side of view.stage === 'setup' ? SIDES : []) {
    const style = side === ownForce(view)?.side ? BOUNDARY : routeStyle(SIDE_COLOURS[side], false);
    stampBoundary(sheet, layout, field, scenario.forces[side].zone, style);
  }
  for (const force of view.forces) stampCalls(sheet, layout, field, force);
  if (hexes) stampBoundary(sheet, layout, field, hexes, BOUNDARY);
  if (cursor && blast) stampBoundary(sheet, layout, field, gridOf(field).within(cursor, blast), DANGER);
}

/** Once a platoon is picked, only its own flags are shown. The board that shows both sides has too many to draw. */
function listFlags(view: CompanyView, focus: Focus): Flag[] {
  const [force, picked] = [ownForce(view), pickedPlatoon(view, focus)];
  if (!force || view.stage !== 'play') return eventFlags(view.report);
  const sideColours = SIDE_COLOURS[force.side];
  if (picked) return [...missionFlags(picked, sideColours, true), ...callFlags(force)];
  const isAlone = force.platoons.length === 1;
  return [
    ...callFlags(force),
    ...force.platoons.flatMap((platoon) => missionFlags(platoon, sideColours, isAlone)),
    ...eventFlags(view.report),
  ];
}

function paintBoard(sheet: Sheet, layout: Layout, view: CompanyView, focus: Focus): void {
  const [force, picked] = [ownForce(view), pickedPlatoon(view, focus)];
  const highlighted = highlightedPlatoon(view, focus);
  const report = picked ? [] : view.report;

  for (const { id, hex } of picked?.sections ?? []) {
    if (hex && (focus.section ?? id) === id) sheet.stamp(glow(layout), layout.centreOf(hex));
  }
  for (const { hex, holder } of view.objectives)
    sheet.stamp(objectiveRing(layout, sideColoursOf(holder)), layout.centreOf(hex));
  if (force && highlighted && view.stage === 'play')
    stampLeeway(sheet, layout, view.field, highlighted, SIDE_COLOURS[force.side]);
  paintAreas(sheet, layout, view, focus);
  for (const { side, platoons } of picked ? [] : view.forces) {
    for (const platoon of platoons) stampTrails(sheet, layout, platoon, SIDE_COLOURS[side]);
  }
  stampShots(sheet, layout, report);
  for (const { side, platoons } of view.forces) {
    for (const platoon of platoons)
      stampCourses(sheet, layout, platoon, SIDE_COLOURS[side], platoon === highlighted);
  }
  stampPieces(sheet, layout, listPieces(view, picked));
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
  if (picked && !view.result)
    return [`${picked.plan.name}: leeway ${GRADES[picked.plan.grade].leeway}`, ...listTactics(picked)].join(
      ', ',
    );
  const support = force && !view.result ? listSupportLeft(force).join(', ') : '';
  return present([describeScore(view), force?.isCutOff && 'HQ lost', support || null]).join(' · ');
}

function sightOf({ viewer, sight, stage }: CompanyView): readonly Hex[] | null {
  return viewer === 'public' || stage === 'setup' ? null : sight;
}

export function buildBoard(view: CompanyView, focus: Focus): Board {
  const side = view.result ? view.result.winner : ownForce(view)?.side;
  return {
    header: {
      sideColours: sideColoursOf(side),
      title: titleOf(view),
      turn: describeTurn(view),
      viewer: describeViewer(view),
    },
    sight: sightOf(view),
    covered: listPieces(view).map(({ hex }) => hex),
    flags: [
      ...view.objectives.map(({ hex, points, holder }) => ({
        hex,
        tag: objectiveTag(points, sideColoursOf(holder)),
      })),
      ...listFlags(view, focus),
    ],
    cards: buildCards(view, focus),
    caption: captionOf(view, focus),
    paint: (sheet, layout) => paintBoard(sheet, layout, view, focus),
  };
}
