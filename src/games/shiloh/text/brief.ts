import { heightOfText } from '../../../kit/ui/phone.js';
import { sumOf } from '../../../lib/numbers.js';
import { capitalised, countOf, listOf, present } from '../../../lib/text.js';
import type { BattleEvent, Fate } from '../rules/events.js';
import { enemyOf, moverOf, type Side } from '../rules/sides.js';
import type { ShilohView } from '../rules/view/types.js';
import { listNames } from './names.js';

/** Past this many, units are counted and not named. */
const MOST_NAMED = 2;

type FateWords = readonly (readonly [words: string, ...fates: Fate[]])[];

/** The most important come first. */
const GRAVE_FATES: FateWords = [
  ['routed', 'routed', 'scattered'],
  ['wiped out', 'destroyed', 'trapped'],
  ['captured', 'captured'],
  ['killed', 'killed'],
];
const OTHER_FATES: FateWords = [
  ['arrived', 'arrived'],
  ['released', 'released'],
  ['hesitated', 'hesitated'],
  ['wounded', 'wounded'],
  ['disrupted', 'disrupted'],
  ['out of ammunition', 'out'],
];

function describeCaptures(events: readonly BattleEvent[], side: Side, who: string): string | false {
  const hexes = events.flatMap((event) =>
    event.type === 'objective' && event.holder === side ? event.hex : [],
  );
  return hexes.length > 0 && `**${who} took ${listOf(hexes)}.**`;
}

/** A melee that took an objective has been told of already. */
function describeMelees(events: readonly BattleEvent[], attacker: Side, who: string): (string | false)[] {
  const melees = events.filter((event) => event.type === 'melee');
  const taken = events.flatMap((event) => (event.type === 'objective' ? event.hex : []));
  const won = melees.flatMap(({ winner, hex }) => (winner === attacker && !taken.includes(hex) ? hex : []));
  const lost = melees.flatMap(({ winner, hex }) => (winner === attacker ? [] : hex));
  return [
    won.length > 0 && `${who} stormed ${listOf(won)}.`,
    lost.length > 0 && `${who} failed to take ${listOf(lost)}.`,
  ];
}

function describeLosses(events: readonly BattleEvent[], side: Side): string | false {
  const fights = events.filter((event) => event.type === 'fire' || event.type === 'melee');
  const [ours, theirs] = [side, enemyOf(side)].map((loser) =>
    sumOf(fights, (fight) => {
      if (fight.type === 'fire') return fight.target.side === loser ? fight.loss : 0;
      return moverOf(fight.turn) === loser ? fight.attackerLoss : fight.defenderLoss;
    }),
  );
  if (fights.length === 0) return false;
  return ours || theirs ? `You lost ${ours} SP, they lost ${theirs}.` : 'Firing, but no losses.';
}

function describeFates(events: readonly BattleEvent[], side: Side, kinds: FateWords): string[] {
  return kinds.flatMap(([words, ...fates]) =>
    [side, enemyOf(side)].flatMap((owner) => {
      const units = events.flatMap((event) =>
        event.type === 'fate' && event.who.side === owner && fates.includes(event.fate) ? event.who : [],
      );
      if (units.length === 0) return [];
      const [ours, theirs] = units.every(({ kind }) => kind === 'leader')
        ? ['your leaders', 'their leaders']
        : ['yours', 'theirs'];
      const whose = owner === side ? ours : theirs;
      const isNamed = owner === side && units.length <= MOST_NAMED;
      return `${isNamed ? capitalised(listNames(units)) : `${units.length} of ${whose}`} ${words}.`;
    }),
  );
}

function describeMovement(events: readonly BattleEvent[], side: Side): string | false {
  const moves = events.filter(
    (event) => event.type === 'move' && event.cause === 'order' && event.who.side !== side,
  );
  return moves.length > 0 && `You saw ${countOf(moves.length, 'move')} by the enemy.`;
}

/** Sums up a turn for one side, in as many whole sentences as fit `height`. Null if it saw nothing of note. */
export function summariseTurn(view: ShilohView, side: Side, turn: number, height: number): string | null {
  const events = view.events.filter((event) => event.turn === turn);
  const mover = moverOf(turn);
  const [first, ...rest] = present([
    describeCaptures(events, side, 'You'),
    describeCaptures(events, enemyOf(side), 'They'),
    ...describeMelees(events, mover, mover === side ? 'You' : 'They'),
    ...describeFates(events, side, GRAVE_FATES),
    describeLosses(events, side),
    ...describeFates(events, side, OTHER_FATES),
    describeMovement(events, side),
  ]);
  if (!first) return null;
  return rest.reduce(
    (text, sentence) => (heightOfText(`${text} ${sentence}`) <= height ? `${text} ${sentence}` : text),
    `**In ${mover === side ? 'your' : 'their'} turn:** ${first}`,
  );
}
