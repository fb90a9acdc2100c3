import type { Counter } from '../rules/view/types.js';

const TAG_LETTERS = 3;
/** Stephens would look like Stewart, who fights beside him. */
const OTHER_TAGS = new Map([['Stephens', 'Stp']]);

/** Gives the letters that stand for a command on the map. */
export function tagOf(name: string): string {
  return OTHER_TAGS.get(name) ?? name.replace(/[^\p{L}]/gu, '').slice(0, TAG_LETTERS);
}

/**
 * Splits a label such as `Cle4` into a brigade's name and a number, and gives nothing for other text. A tag that is on
 * the map is spelt out, since by itself it may be an everyday word, as `And` is, or begin two names.
 */
export function splitLabel(units: readonly Counter[], text: string): string[] {
  const [, letters, number] = /^\s*(\p{L}{3,})\s*(\d+)\s*$/u.exec(text.toLowerCase()) ?? [];
  if (!letters || !number) return [];
  const brigade = units.find(({ command }) => command && tagOf(command).toLowerCase() === letters)?.command;
  return [brigade?.toLowerCase() ?? letters, number];
}
