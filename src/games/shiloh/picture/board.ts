import type { Sheet } from '../../../render/sprites.js';
import type { Hex } from '../../hexes/hex.js';
import type { Layout } from '../../hexes/picture/layout.js';
import { NEUTRAL } from '../../hexes/picture/livery.js';
import { glow, objectiveRing, objectiveTag, stampTag } from '../../hexes/picture/marks.js';
import type { Board } from '../../hexes/picture/scene.js';
import { countOf } from '../../plural.js';
import { sideOf } from '../rules/sides.js';
import type { ShilohView } from '../rules/view-types.js';
import {
  type Fight,
  lastFights,
  stampAims,
  stampBlows,
  stampEnemyTrails,
  stampFireLines,
  stampPlan,
} from './arrows.js';
import { cardsOf, unitsOf } from './cards.js';
import { contactSprite, LIVERY } from './counters.js';
import type { Marks } from './marks.js';
import { stacksOf, stampCounters, stampFacings } from './stacks.js';
import { describeOrder, scoreOf, titleOf, turnOf, viewerOf } from './words.js';

function litHexes(view: ShilohView, { picked, highlight, fight }: Marks): Hex[] {
  if (fight) {
    const parties = fight.type === 'fire' ? [fight.firer, fight.target] : [...fight.attackers, fight];
    return parties.map(({ hex }) => hex);
  }
  if (highlight) return highlight.units.map(({ hex }) => hex);
  if (!picked) return [];
  const leaders = view.leaders.filter(({ own }) => own?.side === view.viewer && own.command === picked);
  return [...unitsOf(view, view.viewer, picked), ...leaders].map(({ hex }) => hex);
}

/** Last turn's fighting makes way for whatever the player is working on. */
export function fightsShown(view: ShilohView, { fight, picked, highlight }: Marks): Fight[] {
  if (fight) return [fight];
  return picked || highlight ? [] : lastFights(view);
}

function paintBoard(sheet: Sheet, layout: Layout, view: ShilohView, marks: Marks): void {
  const [stacks, fights, lit] = [stacksOf(view), fightsShown(view, marks), new Set(litHexes(view, marks))];
  const livery = LIVERY[sideOf(view.viewer) ?? view.toMove ?? 'union'];
  const plans = marks.highlight || marks.fight ? [] : (marks.plans ?? []);
  const [picked, others] = [
    plans.filter(({ command }) => command === marks.picked),
    plans.filter(({ command }) => command !== marks.picked),
  ];
  const isFaded = (hex: Hex): boolean => Boolean(marks.highlight ?? marks.fight) && !lit.has(hex);

  for (const hex of lit) sheet.stamp(glow(layout), layout.centreOf(hex));
  for (const { hex, holder } of view.objectives) {
    if (!stacks.some((stack) => stack.hex === hex))
      sheet.stamp(objectiveRing(layout, LIVERY[holder]), layout.centreOf(hex));
  }
  if (!marks.picked && !marks.highlight && !marks.fight) stampEnemyTrails(sheet, layout, view);
  stampFireLines(sheet, layout, fights);
  for (const plan of others) stampPlan(sheet, layout, plan, livery, false);
  for (const plan of picked) stampPlan(sheet, layout, plan, livery, true);
  for (const stack of stacks) stampFacings(sheet, layout, stack, isFaded(stack.hex));
  for (const { hex, side } of view.contacts)
    sheet.stamp(contactSprite(LIVERY[side], layout.zoom), layout.centreOf(hex));
  for (const stack of stacks) stampCounters(sheet, layout, view, stack, isFaded(stack.hex));
  stampBlows(sheet, layout, fights);
  for (const plan of picked.length > 0 ? picked : others) stampAims(sheet, layout, plan);
  for (const { hex, points, holder } of view.objectives)
    stampTag(sheet, layout, hex, objectiveTag(points, LIVERY[holder]), 'S');
}

export function captionOf(view: ShilohView, { picked, highlight, plans }: Marks): string {
  if (highlight) return `${highlight.label}: ${countOf(highlight.units.length, 'unit')}`;
  const plan = plans?.find(({ command }) => command === picked);
  if (!plan)
    return view.viewer === 'public' && !view.result ? `${scoreOf(view)} · troops are hidden` : scoreOf(view);
  return `${plan.command}: ${describeOrder(plan.order)}${plan.hesitates ? ' (only an Advance this turn)' : ''}`;
}

export function boardOf(view: ShilohView, marks: Marks): Board {
  const side = view.result ? view.result.winner : view.toMove;
  return {
    header: {
      livery: side ? LIVERY[side] : NEUTRAL,
      title: titleOf(view),
      turn: turnOf(view),
      viewer: viewerOf(view),
    },
    sight: view.sight ?? (view.isNight ? [...view.units, ...view.leaders].map(({ hex }) => hex) : null),
    isNight: view.isNight,
    covered: [...view.units, ...view.leaders, ...view.contacts].map(({ hex }) => hex),
    cards: cardsOf(view, marks),
    caption: captionOf(view, marks),
    paint: (sheet, layout) => paintBoard(sheet, layout, view, marks),
  };
}
