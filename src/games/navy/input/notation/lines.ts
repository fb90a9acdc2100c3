import { memoize } from 'es-toolkit/function/memoize';
import type { Shape } from '../../../../kit/typed/grammar.js';
import { type OrderLines, readOrderLines } from '../../../../kit/typed/reader.js';
import type { Checked } from '../../../../lib/checked.js';
import { FLEETS, SHIPS, type Side } from '../../rules/fleets.js';
import { readParts } from './parts.js';
import { isReadiness, tokenize } from './tokens.js';

/** A text's shape shows in its opening. The shared reader may ask about hundreds of long texts for one input. */
const OPENING_WORDS = /^(?:[^\p{L}\p{N}]{0,12}(?:[uc]\.s\.s\. ?)?[\p{L}\p{N}]*){1,14}/iu;

function shapeOf(opening: string, side: Side): Shape {
  const { parts } = readParts(tokenize([opening], side), side, FLEETS[side]);
  const [first, second] = parts;
  if (first?.kind === 'address') {
    if (first.ships.length === 0 || first.ships.some((name) => SHIPS[name].side !== side)) return 'unknown';
    return second ? (second.kind === 'order' ? 'order' : 'unknown') : 'names';
  }
  const start = parts.find(
    (part) => part.kind === 'address' || (part.kind === 'order' && !isReadiness(part.verb)),
  );
  if (start?.kind === 'order') return 'task';
  return first?.kind === 'order' && !start ? 'ending' : 'unknown';
}

/** Cleans typed orders with the shared reader, and splits them into lines. */
export function splitLines(typed: string, side: Side): Checked<OrderLines> {
  const shapeOfOpening = memoize((opening: string) => shapeOf(opening, side));
  return readOrderLines(typed, {
    shapeOf: (text) => shapeOfOpening(OPENING_WORDS.exec(text)?.[0] ?? ''),
    hasNameLines: true,
  });
}
