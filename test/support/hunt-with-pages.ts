import { hunt } from '../../examples/hunt.js';
import { pictureOf } from '../../src/kit/render/picture.js';
import type { Look, TextPage } from '../../src/kit/ui/panel.js';

export const LOG_LINES = 20;

type HuntView = Parameters<typeof hunt.ui.picture>[0];

/** Its pictures are as tall as any may be, and say which camera they show. */
function look(view: HuntView, asked: string): Look {
  const camera = /^near [0-2]$/.test(asked) ? asked : '';
  const column = Number(camera.at(-1));
  const picture = pictureOf({
    width: 400,
    height: 440,
    description: [`Camera "${camera}".`, ...hunt.ui.picture(view).description],
    paint: (pen) => pen.fillRect(0, 0, 400, 440),
  });
  const moves = {
    left: column > 0 ? `near ${column - 1}` : null,
    right: column < 2 ? `near ${column + 1}` : null,
    up: null,
    down: null,
    in: camera ? null : 'near 1',
    out: camera ? '' : null,
  };
  return { picture, moves };
}

/** Only a turn with a shot has the second page. */
function pages({ lastShot, squares }: HuntView): TextPage[] {
  const log = Array.from({ length: LOG_LINES }, (_, line) => [
    `**Hour ${line + 1}**`,
    `Entry ${line + 1} of the log.`,
  ]).flat();
  return [
    { title: 'Account', lines: [lastShot ? `A shot fell on ${lastShot}.` : 'All was quiet.'] },
    ...(lastShot ? [{ title: 'Where the shot fell', lines: [lastShot] }] : []),
    { title: 'Log', lines: [...log, `Red is on ${squares.red}.`] },
  ];
}

/** The example game with all that a game can offer to Watch and Replay, and with long names for its sides. */
export const huntWithPages: typeof hunt = {
  ...hunt,
  seatName: (side) => `The ${side} confederacy`,
  ui: { ...hunt.ui, picture: (view) => look(view, '').picture, look, pages },
};
