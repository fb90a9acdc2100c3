import { expect } from 'vitest';
import { heightOfText, roomForText } from '../../src/kit/ui/phone.js';
import { type Message, rowsOf, selectsOf } from '../../src/sandbox/index.js';

const [TEXT, GALLERY, FILE] = [10, 12, 13];

/** The text between a message's picture and its controls, or all of it if there is no picture. */
export function textInView({ components, content }: Message) {
  const below = components.slice(components.findIndex(({ type }) => type === GALLERY) + 1);
  return content || below.flatMap((each) => (each.type === TEXT ? each.content : [])).join('\n');
}

/** A message is within a phone's screen from the top of its picture, by the kit's measure. A file is as tall as a menu. */
export function expectOneScreen(message: Message) {
  const { width = 1, height = 0 } = message.attachments.find((each) => each.width) ?? {};
  const [rows, menus] = [rowsOf(message).length, selectsOf(message).length];
  const files = message.components.filter(({ type }) => type === FILE).length;
  const room = roomForText({ width, height }, { buttons: rows - menus, menus: menus + files });
  expect(rows).toBeLessThanOrEqual(5);
  expect(heightOfText(textInView(message)), textInView(message)).toBeLessThanOrEqual(room);
}
