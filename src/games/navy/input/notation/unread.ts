import { quote } from '../../../../lib/text.js';
import type { Part, Unread } from './parts.js';
import { isHostile, isMovement, isReadiness } from './tokens.js';
import { writtenOf } from './words.js';

export const THE_ORDERS = 'The orders are Move, Fire, Sfire, Afire, Repair and Sc.';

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
  const endsOrder = tokens.at(-1)?.kind === 'square' || bracket !== null;
  const isFinished = before?.kind === 'order' && isSetOff(after) && !isSetOff(parts[at]);
  const leadsAddress = after?.kind === 'address' && !(before && (endsOrder || isFinished));
  if (leadsAddress && (!before || (before.kind === 'order' && isSetOff(parts[at]) && !isSetOff(after))))
    return { parts: [after], mayBeName: false };

  const following = reach(parts, at, 1);
  if (!before && bracket === null) return { parts: following, mayBeName: true };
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
    ],
    mayBeName: bracket === null && !isAddressed,
  };
}

/** `before` is the part that the words follow. */
export function explainUnread({ tokens }: Unread, before: Part | undefined): string {
  const words = quote(writtenOf(tokens));
  const order = before?.kind === 'order' && lineOf(before) === tokens[0]?.line ? before : null;
  if (order && isMovement(order.verb) && /^(?:\p{L}{0,2}\d|\p{L}{1,2}$)/u.test(tokens[0]?.text ?? ''))
    return `${words} is not a square. Write the row and then the column, as in B8.`;
  if (order && !order.target && (isHostile(order.verb) || order.verb === 'repair'))
    return `No ship is called ${words}.`;
  return `I did not understand ${words}.${before?.kind === 'address' ? ` ${THE_ORDERS}` : ''}`;
}
