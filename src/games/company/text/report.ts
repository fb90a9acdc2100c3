import { nameHex } from '../../../kit/hex/words.js';
import { sumOf } from '../../../lib/numbers.js';
import { capitalised, countOf, listOf } from '../../../lib/text.js';
import type { TurnEvent } from '../rules/events.js';
import { planOf } from '../rules/roster.js';
import { opposite, type Side, sectionName } from '../rules/troops.js';
import type { CompanyView } from '../rules/view.js';
import { missionName } from '../rules/writing.js';
import { digestOf } from './digest.js';

type EventOf<Type extends TurnEvent['type']> = Extract<TurnEvent, { type: Type }>;

/** How a viewer speaks of the two sides. */
export interface Voice {
  readonly view: CompanyView;
  /** Null for a viewer who is on neither. */
  readonly own: Side | null;
}

function whose({ own }: Voice, side: Side): string {
  if (own === null) return `the ${side}'s`;
  return side === own ? 'our' : 'enemy';
}

function section(voice: Voice, side: Side, id: string): string {
  return `${voice.own ? '' : `${whose(voice, side)} `}**${sectionName(id)}**`;
}

function platoon(voice: Voice, side: Side, id: string): string {
  return `${voice.own ? '' : `${whose(voice, side)} `}**${planOf(voice.view.scenario, side, id).name}**`;
}

function hitsOf(hits: number): string {
  return hits === 0 ? 'no hits' : countOf(hits, 'hit');
}

const SECTION_NEWS: Record<EventOf<'section'>['news'], [mark: string, words: (hex: string) => string]> = {
  shaken: ['😨', () => 'is shaken'],
  retreated: ['↩️', (hex) => `fell back to ${hex}`],
  recovered: ['🙂', () => 'has recovered'],
  'dug in': ['⛏️', (hex) => `has dug in at ${hex}`],
  left: ['🚪', () => 'has left the field'],
  'took command': ['📻', () => 'now acts as HQ'],
};

const PLATOON_NEWS: Record<EventOf<'platoon'>['news'], [mark: string, words: string]> = {
  steady: ['💪', 'stands firm despite its losses'],
  shaken: ['😨', 'is shaken by its losses'],
  broken: ['🏳️', 'has broken, and is leaving the field'],
};

/** The shots of the same side at the same target, this one among them. */
function shotsLike({ report }: CompanyView, { side, hex, target }: EventOf<'fire'>): EventOf<'fire'>[] {
  return report
    .filter((event) => event.type === 'fire')
    .filter((shot) => shot.side === side && shot.hex === hex && shot.target === target);
}

/** A side's shots at one target, as one sentence. */
function describeFire(voice: Voice, shots: readonly EventOf<'fire'>[]): string {
  const [{ side, hex, section: firer, target }] = shots as [EventOf<'fire'>];
  const firers = new Set(shots.map(({ section: id, from }) => (id ? `**${sectionName(id)}**` : from)));
  const owner = voice.own ? '' : `${whose(voice, side)} `;
  const hits = sumOf(shots, (shot) => shot.hits);
  const aim = target ? `**${sectionName(target)}**` : hex;
  return `${firer ? owner : 'enemy at '}${[...firers].join(', ')} fired on ${aim}: ${hitsOf(hits)}`;
}

function describeLoss(
  voice: Voice,
  { side, hex, section: id, kind, stands, isLast, isSurrender }: EventOf<'loss'>,
): string {
  const who = id ? section(voice, side, id) : `enemy ${kind}`;
  if (isSurrender) return `${who} surrendered at ${hex}`;
  if (kind !== 'infantry')
    return stands > 1
      ? `${stands} enemy ${kind}s were destroyed at ${hex}`
      : `${who} was destroyed at ${hex}`;
  return isLast ? `${who} was wiped out at ${hex}` : `${who} lost ${countOf(stands, 'stand')} at ${hex}`;
}

function describeAssault(voice: Voice, { side, hex, from, hits, isWon }: EventOf<'assault'>): string {
  const start = from.length > 0 ? ` from ${from.join(', ')}` : '';
  const outcome = isWon ? 'carried the hex' : 'was thrown back';
  const melee = hits ? `, scoring ${hitsOf(hits.dealt)} and taking ${hits.taken || 'none'}` : '';
  return `${whose(voice, side)} assault on ${nameHex(voice.view.field, hex)}${start} ${outcome}${melee}`;
}

function hasCarried({ report }: CompanyView, side: Side, hex: string): boolean {
  return report.some(
    (event) => event.type === 'assault' && event.isWon && event.side === side && event.hex === hex,
  );
}

/** Every objective that the side has just been found to hold. One that its enemy carried gets a line of its own. */
function describeFlags(voice: Voice, { side, hex }: EventOf<'objective'>): string {
  const { view, own } = voice;
  const isCarried = (each: string): boolean => hasCarried(view, opposite(side), each);
  if (isCarried(hex)) {
    const holder = own ? (side === own ? 'us' : 'the enemy') : `the ${side}`;
    return hasCarried(view, side, hex)
      ? `${nameHex(view.field, hex)} changed hands twice, and counts for ${holder}`
      : `${nameHex(view.field, hex)} still counts for ${holder}: only unshaken infantry takes an objective`;
  }
  const places = view.report.flatMap((event) =>
    event.type === 'objective' && event.side === side && !isCarried(event.hex)
      ? nameHex(view.field, event.hex)
      : [],
  );
  return `${whose(voice, side)} flag flies over ${listOf(places)}`;
}

function describeLanding(voice: Voice, { side, platoon: id, hex, hits }: EventOf<'landing'>): string {
  const what = id ? `${platoon(voice, side, id)} landed` : `${whose(voice, side)} shuttle came down`;
  return `${what}${hex ? ` at ${hex}` : ''}${hits ? `, and air defence scored ${hitsOf(hits)}` : ''}`;
}

function describeAmmunition(
  voice: Voice,
  { side, section: id, isHeavy, state }: EventOf<'ammunition'>,
): string {
  const news = { full: 'was resupplied with', low: 'has a stand low on', out: 'has a stand out of' }[state];
  return `${section(voice, side, id)} ${news} ${isHeavy ? 'heavy' : 'rifle'} ammunition`;
}

function describeCollapse(voice: Voice, side: Side): string {
  const isMutual = voice.view.report.some((event) => event.type === 'collapse' && event.side !== side);
  const cost = isMutual ? '' : ' and forfeits every objective';
  return `${whose(voice, side)} platoons of infantry are all broken or gone, which ends the battle${cost}`;
}

function describe(voice: Voice, event: TurnEvent): [mark: string, words: string] {
  const { side } = event;
  const [owner, { field }] = [whose(voice, side), voice.view];
  switch (event.type) {
    case 'mission':
      return [
        '📬',
        `${platoon(voice, side, event.platoon)} received its mission: ${missionName(event.mission)}`,
      ];
    case 'declined':
      return ['🚫', `${platoon(voice, side, event.platoon)} was refused ${missionName(event.mission)}`];
    case 'arrival':
      return ['🛣️', `${platoon(voice, side, event.platoon)} arrived at ${event.hex}`];
    case 'landing':
      return ['🚀', describeLanding(voice, event)];
    case 'bombardment': {
      const drift =
        event.aimedAt && event.aimedAt !== event.hex ? `, having drifted from ${event.aimedAt}` : '';
      return ['💥', `${owner} bombardment fell on ${nameHex(field, event.hex)}${drift}`];
    }
    case 'air': {
      const deed = event.outcome === 'struck' ? 'struck' : `was ${event.outcome} by air defence over`;
      return ['✈️', `${owner} aircraft ${deed} ${nameHex(field, event.hex)}`];
    }
    case 'struck':
      return [
        '💥',
        `${section(voice, side, event.section)} was caught at ${event.hex}: ${hitsOf(event.hits)}`,
      ];
    case 'fire':
      return [side === voice.own ? '🎯' : '🔥', describeFire(voice, shotsLike(voice.view, event))];
    case 'assault':
      return ['⚔️', describeAssault(voice, event)];
    case 'loss':
      return ['☠️', describeLoss(voice, event)];
    case 'section': {
      const [mark, words] = SECTION_NEWS[event.news];
      return [mark, `${section(voice, side, event.section)} ${words(event.hex)}`];
    }
    case 'platoon': {
      const [mark, words] = PLATOON_NEWS[event.news];
      return [mark, `${platoon(voice, side, event.platoon)} ${words}`];
    }
    case 'ammunition':
      return ['📦', describeAmmunition(voice, event)];
    case 'hq lost':
      return ['📵', `${owner} HQ is lost, so no mission can be sent for a turn`];
    case 'collapse':
      return ['🏳️', describeCollapse(voice, side)];
    case 'scan':
      return [
        '🛰️',
        `${owner} scan of ${nameHex(field, event.hex)} found ${countOf(event.found, 'enemy section')}`,
      ];
    case 'objective':
      return ['🚩', describeFlags(voice, event)];
  }
}

export function voiceOf(view: CompanyView): Voice {
  return { view, own: view.viewer === 'all' ? null : (view.forces[0]?.side ?? null) };
}

export function lineOf(voice: Voice, event: TurnEvent): string {
  const [mark, words] = describe(voice, event);
  return `${mark} ${capitalised(words)}.`;
}

/** A side's fire that hit nothing, in one line. */
function missesLine(voice: Voice, side: Side, misses: readonly EventOf<'fire'>[]): string {
  const shots = misses.map(
    ({ section: firer, from, target, hex }) =>
      `${firer ? sectionName(firer) : from} on ${target ? sectionName(target) : hex}`,
  );
  return `💨 ${capitalised(whose(voice, side))} fire without effect: ${[...new Set(shots)].join(', ')}.`;
}

/** The last turn, as the viewer knew it. */
export function reportLines(view: CompanyView): string[] {
  const voice = voiceOf(view);
  const fire = view.report.filter((event) => event.type === 'fire');
  const isWasted = (shot: EventOf<'fire'>): boolean => shotsLike(view, shot).every(({ hits }) => hits === 0);
  const lines = digestOf(view).flatMap((event) => {
    if (event.type !== 'fire') return lineOf(voice, event);
    const alike = fire.filter(({ side }) => side === event.side);
    const misses = event === alike.at(-1) ? alike.filter(isWasted) : [];
    const isTold = event === shotsLike(view, event)[0] && !isWasted(event);
    return [
      ...(isTold ? [lineOf(voice, event)] : []),
      ...(misses.length > 0 ? [missesLine(voice, event.side, misses)] : []),
    ];
  });
  return [...new Set(lines)];
}
