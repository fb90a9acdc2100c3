import { present } from '../../text.js';
import type { Hex } from '../hex.js';

/** For the text board. */
export function describeFocus(closeOn?: Hex | null, cursor?: Hex | null): string[] {
  return present([closeOn && `A close view round ${closeOn}.`, cursor && `The cursor is on ${cursor}.`]);
}
