import { capitalised, countOf, listOf, present, someOf } from '../../../lib/text.js';
import { formatOdds } from '../rules/battles/combat.js';
import type { Field } from '../rules/field.js';
import {
  type FoughtBattle,
  type KoreaView,
  moverOf,
  numberFought,
  roundOf,
  type TurnSummary,
} from '../rules/position.js';
import { bySide, opposite, SIDE_NAMES, SIDES, sideOfId } from '../rules/units.js';
import { fieldOf } from '../scenarios/index.js';
import { COMBAT_RESULT_NAMES, describeAims, describeLocation, describeSideGroup, turnName } from './words.js';

const MOST_BATTLES_TOLD = 8;
const MOST_CITIES_NAMED = 6;

/** Names each side's losses, if it had any. */
export function describeLosses({ lost }: FoughtBattle): string[] {
  return SIDES.map((side) => lost.filter((id) => sideOfId(id) === side))
    .filter((ids) => ids.length > 0)
    .map(describeSideGroup);
}

export function describeFought(battle: Required<FoughtBattle>): string {
  const { number, at, odds, die, outcome, lost } = battle;
  const losses = describeLosses(battle);
  const isTrapped = lost.length > 0 && (outcome === 'DR' || outcome === 'AR');
  const lossText =
    losses.length > 0 ? ` ${isTrapped ? 'Cut off and lost' : 'Lost'}: ${losses.join('; ')}.` : '';
  return `🎲 Battle ${number}, ${describeLocation(at)} at ${formatOdds(odds)}, ${die === null ? 'no roll' : `rolled ${die}`}: **${COMBAT_RESULT_NAMES[outcome]}**.${lossText}`;
}

function battleLines(fought: readonly FoughtBattle[]): string[] {
  const more = fought.length - MOST_BATTLES_TOLD;
  return [
    ...numberFought(fought).slice(0, MOST_BATTLES_TOLD).map(describeFought),
    ...(more > 0 ? [`-# and ${countOf(more, 'more battle')}`] : []),
  ];
}

export function describeTurn(turnSummary: TurnSummary): string {
  const { moved, sailed, flown, fought } = turnSummary;
  const transfers = [sailed > 0 && `${sailed} by sea`, flown > 0 && `${flown} by air`]
    .filter(Boolean)
    .join(', ');
  const moves =
    moved.length > 0
      ? `moved ${countOf(moved.length, 'division')}${transfers && ` (${transfers})`}`
      : 'stood still';
  const mover = SIDE_NAMES[moverOf(turnSummary)];
  if (fought.length === 0) return `${mover} ${moves}.`;
  const lost = fought.flatMap((battle) => battle.lost);
  const losses = SIDES.map(
    (side) => `${SIDE_NAMES[side]} ${lost.filter((id) => sideOfId(id) === side).length}`,
  );
  return `${mover} ${moves} and fought ${countOf(fought.length, 'battle')}. Losses: ${losses.join(', ')}.`;
}

export function describeCaptures(
  { theatre }: Field,
  turnSummary: TurnSummary,
  most = MOST_CITIES_NAMED,
): string[] {
  const captures = SIDES.flatMap((side) => {
    const names = turnSummary.taken
      .filter(({ by }) => by === side)
      .map(({ city }) => `**${theatre.map.cities[city]?.name}**`);
    return names.length > 0 ? [`${SIDE_NAMES[side]} took ${someOf(names, most)}.`] : [];
  });
  return captures.length > 0 ? [`🚩 ${captures.join(' ')}`] : [];
}

/** Describes one turn in a line or two. */
export function turnSummaryLines(field: Field, turnSummary: TurnSummary): string[] {
  return [describeTurn(turnSummary), ...describeCaptures(field, turnSummary)];
}

/** Gives the figures behind an ending of the game's own. */
export function explainResult(field: Field, view: KoreaView): string[] {
  const { cities, scenario } = field.theatre;
  const { winner, reason = '' } = view.result ?? {};
  const [victor, loser] = winner ? [SIDE_NAMES[winner], SIDE_NAMES[opposite(winner)]] : [];
  const { aims } = scenario;
  if (aims && (reason === 'aims' || reason === 'denial')) {
    const held = field.citiesOf(aims.side).filter(({ index }) => aims.cities.includes(index));
    const names = held.length > 0 ? `: ${listOf(held.map(({ name }) => name))}` : '';
    const contested = cities.filter((city) => aims.cities.includes(city.index) && field.isContested(city));
    const remark = contested.length > 0 ? ` Contested: ${listOf(contested.map(({ name }) => name))}.` : '';
    return [
      `${SIDE_NAMES[aims.side]} needed ${aims.atLeast} of the starred cities, and held ${held.length || 'none'}${names}.${remark}`,
    ];
  }
  const { blue, red } = bySide((side) => field.citiesOf(side).length);
  const byCities = `After turn ${scenario.turnLimit}, the cities stood at Blue ${blue}, Red ${red}.`;
  const lastTurn = turnName(view.turn);
  const explanations: Record<string, string> = {
    cities: byCities,
    tie: byCities,
    conquest: `${victor} took every city that ${loser} began with, and ${loser} had none back by the end of its next turn.`,
    elimination: `${loser}'s last division was lost in ${lastTurn}.`,
    annihilation: `Both sides' last divisions were lost in ${lastTurn}.`,
  };
  return present([explanations[reason]]);
}

/** What could end the match within this turn or the next. */
function warnings(field: Field, view: KoreaView): string[] {
  const { holder, result } = view;
  if (result) return [];
  const isLast = roundOf(view) === field.theatre.scenario.turnLimit;
  const threat =
    holder &&
    `⚠️ ${SIDE_NAMES[holder]} holds all of ${SIDE_NAMES[opposite(holder)]}'s cities, and wins unless one is retaken or contested this turn.`;
  return [threat, isLast && `⏳ This is ${SIDE_NAMES[moverOf(view)]}'s last turn.`].filter(
    (line) => typeof line === 'string',
  );
}

export function scoreLine(field: Field, view: KoreaView): string {
  const { turnLimit } = field.theatre.scenario;
  const forces = SIDES.map((side) => {
    const cities = field.citiesOf(side).length;
    return `${SIDE_NAMES[side]} ${countOf(field.unitsOf(side).length, 'division')}, ${cities} ${cities === 1 ? 'city' : 'cities'}`;
  });
  return [`Turn ${Math.min(roundOf(view), turnLimit)} of ${turnLimit}`, ...forces].join(' · ');
}

export function summary(view: KoreaView): string[] {
  const field = fieldOf(view);
  const last = view.accounts.at(-1);
  return [
    ...explainResult(field, view),
    ...(last ? turnSummaryLines(field, last) : [field.theatre.scenario.briefing]),
    ...warnings(field, view),
    `-# ${scoreLine(field, view)}`,
    // The briefing already gives the aims.
    ...(view.result || !last ? [] : [`-# ${describeAims(field)}`]),
  ];
}

export function turnReport(field: Field, turnSummary: TurnSummary): string[] {
  const [description, ...captures] = turnSummaryLines(field, turnSummary);
  return [
    `**${capitalised(turnName(turnSummary.turn + 1))}.** ${description}`,
    ...battleLines(turnSummary.fought),
    ...captures,
  ];
}

export function report(view: KoreaView): string | null {
  const field = fieldOf(view);
  const last = view.accounts.at(-1);
  return last
    ? [...turnReport(field, last), ...warnings(field, view), ...explainResult(field, view)].join('\n')
    : null;
}
