import { type Hint, LONGEST_SUGGESTION, suggestionsFrom } from '../../face.js';
import type { Suggestion } from '../../game.js';
import { formatOdds } from '../rules/combat.js';
import { oddsOfBattle } from '../rules/division.js';
import type { KoreaView } from '../rules/position.js';
import { rankedRetreats } from '../rules/retreats.js';
import { formatSquare, numberOf, sideOf } from '../rules/units.js';
import { fieldOf } from '../setup.js';
import { readGroup } from '../typed/groups.js';
import { parseOrders } from '../typed/orders.js';
import { citiesLike } from '../typed/places.js';
import { Scanner, tidy } from '../typed/scanner.js';
import { CLEAN_DESK, dutyOf, type Sitting } from './desk.js';
import { goalOptions, groupOptions, rosterOf } from './menus.js';
import { placeOptions } from './overlays.js';

function begun(hints: readonly Hint[], text: string): Hint[] {
  return hints.filter(({ value }) => value.toLowerCase().startsWith(text));
}

/** The text with its last word made into each city's name that it could be. */
function withCities({ field }: Sitting, text: string): Hint[] {
  const word = /[a-z]*$/.exec(text)?.[0] ?? '';
  const { cities } = field.theatre;
  const begins = cities.filter(({ name }) => name.toLowerCase().startsWith(word));
  const fitting = begins.length > 0 ? begins : citiesLike(cities, word);
  return fitting.map(({ name }) => ({ value: `${text.slice(0, text.length - word.length)}${name}` }));
}

/** Completes the last order of the text, and keeps those before it. */
function orderHints(sitting: Sitting, typed: string): Hint[] {
  const roster = rosterOf(sitting);
  const cut = tidy(typed).lastIndexOf(';') + 1;
  const earlier = tidy(typed).slice(0, cut);
  const text = `${tidy(typed).slice(cut).trim()}${/\b(?:to|at|near|in) $/i.test(typed) ? ' ' : ''}`;
  const scanner = new Scanner(text);
  const group = readGroup(scanner, roster);
  const who = text
    .trim()
    .slice(0, text.trim().length - scanner.rest.length)
    .trim();
  const goals = group.ok ? goalOptions(roster, roster.field.listed(group.value)) : [];
  const lifts = [{ value: 'sail to ' }, { value: 'land at ' }, { value: 'fly to ' }];
  const tasks = begun([...goals, ...(group.ok && scanner.rest ? lifts : [])], scanner.rest).map((hint) => ({
    ...hint,
    value: `${who} ${hint.value}`.trim(),
  }));
  const named = /\b(?:to|at|near|in|attack) [a-z]*$/.test(text) ? withCities(sitting, text) : [];
  const words = earlier ? ['confirm', 'done'] : ['confirm', 'done', 'cancel', 'cancel all'];
  const starts = begun(
    [...groupOptions(roster), ...(dutyOf(sitting) === 'moves' ? words.map((value) => ({ value })) : [])],
    text,
  );
  const whole = text !== '' && parseOrders(typed, roster).ok ? [{ value: text }] : [];
  const hints = [...tasks, ...named, ...starts];
  const spelt = hints.filter(({ value }) => value.toLowerCase() === text);
  // A whole order comes first, so that a quick tap does not turn Red 1 into Red 12.
  const first = spelt.length > 0 || named.length > 0 ? spelt : whole;
  return [...first, ...hints].map((hint) => ({
    ...hint,
    value: `${earlier} ${hint.value}`.trim(),
  }));
}

function battleHints({ view, field }: Sitting): Hint[] {
  const { choice } = view;
  const accept = { value: 'accept', description: 'Take the default' };
  if (choice?.kind === 'exchange')
    return [accept, ...choice.units.map((id) => ({ value: `lose ${numberOf(id)}` }))];
  if (choice) {
    const retreats = field.listed(choice.units).flatMap((unit) => rankedRetreats(field, unit));
    return [
      accept,
      ...retreats.map(({ unit, path }) => ({ value: `${numberOf(unit)} to ${formatSquare(path[1])}` })),
    ];
  }
  const each = view.battles.map((battle, index) => ({
    value: `fight ${index + 1}`,
    description: formatOdds(oddsOfBattle(field, battle)),
  }));
  return [{ value: 'fight all' }, ...each];
}

function placeHints(sitting: Sitting, text: string): Hint[] {
  const { battles, cities, ...units } = placeOptions(sitting);
  const own = /^\d+$/.test(text) ? begun(units[sitting.side], `${sitting.side} ${text}`) : [];
  return [
    ...own,
    ...begun([...battles, ...cities, ...units.blue, ...units.red], text),
    ...(/^[a-z]+$/.test(text) ? withCities(sitting, text) : []),
  ];
}

export function suggest(view: KoreaView, typed: string, input?: string): Suggestion[] {
  const side = sideOf(view.viewer);
  if (!side || view.result || typed.length > LONGEST_SUGGESTION) return [];
  const sitting = { view, side, desk: CLEAN_DESK, field: fieldOf(view) };
  const isFighting = view.phase === 'battles' && dutyOf(sitting) !== null;
  const orders = (): Hint[] =>
    isFighting ? begun(battleHints(sitting), tidy(typed)) : orderHints(sitting, typed);
  return suggestionsFrom(input === 'look' ? placeHints(sitting, tidy(typed)) : orders());
}
