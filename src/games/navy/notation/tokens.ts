import { plainLetters } from '../../../kit/typed/letters.js';
import { SHIPS, type ShipName, type Side } from '../rules/fleets.js';
import { isMisspelt, shipsCalled } from './names.js';

const VERBS = {
  move: ['move', 'moves', 'mv'],
  goto: ['goto', 'go', 'sail'],
  ahead: ['fire', 'ffire', 'shoot'],
  side: ['sfire', 'broadside'],
  astern: ['afire'],
  attack: ['attack'],
  repair: ['repair', 'fix'],
  scout: ['sc', 'scout'],
  hold: ['hold', 'stay', 'stop', 'cancel', 'clear', 'none'],
  ceasefire: ['ceasefire'],
  ready: ['ready'],
  unready: ['unready'],
} as const;
export type Verb = keyof typeof VERBS;

const VERB_OF = new Map<string, Verb>(
  Object.entries(VERBS).flatMap(([verb, words]) => words.map((word) => [word, verb as Verb] as const)),
);
const FORGIVEN_VERBS = ['move', 'fire', 'sfire', 'afire', 'attack', 'repair', 'scout'];
const PREFIXES = new Map<string, Side>([
  ['uss', 'union'],
  ['css', 'confederate'],
]);
const RANKS = /^(?:capt(?:ain)?|cpt|commander|cmdr|cdr|commodore|adm(?:iral)?|lt|lieutenant|ensign|mr)$/;
const JOINTS = new Map<string, Joint>([
  [',', 'comma'],
  ['and', 'and'],
  ['&', 'and'],
  ['+', 'and'],
]);
/** Words that may stand between the parts of an order, and mean nothing. */
const FILLERS = new Set([
  'to',
  'at',
  'on',
  'upon',
  'position',
  'the',
  'then',
  'via',
  'from',
  'order',
  'orders',
  'please',
  'i',
  'am',
]);

type Joint = 'comma' | 'and';

export interface ShipToken {
  readonly kind: 'ship';
  readonly text: string;
  readonly ships: readonly ShipName[];
  readonly prefix: Side | null;
  readonly isExact: boolean;
  /** What stands between it and the word before. */
  readonly joint: Joint | null;
}

export type Token =
  | ShipToken
  | { readonly kind: 'verb'; readonly text: string; readonly verb: Verb }
  /** A `square` may be off the chart. A `break` is the end of a line, or a semicolon. */
  | { readonly kind: 'square' | 'word' | 'open' | 'close' | 'break'; readonly text: string };

/** `joints` holds what was written before the word at each place. */
function wordsOf(typed: string): { words: string[]; joints: Map<number, Joint> } {
  const plain = plainLetters(typed)
    .replaceAll('_', ' ')
    // Mail wraps long lines, even between a verb and its target.
    .replace(/\([^()]*\)/g, (order) => order.replace(/[\r\n]+/g, ' '))
    .replace(/(?<=\b|fire|repair)([uc])(?:[.,] ?| )?s(?:[.,] ?| )?s(?:\b\.?\s*|(?=[a-z]{4}))/g, ' $1ss ')
    .replace(/\bopen fire\b/g, 'fire')
    .replace(/\b([sa])[-. ]fire\b/g, '$1fire')
    // Words before a verb are otherwise passed over, as a commander's name is.
    .replace(/\b(?:(?:broad)?side|port|starboard)[- ]?fire\b/g, 'sfire')
    .replace(/\b(?:a?stern|aft|rear|back)[- ]?fire\b/g, 'afire')
    .replace(/\b(?:do not|don['’]?t|never|no|not|cease)[- ](?:[sa]?fire|shoot|attack)\b/g, 'ceasefire')
    .replace(/\b(?:do not|don['’]?t|never) (?:repair(?! ship)|scout|sc)\b/g, 'ceasefire')
    .replace(/\b(?:do not|don['’]?t|never|no) (?:move|orders?)\b/g, 'hold')
    .replace(/\bnot (?:yet )?ready\b/g, 'unready')
    .replace(/\b(move|sc|goto)(?=[a-z]\d)/g, '$1 ')
    .replace(/(?<=\b(?:[a-z]\d{1,2}){1,6})(?=[a-z]\d)/g, ' ')
    .replace(/(?<!['’])\b([a-z])[ -](\d{1,2})\b/g, '$1$2')
    // The numbers of a list.
    .replace(
      /(?<=(?<!,)[\s(]|^)(?<!(?:north|east|south|west|up|down|left|right) )\d[.)] ?(?=move|[sa]?fire|repair|sc\b)/g,
      '',
    )
    .replace(/['’]s\b/g, '');
  const [words, joints]: [string[], Map<number, Joint>] = [[], new Map()];
  for (const word of plain.match(/[\p{L}\p{N}]+|[()[\]{};,&+\n\r]/gu) ?? []) {
    const joint = JOINTS.get(word);
    if (joint) joints.set(words.length, joint);
    else if (!FILLERS.has(word)) words.push(word);
  }
  return { words, joints };
}

function plainToken(text: string): Token {
  const verb = VERB_OF.get(text);
  if (verb) return { kind: 'verb', text, verb };
  if ('([{'.includes(text)) return { kind: 'open', text };
  if (')]}'.includes(text)) return { kind: 'close', text };
  if (';\n\r'.includes(text)) return { kind: 'break', text };
  const [, letter, digits] = /^([a-z])(\d{1,3})$/.exec(text) ?? [];
  return letter
    ? { kind: 'square', text: `${letter.toUpperCase()}${Number(digits)}` }
    : { kind: 'word', text };
}

export function isFireVerb(verb: Verb | undefined): verb is 'ahead' | 'side' | 'astern' {
  return verb === 'ahead' || verb === 'side' || verb === 'astern';
}

export function isRank(token: Token | undefined): boolean {
  return RANKS.test(token?.text ?? '');
}

export function isMovement(verb: Verb): boolean {
  return verb === 'move' || verb === 'goto';
}

/** It is the commander's, and no ship's. */
export function isReadiness(verb: Verb): boolean {
  return verb === 'ready' || verb === 'unready';
}

/** Its target is an enemy. */
export function isHostile(verb: Verb | undefined): boolean {
  return isFireVerb(verb) || verb === 'attack';
}

export function namesEnemy(token: Token | undefined, side: Side): boolean {
  return (
    token?.kind === 'ship' && token.prefix !== side && token.ships.some((name) => SHIPS[name].side !== side)
  );
}

/** A lone "Repair" is the ship when it is fired at, or when an order follows it. */
function isRepairShip(words: readonly string[], at: number): boolean {
  if (isHostile(VERB_OF.get(words[at - 1] ?? ''))) return true;
  const next = words.findIndex((word, index) => index > at && /\w/.test(word));
  return VERB_OF.has(words[next] ?? '') && words[next + 1] !== 'ship';
}

/** The ship whose name starts at that word, and how many words it takes. */
function shipAt(
  words: readonly string[],
  start: number,
  joint: Joint | null,
): { token: ShipToken; length: number } | null {
  const prefix = PREFIXES.get(words[start] ?? '') ?? null;
  const at = start + (prefix ? 1 : 0);
  const [first = '', second = ''] = words.slice(at, at + 2);
  const isPair =
    /^(?:p|pat\w*|rep\w*)$/.test(first) &&
    ['ship', 'henry'].some((last) => second === last || isMisspelt(second, last));
  const isVerb = VERB_OF.has(first) || isMisspelt(first, 'repair');
  if (!isPair && isVerb && !prefix && !isRepairShip(words, at)) return null;
  const pair = isPair ? shipsCalled(`${first.startsWith('p') ? 'patrick' : first}${second}`) : null;
  const named = pair ?? shipsCalled(first);
  if (!named) return null;
  const length = at - start + (pair ? 2 : 1);
  const text = words.slice(start, start + length).join(' ');
  return { token: { kind: 'ship', text, prefix, joint, ...named }, length };
}

/** A commander may be called Dove or Fine, so a slip counts as a verb only before what that verb takes. */
function mended(token: Token, next: Token | undefined, side: Side): Token {
  if (token.kind !== 'word') return token;
  const near = FORGIVEN_VERBS.filter((word) => isMisspelt(token.text, word));
  const [word, rival] = near.length > 1 ? near.filter((each) => each[0] === token.text[0]) : near;
  const verb = word && !rival ? VERB_OF.get(word) : undefined;
  if (!verb) return token;
  const fits = isHostile(verb)
    ? namesEnemy(next, side)
    : next?.kind === (verb === 'repair' ? 'ship' : 'square');
  return fits ? { kind: 'verb', text: token.text, verb } : token;
}

/** As in "U.S.S. Hancock, Tom Scout (Move B8)": a verb among plain words, with nothing to act on, before orders in parentheses. */
function isPartOfName(tokens: readonly Token[], at: number): boolean {
  const [before, token, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (token?.kind !== 'verb' || before?.kind !== 'word' || after?.kind === 'square') return false;
  if (after?.kind === 'ship' && (isHostile(token.verb) || token.verb === 'repair')) return false;
  const next = tokens.findIndex(({ kind }, index) => index > at && !['word', 'ship', 'break'].includes(kind));
  return tokens[next]?.kind === 'open' && tokens[next + 1]?.kind === 'verb';
}

/** `side` is whose orders these are. */
export function tokensOf(typed: string, side: Side): Token[] {
  const { words, joints } = wordsOf(typed);
  const tokens: Token[] = [];
  for (let at = 0; at < words.length; ) {
    const ship = shipAt(words, at, joints.get(at) ?? null);
    tokens.push(ship?.token ?? plainToken(words[at] ?? ''));
    at += ship?.length ?? 1;
  }
  return tokens.map((token, at) =>
    isPartOfName(tokens, at) ? { kind: 'word', text: token.text } : mended(token, tokens[at + 1], side),
  );
}
