import { quote } from '../../quote.js';
import type { Part, Unread } from './parts.js';
import { isHostile, isMovement, isReadiness, type Token } from './tokens.js';
import { writtenOf } from './words.js';

const CONDITION =
  /^(?:if|unless|when(?:ever)?|while|until|till|once|after|before|should|provided|assuming|depending|case|or|else|otherwise)$/;

export const THE_ORDERS = 'The orders are Move, Fire, Sfire, Afire, Repair and Sc.';

export function isCondition({ text }: Token): boolean {
  return CONDITION.test(text);
}

function lineOf(part: Part | undefined): number | undefined {
  return part?.tokens[0]?.line;
}

function isSetOff(part: Part | undefined): boolean {
  return part?.tokens[0]?.isSetOff ?? false;
}

function isShipOrder(part: Part): boolean {
  return part.kind === 'order' && !isReadiness(part.verb);
}

/** The parts from `at` up to the next address, or back to the last. */
function reach(parts: readonly Part[], at: number, way: 1 | -1): Part[] {
  const found: Part[] = [];
  for (let index = at + way, part = parts[index]; part && part.kind !== 'address'; part = parts[index]) {
    found.push(part);
    index += way;
  }
  return found;
}

/** A condition covers the rest of its line. On a line of its own, it could belong to either neighbour. */
function coveredByCondition(parts: readonly Part[], at: number): Part[] {
  const line = lineOf(parts[at]);
  const rest = parts.slice(at + 1).filter((part) => lineOf(part) === line);
  const onLine = parts.filter((part) => lineOf(part) === line);
  if (onLine[0]?.kind !== 'unread' || onLine.some(({ kind }) => kind === 'order')) return rest;
  const earlier = parts.slice(0, at).findLast((part) => lineOf(part) !== line);
  const later = parts.slice(at).find((part) => lineOf(part) !== line);
  const above = parts.filter((part) => part.kind === 'order' && lineOf(part) === lineOf(earlier));
  return [...rest, ...above, ...(later ? [later] : [])];
}

export interface Stopped {
  /** Orders, and addresses with all the orders under them. */
  readonly parts: readonly Part[];
  /** The words may be some other ship's name, so it is not known whose orders are meant. */
  readonly mayBeName: boolean;
}

/** What the unread words at that place stop: every order that they could be a part of. */
export function findStopped(parts: readonly Part[], at: number, { tokens }: Unread): Stopped {
  const { line, bracket = null } = tokens[0] ?? {};
  const inBracket = parts.filter((part) => bracket !== null && part.tokens[0]?.bracket === bracket);
  if (inBracket.some(isShipOrder)) return { parts: inBracket, mayBeName: false };

  const [before, after] = [parts[at - 1], parts[at + 1]].map((part) =>
    lineOf(part) === line ? part : undefined,
  );
  const conditional = tokens.some(isCondition) ? coveredByCondition(parts, at) : [];
  const endsOrder = tokens.at(-1)?.kind === 'square' || bracket !== null;
  const isFinished = before?.kind === 'order' && isSetOff(after) && !isSetOff(parts[at]);
  const leadsAddress = after?.kind === 'address' && !(before && (endsOrder || isFinished));
  if (leadsAddress && (!before || (before.kind === 'order' && isSetOff(parts[at]) && !isSetOff(after))))
    return { parts: [after, ...conditional], mayBeName: false };

  const following = reach(parts, at, 1);
  if (!before && bracket === null) return { parts: [...following, ...conditional], mayBeName: true };
  const isAfterReady = before?.kind === 'order' && isReadiness(before.verb);
  const preceding = isAfterReady || before?.kind === 'address' ? [before] : reach(parts, at, -1);
  const onLine = [...preceding, ...following].filter((part) => lineOf(part) === line);
  const isAddressed = parts.slice(0, at).some((part) => part.kind === 'address' && lineOf(part) === line);
  return {
    // The lines after a ship's name could be meant for that ship.
    parts: [
      ...onLine,
      ...(tokens.at(-1)?.kind === 'ship' && bracket === null ? following : []),
      ...(leadsAddress ? [after] : []),
      ...conditional,
    ],
    mayBeName: bracket === null && !isAddressed,
  };
}

/** `before` is the part that the words follow. */
export function explainUnread({ tokens }: Unread, before: Part | undefined): string {
  const [words, condition] = [quote(writtenOf(tokens)), tokens.find(isCondition)];
  if (condition)
    return `There are no conditions or alternatives, so ${quote(condition.written)} stops the orders that it goes with.`;
  const order = before?.kind === 'order' && lineOf(before) === tokens[0]?.line ? before : null;
  if (order && isMovement(order.verb) && /^(?:\p{L}{0,2}\d|\p{L}{1,2}$)/u.test(tokens[0]?.text ?? ''))
    return `${words} is not a square. Write the row and then the column, as in B8.`;
  if (order && !order.target && (isHostile(order.verb) || order.verb === 'repair'))
    return `No ship is called ${words}.`;
  return `I did not understand ${words}.${before?.kind === 'address' ? ` ${THE_ORDERS}` : ''}`;
}
