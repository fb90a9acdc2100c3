import type { Hex } from '../../../kit/hex/hex.js';
import { closeTo, ICON_ZOOM, objectiveCard } from '../../../kit/hex/picture/cards.js';
import { faded } from '../../../kit/hex/picture/side-colours.js';
import type { Card } from '../../../kit/hex/picture/strips.js';
import { countOf, present } from '../../../lib/text.js';
import { SIDE_NAMES, SIDES, type Side, sectionName } from '../rules/troops.js';
import type { CompanyView, PlatoonView, SectionView } from '../rules/view.js';
import { counterLookOf, counterSprite, figuresOf, SIDE_COLOURS, sideColoursOf } from './counters.js';
import { type Focus, highlightedPlatoon, ownForce } from './focus.js';
import { describeDuty, describeStrength, listPendingMissions, listProblems, platoonMark } from './words.js';

const PERCENT = 100;

function sectionCard(side: Side, platoon: PlatoonView, section: SectionView): Card {
  const { id, hex, course, isDugIn, hasOfficer } = section;
  const problems = listProblems(section);
  return {
    icon: counterSprite(counterLookOf(side, platoon, section), ICON_ZOOM),
    title: present([
      `${sectionName(id)} ${hex ? `at ${hex}` : platoon.status}`,
      course && course.goal !== hex && `goal ${course.goal}`,
    ]).join(', '),
    detail: present([describeStrength(section), hasOfficer && 'officer', isDugIn && 'dug in']).join(', '),
    note: problems.join(', '),
    isWarning: true,
  };
}

function platoonCard(side: Side, platoon: PlatoonView): Card {
  const { plan, status, losses } = platoon;
  const sideColours =
    status === 'in action' || status === 'broken' ? SIDE_COLOURS[side] : faded(SIDE_COLOURS[side]);
  const figures =
    plan.type === 'tanks' ? figuresOf('tank', 1) : figuresOf('infantry', plan.type === 'hq' ? 1 : 2);
  return {
    icon: counterSprite(
      { sideColours, label: platoonMark(plan), figures, morale: status === 'broken' ? status : 'steady' },
      ICON_ZOOM,
    ),
    title: present([plan.name, losses > 0 && `${Math.round(losses * PERCENT)}% lost`]).join(', '),
    detail: describeDuty(platoon),
    note: listPendingMissions(platoon).join(', ') || `${plan.grade}${plan.hasHma ? ', HMA' : ''}`,
  };
}

function scoreCards({ objectives, scenario, score, viewer, result }: CompanyView): Card[] {
  const isCertain = viewer === 'all' || result !== null;
  const places = objectives.map((objective) => {
    const { holder } = objective;
    const detail = `${isCertain ? 'held by' : 'last known:'} ${holder ? `the ${holder}` : 'nobody'}`;
    return objectiveCard(objective, sideColoursOf(holder), detail);
  });
  const sides = SIDES.map((side): Card => {
    const { platoons } = scenario.forces[side];
    const tanks = platoons.flatMap(({ sections }) => sections).filter(({ kind }) => kind === 'tank').length;
    const infantry = platoons.filter(({ type }) => type === 'infantry').length;
    return {
      icon: counterSprite(
        { sideColours: SIDE_COLOURS[side], label: '', figures: figuresOf('infantry', 2) },
        ICON_ZOOM,
      ),
      title: score ? `${SIDE_NAMES[side]}: ${countOf(score[side], 'point')}` : SIDE_NAMES[side],
      detail: `fields ${present([countOf(infantry, 'platoon'), tanks > 0 && countOf(tanks, 'tank')]).join(', ')}`,
    };
  });
  return [...places, ...sides];
}

function cardsNear({ forces }: CompanyView, hex: Hex): Card[] {
  const all = forces.flatMap(({ side, platoons }) =>
    platoons.flatMap((platoon) =>
      platoon.sections.map((section) => ({ side, platoon, section, hex: section.hex })),
    ),
  );
  return closeTo(hex, all).map(({ side, platoon, section }) => sectionCard(side, platoon, section));
}

export function buildCards(view: CompanyView, focus: Focus): Card[] {
  const force = ownForce(view);
  const near = focus.closeOn && !focus.platoon && !focus.section ? cardsNear(view, focus.closeOn) : [];
  if (near.length > 0) return near;
  if (!force || view.result) return scoreCards(view);
  const picked = highlightedPlatoon(view, focus);
  if (!picked) return force.platoons.map((platoon) => platoonCard(force.side, platoon));
  return [
    platoonCard(force.side, picked),
    ...picked.sections.map((section) => sectionCard(force.side, picked, section)),
  ];
}
