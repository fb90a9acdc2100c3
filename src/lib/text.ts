const LIST_FORMATS = {
  and: new Intl.ListFormat('en-GB'),
  or: new Intl.ListFormat('en-GB', { type: 'disjunction' }),
};

/** Such as `A, B and C`. */
export function listOf(items: readonly string[], joint: 'and' | 'or' = 'and'): string {
  return LIST_FORMATS[joint].format(items);
}

/** The parts of a phrase that apply. */
export function present(parts: readonly (string | false | null | undefined)[]): string[] {
  return parts.filter((part) => typeof part === 'string');
}

/** Cuts by Discord's count of characters, and never through the middle of one. */
export function shorten(text: string, longest: number): string {
  return text.length <= longest ? text : `${text.slice(0, longest - 1).replace(/\p{Cs}$/u, '')}…`;
}

/** A sentence such as `Lost: A, B.`, unless there is nothing to list. */
export function listing(heading: string, items: readonly string[], separator = ', '): string[] {
  return items.length > 0 ? [`${heading}: ${items.join(separator)}.`] : [];
}

/** Such as `A, B and 3 more`. */
export function someOf(items: readonly string[], most: number): string {
  const shown = items.slice(0, most).join(', ');
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}

/** For a terminal, a label or a screen reader. */
export function withoutMarkup(text: string): string {
  return text.replace(/^-# |\*\*|__|`/gm, '');
}

export function countOf(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Shows typed text back as code, where it can neither format, mention nor drive a terminal. */
export function quote(typed: string, longest = 40): string {
  const characters = [
    ...typed
      .replaceAll('`', "'")
      .replace(/[\p{C}\s]+/gu, ' ')
      .replaceAll('@', '@\u200b')
      .trim(),
  ];
  const shown = characters.slice(0, longest).join('') + (characters.length > longest ? '…' : '');
  return `\`${shown || ' '}\``;
}
