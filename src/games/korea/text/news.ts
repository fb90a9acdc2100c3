import { capitalised, countOf, someOf } from '../../../lib/text.js';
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
import { opposite, SIDE_NAMES, SIDES, sideOfId } from '../rules/units.js';
import { fieldOf } from '../scenarios/index.js';
import { COMBAT_RESULT_NAMES, describeAims, describeLocation, describeSideGroup, turnName } from './words.js';

const MOST_BATTLES_TOLD = 8;
const MOST_CITIES_NAMED = 6;

function describeFought({ number, at, odds, die, outcome, lost }: Required<FoughtBattle>): string {
  const losses = SIDES.map((side) => lost.filter((id) => sideOfId(id) === side)).filter(
    (ids) => ids.length > 0,
  );
  const isTrapped = lost.length > 0 && (outcome === 'DR' || outcome === 'AR');
  const lossText =
    losses.length > 0
      ? ` ${isTrapped ? 'Cut off and lost' : 'Lost'}: ${losses.map(describeSideGroup).join('; ')}.`
      : '';
  return `🎲 Battle ${number}, ${describeLocation(at)} at ${formatOdds(odds)}, ${die === null ? 'no roll' : `rolled ${die}`}: **${COMBAT_RESULT_NAMES[outcome]}**.${lossText}`;
}

export function battleLines(fought: readonly Required<FoughtBattle>[], most = MOST_BATTLES_TOLD): string[] {
  const more = fought.length - most;
  return [
    ...fought.slice(0, most).map(describeFought),
    ...(more > 0 ? [`-# and ${countOf(more, 'more battle')}`] : []),
  ];
}

export const lastBattleLines = ({ fought }: KoreaView): string[] =>
  battleLines(numberFought(fought).slice(-1));

function describeTurn(turnSummary: TurnSummary): string {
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

/** Describes one turn in a line or two. */
export function turnSummaryLines({ theatre }: Field, turnSummary: TurnSummary): string[] {
  const captures = SIDES.flatMap((side) => {
    const names = turnSummary.taken
      .filter(({ by }) => by === side)
      .map(({ city }) => `**${theatre.map.cities[city]?.name}**`);
    return names.length > 0 ? [`${SIDE_NAMES[side]} took ${someOf(names, MOST_CITIES_NAMED)}.`] : [];
  });
  return [describeTurn(turnSummary), ...(captures.length > 0 ? [`🚩 ${captures.join(' ')}`] : [])];
}

/** What could end the match within this turn or the next. */
export function warnings(field: Field, view: KoreaView): string[] {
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
    ...(last ? turnSummaryLines(field, last) : [field.theatre.scenario.briefing]),
    ...warnings(field, view),
    `-# ${scoreLine(field, view)}`,
    `-# ${describeAims(field)}`,
  ];
}

export function turnReport(
  field: Field,
  turnSummary: TurnSummary,
  fought = numberFought(turnSummary.fought),
): string[] {
  const [description, ...captures] = turnSummaryLines(field, turnSummary);
  return [
    `**${capitalised(turnName(turnSummary.turn + 1))}.** ${description}`,
    ...battleLines(fought),
    ...captures,
  ];
}

export function report(view: KoreaView): string | null {
  const field = fieldOf(view);
  const last = view.accounts.at(-1);
  return last ? [...turnReport(field, last), ...warnings(field, view)].join('\n') : null;
}
