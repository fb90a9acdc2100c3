import { cornerToward, isInArc } from '../../../kit/hex/directions.js';
import type { Board } from './board.js';
import { tellFate } from './journal.js';
import {
  type GivenOrder,
  HOLD,
  isSameOrder,
  type Order,
  type OrderKind,
  type StandingOrder,
} from './orders.js';
import type { Position } from './position.js';
import type { Side } from './sides.js';
import { middleOf } from './slots.js';
import type { Leader, Unit } from './units.js';
import type { CommandView } from './view-types.js';

type Roster = Pick<Position, 'units' | 'leaders' | 'orders' | 'drafts' | 'awaited'>;

const AT_EASE: StandingOrder = { ...HOLD, front: 'N' };

export function orderOf({ orders }: Pick<Position, 'orders'>, command: string): StandingOrder {
  return orders[command] ?? AT_EASE;
}

/** What a unit is really doing this turn. */
export function dutyOf(board: Board, { command }: Unit): OrderKind {
  return board.hesitant.has(command) ? 'advance' : orderOf(board, command).kind;
}

export function leaderOf<T extends Leader>(leaders: readonly T[], command: string): T | undefined {
  return leaders.find((leader) => leader.command === command);
}

/** Everything of a side's that is on the map and can be given an order. */
export function commandsOf(roster: Roster, side: Side): CommandView[] {
  const units = roster.units.filter((unit) => unit.side === side && !unit.isUncrewed);
  const describe = (name: string, kind: CommandView['kind'], hex: string): CommandView => ({
    side,
    name,
    kind,
    superior: leaderOf(roster.leaders, name)?.superior ?? null,
    hex,
    isFixed: roster.awaited.some((brigade) => brigade.name === name),
    standing: orderOf(roster, name),
    draft: roster.drafts[name] ?? null,
  });
  const brigades = new Set(units.filter(({ kind }) => kind !== 'wagon').map(({ command }) => command));
  return [
    ...[...brigades].flatMap((name) => {
      const middle = middleOf(units.filter(({ command }) => command === name));
      return middle ? [describe(name, 'brigade', middle.hex)] : [];
    }),
    ...roster.leaders
      .filter((leader) => leader.side === side && leader.rank !== 'brigade')
      .map(({ command, hex }) => describe(command, 'leader', hex)),
    ...units
      .filter(({ kind }) => kind === 'wagon')
      .map(({ command, hex }) => describe(command, 'wagon', hex)),
  ];
}

export function draftsOf(commands: readonly CommandView[]): GivenOrder[] {
  return commands.flatMap(({ name, draft }) => (draft ? [{ command: name, ...draft }] : []));
}

/** A draft that repeats the standing order changes nothing, and is dropped. */
export function withDrafts<T extends Pick<Position, 'orders' | 'drafts'>>(
  position: T,
  orders: readonly GivenOrder[],
): T {
  const drafts: Record<string, Order> = { ...position.drafts };
  for (const { command, kind, hex, facing, target } of orders) {
    const draft = { kind, hex, facing, target };
    if (isSameOrder(draft, orderOf(position, command))) delete drafts[command];
    else drafts[command] = draft;
  }
  return { ...position, drafts };
}

/** The default is settled once, when the order is given, so that a line does not swing as it nears its hex. */
function frontFor(board: Board, command: string, { kind, hex, facing }: Order): StandingOrder['front'] {
  const before = orderOf(board, command);
  const middle = middleOf(board.units.filter((unit) => unit.command === command));
  if (facing || !middle) return facing ?? before.front;
  if (hex === null || kind === 'retire') return middle.facing;
  const isOnCourse = hex === before.hex && before.facing === null && before.kind !== 'retire';
  if (isOnCourse) return before.front;
  // A line that faces the enemy slants across to a hex ahead of it, where a wheel would bare its flank.
  const forward = board.setting.home[middle.side] === 'north' ? 'S' : 'N';
  const slants = before.front === forward && isInArc(middle.hex, forward, hex);
  return slants ? forward : cornerToward(middle.hex, hex, middle.facing);
}

/** A side's drafts become its standing orders. */
export function issueDrafts(board: Board, side: Side): void {
  for (const { command, side: owner } of [...board.units, ...board.leaders]) {
    const draft = board.drafts[command];
    if (!draft || owner !== side) continue;
    const [before, brigadier] = [orderOf(board, command), leaderOf(board.leaders, command)];
    const isNewAssault = draft.kind === 'assault' && (before.kind !== 'assault' || before.hex !== draft.hex);
    if (isNewAssault && brigadier?.hasFailed) {
      board.hesitant.add(command);
      tellFate(board, brigadier, 'hesitated');
    }
    board.orders[command] = { ...draft, front: frontFor(board, command, draft) };
    delete board.drafts[command];
  }
}
