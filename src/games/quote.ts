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
