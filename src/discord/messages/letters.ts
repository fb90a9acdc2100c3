import type { Letter } from '../../matches/index.js';
import type { MatchInfo } from '../../matches/info.js';
import { action } from '../interactions/custom-ids.js';
import type { Message } from '../message.js';
import { button, buttonRow, myBoardButton, writeButton } from './components.js';
import { asText, boardLink, lines, relativeTime, textName } from './text.js';

/** Leaves room in a 2,000-character message for the heading. */
const LONGEST_PAGE = 1750;

export function letterLine(letter: Letter, longest?: number): string {
  return `💬 **${textName(letter)}** ${relativeTime(letter.at)}: ${asText(letter.text, longest)}`;
}

/** Tags a reply whose answer must not take the place of the message replied to. */
export const IN_REPLY = 'reply';

export function letterMessage(info: MatchInfo, letter: Letter): Message {
  return {
    content: lines(letterLine(letter), `-# ${boardLink(info)} · only your side sees this`),
    rows: [buttonRow(button('Reply', action('write', info.id, IN_REPLY)))],
  };
}

/** As many as fit of those numbered below `before`. */
export function lettersMessage(info: MatchInfo, letters: readonly Letter[], before: number): Message {
  const earlier = letters.filter(({ number }) => number < before);
  const page: string[] = [];
  for (const letter of earlier.toReversed()) {
    if (lines(letterLine(letter), ...page).length > LONGEST_PAGE) break;
    page.unshift(letterLine(letter));
  }
  const oldest = earlier.length > page.length ? earlier.at(-page.length) : undefined;
  return {
    content: lines(
      `-# ${boardLink(info)} · only your side sees these`,
      ...page,
      page.length === 0 && 'Nobody has written yet.',
    ),
    rows: [
      buttonRow(
        myBoardButton(info.id),
        writeButton(info.id),
        ...(oldest ? [button('Older', action('letters', info.id, String(oldest.number)))] : []),
      ),
    ],
  };
}
