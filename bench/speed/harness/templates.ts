import { assault } from '../../../src/games/assault/index.js';
import { formatMove } from '../../../src/games/assault/input/notation.js';
import { pointOf, SIDES, type Side } from '../../../src/games/assault/rules/board.js';
import { type Battle, battleView } from '../../../src/games/assault/rules/match.js';
import { legalMoves, type Move } from '../../../src/games/assault/rules/moves.js';
import { forcesOf } from '../../../src/games/assault/rules/view.js';
import type { Checked } from '../../../src/lib/checked.js';
import type { Host } from '../../../src/matches/index.js';
import { StateKeeper } from '../../../src/matches/play/state.js';
import type { Store } from '../../../src/store/index.js';
import type { Chance } from '../../soak/chance.js';

const FEWEST_MOVES = 50;
const MOST_MOVES = 80;
const ATTACK_ONE_IN = 4;
/** Half-hexes from a side's own edge. Nobody goes further, so that nobody wins. */
const FURTHEST = 13;

function must<T>(outcome: Checked<T>): T {
  if (!outcome.ok) throw new Error(`The host refused a step of the seeding: ${JSON.stringify(outcome)}`);
  return outcome.value;
}

/** Sometimes an attack, and otherwise the furthest forward of a few steps ahead. */
export function chooseMove(battle: Battle, side: Side, chance: Chance): Move {
  const forces = forcesOf(battleView(battle, side), side);
  const height = (hex: Move['to']): number => pointOf(hex, side).y;
  const legal = legalMoves(forces);
  const modest = legal.filter(({ to }) => height(to) <= FURTHEST);
  const moves = modest.length > 0 ? modest : legal;
  const attacks = moves.filter(({ to }) => to in forces.enemy);
  if (attacks.length > 0 && chance.oneIn(ATTACK_ONE_IN)) return chance.pick(attacks);
  const ahead = moves.filter(({ from, to }) => height(to) > height(from) && !(to in forces.enemy));
  const few = Array.from({ length: 3 }, () => chance.pick(ahead.length > 0 ? ahead : moves));
  return few.reduce((best, move) => (height(move.to) > height(best.to) ? move : best));
}

export function storedBattle({ matches, log }: Store, matchId: number): Battle {
  const row = matches.get(matchId);
  if (!row) throw new Error('A seeded match is missing');
  return new StateKeeper(log, assault, row, {}).current as Battle;
}

/** Plays one match through the host, from its challenge to the middle of the battle. */
export function playTemplate(store: Store, host: Host, name: string, chance: Chance): number {
  const user = (side: Side): { id: string; name: string } => ({ id: `${name} ${side}`, name: side });
  const { id } = must(
    host.challenge({
      game: assault,
      pace: 'daily',
      requestId: name,
      challenger: user('south'),
      invitedId: null,
      level: null,
      guildId: 'template',
      channelId: name,
      wantsThread: true,
    }),
  );
  must(host.execute(id, { ...user('north'), requestId: name }, { type: 'accept' }));
  let presses = 0;
  const press = (side: Side, input: string): void => {
    // As long as an interaction's id, so that the log takes the room that it would.
    const requestId = String(presses++).padStart(19, '0');
    const command = {
      type: 'press',
      step: null,
      source: { kind: 'command' },
      input: { id: input, values: [] },
    } as const;
    must(host.execute(id, { ...user(side), requestId }, command));
  };
  for (const side of SIDES) for (const input of ['shuffle', 'ready']) press(side, input);

  for (let left = FEWEST_MOVES + chance.below(MOST_MOVES - FEWEST_MOVES); left > 0; left--) {
    const battle = storedBattle(store, id);
    const side = battle.position.toMove;
    if (!side) throw new Error('A seeded match ended early');
    press(side, `move ${formatMove(chooseMove(battle, side, chance))}`);
  }
  return id;
}
