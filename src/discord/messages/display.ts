import { inHighContrast } from '../../kit/render/contrast.js';
import type { Picture } from '../../kit/render/picture.js';
import { shorten } from '../../lib/text.js';
import type { Display } from '../../matches/people/profiles.js';
import { type Message, pictureFile } from '../message.js';
import { lines } from './text.js';

export const LONGEST_CONTENT = 2000;
const LONGEST_OVERFLOW = 4096;
/** What Discord's limit on all of a message's embeds leaves. */
const LONGEST_CONTINUATION = 6000 - LONGEST_OVERFLOW;

/** For a message that many people see. */
export const USUAL_DISPLAY: Display = { textBoard: false, highContrast: false };

/** Whole lines that do not fit go on below the picture, so that a long report loses nothing. */
function splitOverflow(content: string): [fitting: string, rest: string] {
  if (content.length <= LONGEST_CONTENT) return [content, ''];
  const end = content.lastIndexOf('\n', LONGEST_CONTENT);
  return end > 0 ? [content.slice(0, end), content.slice(end + 1)] : [shorten(content, LONGEST_CONTENT), ''];
}

/** Adds the lines of a text board, if there are any, and fits the whole into one message. */
export function withTextBoard(message: Message, board: readonly string[]): Message {
  const text = lines(...board);
  const whole = lines(message.content, text && '### Text board', text);
  if (whole.length <= LONGEST_CONTENT) return { ...message, content: whole };
  const [content, rest] = splitOverflow(message.content);
  const overflow = [shorten(rest, LONGEST_CONTINUATION), shorten(text, LONGEST_OVERFLOW)].filter(Boolean);
  return { ...message, content, overflow };
}

/** Puts a picture first among a message's files, in the way that its reader has asked for. */
export function withPicture(message: Message, picture: Picture, display: Display, name?: string): Message {
  const file = pictureFile(display.highContrast ? inHighContrast(picture) : picture, name);
  const files = [file, ...(message.files ?? [])];
  const inWords = { content: message.content, board: picture.description };
  return withTextBoard({ ...message, files, inWords }, display.textBoard ? picture.description : []);
}
