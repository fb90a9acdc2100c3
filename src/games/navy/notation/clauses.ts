import { quote } from '../../quote.js';
import { enemyOf, isArmed, SHIPS, type ShipName, type Side } from '../rules/fleets.js';
import type { Heading, Square } from '../rules/sea.js';
import { bearingsOf } from './bearings.js';
import { companyIn } from './company.js';
import { shipOf } from './names.js';
import {
  isHostile,
  isMovement,
  isRank,
  isReadiness,
  namesEnemy,
  type ShipToken,
  type Token,
  tokensOf,
  type Verb,
} from './tokens.js';

/** One order as it was written, not yet checked against the rules. */
export interface Clause {
  /** Null when no name line came before it. */
  readonly ship: ShipName | null;
  readonly verb: Verb;
  readonly squares: readonly Square[];
  /** A path that was written as directions. */
  readonly steps: readonly Heading[];
  readonly target: ShipName | null;
  /** What stands where a ship or a square should. */
  readonly stray: string | null;
}

export interface Problem {
  readonly ship: ShipName | null;
  readonly message: string;
  readonly rule: number | null;
}

const ARC_WORDS = new Map<string, Verb>([
  ['ahead', 'ahead'],
  ['side', 'side'],
  ['port', 'side'],
  ['starboard', 'side'],
  ['astern', 'astern'],
  ['aft', 'astern'],
  ['stern', 'astern'],
  ['rear', 'astern'],
  ['behind', 'astern'],
]);
const EVERY_SHIP = /^(?:all(?: ships)?|fleet|everyone)$/;
const THE_ORDERS = 'The orders are Move, Fire, Sfire, Afire, Repair and Sc.';

function isText({ kind }: Token): boolean {
  return kind !== 'open' && kind !== 'close' && kind !== 'break';
}

function textOf(tokens: readonly Token[]): string {
  return tokens
    .filter(isText)
    .map(({ text }) => text)
    .join(' ');
}

/** Reads name lines and orders, which may all be on one line. */
class Reader {
  readonly clauses: Clause[] = [];
  readonly problems: Problem[] = [];
  #at = 0;
  /** `unknown` follows a name line that names no ship, whose orders must not go to the one before. */
  #ship: ShipName | readonly ShipName[] | 'all' | 'unknown' | null = null;
  #nameLine: Token[] = [];

  constructor(
    private readonly tokens: readonly Token[],
    private readonly side: Side,
    private readonly commands: readonly ShipName[],
  ) {
    for (let token = this.#take(); token; token = this.#take()) this.#read(token);
    this.#abandonNameLine();
  }

  get #oneShip(): ShipName | null {
    return typeof this.#ship === 'object' || this.#ship === 'all' || this.#ship === 'unknown'
      ? null
      : this.#ship;
  }

  #peek(): Token | undefined {
    return this.tokens[this.#at];
  }

  #take(): Token | undefined {
    return this.tokens[this.#at++];
  }

  #takeWhile(isWanted: (token: Token) => boolean): Token[] {
    const start = this.#at;
    for (let token = this.#peek(); token && isWanted(token); token = this.#peek()) this.#at++;
    return this.tokens.slice(start, this.#at);
  }

  #read(token: Token): void {
    const last = this.#nameLine.findLast(isText);
    if (token.kind === 'verb' && this.#isSurname(token.verb)) this.#nameLine.push(token);
    else if (token.kind === 'verb') this.#readOrder(token.verb);
    else if (token.kind === 'square') this.#readLoneSquare(token, last);
    else if (this.#startsBearings(last)) {
      this.#at--;
      this.#readOrder('move');
    } else if (token.kind === 'open' && this.#peek()?.kind === 'word' && this.#namedShip(true))
      this.#readAside();
    else {
      // A second ship's name line shows that the first was followed by no order.
      if (token.kind === 'ship' && this.#isAfterBareNameLine(token)) this.#abandonNameLine();
      this.#nameLine.push(token);
    }
  }

  /** As in "Hancock south 3". With no count, it may be a commander's name. */
  #startsBearings(last: Token | undefined): boolean {
    const isAddressed = last?.kind === 'ship' || EVERY_SHIP.test(textOf(this.#nameLine));
    return isAddressed && bearingsOf(this.tokens.slice(this.#at - 1)).isCounted;
  }

  /** As in "Captain Ready, U.S.S. Hancock". */
  #isSurname(verb: Verb): boolean {
    if ((verb !== 'hold' && verb !== 'ready') || !this.#nameLine.some(isText) || this.#namedShip())
      return false;
    return this.tokens.slice(this.#at).find(({ kind }) => kind !== 'word')?.kind === 'ship';
  }

  #isAfterBareNameLine(next: ShipToken): boolean {
    if (next.joint && this.#nameLine.at(-1)?.kind === 'ship') return false;
    const first = this.#nameLine.findIndex((token) => token.kind === 'ship' && token.isExact);
    const since = this.#nameLine.slice(first);
    const [named, isNewLine] = [since[0], since.some(({ kind }) => kind === 'break')];
    if (first < 0 || named?.kind !== 'ship' || isRank(this.#nameLine[first - 1])) return false;
    if (named.prefix !== null) return next.prefix !== null;
    return (isNewLine || this.#nameLine.filter(isText).length === 1) && next.prefix === null && next.isExact;
  }

  /** In a name line, a prefix counts most. A name after a rank is the commander's own. */
  #namedShip(orPresent = false): ShipName | null {
    let [best, bestScore]: [ShipName | null, number] = [null, -Infinity];
    for (const [index, token] of this.#nameLine.entries()) {
      const name = token.kind === 'ship' && shipOf(token.ships, token.prefix ?? this.side);
      if (!name) continue;
      const isPerson = isRank(this.#nameLine[index - 1]);
      const marks = [token.prefix !== null, SHIPS[name].side === this.side, !isPerson, token.isExact];
      const score = marks.reduce((sum, mark) => 2 * sum + Number(mark), 0);
      if (score >= bestScore) [best, bestScore] = [name, score];
    }
    return best ?? (orPresent && !this.#nameLine.some(isText) ? this.#oneShip : null);
  }

  #complain(ship: ShipName | null, message: string): void {
    this.problems.push({ ship, message, rule: 6 });
  }

  #closeNameLine(): void {
    const [named, text] = [this.#namedShip(), textOf(this.#nameLine)];
    const hasStrangePrefix = this.#nameLine.some(
      (token) => token.kind === 'word' && /^[uc]ss$/.test(token.text),
    );
    const isOnlyCommander =
      !named && this.#ship === null && this.clauses.length === 0 && isRank(this.#nameLine.find(isText));
    const company = companyIn(this.#nameLine, this.side);
    this.#nameLine = [];
    if (text === '' || (isOnlyCommander && !hasStrangePrefix)) return;
    if (this.commands.length > 0 && EVERY_SHIP.test(text)) this.#ship = 'all';
    else if (!named || hasStrangePrefix) this.#ship = 'unknown';
    else this.#ship = company.includes(named) ? company : named;
    if (this.#ship === 'unknown')
      this.#complain(null, `${quote(text)} names no ship that I know, so the orders after it were left out.`);
  }

  #abandonNameLine(): void {
    const [named, text] = [this.#namedShip(), textOf(this.#nameLine)];
    const about = named ?? this.#oneShip;
    this.#nameLine = [];
    if (text !== '') this.#complain(about, `I found no order in ${quote(text)}. ${THE_ORDERS}`);
  }

  /** Parentheses that start with no verb hold a commander's name, or else an order that I cannot read. */
  #readAside(): void {
    const inside = this.#takeWhile((token) => isText(token) && token.kind !== 'verb');
    const following = this.tokens.slice(this.#at).find(isText);
    const isRanked = isRank(this.#nameLine.at(-1));
    const isName = this.#nameLine.some(isText) && (isRanked || following?.kind === 'verb');
    if (isName && this.#peek()?.kind === 'close' && inside.every(({ kind }) => kind === 'word')) return;
    this.#closeNameLine();
    this.#complain(this.#namedShip(true), `${quote(textOf(inside))} is not an order. ${THE_ORDERS}`);
  }

  /** Next, or after one shot or repair. */
  #isMoveToCome(): boolean {
    const [first, second, third] = this.tokens.slice(this.#at).filter(isText);
    const isMove = (token?: Token): boolean => token?.kind === 'verb' && token.verb === 'move';
    return isMove(first) || (first?.kind === 'verb' && second?.kind === 'ship' && isMove(third));
  }

  /** Squares straight after a ship's name are its path, unless they only say where it lies. */
  #readLoneSquare(square: Token, last: Token | undefined): void {
    if (last?.kind === 'ship' && this.#isMoveToCome()) return;
    this.#at--;
    if (last?.kind === 'ship' || (!last && this.#ship === null && this.clauses.length === 0)) {
      this.#readOrder('move');
      return;
    }
    const written = [...(last ? [last] : []), ...this.#takeWhile(({ kind }) => kind === square.kind)];
    if (this.#namedShip()) this.#closeNameLine();
    this.#nameLine = [];
    this.#complain(this.#namedShip(true), `${quote(textOf(written))} is not an order. ${THE_ORDERS}`);
  }

  #takeSquares(): Square[] {
    // Mail wraps long lines, so a path may go on after one ends.
    const taken = this.#takeWhile(({ kind }) => kind === 'square' || kind === 'break');
    if (
      this.#peek()?.kind === 'open' &&
      !taken.some(isText) &&
      this.tokens[this.#at + 1]?.kind === 'square'
    ) {
      this.#at++;
      return this.#takeSquares();
    }
    while (taken.at(-1)?.kind === 'break') {
      taken.pop();
      this.#at--;
    }
    return taken.filter(isText).map(({ text }) => text);
  }

  #takeArc(verb: Verb): Verb {
    const arc = verb === 'ahead' ? ARC_WORDS.get(this.#peek()?.text ?? '') : undefined;
    if (arc) this.#at++;
    return arc ?? verb;
  }

  #takeTarget(side: Side): ShipName | null {
    if (this.#peek()?.kind === 'open' && this.tokens[this.#at + 1]?.kind === 'ship') this.#at++;
    const next = this.#peek();
    if (next?.kind !== 'ship') return null;
    this.#at++;
    return shipOf(next.ships, next.prefix ?? side) ?? null;
  }

  /** What is left before an order's closing parenthesis is part of that order, and starts no name line. */
  #takeRemainder(): Token[] {
    const start = this.#at;
    const remainder = this.#takeWhile((token) => isText(token) && token.kind !== 'verb');
    if (this.#peek()?.kind === 'close') return remainder;
    this.#at = start;
    return [];
  }

  /** "Hold fire" is two orders only before an enemy's name, and "do not fire" may name the enemy spared. */
  #takeRestraint(verb: Verb): Verb {
    const [next, after] = [this.#peek(), this.tokens[this.#at + 1]];
    const namesMark = (token?: Token): boolean =>
      namesEnemy(token, this.side) && token?.kind === 'ship' && (token.ships.length === 1 || !!token.prefix);
    const isAimed = namesMark(after) || ARC_WORDS.has(after?.text ?? '');
    if (verb === 'hold' && next?.text === 'fire' && !isAimed) {
      this.#at++;
      return 'ceasefire';
    }
    if (verb === 'ceasefire' && namesMark(next)) this.#at++;
    return verb;
  }

  #takeSteps(): readonly Heading[] {
    const { steps, length } = bearingsOf(this.tokens.slice(this.#at));
    this.#at += length;
    return steps;
  }

  /** An order for all is for those that can obey it. */
  #addressees(verb: Verb): readonly (ShipName | null)[] {
    if (this.#ship && typeof this.#ship === 'object') return this.#ship;
    if (this.#ship !== 'all') return [this.#oneShip];
    const able = this.commands.filter((name) => (isArmed(name) ? verb !== 'repair' : !isHostile(verb)));
    return able.length > 0 ? able : this.commands;
  }

  #readOrder(first: Verb): void {
    this.#closeNameLine();
    const written = this.#takeRestraint(first);
    const early = this.#takeArc(written);
    const [takesShip, takesPath] = [isHostile(written) || written === 'repair', isMovement(written)];
    const squares = takesShip ? [] : this.#takeSquares();
    const steps = takesPath && squares.length === 0 ? this.#takeSteps() : [];
    const target = takesShip ? this.#takeTarget(written === 'repair' ? this.side : enemyOf(this.side)) : null;
    const verb = this.#takeArc(early);
    const hasPath = squares.length + steps.length > 0;
    const isLacking = takesShip ? !target : takesPath && !hasPath;
    // A bare number in a path, as in "B8,9", must not be taken for the start of a name line.
    const [next = '', isInitial] = [this.#peek()?.text, this.tokens[this.#at + 1]?.kind === 'word'];
    const isGarbled = hasPath && (/^\p{L}{0,2}\d/u.test(next) || (/^\p{L}$/u.test(next) && !isInitial));
    const isSpoilt = isLacking || isGarbled;
    const unread = isSpoilt ? this.#takeWhile(({ kind }) => kind === 'word' || kind === 'square') : [];
    const remainder = this.#takeRemainder();
    if (this.#ship === 'unknown' && !isReadiness(verb)) return;
    // Half of a path is not what was meant.
    const isStray = isSpoilt || (hasPath && remainder.every(({ kind }) => kind !== 'ship'));
    const rest = textOf([...unread, ...remainder]) || null;
    if (rest && !isStray) this.#complain(this.#oneShip, `${quote(rest)} is not an order. ${THE_ORDERS}`);
    for (const ship of this.#addressees(verb))
      this.clauses.push({ ship, verb, squares, steps, target, stray: isStray ? rest : null });
  }
}

/** `commands` are the ships that "all" stands for. */
export function readClauses(
  typed: string,
  side: Side,
  commands: readonly ShipName[] = [],
): { clauses: Clause[]; problems: Problem[] } {
  const { clauses, problems } = new Reader(tokensOf(typed, side), side, commands);
  return { clauses, problems };
}
