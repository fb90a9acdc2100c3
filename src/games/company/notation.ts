import { bestMatches, type Named, parsePlace } from '../hexes/controls/names.js';
import { splitOrders, wordsOf } from '../hexes/controls/typed.js';
import type { Hex } from '../hexes/hex.js';
import { hexLike } from '../hexes/parse.js';
import { quote } from '../quote.js';
import { allow, type Checked, refuse } from '../rules.js';
import {
  type CompanyAction,
  type Finish,
  type Mission,
  type Order,
  SUPPORT_NAMES,
  SUPPORTS,
  VERBS,
} from './rules/orders.js';
import type { PlatoonPlan, Scenario } from './rules/scenario.js';
import { type Side, sectionName } from './rules/troops.js';

/** What orders are read against. All of it is public. */
export interface Reading {
  readonly scenario: Scenario;
  readonly side: Side;
  readonly isSetup: boolean;
  /** The platoon meant when none is named. */
  readonly usual?: PlatoonPlan | undefined;
}

const SYNONYMS = {
  advance: ['move', 'go'],
  contact: ['atc'],
  seize: ['attack', 'assault', 'take', 'sieze'],
  hold: ['defend'],
  travel: [],
  withdraw: ['retreat'],
  cancel: [],
  ask: ['request', 'asks'],
  approve: [],
  decline: ['refuse'],
  via: ['waypoint'],
  target: [],
  free: [],
  ambush: [],
  reset: [],
  scan: [],
  bombard: ['bombardment', 'shell', 'artillery'],
  air: ['airstrike', 'strike'],
} as const;
type Keyword = keyof typeof SYNONYMS;

const KEYWORDS = Object.entries(SYNONYMS).map(
  ([value, others]): Named<Keyword> => ({ value: value as Keyword, names: [value, ...others] }),
);
/** These cannot be undone, so unlike the keywords they are never guessed at. */
const FINISH_WORDS = new Map<string, Finish>([
  ['ready', 'ready'],
  ['commit', 'ready'],
  ['standby', 'standby'],
]);
const NOTHING = ['none', 'cancel', 'off', 'default'];
const FILLERS = [
  'and',
  'then',
  'the',
  'platoon',
  'pl',
  'section',
  'fire',
  'place',
  'goal',
  'for',
  'to',
  'at',
  'on',
];
const SHORTEST_KEYWORD = 2;

/** Turns the ways that people write a unit or a mission into one word each. */
function tokensOf(line: string): string[] {
  return wordsOf(line)
    .join(' ')
    .replace(/\badvance to contact\b/g, 'contact')
    .replace(/\bair strike\b/g, 'air')
    .replace(/\bhold fire\b/g, 'ambush')
    .replace(/\b(?:stand by|ready when they are)\b/g, 'standby')
    .replace(/\b(\d)(?:st|nd|rd|th)\b/g, '$1')
    .replace(/\b(\d) ([a-c])\b/g, '$1$2')
    .split(' ')
    .filter((word) => !FILLERS.includes(word));
}

function keywordOf(word: string | undefined): Keyword | null {
  const [match, rival] = word && word.length >= SHORTEST_KEYWORD ? bestMatches(word, KEYWORDS) : [];
  return match && !rival ? match.value : null;
}

function platoonNamed(platoons: readonly PlatoonPlan[], word = ''): PlatoonPlan | undefined {
  const name = word === 'tank' ? 'tanks' : word.replace(/^p(?=\d)/, '');
  return platoons.find(({ id }) => id === name);
}

/** One line, which may hold several orders, since a slash command turns line breaks into spaces. */
class LineReader {
  readonly orders: Order[] = [];
  finish: Finish | undefined;
  readonly #words: string[];
  #plan: PlatoonPlan | undefined;

  constructor(
    private readonly reading: Reading,
    private readonly line: string,
  ) {
    this.#words = tokensOf(line);
    this.#plan = reading.usual;
  }

  read(): Checked<null> {
    if (this.#words.length === 0) return refuse(`${quote(this.line)} is not an order.`);
    while (this.#words.length > 0) {
      const order = this.#next();
      if (!order.ok) return order;
      if (order.value) this.orders.push(order.value);
    }
    return allow(null);
  }

  #next(): Checked<Order | null> {
    const { scenario, side, isSetup } = this.reading;
    const { platoons } = scenario.forces[side];
    const word = this.#words.shift() ?? '';
    if (FINISH_WORDS.has(word)) {
      this.finish = FINISH_WORDS.get(word);
      return allow(null);
    }
    const plan = platoonNamed(platoons, word);
    const section = /^[a-h]$/.test(word) ? `${this.#plan?.id.charAt(0)}${word}` : word;
    const owner = platoons.find(({ sections }) => sections.some(({ id }) => id === section));
    if (plan && (keywordOf(this.#words[0]) || !(isSetup || owner))) {
      this.#plan = plan;
      const keyword = keywordOf(this.#words.shift());
      if (keyword) return this.#after(keyword);
      return refuse(
        `${plan.name}: say what it is to do, as in \`${plan.id} seize ${scenario.objectives[0]?.hex}\`.`,
      );
    }
    const unit = plan?.id ?? section;
    this.#plan = plan ?? owner ?? this.#plan;
    const who = plan?.name ?? `${owner?.name}, ${sectionName(section)}`;
    if ((plan || owner) && isSetup) return this.#hex(who, (hex) => ({ type: 'place', unit, hex }));
    if (owner) return this.#hexOrNone(who, (hex) => ({ type: 'goal', section, hex }));
    const keyword = keywordOf(word);
    if ((keyword === 'approve' || keyword === 'decline') && platoonNamed(platoons, this.#words[0]))
      this.#plan = platoonNamed(platoons, this.#words.shift());
    if (keyword) return this.#after(keyword);
    const known = platoons.map(({ id }) => id).join(', ');
    return refuse(
      `${quote(word)} in ${quote(this.line)} is not an order, a section or one of your platoons (${known}).`,
    );
  }

  #after(keyword: Keyword): Checked<Order> {
    const support = SUPPORTS.find((each) => each === keyword);
    if (support) return this.#hexOrNone(SUPPORT_NAMES[support], (hex) => ({ type: 'support', support, hex }));
    if (!this.#plan) return refuse(`Name the platoon first, as in \`1 ${keyword}\`, in ${quote(this.line)}.`);
    const { id: platoon, name } = this.#plan;
    switch (keyword) {
      case 'cancel':
        return allow({ type: 'mission', platoon, mission: null });
      case 'approve':
      case 'decline':
        return allow({ type: 'answer', platoon, isApproved: keyword === 'approve' });
      case 'free':
      case 'ambush':
        return allow({ type: 'fire', platoon, fire: keyword });
      case 'reset':
        return allow({ type: 'reset', platoon });
      case 'via':
      case 'target':
        return this.#hexOrNone(name, (hex) => ({
          type: keyword === 'via' ? 'waypoint' : 'target',
          platoon,
          hex,
        }));
      case 'ask':
        if (this.#takesNothing()) return allow({ type: 'request', platoon, mission: null });
        return this.#mission(name, keywordOf(this.#words.shift()), (mission) => ({
          type: 'request',
          platoon,
          mission,
        }));
      default:
        return this.#mission(name, keyword, (mission) => ({ type: 'mission', platoon, mission }));
    }
  }

  #mission(who: string, keyword: Keyword | null, make: (mission: Mission) => Order): Checked<Order> {
    const verb = VERBS.find((each) => each === keyword);
    if (!verb) return refuse(`${who}: a mission is one of ${VERBS.join(', ')}, and a hex.`);
    return this.#hex(who, (hex) => make({ verb, hex }));
  }

  #takesNothing(): boolean {
    return NOTHING.includes(this.#words[0] ?? '') && this.#words.shift() !== undefined;
  }

  #hexOrNone(who: string, make: (hex: Hex | null) => Order): Checked<Order> {
    return this.#takesNothing() ? allow(make(null)) : this.#hex(who, make);
  }

  #hex(who: string, make: (hex: Hex) => Order): Checked<Order> {
    const { field } = this.reading.scenario;
    const [first, second] = this.#words;
    if (!first) return refuse(`${who}: ${quote(this.line)} needs a hex at its end, such as C4.`);
    const isPair =
      hexLike(first) === null &&
      Object.values(field.places).some((place) => wordsOf(place)[1] === second && second);
    const place = parsePlace(field, this.#words.splice(0, isPair ? 2 : 1).join(' '));
    return place.ok ? allow(make(place.value)) : refuse(`${who}: ${place.message}`);
  }
}

/** Reads orders as `formatOrder` writes them, and as people do. */
export function parseOrders(reading: Reading, typed: string): Checked<CompanyAction> {
  const lines = splitOrders(typed, { keepsNumbers: true });
  if (!lines.ok) return lines;
  const readers = lines.value.map((line) => new LineReader(reading, line));
  for (const reader of readers) {
    const read = reader.read();
    if (!read.ok) return read;
  }
  const finish = readers.findLast((reader) => reader.finish)?.finish;
  return allow({ orders: readers.flatMap(({ orders }) => orders), ...(finish && { finish }) });
}
