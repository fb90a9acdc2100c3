// Hunt, a small complete game. docs/adding-a-game.md walks through it.

import { z } from 'zod';
import { defineGame } from '../src/kit/define-game.js';
import { endingSchema, parseRecord } from '../src/kit/records/record.js';
import { type Replay, replaySteps } from '../src/kit/records/replay.js';
import { PALETTE } from '../src/kit/render/palette.js';
import { type Picture, pictureOf } from '../src/kit/render/picture.js';
import type { Pen } from '../src/kit/render/surface.js';
import { drawText } from '../src/kit/render/text.js';
import type { Result, Rules } from '../src/kit/rules.js';
import { twoSides } from '../src/kit/sides.js';
import { declareControls } from '../src/kit/ui/controls.js';
import type { Panel } from '../src/kit/ui/panel.js';
import { explainerOf } from '../src/kit/ui/wording.js';
import { allow, type Checked, refuse } from '../src/lib/checked.js';

const SIDES = ['red', 'blue'] as const;
type Side = (typeof SIDES)[number];
const { bySide, opposite, moverOf, sideOf } = twoSides(SIDES);

const SIZE = 4;
const SQUARES = [...'1234'].flatMap((row) => [...'ABCD'].map((column) => column + row));
const LAST_TURN = 30;

const GUIDE = `Two submarines hunt each other. On your turn, move one square in secret, or fire at any square.
A hit wins, but a miss shows where you are. After ${LAST_TURN} turns it is a draw.`;

// The rules. They are pure, and only they see the state.

const actionSchema = z.object({ type: z.enum(['move', 'fire']), square: z.enum(SQUARES) });
type Action = z.infer<typeof actionSchema>;

interface State {
  readonly stage: 'play';
  readonly rulesVersion: number;
  readonly squares: Record<Side, string>;
  /** Where each side was when it last fired, or where it started. */
  readonly lastSeen: Record<Side, string>;
  readonly actions: readonly Action[];
  readonly result: Result<Side> | null;
}

/** Built from what the viewer may know, and never by blanking a state. */
interface HuntView {
  readonly viewer: string;
  readonly toMove: Side | null;
  readonly squares: Record<Side, string | null>;
  readonly lastSeen: Record<Side, string>;
  readonly lastShot: string | null;
}

function cellOf(square: string): { column: number; row: number } {
  const index = SQUARES.indexOf(square);
  return { column: index % SIZE, row: Math.floor(index / SIZE) };
}

function neighboursOf(square: string): string[] {
  const from = cellOf(square);
  return SQUARES.filter((other) => {
    const { column, row } = cellOf(other);
    return Math.abs(column - from.column) + Math.abs(row - from.row) === 1;
  });
}

const toMoveIn = ({ actions, result }: State): Side | null => (result ? null : moverOf(actions.length));

function apply(state: State, side: Side, action: Action): Checked<State> {
  const { type, square } = action;
  if (side !== toMoveIn(state)) return refuse('It is not your turn.');
  if (type === 'move' && !neighboursOf(state.squares[side]).includes(square))
    return refuse(`${square} is not next to your submarine.`);
  const actions = [...state.actions, action];
  const next = {
    ...state,
    actions,
    result: actions.length < LAST_TURN ? null : { winner: null, reason: 'limit' },
  };
  if (type === 'move') return allow({ ...next, squares: { ...state.squares, [side]: square } });
  const isHit = state.squares[opposite(side)] === square;
  const lastSeen = { ...state.lastSeen, [side]: state.squares[side] };
  return allow({ ...next, lastSeen, result: isHit ? { winner: side, reason: 'hit' } : next.result });
}

function start(rulesVersion = 1): State {
  const corners = { red: 'A1', blue: 'D4' };
  return { stage: 'play', rulesVersion, squares: corners, lastSeen: corners, actions: [], result: null };
}

const rules: Rules<Side, State, Action, HuntView> = {
  version: 1,
  stateVersion: 1,
  seats: SIDES,
  start: (_dice, rulesVersion) => start(rulesVersion),
  apply,
  end: (state, result) => ({ ...state, result: state.result ?? result }),
  progress(state) {
    const [toMove, { actions, result }] = [toMoveIn(state), state];
    return {
      stage: toMove ? 'play' : 'over',
      turn: actions.length,
      waitingOn: toMove ? [toMove] : [],
      result,
    };
  },
  view(state, viewer) {
    const last = state.actions.at(-1);
    return {
      viewer,
      toMove: toMoveIn(state),
      squares: bySide((side) => (viewer === side || viewer === 'all' ? state.squares[side] : null)),
      lastSeen: state.lastSeen,
      lastShot: last?.type === 'fire' ? last.square : null,
    };
  },
};

// What players meet. It is handed views only.

const CELL = 90;
const COLOURS = { red: PALETTE.red, blue: PALETTE.navy };

function drawSea({ squares, lastSeen, lastShot }: HuntView): Picture {
  return pictureOf({
    width: SIZE * CELL,
    height: SIZE * CELL,
    description: SIDES.map((side) =>
      squares[side]
        ? `The ${side} submarine is on ${squares[side]}.`
        : `The ${side} submarine was last seen on ${lastSeen[side]}.`,
    ),
    paint(pen: Pen) {
      for (const square of SQUARES) {
        const { column, row } = cellOf(square);
        const [x, y] = [column * CELL, row * CELL];
        pen.fillStyle =
          square === lastShot ? PALETTE.redLight : (column + row) % 2 ? PALETTE.sea : PALETTE.blueLight;
        pen.fillRect(x, y, CELL, CELL);
        drawText(pen, square, { x: x + 16, y: y + 14 }, { size: 14, colour: PALETTE.ink });
        for (const [place, side] of SIDES.entries()) {
          if ((squares[side] ?? lastSeen[side]) !== square) continue;
          const at = { x: x + CELL / 2, y: y + 42 + 26 * place };
          drawText(pen, squares[side] ? side : `${side}?`, at, {
            size: 22,
            colour: COLOURS[side],
            bold: true,
          });
        }
      }
    },
  });
}

const controls = declareControls({ move: [z.enum(SQUARES)], fire: [z.enum(SQUARES)] });

const dispatch = controls.dispatcher<null, Action>({
  move: (_, square) => allow({ type: 'move', square }),
  fire: (_, square) => allow({ type: 'fire', square }),
});

function panel(view: HuntView): Panel {
  const side = sideOf(view.viewer);
  const own = side === view.toMove && side && view.squares[side];
  if (!own) return { lines: [], picture: drawSea(view), rows: [] };
  const moves = neighboursOf(own).map((square) => ({
    input: controls.id('move', square),
    label: `To ${square}`,
  }));
  const options = SQUARES.map((square) => ({ value: square, label: square }));
  return {
    lines: ['Move, or fire.'],
    picture: drawSea(view),
    rows: [moves, { input: controls.partialId('fire'), placeholder: 'Fire at…', options }],
  };
}

// The record, which `assault-bot view` reads.

const recordSchema = z.object({
  actions: z.array(actionSchema, 'it must be a list of actions'),
  ending: endingSchema(SIDES),
});

function replay(record: unknown, rulesVersion: number): Checked<Replay<State>> {
  const parsed = parseRecord(recordSchema, record);
  if (!parsed.ok) return parsed;
  const { actions: steps, ending } = parsed.value;
  return replaySteps(rules, { start: start(rulesVersion), steps, ending }, (state, action, number) => {
    const played = apply(state, moverOf(number - 1), action);
    return played.ok ? played : refuse(`Action ${number} is illegal. ${played.message}`);
  });
}

export const hunt = defineGame<Side, State, Action, HuntView>({
  id: 'hunt',
  title: 'Hunt',
  about: { tagline: 'two submarines', sentence: 'Find the other submarine before it finds you.' },
  words: { task: 'move or fire', prompt: 'Your turn', forces: 'submarines', highlight: 'a shot' },
  rules,
  ui: {
    picture: drawSea,
    panel,
    press(_view, uiState, input) {
      const action = dispatch(null, input);
      return action.ok ? allow({ uiState, action: action.value }) : action;
    },
    report: ({ lastShot }) => lastShot && `A shot at ${lastShot}.`,
    explainEnding: explainerOf({ hit: 'with a hit', limit: `after ${LAST_TURN} turns` }),
    guide: () => ({ text: GUIDE, picture: drawSea(rules.view(start(), 'all')) }),
  },
  parseAction: (stored) => actionSchema.parse(stored),
  toRecord: ({ actions, result }) => ({ actions, ending: result }),
  replay,
});
