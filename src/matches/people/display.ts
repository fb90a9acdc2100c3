import type { Context } from '../context.js';

/** How a person wants pictures shown to them. */
export interface Display {
  readonly textBoard: boolean;
  readonly highContrast: boolean;
}

export function displayOf({ store }: Context, userId: string): Display {
  const { textBoard, highContrast } = store.people.get(userId);
  return { textBoard: textBoard === 1, highContrast: highContrast === 1 };
}
