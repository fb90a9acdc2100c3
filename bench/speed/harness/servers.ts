/** The id of a server that has stored matches, but is not in the sandbox. */
export function otherServer(index: number): string {
  return `70${String(index).padStart(16, '0')}`;
}
