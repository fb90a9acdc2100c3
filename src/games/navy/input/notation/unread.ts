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

interface Run {
  readonly first: number;
  last: number;
}

/** For each part, the run of consecutive parts that it is in. `areJoined` says whether two neighbours share a run. */
function findRuns(parts: readonly Part[], areJoined: (before: Part, part: Part) => boolean): Run[] {
  let run: Run = { first: 0, last: 0 };
  return parts.map((part, at) => {
    const before = parts[at - 1];
    if (before && areJoined(before, part)) run.last = at;
    else run = { first: at, last: at };
    return run;
  });
}

/** The parts of a text, with their runs measured once, since a text may hold hundreds of unread words. */
interface IndexedParts {
  readonly parts: readonly Part[];
  readonly inBracket: readonly Run[];
  /** The runs between one address and the next. */
  readonly underName: readonly Run[];
  /** The same runs, also cut at the end of each line. */
  readonly onLine: readonly Run[];
}

export function indexParts(parts: readonly Part[]): IndexedParts {
  const isUnderSameName = (before: Part, part: Part): boolean =>
    before.kind !== 'address' && part.kind !== 'address';
  return {
    parts,
    inBracket: findRuns(parts, (before, part) => before.tokens[0]?.bracket === part.tokens[0]?.bracket),
    underName: findRuns(parts, isUnderSameName),
    onLine: findRuns(
      parts,
      (before, part) => isUnderSameName(before, part) && lineOf(before) === lineOf(part),
    ),
  };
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
  { parts, inBracket, underName, onLine }: IndexedParts,
  at: number,
  { tokens }: UnreadWords,
  address: Address | null,
): Stopped {
  const { line, bracket = null } = tokens[0] ?? {};
  const runIn = (runs: readonly Run[]): Run => runs[at] ?? { first: at, last: at };
  if (bracket !== null) {
    const { first, last } = runIn(inBracket);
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

  if (!before && bracket === null) return { first: at, last: runIn(underName).last, mayBeName: true };
  const isAfterReady = before?.kind === 'order' && isReadiness(before.verb);
  // If the words end with a ship's name, the lines after them could be meant for that ship.
  const endsWithShip = tokens.at(-1)?.kind === 'ship' && bracket === null;
  return {
    first: isAfterReady || before?.kind === 'address' ? at - 1 : runIn(onLine).first,
    last: leadsAddress ? at + 1 : runIn(endsWithShip ? underName : onLine).last,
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
