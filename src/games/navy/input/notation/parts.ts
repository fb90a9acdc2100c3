import { enemyOf, type ShipName, type Side } from '../../rules/fleets.js';
import type { Heading, Square } from '../../rules/sea.js';
import { bearingsOf } from './bearings.js';
import { findLeadingName, findSignature, findTrailingName, type Person } from './commanders.js';
import { shipOf } from './names.js';
import {
  isHostile,
  isMovement,
  isReadiness,
  shipOnSide,
  squareOf,
  type Token,
  type Verb,
  verbOf,
} from './tokens.js';
import { isBeside } from './words.js';

/** Whom the orders after it are for. */
export interface Address {
  readonly kind: 'address';
  readonly tokens: readonly Token[];
  /** Empty for a ship that does not exist. */
  ships: readonly ShipName[];
  readonly isAll: boolean;
}

/** One order as it was written, not yet checked against the rules. */
export interface Written {
  readonly kind: 'order';
  readonly tokens: readonly Token[];
  readonly verb: Verb;
  readonly squares: readonly Square[];
  /** A path that was written as directions. */
  readonly steps: readonly Heading[];
  readonly target: ShipName | null;
}

/** Words in a row that were not understood. */
export interface Unread {
  readonly kind: 'unread';
  readonly tokens: Token[];
}

export type Part = Address | Written | Unread;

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
class Reader {
  readonly parts: Part[] = [];
  readonly people: Person[] = [];
  #at = 0;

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

  get #rest(): Token[] {
    return this.tokens.slice(this.#at);
  }

  #skip(token: Token): void {
    const last = this.parts.at(-1);
    if (last?.kind === 'unread' && isBeside(last.tokens.at(-1), token)) last.tokens.push(token);
    else this.parts.push({ kind: 'unread', tokens: [token] });
    this.#at++;
  }

  #readSignature(): boolean {
    const isOrdered = (token: Token): boolean =>
      this.parts.some(
        (part) => part.kind === 'address' && part.ships.some((name) => name === shipOnSide(token, this.side)),
      );
    const before = this.parts.at(-1)?.kind === 'order' && this.#previous;
    const person = before && findSignature(this.#rest, before, isOrdered);
    if (!person) return false;
    this.people.push(person);
    this.#at += person.length;
    return true;
  }

  #takeShips(isWanted: (token: Token) => boolean): ShipName[] {
    const ships: ShipName[] = [];
    for (let token = this.#next; token?.kind === 'ship' && isWanted(token); token = this.#next) {
      const isJoined = token.joint !== null && token.line === this.#previous?.line;
      const name = shipOf(token.ships, token.prefix ?? this.side);
      if (!name || (ships.length > 0 && !isJoined)) break;
      ships.push(name);
      this.#at++;
    }
    return [...new Set(ships)];
  }

  /** Takes nothing unless one of the side's ships follows the word. */
  #takeException(): ShipName[] {
    const isOwn = (token: Token | undefined): boolean => shipOnSide(token, this.side) !== undefined;
    if (this.#next?.kind !== 'except' || !isOwn(this.tokens[this.#at + 1])) return [];
    this.#at++;
    return this.#takeShips(isOwn);
  }

  /** As in "all south 2 except Hancock". It must end its line, or an order after it could be for either. */
  #readLateException({ line }: Token): boolean {
    const address = this.parts.findLast((part) => part.kind === 'address');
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
    if (!isAll && first?.kind !== 'stranger') return null;
    this.#at++;
    const excepted = isAll ? this.#takeException() : this.commands;
    return { ships: this.commands.filter((name) => !excepted.includes(name)), isAll };
  }

  #startsOrder(): boolean {
    const next = this.#next;
    if (next?.kind === 'verb') return !isReadiness(next.verb);
    return next?.kind === 'square' || bearingsOf(this.#rest).isCounted;
  }

  /**
   * A name may also be a slip or a second target. So an enemy's, an unknown or guessed one, or one that goes on from an order
   * is an address only if an order of its own follows.
   */
  #isAddress(first: Token, before: Token | undefined): boolean {
    const isInBracket = first.bracket !== null && isBeside(before, first);
    const goesOn = isBeside(before, first) && (first.joint === 'and' || before?.kind === 'verb');
    if (isInBracket) return this.#startsOrder() && isBeside(first, this.#next);
    if (goesOn && this.#next?.line !== first.line) return false;
    return (
      first.kind === 'all' ||
      (first.kind === 'ship' && first.isExact && !!shipOnSide(first, this.side)) ||
      this.#startsOrder()
    );
  }

  #readAddress(): boolean {
    const [start, before] = [this.#at, this.#previous];
    const isAmid = this.parts.at(-1)?.kind === 'unread' || before?.bracket !== null;
    const leading = isAmid && isBeside(before, this.#next) ? null : findLeadingName(this.#rest, this.side);
    this.#at += leading?.length ?? 0;
    const [first, addressees, ship] = [this.#next, this.#takeAddressees(), this.#previous];
    const trailing = addressees && ship && !leading ? findTrailingName(this.#rest, ship, this.side) : null;
    this.#at += trailing?.length ?? 0;
    const isGood =
      addressees && first
        ? this.#isAddress(first, leading ? undefined : before)
        : leading && this.parts.length === 0;
    if (!isGood) {
      this.#at = start;
      return false;
    }
    this.people.push(...[leading, trailing].filter((person) => person !== null));
    if (!addressees) return true;
    // A name on a line of its own does not bring the address onto that line.
    const tokens = this.tokens.slice(start, this.#at).filter(({ line }) => line === first?.line);
    this.parts.push({ kind: 'address', tokens, ...addressees });
    return true;
  }

  /** What an order takes stands beside it, or in parentheses of its own. */
  #takeBeside(count: (tokens: readonly Token[]) => number, mayOpen: boolean): Token[] {
    const [before, first] = [this.#previous, this.#next];
    const opens = mayOpen && before?.bracket === null && before.line === first?.line;
    const beside = opens || isBeside(before, first) ? this.#rest.filter((each) => isBeside(first, each)) : [];
    const taken = beside.filter((token, at) => token === this.tokens[this.#at + at]);
    const length = count(taken);
    this.#at += length;
    return taken.slice(0, length);
  }

  #takeSquares(): Square[] {
    const count = (tokens: readonly Token[]): number => {
      const end = tokens.findIndex(({ kind }) => kind !== 'square');
      return end < 0 ? tokens.length : end;
    };
    return this.#takeBeside(count, true).map(squareOf);
  }

  #takeSteps(): readonly Heading[] {
    return bearingsOf(this.#takeBeside((tokens) => bearingsOf(tokens).length, true)).steps;
  }

  #takeArc(verb: Verb): Verb {
    const isArc = ([token]: readonly Token[]): number => Number(ARC_WORDS.has(token?.text ?? ''));
    const [arc] = verb === 'ahead' ? this.#takeBeside(isArc, false) : [];
    return ARC_WORDS.get(arc?.text ?? '') ?? verb;
  }

  #takeTarget(side: Side, isWanted: (token: Token) => boolean = () => true): ShipName | null {
    const [token] = this.#takeBeside(([first]) => Number(first?.kind === 'ship' && isWanted(first)), true);
    return token?.kind === 'ship' ? (shipOf(token.ships, token.prefix ?? side) ?? null) : null;
  }

  /** "Hold fire Franklin" could be either of two opposite orders, so it takes no target. */
  #takeSpared({ text }: Token): ShipName | null {
    const isEnemy = (token: Token): boolean => !shipOnSide(token, this.side) && !token.isSetOff;
    return text === 'hold fire' ? null : this.#takeTarget(enemyOf(this.side), isEnemy);
  }

  /** A path needs no verb straight after an address, or at the very start. */
  #readBarePath(first: Token): boolean {
    const [last, start, rest] = [this.parts.at(-1), this.#at, this.#rest];
    if (last ? last.kind !== 'address' : first.kind !== 'square') return false;
    const beside = rest.slice(
      0,
      [...rest, undefined].findIndex((token) => !isBeside(first, token)),
    );
    const { steps, length, isCounted } = bearingsOf(beside);
    if (first.kind !== 'square' && !isCounted) return false;
    this.#at += first.kind === 'square' ? 1 : length;
    const more = first.kind === 'square' && isBeside(first, this.#next) ? this.#takeSquares() : [];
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
    const takesShip = isHostile(early) || early === 'repair';
    const target = takesShip
      ? this.#takeTarget(side)
      : early === 'ceasefire'
        ? this.#takeSpared(first)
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
): { parts: readonly Part[]; people: readonly Person[] } {
  return new Reader(tokens, side, commands);
}
