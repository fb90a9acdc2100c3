import { nameHex } from '../../../kit/hex/words.js';
import { sumOf } from '../../../lib/numbers.js';
import { capitalised, countOf, listOf } from '../../../lib/text.js';
import type { TurnEvent } from '../rules/events.js';
import { missionName } from '../rules/format.js';
import { opposite, type Side, sectionName } from '../rules/troops.js';
import { isDecidedByScore } from '../rules/victory.js';
import type { CompanyView } from '../rules/view.js';
import { condenseReport } from './condense.js';
import { endingLines } from './ending.js';
import { CAUSE_WORDS, otherCheckLines, withFailedChecks } from './morale.js';
import { namePlatoon, nameSection, type Perspective, perspectiveOf, possessiveOf } from './perspective.js';

type EventOf<Type extends TurnEvent['type']> = Extract<TurnEvent, { type: Type }>;

function formatHits(hits: number): string {
  return hits === 0 ? 'no hits' : countOf(hits, 'hit');
}

const SECTION_NEWS: Record<EventOf<'section'>['news'], [emoji: string, words: (hex: string) => string]> = {
  shaken: ['😨', () => 'is shaken'],
  retreated: ['↩️', (hex) => `fell back to ${hex}`],
  recovered: ['🙂', () => 'has recovered'],
  'dug in': ['⛏️', (hex) => `has dug in at ${hex}`],
  left: ['🚪', () => 'has left the field'],
  'took command': ['📻', () => 'now acts as HQ'],
};

const PLATOON_NEWS: Record<EventOf<'platoon'>['news'], [emoji: string, words: string]> = {
  steady: ['💪', 'stands firm despite its losses'],
  shaken: ['😨', 'is shaken by its losses'],
  broken: ['🏳️', 'has broken under its losses, and is leaving the field'],
};

/** The given shot is included. */
function shotsAtSameTarget(
  { report }: CompanyView,
  { side, hex, target }: EventOf<'fire'>,
): EventOf<'fire'>[] {
  return report
    .filter((event) => event.type === 'fire')
    .filter((shot) => shot.side === side && shot.hex === hex && shot.target === target);
}

/** Describes all of a side's shots at one target in one sentence. */
function describeFire(perspective: Perspective, shots: readonly EventOf<'fire'>[]): string {
  const [{ side, hex, section: firer, target }] = shots as [EventOf<'fire'>];
  const firers = new Set(shots.map(({ section: id, from }) => (id ? `**${sectionName(id)}**` : from)));
  const owner = perspective.own ? '' : `${possessiveOf(perspective, side)} `;
  const hits = sumOf(shots, (shot) => shot.hits);
  const aim = target ? `**${sectionName(target)}**` : hex;
  return `${firer ? owner : 'enemy at '}${[...firers].join(', ')} fired on ${aim}: ${formatHits(hits)}`;
}

function describeLoss(
  perspective: Perspective,
  { side, hex, section: id, kind, stands, isLast, isSurrender }: EventOf<'loss'>,
): string {
  const who = id ? nameSection(perspective, side, id) : `enemy ${kind}`;
  if (isSurrender) return `${who} surrendered at ${hex}, with nowhere to retreat`;
  if (kind !== 'infantry')
    return stands > 1
      ? `${stands} enemy ${kind}s were destroyed at ${hex}`
      : `${who} was destroyed at ${hex}`;
  return isLast ? `${who} was wiped out at ${hex}` : `${who} lost ${countOf(stands, 'stand')} at ${hex}`;
}

function describeAssault(
  perspective: Perspective,
  { side, hex, from, hits, isWon }: EventOf<'assault'>,
): string {
  const start = from.length > 0 ? ` from ${from.join(', ')}` : '';
  const outcome = isWon ? 'carried the hex' : 'was thrown back';
  const melee = hits ? `, scoring ${formatHits(hits.dealt)} and taking ${hits.taken || 'none'}` : '';
  return `${possessiveOf(perspective, side)} assault on ${nameHex(perspective.view.field, hex)}${start} ${outcome}${melee}`;
}

function hasWonAssault({ report }: CompanyView, side: Side, hex: string): boolean {
  return report.some(
    (event) => event.type === 'assault' && event.isWon && event.side === side && event.hex === hex,
  );
}

/** Names every objective that the side was just found to hold. One where its enemy won an assault gets its own line. */
function describeObjectives(perspective: Perspective, { side, hex }: EventOf<'objective'>): string {
  const { view, own } = perspective;
  const wasLostInAssault = (each: string): boolean => hasWonAssault(view, opposite(side), each);
  if (wasLostInAssault(hex)) {
    const holder = own ? (side === own ? 'us' : 'the enemy') : `the ${side}`;
    return hasWonAssault(view, side, hex)
      ? `${nameHex(view.field, hex)} changed hands twice, and counts for ${holder}`
      : `${nameHex(view.field, hex)} still counts for ${holder}: only unshaken infantry takes an objective`;
  }
  const places = view.report.flatMap((event) =>
    event.type === 'objective' && event.side === side && !wasLostInAssault(event.hex)
      ? nameHex(view.field, event.hex)
      : [],
  );
  return `${possessiveOf(perspective, side)} flag flies over ${listOf(places)}`;
}

function describeLanding(
  perspective: Perspective,
  { side, platoon: id, hex, hits }: EventOf<'landing'>,
): string {
  const what = id
    ? `${namePlatoon(perspective, side, id)} landed`
    : `${possessiveOf(perspective, side)} shuttle came down`;
  return `${what}${hex ? ` at ${hex}` : ''}${hits ? `, and air defence scored ${formatHits(hits)}` : ''}`;
}

function describeAmmunition(
  perspective: Perspective,
  { side, section: id, isHeavy, state }: EventOf<'ammunition'>,
): string {
  const news = { full: 'was resupplied with', low: 'has a stand low on', out: 'has a stand out of' }[state];
  return `${nameSection(perspective, side, id)} ${news} ${isHeavy ? 'heavy' : 'rifle'} ammunition`;
}

function describeWithEmoji(perspective: Perspective, event: TurnEvent): [emoji: string, words: string] {
  const { side } = event;
  const [owner, { field }] = [possessiveOf(perspective, side), perspective.view];
  switch (event.type) {
    case 'mission':
      return [
        '📬',
        `${namePlatoon(perspective, side, event.platoon)} received its mission: ${missionName(event.mission)}`,
      ];
    case 'declined':
      return [
        '🚫',
        `${namePlatoon(perspective, side, event.platoon)} was refused ${missionName(event.mission)}`,
      ];
    case 'arrival':
      return ['🛣️', `${namePlatoon(perspective, side, event.platoon)} arrived at ${event.hex}`];
    case 'landing':
      return ['🚀', describeLanding(perspective, event)];
    case 'bombardment': {
      const drift =
        event.aimedAt && event.aimedAt !== event.hex ? `, having drifted from ${event.aimedAt}` : '';
      return ['💥', `${owner} bombardment fell on ${nameHex(field, event.hex)}${drift}`];
    }
    case 'air': {
      const action = event.outcome === 'struck' ? 'struck' : `was ${event.outcome} by air defence over`;
      return ['✈️', `${owner} aircraft ${action} ${nameHex(field, event.hex)}`];
    }
    case 'struck':
      return [
        '💥',
        `${nameSection(perspective, side, event.section)} was caught by ${event.by === 'air defence' ? '' : 'the '}${event.by} at ${event.hex}: ${formatHits(event.hits)}`,
      ];
    case 'fire':
      return [
        side === perspective.own ? '🎯' : '🔥',
        describeFire(perspective, shotsAtSameTarget(perspective.view, event)),
      ];
    case 'assault':
      return ['⚔️', describeAssault(perspective, event)];
    case 'loss':
      return ['☠️', describeLoss(perspective, event)];
    case 'section': {
      const [emoji, words] = SECTION_NEWS[event.news];
      const cause = event.cause ? ` ${CAUSE_WORDS[event.cause]}` : '';
      return [emoji, `${nameSection(perspective, side, event.section)} ${words(event.hex)}${cause}`];
    }
    case 'platoon': {
      const [emoji, words] = PLATOON_NEWS[event.news];
      return [emoji, `${namePlatoon(perspective, side, event.platoon)} ${words}`];
    }
    case 'ammunition':
      return ['📦', describeAmmunition(perspective, event)];
    case 'hq lost':
      return ['📵', `${owner} HQ is lost, so no mission can be sent for a turn`];
    case 'collapse':
      return ['🏳️', `${owner} infantry is all broken or gone`];
    case 'scan':
      return [
        '🛰️',
        `${owner} scan of ${nameHex(field, event.hex)} found ${countOf(event.found, 'enemy section')}`,
      ];
    case 'objective':
      return ['🚩', describeObjectives(perspective, event)];
  }
}

export function describeEvent(perspective: Perspective, event: TurnEvent): string {
  const [emoji, words] = describeWithEmoji(perspective, event);
  return `${emoji} ${capitalised(words)}.`;
}

/** Lists in one line all of a side's fire that hit nothing. */
function missesLine(perspective: Perspective, side: Side, misses: readonly EventOf<'fire'>[]): string {
  const shots = misses.map(
    ({ section: firer, from, target, hex }) =>
      `${firer ? sectionName(firer) : from} on ${target ? sectionName(target) : hex}`,
  );
  return `💨 ${capitalised(possessiveOf(perspective, side))} fire without effect: ${[...new Set(shots)].join(', ')}.`;
}

/** Describes the last turn as the viewer knew it. If it decided the battle, how it did so comes first. */
export function reportLines(view: CompanyView): string[] {
  const perspective = perspectiveOf(view);
  const fire = view.report.filter((event) => event.type === 'fire');
  const hitNothing = (shot: EventOf<'fire'>): boolean =>
    shotsAtSameTarget(view, shot).every(({ hits }) => hits === 0);
  const events = condenseReport(view).filter(({ type }) => type !== 'collapse');
  const lines = events.flatMap((event) => {
    if (event.type !== 'fire') return withFailedChecks(perspective, event, describeEvent(perspective, event));
    const alike = fire.filter(({ side }) => side === event.side);
    const misses = event === alike.at(-1) ? alike.filter(hitNothing) : [];
    const isTold = event === shotsAtSameTarget(view, event)[0] && !hitNothing(event);
    return [
      ...(isTold ? [describeEvent(perspective, event)] : []),
      ...(misses.length > 0 ? [missesLine(perspective, event.side, misses)] : []),
    ];
  });
  const ending = view.result && isDecidedByScore(view.result) ? endingLines(view) : [];
  return [...ending, ...new Set(lines), ...otherCheckLines(perspective, events)];
}
