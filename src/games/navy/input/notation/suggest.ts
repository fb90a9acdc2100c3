import type { Suggestion } from '../../../../kit/game.js';
import { LONGEST_SUGGESTION, suggestionsFrom } from '../../../../kit/ui/wording.js';
import { enemyOf, isArmed, shortName } from '../../rules/fleets.js';
import { FIRE_VERBS } from '../../rules/orders.js';
import { type NavyView, sideOf } from '../../rules/view.js';
import { afloatOn } from '../planning/knowledge.js';
import { splitLines } from './lines.js';
import { isHostile, tokensOf } from './tokens.js';

/** Stands for the word being typed, to find out whether it falls in a comment. */
const NEXT_WORD = 'xxx';

/** What may come after the words that are complete. */
function nextWords(view: NavyView, before: string): string[] {
  const side = sideOf(view);
  const read = side && splitLines(`${before} ${NEXT_WORD}`, side);
  if (!side || !read?.ok) return [];
  const [next, last, earlier] = tokensOf(read.value.lines, side).reverse();
  if (next?.text !== NEXT_WORD) return [];
  if (last?.kind === 'verb' && isHostile(last.verb)) return afloatOn(view, enemyOf(side)).map(shortName);
  if (last?.kind === 'verb')
    return last.verb === 'repair' ? afloatOn(view, side).filter(isArmed).map(shortName) : [];
  const ships = view.commands.map(shortName);
  if (!last || last.kind === 'except') return ships;
  const isNameLine = last.kind === 'all' || (last.kind === 'ship' && earlier?.kind !== 'verb');
  const verbs = ['Move', 'Goto', ...Object.values(FIRE_VERBS), 'Repair'];
  return isNameLine ? [...verbs, 'Attack', 'Sc', 'Hold'] : [...verbs, ...ships, 'Ready'];
}

/** What was typed comes first, unchanged, because Enter takes the first suggestion. */
export function suggest(view: NavyView, typed: string): Suggestion[] {
  const begun = /\p{L}*$/u.exec(typed.slice(0, LONGEST_SUGGESTION))?.[0] ?? '';
  const before = typed.slice(0, typed.length - begun.length);
  if (typed.length > LONGEST_SUGGESTION) return [];
  const completed = nextWords(view, before)
    .filter((word) => word.toLowerCase().startsWith(begun.toLowerCase()))
    .map((word) => before + word);
  return suggestionsFrom([typed, ...completed].map((text) => text.trim()));
}
