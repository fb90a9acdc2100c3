import { distance } from '../../../kit/hex/hex.js';
import { sumOf } from '../../../lib/numbers.js';
import { listOf, present } from '../../../lib/text.js';
import { isNight } from '../rules/board.js';
import { type Check, hasRecovered, type MoraleCheck, type RecoveryCheck } from '../rules/checks.js';
import { ROUTING_MARGIN } from '../rules/combat/morale.js';
import type { BattleEvent, Participant } from '../rules/events.js';
import { enemyOf, moverOf, SIDE_ADJECTIVES, SIDES, type Side } from '../rules/sides.js';
import { FATIGUE, valueOfRating } from '../rules/units.js';
import { owns, type ShilohView } from '../rules/view/types.js';
import { listNames, nameOf, signed } from './names.js';

/** Small arms hit a battery's crews, and not its strength. */
function describeLoss({ kind }: Participant, lost: number): string {
  return kind === 'artillery' || lost === 0 ? 'was hit by fire' : `lost ${lost} SP to fire`;
}

function describeCause({ who, cause }: MoraleCheck): string {
  switch (cause.type) {
    case 'fire':
      return describeLoss(who, cause.lost);
    case 'melee':
      return 'lost a melee';
    case 'fatigue':
      return `fought at fatigue ${FATIGUE.most}`;
    case 'destroyed':
      return `saw ${nameOf(cause.friend)} destroyed`;
    case 'rout':
      return `saw ${nameOf(cause.friend)} rout`;
  }
}

function describeOutcome({ outcome, wasDisrupted }: MoraleCheck): string {
  if (outcome === 'passed') return 'but stood';
  if (outcome === 'routed') return 'and **routed**';
  return wasDisrupted ? 'and stays disrupted' : 'and is disrupted';
}

function moraleLine(check: MoraleCheck): string {
  return `**${nameOf(check.who)}** ${describeCause(check)}, ${describeOutcome(check)}.`;
}

function describeFigure({ morale, quality, modifiers }: MoraleCheck): string {
  const parts = modifiers.map(({ cause, value }) => `${cause} ${signed(value)}`);
  const figure = morale < 0 ? signed(morale) : morale;
  return `Morale ${figure}: ${[`quality ${valueOfRating(quality)}`, ...parts].join(', ')}.`;
}

function describeRoll({ roll, morale, outcome, wasDisrupted }: MoraleCheck): string {
  if (outcome === 'passed') return `Rolled ${roll}, which is not over it.`;
  const over = `Rolled ${roll}, over by ${roll - morale}`;
  if (outcome === 'routed')
    return wasDisrupted
      ? `${over}. Any failure routs the disrupted.`
      : `${over}. Failing by ${ROUTING_MARGIN} or more routs.`;
  return wasDisrupted || roll - morale >= ROUTING_MARGIN
    ? `${over}. Defensive fire never routs.`
    : `${over}.`;
}

function describeTrigger({ cause, who }: MoraleCheck): string {
  switch (cause.type) {
    case 'fire':
      return `Losing ${cause.lost} brings a check ${cause.lost} in ${cause.lost + 1} times: rolled ${cause.roll} of ${cause.lost + 1}.`;
    case 'melee':
      return 'Beaten defenders always check.';
    case 'fatigue':
      return 'A unit that can tire no further must check.';
    case 'destroyed':
      return `Both were in ${who.hex}, so it must check.`;
    case 'rout':
      return `The rout spread from ${cause.friend.hex}${cause.friend.hex === who.hex ? ', its own hex' : ` to ${who.hex}`}.`;
  }
}

function recoveryLine(check: RecoveryCheck): string {
  const name = `**${nameOf(check.who)}**`;
  if (check.type === 'reform')
    return `${name} is ${hasRecovered(check) ? 'back in order' : 'still disrupted'}.`;
  if (check.roll === null) return `${name} cannot rally next to the enemy.`;
  const needed = check.needed > 1 ? `1–${check.needed}` : '1';
  return `${name} ${hasRecovered(check) ? 'rallied' : 'did not rally'}: rolled ${check.roll}, needed ${needed}.`;
}

function describeNeed({ type, leader, rating, needed }: RecoveryCheck): string {
  const sources = {
    rally: leader ? `${leader}’s leadership` : 'its own quality',
    reform: leader ? `${leader}’s command` : 'being out of command',
  };
  const halved = needed < rating ? ` of ${rating}, halved at night` : '';
  return `Needed ${needed} or less, for ${sources[type]}${halved}.`;
}

/** Gives why a check was made, its figure, its die and what came of it. */
export function describeCheck(check: Check): string[] {
  if (check.type === 'morale')
    return [moraleLine(check), describeTrigger(check), describeFigure(check), describeRoll(check)];
  return [
    recoveryLine(check),
    ...(check.roll === null ? [] : [`Rolled ${check.roll}. ${describeNeed(check)}`]),
  ];
}

/** A failure carries its figures, since that is what a player will ask about. */
function accountOfCheck(check: MoraleCheck): string {
  const figures = check.outcome === 'passed' ? [] : [describeFigure(check), describeRoll(check)];
  return [moraleLine(check), ...figures.map((line) => `-# ${line}`)].join('\n');
}

function isSame(one: Participant, other: Participant): boolean {
  return one.name !== null && other.name !== null
    ? one.name === other.name
    : one.hex === other.hex && one.side === other.side && one.kind === other.kind;
}

function placedName(who: Participant): string {
  return who.name ?? `${nameOf(who)} at ${who.hex}`;
}

/**
 * Lists what the viewer saw happen to a unit before it gave way. The true cause is never used, because it may be the
 * rout of a unit that is out of sight.
 */
function listSeenCauses(who: Participant, earlier: readonly BattleEvent[]): string[] {
  const hits = earlier.flatMap((event) =>
    event.type === 'fire' && event.result !== 0 && isSame(event.target, who) ? event.loss : [],
  );
  const lost = sumOf(hits, (loss) => loss);
  const melee = earlier
    .filter((event) => event.type === 'melee')
    .findLast(({ attackers, defenders }) => [...attackers, ...defenders].some((each) => isSame(each, who)));
  const [friend] = earlier.flatMap((event) => {
    if (event.type !== 'fate' || event.who.side !== who.side) return [];
    const range = distance(event.who.hex, who.hex);
    if (event.fate === 'routed' && range <= 1) return `saw ${placedName(event.who)} rout`;
    return event.fate === 'destroyed' && range === 0 ? `saw ${placedName(event.who)} destroyed` : [];
  });
  return present([
    hits.length > 0 && describeLoss(who, lost),
    melee && `${melee.winner === who.side ? 'fought' : 'lost'} a melee`,
    friend,
  ]);
}

function seenLines({ setting }: ShilohView, events: readonly BattleEvent[], side: Side): string[] {
  return events.flatMap((event, index) => {
    if (event.type !== 'fate' || event.who.side !== side) return [];
    if (event.fate !== 'routed' && event.fate !== 'disrupted') return [];
    const name = `**${placedName(event.who)}**`;
    const outcome = event.fate === 'routed' ? '**routed**' : 'is disrupted';
    const causes = listSeenCauses(event.who, events.slice(0, index));
    if (causes.length > 0) return `${name} ${listOf(causes)}, and ${outcome}.`;
    const { fate, turn } = event;
    const mayHaveMoved = fate === 'disrupted' && moverOf(turn) === side && isNight({ setting, turn });
    return `${name} ${outcome}, ${mayHaveMoved ? 'perhaps by moving at night' : 'for no cause in sight'}.`;
  });
}

function ownLines(events: readonly BattleEvent[], checks: readonly Check[], side: Side): string[] {
  const morale = checks.filter((check) => check.type === 'morale').filter(({ who }) => who.side === side);
  const isChecked = (unit: Participant): boolean =>
    morale.some(
      ({ who, outcome, wasDisrupted }) => who.name === unit.name && outcome === 'disrupted' && !wasDisrupted,
    );
  // Nothing else logs a disruption without a check.
  const benighted = events.flatMap((event) =>
    event.type === 'fate' && event.fate === 'disrupted' && event.who.side === side && !isChecked(event.who)
      ? event.who
      : [],
  );
  return [
    ...(benighted.length > 0 ? [`Disrupted by moving in line at night: ${listNames(benighted)}.`] : []),
    ...morale.map(accountOfCheck),
  ];
}

/** The heading shares a line with the first entry, so that a page never ends on it. */
export function underHeading(heading: string, [first, ...rest]: readonly string[]): string[] {
  return first === undefined ? [] : [`-# ${heading}\n${first}`, ...rest];
}

function headingFor({ viewer }: ShilohView, side: Side, what: string): string {
  const owner = { [side]: 'Your', [enemyOf(side)]: 'Their' }[viewer] ?? SIDE_ADJECTIVES[side];
  return `${owner} ${what}`;
}

/** Gives a line for each of the viewer's checks in a turn, and for each other unit that was seen to give way. */
export function moraleLines(view: ShilohView, turn: number): string[] {
  const events = view.events.filter((event) => event.turn === turn);
  const checks = view.checks.filter((check) => check.turn === turn);
  const sides = SIDES.toSorted((one, other) => Number(other === view.viewer) - Number(one === view.viewer));
  return sides.flatMap((side) =>
    owns(view.viewer, side)
      ? underHeading(headingFor(view, side, 'morale checks'), ownLines(events, checks, side))
      : underHeading(headingFor(view, side, 'morale, as far as it was seen'), seenLines(view, events, side)),
  );
}

/** Gives the rolls to rally and to end disruption that opened a turn. */
export function recoveryLines(view: ShilohView, turn: number): string[] {
  const checks = view.checks
    .filter((check) => check.type !== 'morale')
    .filter((check) => check.turn === turn);
  const reforms = [true, false].flatMap((isBack) => {
    const units = checks.filter((check) => check.type === 'reform' && hasRecovered(check) === isBack);
    const heading = isBack ? 'Back in order' : 'Still disrupted';
    return units.length > 0 ? `${heading}: ${listNames(units.map(({ who }) => who))}.` : [];
  });
  const lines = [...checks.filter(({ type }) => type === 'rally').map(recoveryLine), ...reforms];
  const side = checks[0]?.who.side;
  return side ? underHeading(headingFor(view, side, 'recovery, before orders'), lines) : [];
}
