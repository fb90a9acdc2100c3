import { z } from 'zod';
import { DAY, deadlines, MINUTE } from '../clock.js';
import type { Game } from '../game.js';
import { facingSchema, hexSchema } from '../hexes/files/schemas.js';
import { computer } from './computer/index.js';
import { rules } from './files/library.js';
import { suggest } from './notation/suggest.js';
import { OPTIONS } from './options.js';
import { type Desk, parseDesk } from './panel/desk.js';
import { observe, panel, press } from './panel/index.js';
import { drawBoard, drawLegend } from './picture/index.js';
import { plainText } from './plain-text.js';
import { replay, toRecord } from './record.js';
import { ORDER_KINDS, type ShilohAction } from './rules/orders.js';
import { SIDE_ADJECTIVES, type Side } from './rules/sides.js';
import type { ShilohState } from './rules/state.js';
import type { ShilohView } from './rules/view-types.js';
import { coach } from './words/coach.js';
import { GUIDE } from './words/guide.js';
import { turnName } from './words/names.js';
import { explainEnding, report, summary } from './words/news.js';

const actionSchema = z.object({
  type: z.enum(['draft', 'submit']),
  orders: z.array(
    z.object({
      command: z.string(),
      kind: z.enum(ORDER_KINDS),
      hex: hexSchema.nullable(),
      facing: facingSchema.nullable(),
      target: hexSchema.nullable(),
    }),
  ),
});

export const shiloh: Game<Side, ShilohState, ShilohAction, ShilohView, Desk> = {
  id: 'shiloh',
  title: 'Shiloh',
  words: {
    turn: 'half-turn',
    turnName,
    task: 'give orders',
    prompt: 'Your orders',
    forces: 'armies',
    highlight: 'a fight',
  },
  timing: deadlines({ live: 5 * MINUTE, daily: DAY }),
  options: OPTIONS,
  sidesDiffer: true,
  fewestRatedTurns: 6,
  hasLosses: ({ score }) => Object.values(score.lost).some((points) => points > 0),
  rules,
  computer,
  face: {
    parseDesk,
    picture: (view) => drawBoard(view),
    plainText,
    panel,
    press,
    observe,
    suggest,
    summary,
    report,
    explainEnding,
    coach,
    guide: () => ({ text: GUIDE, picture: drawLegend() }),
  },
  seatName: (side) => SIDE_ADJECTIVES[side],
  parseAction: (stored) => actionSchema.parse(stored),
  silence: () => ({ type: 'submit', orders: [] }),
  toRecord,
  replay,
};
