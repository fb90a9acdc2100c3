import { allow, type Checked, type Refusal, refuse } from '../../../lib/checked.js';
import { countOf } from '../../../lib/text.js';
import { DIVISION_RULE, whyNotDivision } from './battles/division.js';
import { EXCHANGE_RULE } from './battles/exchange.js';
import { BattlePhase } from './battles/phase.js';
import { BattleDivider } from './battles/proposal.js';
import { RETREAT_RULE } from './battles/retreats.js';
import { endTurn, NEW_TURN } from './ending.js';
import { Field } from './field.js';
import { cancelMove, makeMove } from './movement.js';
import { awaitedIn, type KoreaAction, type Move, moverOf, type Position } from './position.js';
import type { Theatre } from './theatre.js';
import { idOf, SIDE_NAMES, SIDES, type Side, unmovedUnit } from './units.js';

const TURNS_RULE = 5;
const CANCELLING_RULE = 9;

export const MOVES_ARE_DONE = refuse(
  'Your moves are done for this turn, and cannot be changed.',
  CANCELLING_RULE,
);
export const STILL_MOVING = refuse('The battles come after **Moves done**.', TURNS_RULE);
export const DIVISION_IS_FIXED = refuse(
  'The division is fixed once a battle has been fought.',
  DIVISION_RULE,
);

export function startingPosition({ scenario }: Theatre, asksRetreats: boolean): Position {
  return {
    ...NEW_TURN,
    scenario: scenario.id,
    asksRetreats,
    turn: 0,
    units: SIDES.flatMap((side) =>
      scenario.armies[side].map((unit, index) => unmovedUnit({ ...unit, id: idOf(side, index + 1) })),
    ),
    owners: scenario.owners,
    ownersAtStart: scenario.owners,
    holder: null,
    accounts: [],
    result: null,
  };
}

/** Gives null if the match is waiting for this side. */
export function whyNotAwaited(position: Position, side: Side): Refusal | null {
  const awaited = awaitedIn(position);
  if (awaited === null) return refuse('The match is over.');
  if (awaited === side) return null;
  return position.choice && awaited !== moverOf(position)
    ? refuse(`${SIDE_NAMES[awaited]} is choosing its retreats.`, RETREAT_RULE)
    : refuse(`It is ${SIDE_NAMES[awaited]}'s turn.`, TURNS_RULE);
}

function move(field: Field, position: Position, moves: readonly Move[]): Checked<Position> {
  const made = [...position.made];
  const batch = (made.at(-1)?.batch ?? 0) + 1;
  for (const each of moves) {
    const checked = makeMove(field, moverOf(position), each, batch);
    if (!checked.ok) return checked;
    made.push(checked.value);
  }
  return allow({ ...position, made, units: field.units, owners: field.owners });
}

function cancel(field: Field, position: Position, count: number): Checked<Position> {
  const { made } = position;
  if (made.length === 0) return refuse('There is no move to cancel.', CANCELLING_RULE);
  if (!Number.isInteger(count) || count < 1 || count > made.length)
    return refuse(`You can cancel from 1 to ${countOf(made.length, 'move')}.`, CANCELLING_RULE);
  for (const each of made.slice(-count).reverse()) cancelMove(field, each);
  return allow({ ...position, made: made.slice(0, -count), units: field.units, owners: field.owners });
}

function endMoves(field: Field, position: Position): Position {
  const divider = new BattleDivider(field, moverOf(position));
  return divider.links.size === 0
    ? endTurn(field, position)
    : { ...position, phase: 'battles', battles: divider.propose() };
}

function playInMoves(field: Field, position: Position, action: KoreaAction): Checked<Position> {
  if (action.type === 'cancel') return cancel(field, position, action.count);
  if (action.type === 'move')
    return action.moves.length > 0
      ? move(field, position, action.moves)
      : refuse('No move was given.', TURNS_RULE);
  if (action.type !== 'done') return STILL_MOVING;
  const moved = move(field, position, action.moves ?? []);
  return moved.ok ? allow(endMoves(field, moved.value)) : moved;
}

function whyChoiceComesFirst({ choice }: Position): Refusal | null {
  if (!choice) return null;
  return choice.kind === 'retreat'
    ? refuse('The retreats from the last battle come first.', RETREAT_RULE)
    : refuse('The losses from the last exchange come first.', EXCHANGE_RULE);
}

function step(phase: BattlePhase, position: Position, action: KoreaAction): Refusal | null {
  if (action.type === 'retreat')
    return action.retreats.length > 0
      ? phase.retreat(action.retreats)
      : refuse('No retreat was given.', RETREAT_RULE);
  if (action.type === 'lose') return phase.lose(action.units);
  if (action.type === 'accept') {
    phase.accept();
    return position.choice ? null : refuse('There is no retreat or loss to accept.');
  }
  if (action.type !== 'fight') return MOVES_ARE_DONE;
  const battle = position.battles[action.battle];
  const refusal = whyChoiceComesFirst(position);
  if (refusal || !battle) return refusal ?? refuse(`There is no battle ${action.battle + 1}.`, DIVISION_RULE);
  phase.fight(battle);
  return null;
}

function playInBattles(
  field: Field,
  position: Position,
  side: Side,
  action: KoreaAction,
  roll: () => number,
): Checked<Position> {
  if (action.type === 'divide') {
    if (position.fought.length > 0) return DIVISION_IS_FIXED;
    return whyNotDivision(field, side, action.battles) ?? allow({ ...position, battles: action.battles });
  }
  if (action.type === 'fight-all' || action.type === 'pass') {
    return allow(
      new BattlePhase(field, { ...position, byDefault: [...position.byDefault, side] }, roll).finish(),
    );
  }
  const phase = new BattlePhase(field, position, roll);
  return step(phase, position, action) ?? allow(phase.finish());
}

/** `roll` casts the next die. It is never called for an action that is refused. */
export function play(
  theatre: Theatre,
  position: Position,
  side: Side,
  action: KoreaAction,
  roll: () => number,
): Checked<Position> {
  const refusal = whyNotAwaited(position, side);
  if (refusal) return refusal;
  const field = new Field(theatre, position);
  if (position.phase === 'battles') return playInBattles(field, position, side, action, roll);
  if (action.type !== 'pass') return playInMoves(field, position, action);
  const ended = endMoves(field, position);
  return ended.phase === 'battles' ? playInBattles(field, ended, side, action, roll) : allow(ended);
}
