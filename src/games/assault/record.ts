import { z } from 'zod';
import type { Replay } from '../game.js';
import { quote } from '../quote.js';
import { allow, type Checked, formatRefusal, HOST_ENDINGS, refuse } from '../rules.js';
import { formatMove, formatSetup, parseMove, parseSetup } from './notation.js';
import { bySide, SIDES } from './rules/board.js';
import { type AssaultState, playMove, rules, startBattle } from './rules/match.js';

/** No legal match is longer: 39 fights, each after 199 quiet moves. */
const MOST_MOVES = 8000;

const side = z.string().trim().toLowerCase().pipe(z.enum(SIDES, 'it must be "south" or "north"'));
const army = z.string('it must be twenty codes in one pair of quotes');
const schema = z.object({
  rules: z.literal(
    [rules.version, String(rules.version)],
    `it must be the number ${rules.version}, the only version that this release knows`,
  ),
  first: side,
  setup: z.object({ south: army, north: army }, 'it must hold "south" and "north"'),
  moves: z
    .array(z.string('it must be a move in quotes, such as "C2-C3"'), 'it must be a list of moves')
    .max(MOST_MOVES, `it can hold at most ${MOST_MOVES} moves`),
  // Any other ending follows from the moves, and a key that readers do not know is ignored.
  ending: z
    .object({ winner: side.nullable(), reason: z.enum(HOST_ENDINGS) })
    .nullable()
    .catch(null),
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
  const parsed = schema.safeParse(record, { reportInput: true });
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    const key = issue?.path.join('.');
    if (issue?.input === undefined) return refuse(`The record has no "${key}".`);
    return refuse(`The record's "${key}" is wrong: ${issue.message}.`);
  }
  const { first, setup, moves, ending } = parsed.data;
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
