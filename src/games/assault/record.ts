import { z } from 'zod';
import type { Replay } from '../game.js';
import { quote } from '../quote.js';
import { endingSchema, parseRecord, sideSchema, versionSchema } from '../record.js';
import { allow, type Checked, formatRefusal, refuse } from '../rules.js';
import { formatMove, formatSetup, parseMove, parseSetup } from './notation.js';
import { bySide, SIDES } from './rules/board.js';
import { type AssaultState, playMove, rules, startBattle } from './rules/match.js';

/** No legal match is longer: 39 fights, each after 199 quiet moves. */
const MOST_MOVES = 8000;

const army = z.string('it must be twenty codes in one pair of quotes');
const schema = z.object({
  rules: versionSchema(rules.version),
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
    game: 'assault',
    rules: rules.version,
    first: state.first,
    setup: bySide((each) => formatSetup(state.setups[each])),
    moves: state.moves.map(formatMove),
    ending: state.position.result,
  };
}

export function replay(record: unknown): Checked<Replay<AssaultState>> {
  const parsed = parseRecord(schema, record);
  if (!parsed.ok) return parsed;
  const { first, setup, moves, ending } = parsed.value;
  const { south, north } = bySide((each) => parseSetup(setup[each]));
  if (!south.ok) return refuse(`South's setup is wrong. ${formatRefusal(south)}`);
  if (!north.ok) return refuse(`North's setup is wrong. ${formatRefusal(north)}`);

  let battle = startBattle({ south: south.value, north: north.value }, first);
  const turns = [battle];
  for (const [index, written] of moves.entries()) {
    const move = parseMove(written);
    const played = move.ok ? playMove(battle, battle.position.toMove ?? first, move.value) : move;
    if (!played.ok)
      return refuse(`Move ${index + 1}, ${quote(written)}, is illegal. ${formatRefusal(played)}`);
    battle = played.value;
    turns.push(battle);
  }
  return allow({ turns, final: ending ? rules.end(battle, ending) : battle });
}
