import type { Suggestion } from '../../../kit/game.js';
import { wordsOf } from '../../../kit/hex/controls/typed.js';
import { CORNERS } from '../../../kit/hex/directions.js';
import { gridOf } from '../../../kit/hex/grid.js';
import { distance, type Hex } from '../../../kit/hex/hex.js';
import { removeMarkup } from '../../../kit/typed/markup.js';
import { LONGEST_SUGGESTION, MOST_SUGGESTIONS, suggestionsFrom } from '../../../kit/ui/wording.js';
import { hasUnitOrders } from '../rules/army/unit-orders.js';
import { needsHex, ORDER_KINDS } from '../rules/orders.js';
import { isPassable } from '../rules/terrain.js';
import { isSupport, isUnit, type ShilohView } from '../rules/view/types.js';
import { commandOf, listOrderedUnits, type Orderable } from './commands.js';
import { readFind, suggestNames } from './find.js';
import { formatGiven } from './format.js';
import { readClauses, splitLines } from './lines.js';
import { parseOrders } from './parse.js';
import { listUnitWords } from './parts.js';
import { PASS_WORDS } from './vocabulary.js';

function suggestHexes(view: ShilohView, command: Orderable, begun: string): Hex[] {
  const { field } = view.setting;
  const notable = [...view.objectives, ...view.units.filter(({ side }) => side !== view.viewer)].map(
    ({ hex }) => hex,
  );
  const others = begun === '' ? [] : gridOf(field).hexes.filter((hex) => isPassable(field, hex));
  const nearest = (one: Hex, other: Hex): number => distance(command.hex, one) - distance(command.hex, other);
  return [...new Set([...notable.sort(nearest), ...others.toSorted(nearest)])];
}

/** Lists a command's orders, and then the words that would name a part of it, or all that it leads. */
function suggestAfterName(view: ShilohView, command: Orderable): string[] {
  const { name, kind, isFixed } = command;
  const canRejoin = isUnit(command) || kind === 'leader' || listOrderedUnits(view, command).length > 0;
  const units = kind === 'brigade' ? listUnitWords(view, name) : [];
  const ranks = view.higherCommands.filter((each) => each.name === name).map(({ rank }) => rank);
  const kinds = ORDER_KINDS.filter((each) =>
    isFixed ? each === 'hold' : kind !== 'battery' || each !== 'assault',
  );
  return [
    ...ranks.filter((rank) => commandOf(view, `${name} ${rank}`)),
    ...(isSupport(command) ? ['march', 'hold'] : kinds),
    ...(hasUnitOrders(view) ? [...(canRejoin ? ['rejoin'] : []), ...units] : []),
    ...(isUnit(command) ? ['face', 'target'] : []),
  ];
}

/** Lists the words that could follow `before`. `begun` is as much of the next word as has been typed. */
function suggestNextWords(view: ShilohView, before: string, begun: string): string[] {
  const lines = splitLines(view, before);
  if (!lines.ok || lines.value.problems.length > 0) return [];
  const clauses = readClauses(view, lines.value.lines).flat();
  const clause = /;\s*$/.test(before) ? undefined : clauses.at(-1);
  if (clause?.isReady || clauses.some(({ fault }) => fault)) return [];
  const command = commandOf(view, clause?.names.at(-1) ?? null);
  const names = view.commands.map(({ name }) => name);
  if (clause?.excepted?.length === 0) return names;
  if (clause?.isForAll && clause.verb === null) return [...ORDER_KINDS];
  if (!clause || !command) return [...names, ...(view.toMove === view.viewer ? ['ready', PASS_WORDS] : [])];
  const hexes = suggestHexes(view, command, begun);
  if (clause.awaits) return clause.awaits === 'target' ? hexes : [...CORNERS];
  if (clause.verb === null && !clause.hex && !clause.facing && !clause.target)
    return suggestAfterName(view, command);
  if (clause.verb && clause.verb !== 'cancel' && needsHex(clause.verb) && !clause.hex) return hexes;
  const extras = isSupport(command) ? [] : [!clause.facing && 'face', !clause.target && 'target'];
  const rest = names.filter((name) => !clauses.some((each) => each.names.includes(name)));
  return [...rest, ...extras.filter((word) => word !== false), 'ready'];
}

/** Such an order is left as it was typed, and not spelt out brigade by brigade. */
function namesHigher(view: ShilohView, text: string): boolean {
  return readClauses(view, [text])
    .flat()
    .some(({ names }) => names.some((name) => commandOf(view, name)?.kind === 'higher'));
}

/** Offers the text so far, as it will be read, and then the same with each word that could come next. */
export function suggest(view: ShilohView, typed: string): Suggestion[] {
  if (view.result || view.commands.length === 0 || typed.length > LONGEST_SUGGESTION) return [];
  const sought = readFind(typed);
  if (sought !== null) return suggestionsFrom(suggestNames(view, sought).map((name) => `find ${name}`));
  const [, before = '', last = ''] = /^(.*?)([\p{L}\p{N}]*)$/su.exec(typed) ?? [];
  const [begun = ''] = wordsOf(last);
  const completions = suggestNextWords(view, before, begun)
    .filter((word) => (word === PASS_WORDS ? ['pass'] : wordsOf(word)).some((part) => part.startsWith(begun)))
    .map((word) => (last === '' && /[^\s;]$/.test(before) ? `${before} ${word}` : before + word));
  const onward = last === '' ? [] : suggestNextWords(view, `${typed} `, '').map((word) => `${typed} ${word}`);
  const isWhole =
    completions.length === 0 || completions.some((text) => text.toLowerCase() === typed.toLowerCase());
  // Nothing is offered straight after skipped text, where it would be skipped too, or seem to bring that back.
  const skipped = removeMarkup(typed).skipped.join();
  const longer = [...completions, ...(isWhole ? onward : [])].filter(
    (text) => removeMarkup(text).skipped.join() === skipped && (skipped === '' || last !== ''),
  );
  const texts = [...(parseOrders(view, typed).ok ? [typed] : []), ...longer];

  const values = [...new Set(texts)].slice(0, 2 * MOST_SUGGESTIONS).map((text) => {
    if (namesHigher(view, text)) return text.trim();
    const read = parseOrders(view, text);
    const parts = read.ok
      ? [
          ...read.value.orders.map(formatGiven),
          ...(read.value.isReady ? [read.value.isPass ? PASS_WORDS : 'ready'] : []),
        ]
      : [];
    const tidy = parts.join('; ');
    // Discord puts the label into the box, so it has to read as the value does.
    return read.ok && tidy.length <= LONGEST_SUGGESTION ? tidy : text.trim();
  });
  return suggestionsFrom(values);
}
