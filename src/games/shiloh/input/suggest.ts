import type { Suggestion } from '../../../kit/game.js';
import { wordsOf } from '../../../kit/hex/controls/typed.js';
import { CORNERS } from '../../../kit/hex/directions.js';
import { gridOf } from '../../../kit/hex/grid.js';
import { distance, type Hex } from '../../../kit/hex/hex.js';
import { removeMarkup } from '../../../kit/typed/markup.js';
import { LONGEST_SUGGESTION, suggestionsFrom } from '../../../kit/ui/wording.js';
import { needsHex, ORDER_KINDS } from '../rules/orders.js';
import { isPassable } from '../rules/terrain.js';
import type { CommandView, ShilohView } from '../rules/view/types.js';
import { readClauses, splitLines } from './clauses.js';
import { formatGiven } from './format.js';
import { parseOrders } from './parse.js';

function suggestHexes(view: ShilohView, command: CommandView, begun: string): Hex[] {
  const { field } = view.setting;
  const notable = [...view.objectives, ...view.units.filter(({ side }) => side !== command.side)].map(
    ({ hex }) => hex,
  );
  const others = begun === '' ? [] : gridOf(field).hexes.filter((hex) => isPassable(field, hex));
  const nearest = (one: Hex, other: Hex): number => distance(command.hex, one) - distance(command.hex, other);
  return [...new Set([...notable.sort(nearest), ...others.toSorted(nearest)])];
}

/** Lists the words that could follow `before`. `begun` is as much of the next word as has been typed. */
function suggestNextWords(view: ShilohView, before: string, begun: string): string[] {
  const lines = splitLines(view, before);
  if (!lines.ok || lines.value.problems.length > 0) return [];
  const clauses = readClauses(view, lines.value.lines).flat();
  const clause = /;\s*$/.test(before) ? undefined : clauses.at(-1);
  if (clause?.isReady || clauses.some(({ fault }) => fault)) return [];
  const command = view.commands.find(({ name }) => name === clause?.names.at(-1));
  const names = view.commands.map(({ name }) => name);
  if (clause?.excepted?.length === 0) return names;
  if (clause?.isForAll && clause.verb === null) return [...ORDER_KINDS];
  if (!clause || !command) return [...names, ...(view.toMove === view.viewer ? ['ready'] : [])];
  const hexes = suggestHexes(view, command, begun);
  if (clause.awaits) return clause.awaits === 'target' ? hexes : [...CORNERS];
  if (clause.verb === null && !clause.hex && !clause.facing && !clause.target) {
    if (command.kind !== 'brigade') return ['march', 'hold'];
    return command.isFixed ? ['hold'] : [...ORDER_KINDS];
  }
  if (clause.verb && clause.verb !== 'cancel' && needsHex(clause.verb) && !clause.hex) return hexes;
  const extras = command.kind === 'brigade' ? [!clause.facing && 'face', !clause.target && 'target'] : [];
  const rest = names.filter((name) => !clauses.some((each) => each.names.includes(name)));
  return [...rest, ...extras.filter((word) => word !== false), 'ready'];
}

/** Offers the text so far, as it will be read, and then the same with each word that could come next. */
export function suggest(view: ShilohView, typed: string): Suggestion[] {
  if (view.result || view.commands.length === 0 || typed.length > LONGEST_SUGGESTION) return [];
  const [, before = '', last = ''] = /^(.*?)([\p{L}\p{N}]*)$/su.exec(typed) ?? [];
  const [begun = ''] = wordsOf(last);
  const completions = suggestNextWords(view, before, begun)
    .filter((word) => wordsOf(word).some((part) => part.startsWith(begun)))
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

  const values = texts.map((text) => {
    const read = parseOrders(view, text);
    const parts = read.ok
      ? [...read.value.orders.map(formatGiven), ...(read.value.isReady ? ['ready'] : [])]
      : [];
    const tidy = parts.join('; ');
    // Discord puts the label into the box, so it has to read as the value does.
    return read.ok && tidy.length <= LONGEST_SUGGESTION ? tidy : text.trim();
  });
  return suggestionsFrom(values);
}
