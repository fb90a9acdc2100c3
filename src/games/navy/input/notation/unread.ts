import { quote } from '../../../../lib/text.js';
import type { Address, Part, UnreadWords } from './parts.js';
import { isMovement, isReadiness, targetsEnemy } from './tokens.js';
import { joinWritten } from './words.js';

export const LIST_OF_ORDERS = 'The orders are Move, Fire, Sfire, Afire, Repair and Sc.';

function lineOf(part: Part | undefined): number | undefined {
  return part?.tokens[0]?.line;
}

function followsPunctuation(part: Part | undefined): boolean {
  return part?.tokens[0]?.followsPunctuation ?? false;
}

function isShipOrder(part: Part): boolean {
  return part.kind === 'order' && !isReadiness(part.verb);
}

/** The index of the furthest part from `at`, in one direction, up to which every part passes `test`. */
function extend(
  parts: readonly Part[],
  at: number,
  direction: 1 | -1,
  test: (part: Part) => boolean,
): number {
  let end = at;
  for (let part = parts[end + direction]; part && test(part); part = parts[end + direction]) end += direction;
  return end;
}

/** A run of parts that unread words stop. To stop an address is to stop all the orders under it. */
export interface Stopped {
  readonly first: number;
  readonly last: number;
  /** The run is all that is in one pair of parentheses. */
  readonly isBracket?: boolean;
  /** The words may be some other ship's name, so it is not known whose orders are meant. */
  readonly mayBeName: boolean;
}

/** Finds every order that the unread words at `at` could belong to. `address` is the last one before them. */
export function findStopped(
  parts: readonly Part[],
  at: number,
  { tokens }: UnreadWords,
  address: Address | null,
): Stopped {
  const { line, bracket = null } = tokens[0] ?? {};
  if (bracket !== null) {
    const isInBracket = (part: Part): boolean => part.tokens[0]?.bracket === bracket;
    const [first, last] = [extend(parts, at, -1, isInBracket), extend(parts, at, 1, isInBracket)];
    if (parts.slice(first, last + 1).some(isShipOrder))
      return { first, last, isBracket: true, mayBeName: false };
  }

  const [before, after] = [parts[at - 1], parts[at + 1]].map((part) =>
    lineOf(part) === line ? part : undefined,
  );
  const endsOrder = tokens.at(-1)?.kind === 'square' || bracket !== null;
  const isFinished = before?.kind === 'order' && followsPunctuation(after) && !followsPunctuation(parts[at]);
  const leadsAddress = after?.kind === 'address' && !(before && (endsOrder || isFinished));
  const isApartFromOrder =
    before?.kind === 'order' && followsPunctuation(parts[at]) && !followsPunctuation(after);
  if (leadsAddress && (!before || isApartFromOrder)) return { first: at, last: at + 1, mayBeName: false };

  const isUnderSameName = (part: Part): boolean => part.kind !== 'address';
  if (!before && bracket === null)
    return { first: at, last: extend(parts, at, 1, isUnderSameName), mayBeName: true };
  const isOnLine = (part: Part): boolean => isUnderSameName(part) && lineOf(part) === line;
  const isAfterReady = before?.kind === 'order' && isReadiness(before.verb);
  // If the words end with a ship's name, the lines after them could be meant for that ship.
  const endsWithShip = tokens.at(-1)?.kind === 'ship' && bracket === null;
  return {
    first: isAfterReady || before?.kind === 'address' ? at - 1 : extend(parts, at, -1, isOnLine),
    last: leadsAddress ? at + 1 : extend(parts, at, 1, endsWithShip ? isUnderSameName : isOnLine),
    mayBeName: bracket === null && address?.tokens[0]?.line !== line,
  };
}

/** Says why the words were not understood. `before` is the part that they follow. */
export function explainUnread({ tokens }: UnreadWords, before: Part | undefined): string {
  const words = quote(joinWritten(tokens));
  const order = before?.kind === 'order' && lineOf(before) === tokens[0]?.line ? before : null;
  if (order && isMovement(order.verb) && /^(?:\p{L}{0,2}\d|\p{L}{1,2}$)/u.test(tokens[0]?.text ?? ''))
    return `${words} is not a square. Write the row and then the column, as in B8.`;
  if (order && !order.target && (targetsEnemy(order.verb) || order.verb === 'repair'))
    return `No ship is called ${words}.`;
  return `I did not understand ${words}.${before?.kind === 'address' ? ` ${LIST_OF_ORDERS}` : ''}`;
}
