import { clamp } from '../../lib/numbers.js';
import { type Button, type InputId, inRowsOf, MOST_OPTIONS } from './panel.js';
import { heightOfText } from './phone.js';

/** Leaves room for a title, the host's line and three rows. */
const PAGE_HEIGHT = 435;

export interface Page<Item> {
  readonly items: readonly Item[];
  /** The first page is 0. */
  readonly index: number;
  /** An empty list still has one page. */
  readonly count: number;
}

function pageAmong<Item>(pages: readonly (readonly Item[])[], wanted: number): Page<Item> {
  const count = Math.max(1, pages.length);
  const index = clamp(Math.trunc(wanted) || 0, 0, count - 1);
  return { items: pages[index] ?? [], index, count };
}

/** Any number will do for `wanted`: it gives the nearest page that there is. */
export function pageOf<Item>(items: readonly Item[], wanted: number, size = MOST_OPTIONS): Page<Item> {
  return pageAmong(inRowsOf(size, items), wanted);
}

function splitLines(lines: readonly string[], size: number, sizeOf: (line: string) => number): string[][] {
  const pages: string[][] = [];
  let room = -1;
  for (const line of lines) {
    const needed = sizeOf(line);
    if (needed > room) {
      pages.push([]);
      room = size;
    }
    pages.at(-1)?.push(line);
    room -= needed;
  }
  return pages;
}

/** As many whole lines to a page as fit in `characters`. */
export function pagesOfLines(lines: readonly string[], characters: number): string[][] {
  return splitLines(lines, characters + 1, (line) => line.length + 1);
}

/** As many whole lines to a page as a phone shows above two or three rows of controls. */
export function pageOfLines(lines: readonly string[], wanted: number, height = PAGE_HEIGHT): Page<string> {
  return pageAmong(splitLines(lines, height, heightOfText), wanted);
}

/** Back and forward. None for a single page. */
export function pageButtons(inputFor: (page: number) => InputId, { index, count }: Page<unknown>): Button[] {
  if (count === 1) return [];
  return [
    { input: inputFor(index - 1), label: '‹', anyStep: true, disabled: index === 0 },
    {
      input: inputFor(index + 1),
      label: `› ${index + 1}/${count}`,
      anyStep: true,
      disabled: index === count - 1,
    },
  ];
}
