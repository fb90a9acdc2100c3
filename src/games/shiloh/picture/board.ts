import type { Hex } from '../../../kit/hex/hex.js';
import type { Layout } from '../../../kit/hex/picture/layout.js';
import { glow, objectiveRing } from '../../../kit/hex/picture/marks.js';
import type { Board } from '../../../kit/hex/picture/scene.js';
import { NEUTRAL } from '../../../kit/hex/picture/side-colours.js';
import { objectiveTag } from '../../../kit/hex/picture/tags.js';
import type { Sheet } from '../../../kit/render/sprites.js';
import { countOf } from '../../../lib/text.js';
import { sideOf } from '../rules/sides.js';
import type { Counter, ShilohView } from '../rules/view/types.js';
import {
  type Fight,
  hexesOfFight,
  lastFights,
  lossesIn,
  stampAims,
  stampEnemyTrails,
  stampFires,
  stampMelees,
  stampPlan,
} from './arrows.js';
import { leadersOf, listCards, unitsOf } from './cards.js';
import { contactSprite, SIDE_COLOURS } from './counters.js';
import type { Marks } from './marks.js';
import { groupStacks, type Stack, stampCounters, stampFacings } from './stacks.js';
import { briefOrder, briefTurn, describeScore, describeStatus, nameViewer } from './words.js';

function highlightedUnits(view: ShilohView, { picked, highlight }: Marks): readonly Counter[] {
  return highlight?.units ?? (picked ? unitsOf(view, view.viewer, picked) : []);
}

function highlightedHexes(view: ShilohView, marks: Marks): Hex[] {
  const { picked, highlight, fight } = marks;
  if (fight) return hexesOfFight(fight);
  const leaders = picked && !highlight ? leadersOf(view, view.viewer, picked) : [];
  return [...highlightedUnits(view, marks), ...leaders].map(({ hex }) => hex);
}

/** Last turn's fighting makes way for whatever the player is working on. */
export function fightsShown(view: ShilohView, { fight, picked, highlight }: Marks): Fight[] {
  if (fight) return [fight];
  return picked || highlight ? [] : lastFights(view);
}

function paintBoard(sheet: Sheet, layout: Layout, view: ShilohView, marks: Marks): void {
  const [stacks, fights, highlighted] = [
    groupStacks(view, highlightedUnits(view, marks)),
    fightsShown(view, marks),
    new Set(highlightedHexes(view, marks)),
  ];
  const sideColours = SIDE_COLOURS[sideOf(view.viewer) ?? view.toMove ?? 'union'];
  const plans = marks.highlight || marks.fight ? [] : (marks.plans ?? []);
  const [picked, others] = [
    plans.filter(({ command }) => command === marks.picked),
    plans.filter(({ command }) => command !== marks.picked),
  ];
  const isFaded = ({ hex, side }: Stack): boolean =>
    !highlighted.has(hex) &&
    Boolean(marks.highlight ?? marks.fight ?? (marks.picked && side === view.viewer));

  for (const hex of highlighted) sheet.stamp(glow(layout), layout.centreOf(hex));
  for (const { hex, holder } of view.objectives) {
    if (!stacks.some((stack) => stack.hex === hex))
      sheet.stamp(objectiveRing(layout, SIDE_COLOURS[holder]), layout.centreOf(hex));
  }
  if (!marks.picked && !marks.highlight && !marks.fight) stampEnemyTrails(sheet, layout, view);

  for (const plan of others) stampPlan(sheet, layout, plan, sideColours, false);
  for (const plan of picked) stampPlan(sheet, layout, plan, sideColours, true);
  for (const stack of stacks) stampFacings(sheet, layout, stack, isFaded(stack));
  stampFires(sheet, layout, fights);
  for (const { hex, side } of view.contacts)
    sheet.stamp(contactSprite(SIDE_COLOURS[side], layout.zoom), layout.centreOf(hex));
  for (const stack of stacks) stampCounters(sheet, layout, view, stack, isFaded(stack));
  stampMelees(sheet, layout, fights);
  for (const plan of picked.length > 0 ? picked : others) stampAims(sheet, layout, plan);
}

export function writeCaption(view: ShilohView, { picked, highlight, plans }: Marks): string {
  if (highlight) return `${highlight.label}: ${countOf(highlight.units.length, 'unit')}`;
  const plan = plans?.find(({ command }) => command === picked);
  if (!plan)
    return view.viewer === 'public' && !view.result
      ? `${describeScore(view)} · as both sides know it`
      : describeScore(view);
  return `${plan.command}: ${briefOrder(plan.order)}${plan.hesitates ? ' (only an Advance this turn)' : ''}`;
}

export function composeBoard(view: ShilohView, marks: Marks): Board {
  const side = view.result ? view.result.winner : view.toMove;
  return {
    header: {
      sideColours: side ? SIDE_COLOURS[side] : NEUTRAL,
      title: describeStatus(view),
      turn: briefTurn(view),
      viewer: nameViewer(view),
    },
    sight: view.sight ?? (view.isNight ? [...view.units, ...view.leaders].map(({ hex }) => hex) : null),
    isNight: view.isNight,
    covered: [...view.units, ...view.leaders, ...view.contacts].map(({ hex }) => hex),
    flags: [
      ...view.objectives.map(({ hex, points, holder }) => ({
        hex,
        tag: objectiveTag(points, SIDE_COLOURS[holder]),
      })),
      ...(marks.closeOn || marks.fight ? lossesIn(fightsShown(view, marks)) : []),
    ],
    cards: listCards(view, marks),
    caption: writeCaption(view, marks),
    paint: (sheet, layout) => paintBoard(sheet, layout, view, marks),
  };
}
