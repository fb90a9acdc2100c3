import { z } from 'zod';
import { DAY, HOUR, MINUTE, SECOND } from '../clock.js';
import type { Game } from '../game.js';
import { coach } from './coach.js';
import { computer } from './computer/index.js';
import { orders } from './march/orders.js';
import { formatSetup } from './notation.js';
import { observe } from './observe.js';
import { type Desk, parseDesk } from './panel/desk.js';
import { panel, press } from './panel/index.js';
import { suggest } from './panel/suggest.js';
import { drawBattle, drawLegend, drawMuster } from './picture/index.js';
import { plainText } from './plain-text.js';
import { replay, toRecord } from './record.js';
import { HEXES, SIDE_NAMES, type Side } from './rules/board.js';
import { type AssaultAction, type AssaultState, rules } from './rules/match.js';
import { PIECE_TYPES } from './rules/pieces.js';
import type { AssaultView } from './rules/view.js';
import { explainEnding, GUIDE, report, summary } from './words.js';

const actionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('place'), setup: z.array(z.enum(PIECE_TYPES)) }),
  z.object({ type: z.literal('withdraw') }),
  z.object({ type: z.literal('move'), from: z.enum(HEXES), to: z.enum(HEXES) }),
]);

export const assault: Game<Side, AssaultState, AssaultAction, AssaultView, Desk> = {
  id: 'assault',
  title: 'Assault',
  words: {
    turn: 'move',
    task: 'move',
    prompt: 'Your move',
    forces: 'armies',
    placed: 'army',
    highlight: 'a fight',
  },
  timing: {
    live: { setupMs: 10 * MINUTE, clock: { kind: 'bank', startMs: 20 * MINUTE, incrementMs: 10 * SECOND } },
    daily: {
      setupMs: 3 * DAY,
      clock: { kind: 'bank', startMs: 3 * DAY, incrementMs: 12 * HOUR, capMs: 5 * DAY },
    },
    untimed: { setupMs: 30 * DAY, clock: { kind: 'idle', idleMs: 30 * DAY } },
  },
  fewestRatedTurns: 20,
  hasLosses: (view) => view.stage === 'battle' && Object.values(view.lost).some((lost) => lost.length > 0),
  rules,
  computer,
  face: {
    parseDesk,
    picture: (view) => (view.stage === 'battle' ? drawBattle(view) : drawMuster(view)),
    plainText,
    panel,
    press,
    observe,
    orders,
    suggest,
    summary,
    report,
    explainEnding,
    coach,
    guide: () => ({ text: GUIDE, picture: drawLegend() }),
  },
  seatName: (side) => SIDE_NAMES[side],
  openingOf: (state, side) => {
    const setup = state.setups[side];
    return setup && formatSetup(setup);
  },
  parseAction: (stored) => actionSchema.parse(stored),
  toRecord,
  replay,
};
