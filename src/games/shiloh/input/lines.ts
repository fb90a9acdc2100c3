import { memoize } from 'es-toolkit/function/memoize';
import type { Shape } from '../../../kit/typed/grammar.js';
import { type OrderLines, readOrderLines } from '../../../kit/typed/reader.js';
import type { Checked } from '../../../lib/checked.js';
import { type Clause, hasDetails, isAddressed } from './clause.js';
import type { KnownForces } from './commands.js';
import { LineReader } from './line-reader.js';
import { vocabularyOf } from './vocabulary.js';

/** A text's shape is that of its first clause, which the second can still put in doubt. */
const CLAUSES_FOR_SHAPE = 2;
/** These 24 words are enough to name every command of a side, and then say what they are to do. */
const OPENING = /^\s*(?:\S+\s*){0,24}/;

function shapeOf([first]: readonly Clause[]): Shape {
  if (!first) return 'unknown';
  if (first.isReady) return 'ending';
  const saysWhat = first.verb !== null || first.isDetach || hasDetails(first);
  if (!isAddressed(first)) return saysWhat ? 'task' : 'unknown';
  if (first.isInDoubt) return 'unknown';
  if (!saysWhat) return first.fault ? 'unknown' : 'names';
  return first.isVerbFirst ? 'whole' : 'order';
}

/** Splits typed orders into lines, by the rules that all games share. */
export function splitLines(forces: KnownForces, typed: string): Checked<OrderLines> {
  const vocabulary = vocabularyOf(forces);
  const readShape = memoize((opening: string) =>
    shapeOf(new LineReader(vocabulary, opening).read(CLAUSES_FOR_SHAPE)),
  );
  return readOrderLines(typed, { shapeOf: (text) => readShape(OPENING.exec(text)?.[0] ?? '') });
}

export function readClauses(forces: KnownForces, lines: readonly string[]): Clause[][] {
  return lines.map((line) => new LineReader(vocabularyOf(forces), line).read());
}
