import type { Shape } from '../../../../kit/typed/grammar.js';
import { type OrderLines, readOrderLines } from '../../../../kit/typed/reader.js';
import type { Checked } from '../../../../lib/checked.js';
import { FLEETS, SHIPS, type Side } from '../../rules/fleets.js';
import { readParts } from './parts.js';
import { isReadiness, tokenize } from './tokens.js';

function shapeOf(text: string, side: Side): Shape {
  const { parts } = readParts(tokenize([text], side), side, FLEETS[side]);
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
  return readOrderLines(typed, { shapeOf: (text) => shapeOf(text, side), hasNameLines: true });
}
