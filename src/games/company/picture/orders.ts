import { PALETTE } from '../../../render/palette.js';
import type { Sheet } from '../../../render/sprites.js';
import { gridOf } from '../../hexes/grid.js';
import type { Hex } from '../../hexes/hex.js';
import type { Layout } from '../../hexes/picture/layout.js';
import { dashed, routeStyle, stampPath, stampRoute, trailStyle } from '../../hexes/picture/lines.js';
import { faded, type Livery, NEUTRAL } from '../../hexes/picture/livery.js';
import { DANGER, goalDot, stampBoundary } from '../../hexes/picture/marks.js';
import type { Glyph } from '../../hexes/picture/symbols.js';
import type { Flag, Tag } from '../../hexes/picture/tags.js';
import { isSameMission, type Mission, SUPPORT_REACH, SUPPORTS, type Support } from '../rules/orders.js';
import type { Battlefield } from '../rules/scenario.js';
import { GRADES } from '../rules/troops.js';
import type { ForceView, PlatoonView } from '../rules/view.js';
import { LIVERY } from './counters.js';
import { drawAircraft, drawRadar, drawShell } from './symbols.js';
import { platoonMark, SHORT_VERBS } from './words.js';

const SUPPORT_GLYPHS: Record<Support, Glyph> = {
  scan: drawRadar,
  bombard: drawShell,
  air: drawAircraft,
};
export const ASKED: Livery = { ...NEUTRAL, body: PALETTE.gold };

export function stampCourses(
  sheet: Sheet,
  layout: Layout,
  { sections }: PlatoonView,
  livery: Livery,
  isStressed: boolean,
): void {
  for (const { hex, course } of sections) {
    if (!hex || !course || course.route.length === 0) continue;
    const path = [hex, ...course.route];
    if (isStressed) {
      stampPath(sheet, layout, path.slice(course.reach), dashed(routeStyle(livery, false)));
      if (course.reach < course.route.length)
        sheet.stamp(goalDot(layout.zoom, livery), layout.centreOf(course.goal));
    }
    stampRoute(sheet, layout, path.slice(0, course.reach + 1), routeStyle(livery, isStressed));
  }
}

export function stampTrails(sheet: Sheet, layout: Layout, { sections }: PlatoonView, livery: Livery): void {
  for (const { hex, trail } of sections)
    stampPath(sheet, layout, hex ? [...trail, hex] : [], trailStyle(livery));
}

export function stampLeeway(
  sheet: Sheet,
  layout: Layout,
  field: Battlefield,
  { mission, plan }: PlatoonView,
  livery: Livery,
): void {
  if (!mission) return;
  stampBoundary(
    sheet,
    layout,
    field,
    gridOf(field).within(mission.hex, GRADES[plan.grade].leeway),
    routeStyle(livery, false),
  );
}

/** A platoon that only holds where it stands needs no flag, unless it is picked. */
export function missionFlags(platoon: PlatoonView, livery: Livery, isPicked: boolean): Flag[] {
  const { mission, transit, given, request, sections, tactics } = platoon;
  const flag = ({ verb, hex }: Mission, ending: string, look: Omit<Tag, 'text'>): Flag => ({
    hex,
    tag: { text: `${platoonMark(platoon.plan)} ${SHORT_VERBS[verb]}${ending}`, ...look },
    isOptional: !isPicked,
  });
  const isSettled = mission?.verb === 'hold' && sections.every(({ course }) => !course?.route.length);
  const coming = given ?? transit?.mission;
  const flags: Flag[] = [];
  if (platoon.status === 'gone' || platoon.status === 'broken') return flags;
  if (mission && (isPicked || !isSettled)) flags.push(flag(mission, '', { livery: faded(livery) }));
  if (coming && !isSameMission(coming, mission))
    flags.push(flag(coming, '…', { livery: NEUTRAL, isDashed: true }));
  if (request?.status === 'pending')
    flags.push(flag(request.mission, '?', { livery: ASKED, isDashed: true }));
  if (isPicked && tactics.waypoint)
    flags.push({ hex: tactics.waypoint, tag: { text: 'via', livery: faded(livery) } });
  return flags;
}

function callsOf({ support, incoming }: ForceView): { kind: Support; hex: Hex; text: string }[] {
  const calls = SUPPORTS.flatMap((kind) => {
    const hex = support?.calls[kind];
    return hex ? { kind, hex, text: kind === 'bombard' ? 'next' : 'now' } : [];
  });
  return incoming ? [...calls, { kind: 'bombard', hex: incoming, text: 'now' }] : calls;
}

export function stampCalls(sheet: Sheet, layout: Layout, field: Battlefield, force: ForceView): void {
  for (const { kind, hex, text } of callsOf(force)) {
    const style = kind === 'scan' ? routeStyle(faded(LIVERY[force.side]), false) : DANGER;
    stampBoundary(
      sheet,
      layout,
      field,
      gridOf(field).within(hex, SUPPORT_REACH[kind]),
      kind === 'scan' || text === 'next' ? dashed(style) : style,
    );
  }
}

export function callFlags(force: ForceView): Flag[] {
  return callsOf(force).map(({ kind, hex, text }) => ({
    hex,
    tag: { text, livery: NEUTRAL, glyph: SUPPORT_GLYPHS[kind] },
  }));
}
