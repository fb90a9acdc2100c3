import { groupBy } from 'es-toolkit/array/groupBy';
import { sortBy } from 'es-toolkit/array/sortBy';
import { isInView, type Layout, MAP } from '../../../kit/hex/picture/layout.js';
import { hasRoomForShots, stampShots } from '../../../kit/hex/picture/lines.js';
import { glow, objectiveRing } from '../../../kit/hex/picture/marks.js';
import type { Board } from '../../../kit/hex/picture/scene.js';
import { NEUTRAL } from '../../../kit/hex/picture/side-colours.js';
import { type Flag, objectiveTag } from '../../../kit/hex/picture/tags.js';
import type { Sheet } from '../../../kit/render/sprites.js';
import { countOf } from '../../../lib/text.js';
import { tagOf } from '../input/labels.js';
import { sideOf } from '../rules/sides.js';
import type { ShilohView } from '../rules/view/types.js';
import { turnName } from '../text/names.js';
import { lossesIn, shotsOf, stampAims, stampEnemyTrails, stampMelees, stampPlan } from './arrows.js';
import { contactSprite, SIDE_COLOURS } from './counters.js';
import {
  fightsShown,
  hexesOfFight,
  highlightedHexes,
  highlightedUnits,
  type Marks,
  plansShown,
} from './marks.js';
import { listBrigadeTags, stampBlock } from './overview.js';
import { groupStacks, KIND_TAGS, type Stack, stampCounters, stampFacings } from './stacks.js';
import { briefOrder, briefTurn, describeScore, describeStatus, nameViewer } from './words.js';

function paintBoard(sheet: Sheet, layout: Layout, view: ShilohView, marks: Marks): void {
  const { layer, picked, highlight, fight, turn = view.turn - 1 } = marks;
  const shown = new Set(layout.hexes);
  const stacks = groupStacks(view, highlightedUnits(view, marks)).filter(({ hex }) => shown.has(hex));
  const [fights, plans, highlighted] = [
    fightsShown(view, marks),
    plansShown(marks),
    highlightedHexes(view, marks),
  ];
  const sideColours = SIDE_COLOURS[sideOf(view.viewer) ?? view.toMove ?? 'union'];
  const inFront = new Set([...highlighted, ...fights.flatMap(hexesOfFight)]);
  const isFaded = ({ hex, side }: Stack): boolean =>
    !inFront.has(hex) && Boolean(highlight ?? fight ?? (picked ? side === view.viewer : layer === 'fire'));

  for (const hex of new Set(highlighted)) sheet.stamp(glow(layout), layout.centreOf(hex));
  for (const { hex, holder } of view.objectives) {
    if (!stacks.some((stack) => stack.hex === hex))
      sheet.stamp(objectiveRing(layout, SIDE_COLOURS[holder]), layout.centreOf(hex));
  }
  if (layer === 'fire') stampEnemyTrails(sheet, layout, view, turn);
  for (const plan of plans) stampPlan(sheet, layout, plan, sideColours, plan.command === picked);
  for (const stack of layer === 'fire' || layout.isOverview ? [] : stacks)
    stampFacings(sheet, layout, stack, isFaded(stack));
  for (const { hex, side } of view.contacts)
    sheet.stamp(contactSprite(SIDE_COLOURS[side], layout.counterZoom), layout.centreOf(hex));
  const [shots, isPlain] = [shotsOf(fights), layer === 'fire' || layer === 'orders'];
  stampShots(sheet, layout, layer || hasRoomForShots(shots) ? shots : [], () => {
    for (const stack of stacks) {
      if (layout.isOverview) stampBlock(sheet, layout, stack, isFaded(stack));
      else stampCounters(sheet, layout, view, stack, { isFaded: isFaded(stack), isPlain });
    }
  });
  stampMelees(sheet, layout, fights);
  for (const plan of plans) stampAims(sheet, layout, plan, plan.command === picked);
}

export function writeCaption(view: ShilohView, marks: Marks): string {
  const { layer, picked, highlight, plans, turn = view.turn - 1 } = marks;
  if (highlight) return `${highlight.label}: ${countOf(highlight.units.length, 'unit')}`;
  const plan = plans?.find(({ command }) => command === picked);
  if (plan)
    return `${plan.command}: ${briefOrder(plan.order)}${plan.hesitates ? ' (only an Advance this turn)' : ''}`;
  if (layer === 'fire') return `The fire of ${turnName(turn + 1)}`;
  if (layer === 'orders') return 'Where your orders lead';
  return describeScore(view);
}

/** More signposts would hide the edges of a large battle's picture. */
const MOST_SIGNPOSTS = 8;

/** Each of the nearest commands is pointed at once, and only if the picture shows none of its units. */
function listSignposts({ units }: ShilohView, layout: Layout): Flag[] {
  const commands = groupBy([...units], ({ side, command, kind }) => `${side} ${command ?? kind}`);
  const signposts = Object.values(commands).flatMap((members) => {
    const [first] = members;
    if (!first || members.some(({ hex }) => isInView(layout, hex))) return [];
    const text =
      first.command === null || first.kind === 'wagon' ? KIND_TAGS[first.kind] : tagOf(first.command);
    return { hex: first.hex, tag: { text, sideColours: SIDE_COLOURS[first.side] } };
  });
  if (signposts.length <= MOST_SIGNPOSTS) return signposts;
  const gapTo = ({ hex }: Flag): number => {
    const { x, y } = layout.centreOf(hex);
    return Math.hypot(x - MAP.width / 2, y - MAP.y - MAP.height / 2);
  };
  return sortBy(signposts, [gapTo]).slice(0, MOST_SIGNPOSTS);
}

export function composeBoard(view: ShilohView, marks: Marks, layout: Layout): Board {
  const objectives = view.objectives.map(({ hex, points, holder }) => ({
    hex,
    tag: objectiveTag(points, SIDE_COLOURS[holder]),
  }));
  // Blocks are too many for tags to keep clear of, but a gunboat has no tag to show where it is.
  const boats = view.units.filter(({ kind }) => kind === 'gunboat').map(({ hex }) => hex);
  const shown = new Set(layout.isOverview ? boats : layout.hexes);
  const side = view.result ? view.result.winner : view.toMove;
  return {
    header: {
      sideColours: side ? SIDE_COLOURS[side] : NEUTRAL,
      title: describeStatus(view),
      caption: writeCaption(view, marks),
      turn: briefTurn(view),
      viewer: nameViewer(view),
    },
    sight: view.sight ?? (view.isNight ? [...view.units, ...view.leaders].map(({ hex }) => hex) : null),
    isNight: view.isNight,
    covered: [...view.units, ...view.leaders, ...view.contacts]
      .map(({ hex }) => hex)
      .filter((hex) => shown.has(hex)),
    flags:
      marks.layer === 'fire' || marks.fight
        ? lossesIn(fightsShown(view, marks))
        : [...objectives, ...(layout.isOverview ? listBrigadeTags(view) : [])],
    signposts: [...listSignposts(view, layout), ...objectives],
    paint: (sheet) => paintBoard(sheet, layout, view, marks),
  };
}
