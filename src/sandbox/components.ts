// Reads a message of either kind: classic, or Components V2.

import type { ActionRow, Button, Component, Media, Message, Select, Thumbnail } from './protocol.js';

export const COMPONENTS_V2 = 1 << 15;

type Part = Component | Button | Select | Thumbnail;

/** Every component from the top down, nested ones included. */
export function partsOf(components: readonly Part[]): Part[] {
  return components.flatMap((part) => [
    part,
    ...('components' in part ? partsOf(part.components) : []),
    ...('accessory' in part ? [part.accessory] : []),
  ]);
}

/** All that a message says, from the top down. */
export function textOf<Given extends Pick<Message, 'content' | 'components'> | null | undefined>(
  message: Given,
): Given extends object ? string : undefined;
export function textOf(
  message: Pick<Message, 'content' | 'components'> | null | undefined,
): string | undefined {
  if (!message) return undefined;
  const { content, components } = message;
  const texts = partsOf(components).flatMap((part) => (part.type === 10 ? [part.content] : []));
  return content || texts.join('\n');
}

export function rowsOf({ components }: Message): ActionRow[] {
  return partsOf(components).filter((part) => part.type === 1);
}

export function buttonsOf({ components }: Message): Button[] {
  return partsOf(components).filter((part) => part.type === 2);
}

export function selectsOf({ components }: Message): Select[] {
  return partsOf(components).filter((part) => part.type === 3);
}

/** The pictures and files that these components show. */
export function mediaOf(components: readonly Component[]): Media[] {
  return partsOf(components).flatMap((part) => {
    if (part.type === 12) return part.items.map(({ media }) => media);
    if (part.type === 13) return [part.file];
    return part.type === 11 ? [part.media] : [];
  });
}
