import { formatAction } from './format-action.js';
import type { KoreaAction, Position } from './position.js';

const MOVE = 'move ';
/** A turn that took more lists of moves than this is recorded with one, so that a record's length has a bound. */
const MOST_LISTS_A_TURN = 100;

const movesIn = (written: string): string[] => written.slice(MOVE.length).split('; ');
const formatList = (moves: readonly string[]): string => MOVE + moves.join('; ');

/** The moves that can be cancelled are always those of the last actions. */
function withoutLastMoves(actions: readonly string[], count: number): string[] {
  const kept = [...actions];
  for (let left = count; left > 0; ) {
    const moves = movesIn(kept.pop() ?? '');
    if (moves.length > left) kept.push(formatList(moves.slice(0, -left)));
    left -= moves.length;
  }
  return kept;
}

/** Joins the last run of moves. Until their turn has ended, a position shows which were made together. */
function withMovesJoined(actions: readonly string[]): string[] {
  const end = actions.findLastIndex((written) => written.startsWith(MOVE)) + 1;
  const start = actions.findLastIndex((written, index) => index < end && !written.startsWith(MOVE)) + 1;
  return actions.toSpliced(start, end - start, formatList(actions.slice(start, end).flatMap(movesIn)));
}

/** Adds a legal action to a record's list. A cancelled move and a replaced division are removed from it. */
export function recordAction(
  actions: readonly string[],
  action: KoreaAction,
  before: Position,
  after: Position,
): readonly string[] {
  if (action.type === 'cancel') return withoutLastMoves(actions, action.count);
  const isRedivided = action.type === 'divide' && actions.at(-1)?.startsWith('divide');
  const recorded = [...(isRedivided ? actions.slice(0, -1) : actions), formatAction(before, action)];
  const isLong = (before.made.at(-1)?.batch ?? 0) > MOST_LISTS_A_TURN;
  return isLong && after.turn > before.turn ? withMovesJoined(recorded) : recorded;
}
