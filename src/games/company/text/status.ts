import { countOf, listOf } from '../../../lib/text.js';
import { missionName } from '../rules/format.js';
import { isSameMission, SUPPORT_NAMES, SUPPORTS } from '../rules/orders.js';
import { RADIO_RANGE } from '../rules/planning/current-orders.js';
import { isAtWork } from '../rules/planning/posts.js';
import {
  COMMANDER,
  GRADES,
  HQ,
  opposite,
  SIDE_NAMES,
  SIDES,
  type Side,
  sectionName,
  WEAPONS,
} from '../rules/troops.js';
import type { CompanyView, ForceView, PlatoonView, SectionView } from '../rules/view.js';
import { postName } from '../scenarios/teams.js';

const PER_CENT = 100;

export const CUT_OFF = '📵 The HQ is lost: no mission can be sent this turn.';

export function isLastTurn({ turn, scenario }: CompanyView): boolean {
  return turn + 1 === scenario.turns;
}

/** Says when something sent now would arrive, if it takes a turn to get there. */
export function describeArrivalTurn(view: CompanyView): string {
  return isLastTurn(view) ? 'after the battle has ended' : `on turn ${view.turn + 2}`;
}

export function headingOf({ scenario, stage, turn }: CompanyView): string {
  const when = {
    setup: 'placing troops',
    play: `turn ${turn + 1} of ${scenario.turns}`,
    over: `after ${countOf(turn, 'turn')}`,
  };
  return `**${scenario.name}** · ${when[stage]}`;
}

export function objectivesLine({ objectives, viewer, forces }: CompanyView): string {
  const own = viewer === 'all' ? undefined : forces[0]?.side;
  const labelOf = (holder: Side | null): string => {
    if (!holder) return 'Unheld';
    return own ? (holder === own ? 'Ours' : 'Theirs') : SIDE_NAMES[holder];
  };
  const groups = [...(own ? [own, opposite(own)] : SIDES), null].flatMap((holder) => {
    const held = objectives.filter((objective) => objective.holder === holder);
    const names = held.map(({ name, hex, points }) => `${name} ${hex} (${points})`);
    return held.length > 0 ? `${labelOf(holder)}: ${names.join(', ')}` : [];
  });
  return `🚩 ${groups.join(' · ')}`;
}

export function scoreLine({ score, stage, viewer, forces }: CompanyView): string | null {
  if (!score || stage === 'setup') return null;
  const own = viewer === 'all' ? undefined : forces[0]?.side;
  if (!own) return `Score: ${SIDES.map((side) => `${SIDE_NAMES[side]} ${score[side]}`).join(', ')}`;
  return `Score${stage === 'over' ? '' : ', as far as you know'}: **${score[own]}** to ${score[opposite(own)]}`;
}

/** The HQ comes down with the first platoon, and never alone. */
function isLanding({ forces, stage }: CompanyView, platoon: PlatoonView): boolean {
  const platoons = forces.find((force) => force.platoons.includes(platoon))?.platoons ?? [];
  const hasShuttle = platoons.some(
    ({ status, plan, mission }) => status === 'in orbit' && plan.id !== HQ && mission,
  );
  return stage === 'play' && platoon.status === 'in orbit' && hasShuttle;
}

function describeMission(platoon: PlatoonView, view: CompanyView): string {
  const { mission, transit, given, status } = platoon;
  if (transit?.arrives === view.turn + 1)
    return `📨 ${missionName(transit.mission)}, in transit, arrives this turn`;
  const orbit = isLanding(view, platoon) ? ', landing this turn' : ', still in orbit';
  const lands = status === 'in orbit' ? orbit : '';
  const now = mission ? `${missionName(mission)}${lands}${given && !transit ? ' ✓' : ''}` : 'no mission';
  return transit
    ? `${now} → 📨 ${missionName(transit.mission)}, in transit, arrives ${describeArrivalTurn(view)}`
    : now;
}

/** A leader is not shown a mission in transit, so the answer to a request says that it is coming. */
export function answerLine({ request, mission }: PlatoonView): string | null {
  if (!request || request.status === 'pending') return null;
  if (request.status === 'replaced')
    return `🙋 The request for ${missionName(request.mission)} was approved, but another mission has replaced it.`;
  const isComing = request.status === 'approved' && !isSameMission(request.mission, mission);
  const wait = isComing ? ', and in transit. Until it arrives, the old mission stands' : '';
  return `🙋 The request for ${missionName(request.mission)} is ${request.status}${wait}.`;
}

/** Lists the requests that reached a commander between two views of the same turn. */
export function newRequestLines(before: CompanyView, after: CompanyView): string[] {
  const [force] = after.forces;
  if (!force?.support) return [];
  const when = force.isSubmitted
    ? `Your side's orders are in, so ${isLastTurn(after) ? 'it comes too late' : 'you can answer next turn'}`
    : 'You can answer until your last leader is ready';
  return force.platoons.flatMap(({ plan, request }, index) => {
    const earlier = before.forces[0]?.platoons[index]?.request;
    if (request?.status !== 'pending') return [];
    if (earlier?.status === 'pending' && isSameMission(earlier.mission, request.mission)) return [];
    return `🙋 **${plan.name}** asks for ${missionName(request.mission)}. ${when}.`;
  });
}

/** Warns of troops that will do nothing this turn unless the commander gives them a mission. */
export function reminderLine(view: CompanyView, { platoons, isCutOff }: ForceView): string | null {
  if (isCutOff) return null;
  const inOrbit = platoons.filter(({ status, plan }) => status === 'in orbit' && plan.id !== HQ);
  if (inOrbit.length > 0 && inOrbit.every(({ mission }) => !mission))
    return '⚠️ Nobody lands without a mission.';
  const idle = platoons.flatMap(({ plan: { entry, name }, mission }) =>
    entry.by === 'road' && entry.turn === view.turn + 1 && !mission ? name : [],
  );
  return idle.length > 0 ? `⚠️ ${listOf(idle)} will arrive this turn with no mission.` : null;
}

/** Gives a platoon's mission, and anything else that a commander should not overlook. */
export function platoonLine(view: CompanyView, platoon: PlatoonView): string {
  const { plan, status, sections, losses } = platoon;
  const name = `**${plan.name}**`;
  if (status === 'gone') return `${name}: gone`;
  if (status === 'broken') return `${name}: broken, and withdrawing`;
  const shaken = sections.filter(({ isShaken }) => isShaken).length;
  const remarks = [
    status === 'in orbit' && !platoon.mission ? 'in orbit' : describeMission(platoon, view),
    status === 'on its way' &&
      plan.entry.by === 'road' &&
      `reaches ${plan.entry.hex} on turn ${plan.entry.turn}`,
    losses > 0 && `${Math.round(losses * PER_CENT)}% lost`,
    shaken > 0 && `${shaken} shaken`,
    sections.some(({ stands }) => stands.some(({ ammunition }) => ammunition !== 'full')) &&
      'short of ammunition',
    platoon.request?.status === 'pending' && `🙋 asks for ${missionName(platoon.request.mission)}`,
  ];
  return `${name}: ${remarks.filter(Boolean).join(' · ')}`;
}

export function trainingLine({ plan }: PlatoonView): string {
  const { morale, leeway } = GRADES[plan.grade];
  return `${plan.grade}${plan.hasHma ? ' in HMA' : ''} · morale ${morale} · leeway ${leeway}`;
}

/** Says when a mission given now would reach the platoon. */
export function radioLine(
  view: CompanyView,
  force: ForceView,
  { plan, status, isInTouch, transit }: PlatoonView,
): string {
  if (force.isCutOff) return CUT_OFF;
  if (status === 'in orbit' && plan.id !== HQ)
    return '🚀 It lands on the turn that it gets a mission, which must name an open hex.';
  if (isInTouch) return '📻 A new mission takes effect this turn.';
  const replacing = transit ? ' replaces the one in transit, and' : '';
  return `📨 Out of the HQ's reach (${RADIO_RANGE} hexes): a new mission${replacing} arrives ${describeArrivalTurn(view)}.`;
}

function describeCourse({ hex, course }: SectionView): string | null {
  if (!course || course.route.length === 0) return null;
  const stop = course.route[course.reach - 1] ?? hex;
  if (course.reach === course.route.length) return `→ ${stop}`;
  return course.reach === 0 ? `stays, bound for ${course.goal}` : `→ ${stop}, bound for ${course.goal}`;
}

export function sectionLine(section: SectionView): string {
  const { id, kind, hex, stands, hits, strength } = section;
  const shortages = stands.flatMap(({ weapon, ammunition }) =>
    weapon && ammunition !== 'full'
      ? `${WEAPONS[weapon].isHeavy ? 'heavy' : 'rifle'} ammunition ${ammunition}`
      : [],
  );
  const remarks = [
    [hex ?? 'off the map', describeCourse(section)].filter(Boolean).join(' '),
    kind === 'infantry' && countOf(stands.length, 'stand'),
    hits > 0 && `${hits}/${strength} hits`,
    stands.some(({ weapon }) => weapon === 'support') && 'support weapon',
    section.hasOfficer && 'officer',
    section.isDugIn && 'dug in',
    section.isShaken && '**shaken**',
    section.isPinned && 'under close fire',
    ...new Set(shortages),
  ];
  return `\`${sectionName(id)}\` ${remarks.filter(Boolean).join(' · ')}`;
}

/** Lists the calls made this turn, and any bombardment on its way. */
export function supportLine(view: CompanyView, { support, incoming }: ForceView): string | null {
  if (view.stage === 'over') return null;
  const calls = SUPPORTS.flatMap((kind) => {
    const hex = support?.calls[kind];
    return hex
      ? `${SUPPORT_NAMES[kind]} called on ${hex}${kind === 'bombard' ? `, to land ${describeArrivalTurn(view)}` : ''}`
      : [];
  });
  const isRearming = support !== null && support.aircraft > support.left.air;
  const all = [
    incoming && `Our bombardment lands on **${incoming}** this turn`,
    ...calls,
    isRearming && 'An aircraft is rearming',
  ];
  return all.some(Boolean) ? `🛰️ ${all.filter(Boolean).join(' · ')}` : null;
}

/** Names the side's other posts that are still planning. */
export function postsAtWork({ scenario }: CompanyView, force: ForceView): string[] {
  const own = force.platoons.filter(({ isLed }) => isLed).map(({ plan }) => plan.post);
  return Object.entries(force.posts)
    .filter(([post, status]) => isAtWork(status) && !own.includes(post))
    .map(([post]) => (post === COMMANDER ? 'the commander' : postName(scenario, force.side, post)));
}
