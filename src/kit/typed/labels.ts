import { shorten } from '../../lib/text.js';
import type { Suggestion } from '../game.js';
import { LONGEST_LABEL } from '../ui/panel.js';

const SEPARATOR = ' · ';
/** Each try costs a round of suggestions. */
const MOST_TRIES = 6;

/** A suggestion's label. It begins with the whole value, so that the value can be found in it again. */
export function formatLabel(value: string, description?: string): string {
  const hasRoom = value.length + SEPARATOR.length < LONGEST_LABEL - 1;
  return description && hasRoom ? shorten(`${value}${SEPARATOR}${description}`, LONGEST_LABEL) : value;
}

/**
 * Discord sometimes sends a picked suggestion's label in place of its value. This gives the value back, with
 * anything that was typed after it. Only a label that `suggest` makes is cut, so nothing that a player wrote is lost.
 */
export function withoutLabels(typed: string, suggest: (begun: string) => readonly Suggestion[]): string {
  const end = typed.indexOf(SEPARATOR);
  if (end < 0 || end > LONGEST_LABEL) return typed;
  const value = typed.slice(0, end);
  const wordStarts = [...value.matchAll(/(?<=^|\s)\S/g)].map(({ index }) => index).reverse();
  const cuts = [end, ...wordStarts.slice(0, MOST_TRIES - 2), 0];
  for (const cut of new Set(cuts)) {
    const picked = suggest(value.slice(0, cut)).find(
      (each) => each.value === value && each.label !== value && typed.startsWith(each.label),
    );
    if (picked) return value + typed.slice(picked.label.length);
  }
  return typed;
}
