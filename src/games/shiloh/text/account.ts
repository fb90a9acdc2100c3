import { nameHex } from '../../../kit/hex/words.js';
import { sumOf } from '../../../lib/numbers.js';
import { countOf, listOf } from '../../../lib/text.js';
import type { BattleEvent, Fate, Fire, Melee, Party } from '../rules/events.js';
import { enemyOf, SIDE_ADJECTIVES, SIDE_NAMES, SIDES, type Side } from '../rules/sides.js';
import type { ShilohView } from '../rules/view-types.js';
import { KIND_NOUNS, nameOf } from './names.js';

/** More than this of one sort are counted and not named. */
const MOST_NAMED = 12;

/** The weightiest first. */
const FATE_HEADINGS: Record<Fate, string> = {
  killed: 'Killed',
  wounded: 'Wounded',
  captured: 'Captured',
  destroyed: 'Destroyed',
  trapped: 'Lost with no retreat',
  scattered: 'Routed by fresh troops arriving',
  arrived: 'Arrived',
  released: 'Released',
  hesitated: 'Hesitated, and only advanced',
  routed: 'Routed',
  uncrewed: 'Crews shot down',
  thinned: 'Shed men to retreat',
  disrupted: 'Disrupted',
  rallied: 'Rallied',
  reformed: 'Back in order',
  out: 'Out of ammunition',
  low: 'Low on ammunition',
  resupplied: 'Resupplied',
  deputised: 'Took over',
  glimpsed: 'Glimpsed',
};
const FATES = Object.keys(FATE_HEADINGS) as Fate[];
const GRAVE_FATES = FATES.slice(0, FATES.indexOf('routed'));
/** These come before a turn's fighting, though they are listed after it. */
const OPENING_FATES: readonly Fate[] = ['rallied', 'reformed', 'resupplied', 'deputised'];

function ofType<Type extends BattleEvent['type']>(
  events: readonly BattleEvent[],
  type: Type,
): Extract<BattleEvent, { type: Type }>[] {
  return events.filter((event): event is Extract<BattleEvent, { type: Type }> => event.type === type);
}

/** Regiments of one brigade are run together, as in `Cleburne 1, 2, 4`. The nameless go by their hexes. */
function roll(parties: readonly Party[]): string {
  const isPlaced = ({ name }: Party): boolean => name === null || parties.length === 1;
  const names = [
    ...new Set(
      parties.map(
        (party) => (party.name ?? KIND_NOUNS[party.kind]) + (isPlaced(party) ? ` (${party.hex})` : ''),
      ),
    ),
  ].sort();
  const stemOf = (name = ''): string | undefined => /^(.+ )\d$/.exec(name)?.[1];
  const shown = names.slice(0, MOST_NAMED).map((name, index) => {
    const stem = stemOf(name);
    return stem && stem === stemOf(names[index - 1]) ? name.slice(stem.length) : name;
  });
  const rest = names.length - shown.length;
  return shown.join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

function whose({ viewer }: ShilohView, side: Side): string {
  if (viewer === side) return 'yours';
  return viewer === enemyOf(side) ? 'theirs' : SIDE_ADJECTIVES[side];
}

function fateLines(view: ShilohView, events: readonly BattleEvent[], fates: readonly Fate[]): string[] {
  const happenings = ofType(events, 'fate');
  const isFought = events.some(({ type }) => type === 'fire' || type === 'melee');
  return fates.flatMap((fate) =>
    SIDES.flatMap((side) => {
      const parties = happenings
        .filter((each) => each.fate === fate && each.who.side === side)
        .map(({ who }) => who);
      const isPlain =
        view.viewer === side && (fate === 'arrived' || fate === 'released' || fate === 'hesitated');
      const what = FATE_HEADINGS[fate] + (isFought && OPENING_FATES.includes(fate) ? ' beforehand' : '');
      const heading = isPlain ? what : `${what}, ${whose(view, side)}`;
      return parties.length > 0 ? [`${heading}: ${roll(parties)}.`] : [];
    }),
  );
}

export function meleeLine({ hex, attackers, defenders, attackerLoss, defenderLoss, winner }: Melee): string {
  const [stormers, holders] = [attackers, defenders].map((parties) =>
    listOf([...new Set(parties.map(nameOf))].sort()),
  );
  const outcome = winner === attackers[0]?.side ? `took ${hex} from` : `failed to take ${hex} from`;
  return `${stormers} ${outcome} ${holders}, losing ${attackerLoss} SP to their ${defenderLoss}.`;
}

function fireLines({ viewer }: ShilohView, shots: readonly Fire[]): string[] {
  const parts = SIDES.flatMap((side) => {
    const taken = shots.filter(({ target }) => target.side === side);
    const victim = { [side]: 'you', [enemyOf(side)]: 'them' }[viewer] ?? `the ${SIDE_NAMES[side]}`;
    return taken.length > 0
      ? [`${victim} ${sumOf(taken, ({ loss }) => loss)} SP (${countOf(taken.length, 'shot')})`]
      : [];
  });
  return parts.length > 0 ? [`Fire cost ${listOf(parts)}.`] : [];
}

function movementLines(view: ShilohView, events: readonly BattleEvent[]): string[] {
  const seen = ofType(events, 'move').filter(
    ({ who, cause }) => who.side !== view.viewer && cause === 'order',
  );
  const [first] = seen;
  if (!first || view.viewer === 'all') return [];
  const hexes = [...new Set(seen.map(({ who }) => who.hex))];
  return [`${SIDE_ADJECTIVES[first.who.side]} movement seen toward ${hexes.join(', ')}.`];
}

/** `opening` keeps to what matters most before orders are given. */
export type Depth = 'opening' | 'full';

/** What the viewer learnt in one side's turn, the weightiest first. */
export function accountOf(view: ShilohView, turn: number, depth: Depth = 'full'): string[] {
  const events = view.events.filter((event) => event.turn === turn);
  const seizures = ofType(events, 'objective').map(({ hex, holder }) => {
    const taker = holder === view.viewer ? 'You' : `The ${SIDE_NAMES[holder]}`;
    return `**${taker} took ${nameHex(view.setting.field, hex)}.**`;
  });
  const grave = [...seizures, ...fateLines(view, events, GRAVE_FATES)];
  if (depth === 'opening') return [...grave, ...fateLines(view, events, ['routed', 'rallied'])];
  return [
    ...grave,
    ...ofType(events, 'melee').map(meleeLine),
    ...fireLines(view, ofType(events, 'fire')),
    ...fateLines(view, events, FATES.slice(GRAVE_FATES.length)),
    ...movementLines(view, events),
  ];
}
