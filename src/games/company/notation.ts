import { bestMatches, type Named } from '../../kit/typed/names.js';
import { readLines } from '../../kit/typed/reader.js';
import { parsePlace } from '../hexes/controls/names.js';
import { wordsOf } from '../hexes/controls/typed.js';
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
  type Verb,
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
  advance: ['move', 'go', 'land'],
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
  'please',
];
const NUMBERS = ['one', 'two', 'three', 'four', 'five'];
const SHORTEST_KEYWORD = 2;

/** Turns the ways that people write a unit or a mission into one word each. */
function tokensOf(line: string): string[] {
  return wordsOf(line)
    .map((word) => (NUMBERS.includes(word) ? NUMBERS.indexOf(word) + 1 : word))
    .join(' ')
    .replace(/\badvance to contact\b/g, 'contact')
    .replace(/\bair strike\b/g, 'air')
    .replace(/\bhold fire\b/g, 'ambush')
    .replace(/\b(?:open fire|fire at will)\b/g, 'free')
    .replace(/(?<=^|\b(?:\d|hq|tanks|platoon) )fire (?:at|on)\b/g, 'target')
    .replace(/\bdig in\b/g, 'hold')
    .replace(/^(?:cancel|no) (?:the )?(scan|bombard|bombardment|air)$/, '$1 none')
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

function verbOf(word: string | undefined): Verb | undefined {
  const keyword = keywordOf(word);
  return VERBS.find((verb) => verb === keyword);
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
  /** Those named just before it, as in `1 and 2 seize F6`, which get the same orders. */
  #fellows: PlatoonPlan[] = [];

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
      const { value } = order;
      if (value && 'platoon' in value)
        this.orders.push(...this.#fellows.map(({ id }) => ({ ...value, platoon: id })));
      if (value) this.orders.push(value);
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
    if (plan && (keywordOf(this.#words[0]) || !(isSetup || owner))) return this.#forPlatoons(plan);
    const named = plan ?? owner;
    if (named) return this.#forUnit(named, plan?.id ?? section, plan !== undefined);
    if (isSetup && word === 'move' && this.#words.length > 0) return allow(null);
    const keyword = keywordOf(word);
    if (keyword) {
      this.#takeObject(keyword);
      return this.#after(keyword);
    }
    const known = platoons.map(({ id }) => id).join(', ');
    const where = wordsOf(this.line).length > 1 ? ` in ${quote(this.line)}` : '';
    return refuse(`${quote(word)}${where} is not an order, a section or one of your platoons (${known}).`);
  }

  #takePlatoon(): PlatoonPlan | undefined {
    const { scenario, side } = this.reading;
    const plan = platoonNamed(scenario.forces[side].platoons, this.#words[0]);
    if (plan) this.#words.shift();
    return plan;
  }

  #address(plan: PlatoonPlan): void {
    this.#plan = plan;
    this.#fellows = [];
  }

  /** As in `approve 1` and `move 2 to F6`. After an order that is whole without one, a platoon begins the next. */
  #takeObject(keyword: Keyword): void {
    const hasObject =
      keyword === 'approve' ||
      keyword === 'decline' ||
      verbOf(keyword) ||
      (keyword === 'cancel' && !this.#plan);
    const plan = hasObject && this.#takePlatoon();
    if (plan) this.#address(plan);
  }

  #forPlatoons(first: PlatoonPlan): Checked<Order> {
    this.#address(first);
    let last = first;
    for (let next = this.#takePlatoon(); next; next = this.#takePlatoon()) {
      this.#fellows.push(last);
      last = next;
    }
    this.#plan = last;
    const keyword = keywordOf(this.#words.shift());
    if (keyword) return this.#after(keyword);
    const example = `${last.id} seize ${this.reading.scenario.objectives[0]?.hex}`;
    return refuse(`${last.name}: say what it is to do, as in \`${example}\`.`);
  }

  /** A placement, or a section's goal. */
  #forUnit(plan: PlatoonPlan, unit: string, isWhole: boolean): Checked<Order> {
    this.#address(plan);
    const who = isWhole ? plan.name : `${plan.name}, ${sectionName(unit)}`;
    const verb = verbOf(this.#words[0]);
    if (verb === 'advance') this.#words.shift();
    if (this.reading.isSetup) return this.#hex(who, (hex) => ({ type: 'place', unit, hex }));
    if (verb && verb !== 'advance')
      return refuse(
        `${who}: a mission is for a whole platoon, as in \`${plan.id} ${verb} C4\`. A section takes a goal, as in \`${unit} to C4\`.`,
      );
    return this.#hexOrNone(who, (hex) => ({ type: 'goal', section: unit, hex }));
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
        return this.#mission(name, this.#words.shift(), (mission) => ({
          type: 'request',
          platoon,
          mission,
        }));
      default:
        return this.#mission(name, keyword, (mission) => ({ type: 'mission', platoon, mission }));
    }
  }

  #mission(who: string, word: string | undefined, make: (mission: Mission) => Order): Checked<Order> {
    const verb = verbOf(word);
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
  const lines = readLines(typed, { lacksUnit: (text) => verbOf(tokensOf(text)[0]) !== undefined });
  if (!lines.ok) return lines;
  if (lines.value.length === 0)
    return refuse('No orders were given. Write one a line, or put ; between them.');
  const readers = lines.value.map((line) => new LineReader(reading, line));
  for (const reader of readers) {
    const read = reader.read();
    if (!read.ok) return read;
  }
  const finish = readers.findLast((reader) => reader.finish)?.finish;
  return allow({ orders: readers.flatMap(({ orders }) => orders), ...(finish && { finish }) });
}
