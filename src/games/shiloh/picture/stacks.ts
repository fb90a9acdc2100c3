import type { Hex } from '../../../kit/hex/hex.js';
import type { Layout, Point } from '../../../kit/hex/picture/layout.js';
import type { Morale } from '../../../kit/hex/picture/plate.js';
import { faded } from '../../../kit/hex/picture/side-colours.js';
import { worstSupply } from '../../../kit/hex/picture/symbols.js';
import type { Sheet } from '../../../kit/render/sprites.js';
import { shifted } from '../../../kit/render/surface.js';
import { groupedBy } from '../../../lib/lists.js';
import { sumOf } from '../../../lib/numbers.js';
import { tagOf } from '../input/labels.js';
import type { Side } from '../rules/sides.js';
import {
  type Condition,
  FATIGUE,
  gunsOf,
  hasCannon,
  isDeployed,
  isRegiment,
  isTroops,
  type Kind,
} from '../rules/units.js';
import type { Counter, LeaderCounter, ShilohView } from '../rules/view/types.js';
import { isFixed } from '../text/details.js';
import {
  type CounterDetails,
  facingSprite,
  SIDE_COLOURS,
  type Star,
  stampCounter,
  stampPair,
} from './counters.js';

/** These label a wagon, and troops whose brigade is not known. */
export const KIND_TAGS: Record<Kind, string> = {
  infantry: 'Inf',
  cavalry: 'Cav',
  artillery: 'Art',
  wagon: 'Wgn',
  gunboat: 'Boat',
};
const MORALE: Record<Condition, Morale> = { good: 'steady', disrupted: 'shaken', routed: 'broken' };

/** Everything in one hex. The first unit is the one shown on top. */
export interface Stack {
  readonly hex: Hex;
  readonly side: Side;
  readonly units: readonly Counter[];
  readonly leaders: readonly LeaderCounter[];
}

/** The 4 of `Cleburne 4`. It is empty where the name has no number, or is hidden. */
export function numberOf({ name }: Counter): string {
  return /\d+$/.exec(name ?? '')?.[0] ?? '';
}

/** Gives `Cle4` for one regiment, and `Cle4+` where it stands for others too. A battery's number would name a regiment. */
function labelOf(top: Counter, alike: readonly Counter[]): string {
  if (top.kind === 'wagon' || top.command === null) return KIND_TAGS[top.kind];
  return `${tagOf(top.command)}${isRegiment(top) ? numberOf(top) : ''}${alike.length > 1 ? '+' : ''}`;
}

function byProminence(first: Counter, second: Counter): number {
  const rank = (unit: Counter): number => Number(isRegiment(unit)) + Number(isTroops(unit));
  return rank(second) - rank(first) || second.strength - first.strength;
}

/** Units that are `favoured` go on top. */
export function groupStacks({ units, leaders }: ShilohView, favoured: readonly Counter[]): Stack[] {
  const onTop = new Set(favoured);
  const byFavour = (first: Counter, second: Counter): number =>
    Number(onTop.has(second)) - Number(onTop.has(first));
  const [unitsAt, leadersAt] = [groupedBy(units, ({ hex }) => hex), groupedBy(leaders, ({ hex }) => hex)];
  return [...new Map([...leaders, ...units].map(({ hex, side }) => [hex, side]))].map(([hex, side]) => ({
    hex,
    side,
    units: unitsAt.get(hex)?.sort(byProminence).sort(byFavour) ?? [],
    leaders: leadersAt.get(hex) ?? [],
  }));
}

function starOf(leaders: readonly LeaderCounter[]): Star | null {
  if (leaders.some(({ own }) => own?.hasFailed)) return 'failed';
  if (leaders.some(({ rank }) => rank !== null && rank !== 'brigade')) return 'senior';
  return leaders.length > 0 ? 'brigadier' : null;
}

/** A stack shows the total strength of units like its first, and the worst state of any of them. */
export function summariseStack(
  view: ShilohView,
  top: Counter,
  units: readonly Counter[] = [top],
  leaders: readonly LeaderCounter[] = [],
): CounterDetails {
  const alike = units.filter(
    (unit) => isRegiment(unit) === isRegiment(top) && isTroops(unit) === isTroops(top),
  );
  const total = sumOf(alike, (unit) => (hasCannon(top) ? gunsOf(unit) : unit.strength));
  const fatigue = Math.max(...alike.map((unit) => unit.fatigue));
  const worst = (['routed', 'disrupted'] as const).find((state) =>
    alike.some(({ condition }) => condition === state),
  );
  const isolation = units.some(({ own }) => own?.isIsolated) ? 'isolated' : null;
  return {
    sideColours: top.isUncrewed ? faded(SIDE_COLOURS[top.side]) : SIDE_COLOURS[top.side],
    kind: top.kind,
    tag: labelOf(top, alike),
    number: top.isUncrewed ? '×' : `${total}${alike.every(({ isExact }) => isExact) ? '' : '?'}`,
    morale: MORALE[worst ?? 'good'],
    fatigueBars: fatigue >= FATIGUE.high ? 3 : fatigue >= FATIGUE.medium ? 2 : 0,
    supply: worstSupply(units.map(({ own }) => own?.ammunition ?? 'full')),
    star: starOf(leaders),
    restriction: top.own && isFixed(view, top.own) ? 'fixed' : isolation,
    beside: units.find(({ kind }) => kind !== top.kind && kind !== 'infantry')?.kind ?? null,
    isStack: units.length > 1,
  };
}

function summariseLeader(leader: LeaderCounter): CounterDetails {
  return {
    sideColours: SIDE_COLOURS[leader.side],
    kind: 'leader',
    tag: tagOf(leader.name ?? ''),
    number: '',
    star: starOf([leader]),
  };
}

/** Where one to four counters go in a close view's hex, and how large. */
const SPREADS: readonly { readonly zoom: number; readonly places: readonly Point[] }[] = [
  { zoom: 1.7, places: [[0, 0]] },
  {
    zoom: 1.15,
    places: [
      [-11.5, 0],
      [11.5, 0],
    ],
  },
  {
    zoom: 1.1,
    places: [
      [-11, -8],
      [11, -8],
      [0, 12.5],
    ],
  },
  {
    zoom: 1.05,
    places: [
      [-11, -10],
      [11, -10],
      [-11, 10],
      [11, 10],
    ],
  },
];

/** Gives as many counters as there is room for. The last stands for all the units that are left. */
function summariseCounters(view: ShilohView, { units, leaders }: Stack, room: number): CounterDetails[] {
  if (units.length === 0) return leaders.slice(0, room).map(summariseLeader);
  return units.slice(0, room).map((unit, index) => {
    const shown = index === room - 1 ? units.slice(index) : [unit];
    return summariseStack(view, unit, shown, index === 0 ? leaders : []);
  });
}

export function stampFacings(sheet: Sheet, layout: Layout, { hex, units }: Stack, isFaded: boolean): void {
  for (const unit of units.filter((each) => isTroops(each) && each.condition !== 'routed')) {
    const sideColours = isFaded ? faded(SIDE_COLOURS[unit.side]) : SIDE_COLOURS[unit.side];
    sheet.stamp(facingSprite(layout, sideColours, unit.facing, isDeployed(unit)), layout.centreOf(hex));
  }
}

interface Emphasis {
  readonly isFaded: boolean;
  /** The small marks are left off, so that arrows drawn over the counters stand out. */
  readonly isPlain: boolean;
}

const WITHOUT_PINS = { fatigueBars: 0, supply: 'full', star: null, restriction: null, beside: null } as const;

export function stampCounters(
  sheet: Sheet,
  layout: Layout,
  view: ShilohView,
  stack: Stack,
  { isFaded, isPlain }: Emphasis,
): void {
  const emphasised = (details: CounterDetails): CounterDetails => ({
    ...details,
    ...(isPlain && WITHOUT_PINS),
    ...(isPlain && isFaded && { morale: 'steady' }),
    sideColours: isFaded ? faded(details.sideColours) : details.sideColours,
  });
  const counters = summariseCounters(view, stack, layout.isClose ? SPREADS.length : 1).map(emphasised);
  const [[whole], regiments] = [counters, stack.units.filter(isRegiment)];
  const centre = layout.centreOf(stack.hex);
  if (whole && !layout.isClose && regiments.length > 1 && regiments[0] === stack.units[0]) {
    const pair = summariseCounters(view, { ...stack, units: regiments }, 2).map(emphasised);
    stampPair(sheet, pair, whole, centre, layout.counterZoom);
    return;
  }
  const spread = layout.isClose ? SPREADS[counters.length - 1] : undefined;
  for (const [index, details] of counters.entries()) {
    const [right, down] = spread?.places[index] ?? [0, 0];
    stampCounter(sheet, details, shifted(centre, right, down), spread?.zoom ?? layout.counterZoom);
  }
}
