import type { Display } from '../../matches/display.js';
import { inHighContrast } from '../../render/contrast.js';
import type { Picture } from '../../render/picture.js';
import { type Message, pictureFile } from '../message.js';
import { lines, shorten } from './text.js';

const LONGEST_CONTENT = 2000;
const LONGEST_OVERFLOW = 4096;

/** For a message that many people see. */
export const USUAL_DISPLAY: Display = { textBoard: false, highContrast: false };

/** Puts a picture first among a message's files, in the way that its reader has asked for. */
export function withPicture(message: Message, picture: Picture, display: Display, name?: string): Message {
  const file = pictureFile(display.highContrast ? inHighContrast(picture) : picture, name);
  const content = shorten(message.content, LONGEST_CONTENT);
  const shown = { ...message, content, files: [file, ...(message.files ?? [])] };
  if (!display.textBoard) return shown;
  const text = lines(...picture.description);
  const whole = lines(content, '### Text board', text);
  if (whole.length <= LONGEST_CONTENT) return { ...shown, content: whole };
  return { ...shown, overflow: shorten(text, LONGEST_OVERFLOW) };
}
