import { nameHex } from '../../../kit/hex/words.js';
import { sumOf } from '../../../lib/numbers.js';
import { countOf, listOf } from '../../../lib/text.js';
import { MELEE_FATIGUE } from '../rules/combat/melee.js';
import type { BattleEvent, Fate, Fire, Melee } from '../rules/events.js';
import { enemyOf, moverOf, SIDE_ADJECTIVES, SIDE_NAMES, SIDES, type Side } from '../rules/sides.js';
import { owns, type ShilohView } from '../rules/view/types.js';
import { moraleLines, recoveryLines, underHeading } from './morale.js';
import { listNames, nameOf } from './names.js';

/** The most important fates come first. */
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
const MAJOR_FATES = FATES.slice(0, FATES.indexOf('routed'));
/** These come before a turn's fighting, though they are listed after it. */
const OPENING_FATES: readonly Fate[] = ['rallied', 'reformed', 'resupplied', 'deputised'];

function ofType<Type extends BattleEvent['type']>(
  events: readonly BattleEvent[],
  type: Type,
): Extract<BattleEvent, { type: Type }>[] {
  return events.filter((event): event is Extract<BattleEvent, { type: Type }> => event.type === type);
}

function nameOwner({ viewer }: ShilohView, side: Side): string {
  if (viewer === side) return 'yours';
  return viewer === enemyOf(side) ? 'theirs' : SIDE_ADJECTIVES[side];
}

function fateLines(view: ShilohView, events: readonly BattleEvent[], fates: readonly Fate[]): string[] {
  const fateEvents = ofType(events, 'fate');
  const isFought = events.some(({ type }) => type === 'fire' || type === 'melee');
  return fates.flatMap((fate) =>
    SIDES.flatMap((side) => {
      const participants = fateEvents
        .filter((each) => each.fate === fate && each.who.side === side)
        .map(({ who }) => who);
      const isPlain =
        view.viewer === side && (fate === 'arrived' || fate === 'released' || fate === 'hesitated');
      const what = FATE_HEADINGS[fate] + (isFought && OPENING_FATES.includes(fate) ? ' beforehand' : '');
      const heading = isPlain ? what : `${what}, ${nameOwner(view, side)}`;
      return participants.length > 0 ? [`${heading}: ${listNames(participants)}.`] : [];
    }),
  );
}

export function meleeLine({ hex, attackers, defenders, attackerLoss, defenderLoss, winner }: Melee): string {
  const [attackerNames, defenderNames] = [attackers, defenders].map((participants) =>
    listOf([...new Set(participants.map(nameOf))].sort()),
  );
  const outcome = winner === attackers[0]?.side ? `took ${hex} from` : `failed to take ${hex} from`;
  return `${attackerNames} ${outcome} ${defenderNames}, losing ${attackerLoss} SP to their ${defenderLoss}.`;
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

function explainedLines(view: ShilohView, events: readonly BattleEvent[], turn: number): string[] {
  const isOwnTurn = owns(view.viewer, moverOf(turn));
  const explained: Fate[] = ['routed', 'disrupted', 'reformed', ...(isOwnTurn ? ['rallied' as const] : [])];
  const others = FATES.slice(MAJOR_FATES.length).filter((fate) => !explained.includes(fate));
  const checks = [...moraleLines(view, turn), ...recoveryLines(view, turn)];
  const rest = [...fateLines(view, events, others), ...movementLines(view, events)];
  return [...checks, ...(checks.length > 0 ? underHeading('Also', rest) : rest)];
}

/** `opening` keeps to what matters most before orders are given. `explained` tells of each check on its own. */
export type Depth = 'opening' | 'full' | 'explained';

/** Describes what the viewer learnt in one side's turn, the most important first. */
export function writeAccount(view: ShilohView, turn: number, depth: Depth = 'full'): string[] {
  const events = view.events.filter((event) => event.turn === turn);
  const objectiveLines = ofType(events, 'objective').map(({ hex, holder }) => {
    const taker = holder === view.viewer ? 'You' : `The ${SIDE_NAMES[holder]}`;
    return `**${taker} took ${nameHex(view.setting.field, hex)}.**`;
  });
  const major = [...objectiveLines, ...fateLines(view, events, MAJOR_FATES)];
  if (depth === 'opening') return [...major, ...fateLines(view, events, ['routed', 'rallied'])];
  const melees = ofType(events, 'melee').map(meleeLine);
  const isExplained = depth === 'explained';
  return [
    ...major,
    ...melees,
    ...(isExplained && melees.length > 0
      ? [`-# A melee disrupts both sides, and adds ${MELEE_FATIGUE} fatigue.`]
      : []),
    ...fireLines(view, ofType(events, 'fire')),
    ...(isExplained
      ? explainedLines(view, events, turn)
      : [...fateLines(view, events, FATES.slice(MAJOR_FATES.length)), ...movementLines(view, events)]),
  ];
}
