import { enemyOf, type ShipName, type Side } from '../../rules/fleets.js';
import type { Heading, Square } from '../../rules/sea.js';
import { readDirections } from './directions.js';
import { shipOf } from './ship-names.js';
import {
  findLeadingName,
  findSignature,
  findTrailingName,
  LONGEST_SIGNATURE,
  type PersonName,
} from './signatures.js';
import {
  isMovement,
  isReadiness,
  shipOnSide,
  squareOf,
  type Token,
  targetsEnemy,
  type Verb,
  verbOf,
} from './tokens.js';
import { isInSameGroup } from './words.js';

/** The ship names that say whom the next orders are for. */
export interface Address {
  readonly kind: 'address';
  readonly tokens: readonly Token[];
  /** This is empty when the named ship does not exist. */
  ships: readonly ShipName[];
  readonly isAll: boolean;
}

/** One order as it was written, not yet checked against the rules. */
export interface WrittenOrder {
  readonly kind: 'order';
  readonly tokens: readonly Token[];
  readonly verb: Verb;
  readonly squares: readonly Square[];
  /** A path that was written as directions. */
  readonly steps: readonly Heading[];
  readonly target: ShipName | null;
}

/** Consecutive words that were not understood. */
export interface UnreadWords {
  readonly kind: 'unread';
  readonly tokens: Token[];
}

export type Part = Address | WrittenOrder | UnreadWords;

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

/** Divides a text into addresses, orders and unread words. They may all be on one line. */
class PartReader {
  readonly parts: Part[] = [];
  readonly people: PersonName[] = [];
  #at = 0;
  #lastAddress: Address | null = null;
  /** The bounds of the last group that was measured, so that a long line is not scanned again for each order. */
  #groupStart = 0;
  #groupEnd = 0;

  constructor(
    private readonly tokens: readonly Token[],
    private readonly side: Side,
    private readonly commands: readonly ShipName[],
  ) {
    for (let token = this.#next; token; token = this.#next) {
      if (this.#readSignature() || this.#readOrder(token) || this.#readLateException(token)) continue;
      if (!this.#readAddress()) this.#skip(token);
    }
  }

  get #next(): Token | undefined {
    return this.tokens[this.#at];
  }

  get #previous(): Token | undefined {
    return this.tokens[this.#at - 1];
  }

  /** The next few tokens: enough for a name or a signature, and to tell that the text goes on after one. */
  get #ahead(): Token[] {
    return this.tokens.slice(this.#at, this.#at + LONGEST_SIGNATURE + 1);
  }

  /** The tokens from here to the end of their group. */
  get #restOfGroup(): Token[] {
    if (this.#at < this.#groupStart || this.#at >= this.#groupEnd) {
      this.#groupStart = this.#at;
      this.#groupEnd = this.#at;
      while (isInSameGroup(this.#next, this.tokens[this.#groupEnd])) this.#groupEnd++;
    }
    return this.tokens.slice(this.#at, this.#groupEnd);
  }

  #skip(token: Token): void {
    const last = this.parts.at(-1);
    if (last?.kind === 'unread' && isInSameGroup(last.tokens.at(-1), token)) last.tokens.push(token);
    else this.parts.push({ kind: 'unread', tokens: [token] });
    this.#at++;
  }

  #readSignature(): boolean {
    const isOrdered = (token: Token): boolean =>
      this.parts.some(
        (part) => part.kind === 'address' && part.ships.some((name) => name === shipOnSide(token, this.side)),
      );
    const before = this.parts.at(-1)?.kind === 'order' && this.#previous;
    const person = before && findSignature(this.#ahead, before, isOrdered);
    if (!person) return false;
    this.people.push(person);
    this.#at += person.length;
    return true;
  }

  #takeShips(isWanted: (token: Token) => boolean): ShipName[] {
    const ships: ShipName[] = [];
    for (let token = this.#next; token?.kind === 'ship' && isWanted(token); token = this.#next) {
      const isJoined = token.separator !== null && token.line === this.#previous?.line;
      const name = shipOf(token.ships, token.prefix ?? this.side);
      if (!name || (ships.length > 0 && !isJoined)) break;
      ships.push(name);
      this.#at++;
    }
    return [...new Set(ships)];
  }

  /** Reads "except" and the ships after it. It reads nothing unless one of the side's ships follows. */
  #takeException(): ShipName[] {
    const isOwn = (token: Token | undefined): boolean => shipOnSide(token, this.side) !== undefined;
    if (this.#next?.kind !== 'except' || !isOwn(this.tokens[this.#at + 1])) return [];
    this.#at++;
    return this.#takeShips(isOwn);
  }

  /**
   * Reads an exception after its order, as in "all south 2 except Hancock". It must end the line, or the next order
   * would be ambiguous.
   */
  #readLateException({ line }: Token): boolean {
    const address = this.#lastAddress;
    if (!address?.isAll || this.#previous?.line !== line) return false;
    const start = this.#at;
    const excepted = this.#takeException();
    const isLast = this.#next?.line !== line || isReadiness(verbOf(this.#next));
    if (isLast) address.ships = address.ships.filter((name) => !excepted.includes(name));
    else this.#at = start;
    return this.#at > start;
  }

  #takeAddressees(): Pick<Address, 'ships' | 'isAll'> | null {
    const first = this.#next;
    if (first?.kind === 'ship') return { ships: this.#takeShips(() => true), isAll: false };
    const isAll = first?.kind === 'all' && this.commands.length > 0;
    if (!isAll && first?.kind !== 'unknownShip') return null;
    this.#at++;
    const excepted = isAll ? this.#takeException() : this.commands;
    return { ships: this.commands.filter((name) => !excepted.includes(name)), isAll };
  }

  #startsOrder(): boolean {
    const next = this.#next;
    if (next?.kind === 'verb') return !isReadiness(next.verb);
    return next?.kind === 'square' || readDirections(this.tokens.slice(this.#at)).isCounted;
  }

  /**
   * A ship's name may also be a typing mistake or a second target. So a name that is an enemy's, unknown, misspelt
   * or joined to an order is an address only if an order of its own follows.
   */
  #isAddress(first: Token, before: Token | undefined): boolean {
    const isInBracket = first.bracket !== null && isInSameGroup(before, first);
    const continuesOrder =
      isInSameGroup(before, first) && (first.separator === 'and' || before?.kind === 'verb');
    if (isInBracket) return this.#startsOrder() && isInSameGroup(first, this.#next);
    if (continuesOrder && this.#next?.line !== first.line) return false;
    return (
      first.kind === 'all' ||
      (first.kind === 'ship' && first.isExact && !!shipOnSide(first, this.side)) ||
      this.#startsOrder()
    );
  }

  #readAddress(): boolean {
    const [start, before] = [this.#at, this.#previous];
    const isMidPhrase = this.parts.at(-1)?.kind === 'unread' || before?.bracket !== null;
    const leading =
      isMidPhrase && isInSameGroup(before, this.#next) ? null : findLeadingName(this.#ahead, this.side);
    this.#at += leading?.length ?? 0;
    const first = this.#next;
    const addressees = this.#takeAddressees();
    const ship = this.#previous;
    const trailing = addressees && ship && !leading ? findTrailingName(this.#ahead, ship, this.side) : null;
    this.#at += trailing?.length ?? 0;
    const isAccepted =
      addressees && first
        ? this.#isAddress(first, leading ? undefined : before)
        : leading && this.parts.length === 0;
    if (!isAccepted) {
      this.#at = start;
      return false;
    }
    this.people.push(...[leading, trailing].filter((person) => person !== null));
    if (!addressees) return true;
    // The address is on the line of the ship's name, even if the commander's name is on another.
    const tokens = this.tokens.slice(start, this.#at).filter(({ line }) => line === first?.line);
    this.#lastAddress = { kind: 'address', tokens, ...addressees };
    this.parts.push(this.#lastAddress);
    return true;
  }

  /** Reads an order's argument, which is in the verb's own group of words or in parentheses straight after it. */
  #takeArgument(count: (tokens: readonly Token[]) => number, mayBeInBrackets: boolean): Token[] {
    const [before, first] = [this.#previous, this.#next];
    const opens = mayBeInBrackets && before?.bracket === null && before.line === first?.line;
    const taken = opens || isInSameGroup(before, first) ? this.#restOfGroup : [];
    const length = count(taken);
    this.#at += length;
    return taken.slice(0, length);
  }

  #takeSquares(): Square[] {
    const count = (tokens: readonly Token[]): number => {
      const end = tokens.findIndex(({ kind }) => kind !== 'square');
      return end < 0 ? tokens.length : end;
    };
    return this.#takeArgument(count, true).map(squareOf);
  }

  #takeSteps(): readonly Heading[] {
    return readDirections(this.#takeArgument((tokens) => readDirections(tokens).length, true)).steps;
  }

  #takeArc(verb: Verb): Verb {
    const isArc = ([token]: readonly Token[]): number => Number(ARC_WORDS.has(token?.text ?? ''));
    const [arc] = verb === 'ahead' ? this.#takeArgument(isArc, false) : [];
    return ARC_WORDS.get(arc?.text ?? '') ?? verb;
  }

  #takeTarget(side: Side, isWanted: (token: Token) => boolean = () => true): ShipName | null {
    const [token] = this.#takeArgument(([first]) => Number(first?.kind === 'ship' && isWanted(first)), true);
    return token?.kind === 'ship' ? (shipOf(token.ships, token.prefix ?? side) ?? null) : null;
  }

  /** "Hold fire Franklin" could be either of two opposite orders, so it takes no target. */
  #takeCeasefireTarget({ text }: Token): ShipName | null {
    const isEnemy = (token: Token): boolean => !shipOnSide(token, this.side) && !token.followsPunctuation;
    return text === 'hold fire' ? null : this.#takeTarget(enemyOf(this.side), isEnemy);
  }

  /** A path needs no verb straight after an address, or at the very start. */
  #readBarePath(first: Token): boolean {
    const [last, start] = [this.parts.at(-1), this.#at];
    if (last ? last.kind !== 'address' : first.kind !== 'square') return false;
    const { steps, length, isCounted } = readDirections(this.#restOfGroup);
    if (first.kind !== 'square' && !isCounted) return false;
    this.#at += first.kind === 'square' ? 1 : length;
    const more = first.kind === 'square' && isInSameGroup(first, this.#next) ? this.#takeSquares() : [];
    const squares = first.kind === 'square' ? [squareOf(first), ...more] : [];
    const tokens = this.tokens.slice(start, this.#at);
    this.parts.push({ kind: 'order', tokens, verb: 'move', squares, steps, target: null });
    return true;
  }

  #readOrder(first: Token): boolean {
    if (first.kind !== 'verb') return this.#readBarePath(first);
    const start = this.#at++;
    const early = this.#takeArc(first.verb);
    const squares = isMovement(early) || early === 'scout' ? this.#takeSquares() : [];
    const steps = isMovement(early) && squares.length === 0 ? this.#takeSteps() : [];
    const side = early === 'repair' ? this.side : enemyOf(this.side);
    const takesShip = targetsEnemy(early) || early === 'repair';
    const target = takesShip
      ? this.#takeTarget(side)
      : early === 'ceasefire'
        ? this.#takeCeasefireTarget(first)
        : null;
    const verb = this.#takeArc(early);
    this.parts.push({
      kind: 'order',
      tokens: this.tokens.slice(start, this.#at),
      verb,
      squares,
      steps,
      target,
    });
    return true;
  }
}

/** `commands` are the ships that "all" stands for. */
export function readParts(
  tokens: readonly Token[],
  side: Side,
  commands: readonly ShipName[],
): { parts: readonly Part[]; people: readonly PersonName[] } {
  return new PartReader(tokens, side, commands);
}
