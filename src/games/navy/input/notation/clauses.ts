import { quote } from '../../../../lib/text.js';
import { isArmed, type ShipName, type Side } from '../../rules/fleets.js';
import type { Person } from './commanders.js';
import { type Address, type Part, readParts, type Written } from './parts.js';
import { isHostile, isReadiness, shipOnSide, tokensOf, type Verb } from './tokens.js';
import { explainUnread, findStopped, THE_ORDERS } from './unread.js';
import { writtenOf } from './words.js';

/** One order for one ship. */
export interface Clause extends Written {
  /** Null when no name line came before it. */
  readonly ship: ShipName | null;
  /** The same for the orders under one name line. */
  readonly address: Address | null;
}

export interface Problem {
  readonly ship: ShipName | null;
  readonly message: string;
  readonly rule: number | null;
}

export interface Clauses {
  /** Those in which every word was understood. */
  readonly clauses: Clause[];
  /** Null unless Ready or Not ready was written. */
  ready: boolean | null;
  readonly problems: Problem[];
  /** A problem for each name line with nothing under it. */
  readonly bare: Problem[];
  /** The ships that unread words were, or may have been, meant for. */
  readonly spoilt: Set<ShipName>;
  /** Some unread words may be the name of any ship. */
  hidesName: boolean;
  readonly people: readonly Person[];
}

/** An order for all is for those that can obey it. */
function addresseesOf(address: Address | null, verb: Verb): readonly (ShipName | null)[] {
  if (!address) return [null];
  const able = address.ships.filter((name) => (isArmed(name) ? verb !== 'repair' : !isHostile(verb)));
  return address.isAll && able.length > 0 ? able : address.ships;
}

function soleShipOf(address: Address | null): ShipName | null {
  return address?.ships.length === 1 ? (address.ships[0] ?? null) : null;
}

function addressAt(parts: readonly Part[], at: number): Address | null {
  return parts.slice(0, at + 1).findLast((part) => part.kind === 'address') ?? null;
}

/** Notes a problem for each run of unread words, and gives all that they stop. */
function stopUnread(parts: readonly Part[], side: Side, read: Clauses): Set<Part> {
  const stopped = new Set<Part>();
  for (const [at, part] of parts.entries()) {
    if (part.kind !== 'unread') continue;
    const found = findStopped(parts, at, part);
    for (const each of found.parts) stopped.add(each);
    const first = found.parts.find(({ kind }) => kind !== 'unread');
    const owner = found.mayBeName ? null : first?.kind === 'address' ? first : addressAt(parts, at);
    for (const name of owner?.ships ?? []) read.spoilt.add(name);
    for (const name of part.tokens.flatMap((token) => shipOnSide(token, side) ?? [])) read.spoilt.add(name);
    read.hidesName ||= !owner;
    const others = found.parts.flatMap((each) =>
      each.kind === 'address' && each !== owner ? each.tokens : [],
    );
    const also = others.length > 0 ? ` The orders for ${quote(writtenOf(others))} are left out too.` : '';
    read.problems.push({
      ship: soleShipOf(owner),
      message: explainUnread(part, parts[at - 1]) + also,
      rule: 6,
    });
  }
  return stopped;
}

function checkAddress(parts: readonly Part[], at: number, address: Address, read: Clauses): void {
  const [written, [before, next]] = [quote(writtenOf(address.tokens)), [parts[at - 1], parts[at + 1]]];
  if (address.ships.length === 0) {
    const fault = address.isAll ? 'leaves none of your ships' : 'names no ship that I know';
    read.problems.push({ ship: null, message: `${written} ${fault}.`, rule: 6 });
    read.hidesName = true;
    return;
  }
  const { line } = address.tokens[0] ?? {};
  // "Hancock ready" needs no order.
  const isCall = before?.tokens[0]?.line !== line && next?.tokens[0]?.line === line;
  const isReady = next?.kind === 'order' && isReadiness(next.verb);
  const hasOrder = isReady ? isCall || parts[at + 2]?.kind === 'order' : next && next.kind !== 'address';
  if (!hasOrder)
    read.bare.push({
      ship: soleShipOf(address),
      message: `I found no order in ${written}. ${THE_ORDERS}`,
      rule: 6,
    });
}

/** Takes the lines that the shared reader gives. `commands` are the ships that "all" stands for. */
export function readClauses(
  lines: readonly string[],
  side: Side,
  commands: readonly ShipName[] = [],
): Clauses {
  const { parts, people } = readParts(tokensOf(lines, side), side, commands);
  const read: Clauses = {
    clauses: [],
    ready: null,
    problems: [],
    bare: [],
    spoilt: new Set(),
    hidesName: false,
    people,
  };
  const stopped = stopUnread(parts, side, read);
  let address: Address | null = null;
  for (const [at, part] of parts.entries()) {
    if (part.kind === 'address') {
      address = part;
      if (!stopped.has(part)) checkAddress(parts, at, part, read);
    }
    if (part.kind === 'order' && isReadiness(part.verb)) {
      // A Ready that was stopped is still noted, so that the answer can say that it was held back.
      if (part.verb === 'ready' || !stopped.has(part)) read.ready = part.verb === 'ready';
    } else if (stopped.has(part) || (address && stopped.has(address))) {
      for (const name of address?.ships ?? []) read.spoilt.add(name);
    } else if (part.kind === 'order') {
      for (const ship of addresseesOf(address, part.verb)) read.clauses.push({ ...part, ship, address });
    }
  }
  return read;
}

/** The orders around a doubtful name are taken, but it is a problem all the same. */
export function doubtsAbout(people: readonly Person[]): Problem[] {
  return people
    .filter(({ isDoubtful }) => isDoubtful)
    .map(({ kind, written }) => ({
      ship: null,
      message: `I did not understand ${quote(written)}. If it is your ${kind}, put a rank before it, such as Captain.`,
      rule: 6,
    }));
}
