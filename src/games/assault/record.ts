import { z } from 'zod';
import { endingSchema, parseRecord, sideSchema } from '../../kit/records/record.js';
import { type Replay, replaySteps } from '../../kit/records/replay.js';
import { type Checked, formatRefusal, refuse } from '../../lib/checked.js';
import { quote } from '../../lib/text.js';
import { formatMove, formatSetup, parseMove, parseSetup } from './input/notation.js';
import { bySide, SIDES } from './rules/board.js';
import { type AssaultState, playMove, rules, STILL_PLACING, startBattle } from './rules/match.js';

/** No legal match is longer than this, which allows 39 fights with 199 quiet moves before each. */
const MOST_MOVES = 8000;

const army = z.string('it must be twenty codes in one pair of quotes');
const schema = z.object({
  first: sideSchema(SIDES),
  setup: z.object({ south: army, north: army }, 'it must hold "south" and "north"'),
  moves: z
    .array(z.string('it must be a move in quotes, such as "C2-C3"'), 'it must be a list of moves')
    .max(MOST_MOVES, `it can hold at most ${MOST_MOVES} moves`),
  ending: endingSchema(SIDES),
});

export function toRecord(state: AssaultState): Record<string, unknown> {
  if (state.stage !== 'battle') throw new Error('A match that never started has no record');
  return {
    first: state.first,
    setup: bySide((each) => formatSetup(state.setups[each])),
    moves: state.moves.map(formatMove),
    ending: state.position.result,
  };
}

function playWritten(state: AssaultState, written: string): Checked<AssaultState> {
  if (state.stage !== 'battle') return STILL_PLACING;
  const move = parseMove(written);
  return move.ok ? playMove(state, state.position.toMove ?? state.first, move.value) : move;
}

export function replay(record: unknown, rulesVersion: number): Checked<Replay<AssaultState>> {
  const parsed = parseRecord(schema, record);
  if (!parsed.ok) return parsed;
  const { first, setup, moves, ending } = parsed.value;
  const { south, north } = bySide((each) => parseSetup(setup[each]));
  if (!south.ok) return refuse(`South's setup is wrong. ${formatRefusal(south)}`);
  if (!north.ok) return refuse(`North's setup is wrong. ${formatRefusal(north)}`);

  const start = startBattle({ south: south.value, north: north.value }, first, rulesVersion);
  return replaySteps(rules, { start, steps: moves, ending }, (state, written, number) => {
    const played = playWritten(state, written);
    return played.ok
      ? played
      : refuse(`Move ${number}, ${quote(written)}, is illegal. ${formatRefusal(played)}`);
  });
}
