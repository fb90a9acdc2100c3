import type { PlayerContext } from '../../game.js';
import { countOf } from '../../plural.js';
import { allow, refuse } from '../../rules.js';
import { WAYS, withOrders, without } from '../orders/order.js';
import { MOVES_ARE_DONE, whyNotAwaited } from '../rules/play.js';
import { Divider } from '../rules/proposal.js';
import { formatSquare, type UnitId } from '../rules/units.js';
import { formatGroup, parseGroup, readWholeGroup } from '../typed/groups.js';
import { parseOrders } from '../typed/orders.js';
import type { Scanner } from '../typed/scanner.js';
import { briefGroup, sidedGroup } from '../words.js';
import { cursorOf } from './camera.js';
import { dutyOf, type Reply, type Sitting, tidied } from './desk.js';
import { confirm, draftOf, giveOrders, previewOf, rerouted } from './draft.js';
import { rosterOf } from './menus.js';

const CANCELLING = 9;
/** Units need a longer stride to get anywhere than one unit needs to find its square. */
const GROUP_STRIDE = 4;

export function pickUnits(sitting: Sitting, typed: Scanner): Reply {
  const group = readWholeGroup(typed, rosterOf(sitting));
  if (!group.ok) return group;
  return allow({
    desk: { ...tidied(sitting.desk), picked: group.value, stride: group.value.length > 1 ? GROUP_STRIDE : 1 },
  });
}

/** Adds units to those that are picked, or takes them out if they all are. */
export function regroup(sitting: Sitting, typed: string): Reply {
  const { desk } = sitting;
  const group = parseGroup(typed, rosterOf(sitting));
  if (!group.ok) return group;
  const others = desk.picked.filter((id) => !group.value.includes(id));
  const isAllPicked = others.length + group.value.length === desk.picked.length;
  return allow({ desk: { ...desk, picked: isAllPicked ? others : [...others, ...group.value] } });
}

/** The player's own units that are picked. */
export function ownPicked({ desk, field, side }: Sitting): UnitId[] {
  return desk.picked.filter((id) => field.unit(id)?.side === side);
}

/** `task` is what would be typed after the picked units, with `here` for the cursor's square. */
export function send(sitting: Sitting, task: string): Reply {
  const picked = ownPicked(sitting);
  if (picked.length === 0) return refuse('Pick some of your units first.');
  const text = `${formatGroup(picked)} ${task.replace(/\bhere$/, formatSquare(cursorOf(sitting)))}`;
  const parsed = parseOrders(text, rosterOf(sitting));
  return parsed.ok ? giveOrders(sitting, parsed.value) : parsed;
}

export function reroute(sitting: Sitting, way: string): Reply {
  const changed = rerouted(sitting, WAYS.find((each) => each === way) ?? 'land');
  return changed ? giveOrders(sitting, { orders: [changed] }) : refuse('That order cannot go that way.');
}

export function discard({ desk }: Sitting): Reply {
  if (!desk.draft) return refuse('There are no orders on show to discard.');
  const hasStanding = desk.draft.orders.some(({ units }) =>
    desk.standing.some((each) => each.units.some((id) => units.includes(id))),
  );
  const isOwing = desk.isOwing || (hasStanding && desk.earlier.length === 0);
  return allow({ desk: { ...tidied(desk), draft: null, isOwing }, edited: true });
}

export function previewStanding(sitting: Sitting): Reply {
  const { view, side, desk } = sitting;
  if (dutyOf(sitting) !== 'moves') return whyNotAwaited(view, side) ?? MOVES_ARE_DONE;
  const fresh = desk.draft?.isRoutine === false ? desk.draft.orders : [];
  const draft = draftOf(view, side, withOrders(desk.standing, fresh), fresh.length === 0);
  return draft
    ? allow({ desk: { ...tidied(desk), draft }, edited: true })
    : refuse('No orders are standing.');
}

/** `which` is an order's place in the list, or `all`. */
export function dropStanding(sitting: Sitting, which: string): Reply {
  const dropped = sitting.desk.standing.filter((_, index) => which === 'all' || which === String(index));
  const reply = giveOrders(sitting, { halted: dropped.flatMap(({ units }) => units) });
  if (!reply.ok || reply.value.desk.standing.length === 0) return reply;
  return allow({ ...reply.value, desk: { ...reply.value.desk, screen: 'standing' } });
}

/** Takes back the last batch of moves, or `all` of them, or a number of single moves. */
export function cancel({ view, side, desk }: Sitting, howMany: string): Reply {
  const refusal = whyNotAwaited(view, side) ?? (view.phase === 'battles' ? MOVES_ARE_DONE : null);
  if (refusal) return refusal;
  const { made } = view;
  const last = made.at(-1);
  if (!last) return refuse('There is no move to cancel.', CANCELLING);
  const journeys = made.flatMap(({ move }, index) =>
    move.kind === 'attack' && made[index - 1]?.move.unit === move.unit ? [] : [index],
  );
  if (Number(howMany) > journeys.length)
    return refuse(
      `You have made only ${countOf(journeys.length, 'move')}. The number says how many to cancel, last first.`,
      CANCELLING,
    );
  const wanted = howMany === 'all' ? 0 : (journeys.at(-Number(howMany)) ?? 0);
  const from = howMany === '' ? made.findIndex(({ batch }) => batch === last.batch) : wanted;
  const units = [...new Set(made.slice(from).map(({ move }) => move.unit))];
  const batchesKept = made[from - 1]?.batch ?? 0;
  const isWhole = made[from]?.batch !== batchesKept;
  const restored = desk.earlier[batchesKept] ?? desk.standing;
  const standing = isWhole ? restored : without(restored, units);
  return allow({
    desk: {
      ...tidied(desk),
      camera: desk.camera,
      draft: null,
      standing,
      earlier: desk.earlier.slice(0, batchesKept),
      isOwing: from === 0 && standing.length > 0,
    },
    action: { type: 'cancel', count: made.length - from },
    note:
      units.length > 1
        ? `Cancelled the moves of ${countOf(units.length, 'unit')}.`
        : `Cancelled the move of ${briefGroup(units)}.`,
    edited: true,
  });
}

/** The units whose standing orders were put aside, and that have neither moved since nor are in the preview. */
export function unitsPutAside({ desk, field }: Sitting): UnitId[] {
  const previewed = desk.draft?.orders.flatMap(({ units }) => units) ?? [];
  const waiting = desk.isOwing ? without(desk.standing, previewed).flatMap(({ units }) => units) : [];
  return waiting.filter((id) => field.unit(id)?.hasMoved === false);
}

function mustConfirmAttacks(sitting: Sitting, player: PlayerContext): boolean {
  return player.confirmsAttacks() && new Divider(previewOf(sitting).field, sitting.side).propose().length > 0;
}

/** Why a tap on Moves done might be a slip. */
export function doubtsAboutDone(sitting: Sitting, player: PlayerContext): string[] {
  const { view, desk } = sitting;
  const waiting = unitsPutAside(sitting);
  const isIdle = view.made.length === 0 && !desk.draft;
  return [
    waiting.length > 0
      ? `Your standing orders have not been carried out this turn for ${sidedGroup(waiting)}.`
      : isIdle && 'You have moved nothing.',
    mustConfirmAttacks(sitting, player) && 'These attacks cannot be called off afterwards.',
  ].filter((doubt) => doubt !== false);
}

const askIfSure = ({ desk }: Sitting): Reply => allow({ desk: { ...desk, screen: 'sure' } });

export function movesDone(sitting: Sitting, player: PlayerContext): Reply {
  const hasDoubt = dutyOf(sitting) === 'moves' && doubtsAboutDone(sitting, player).length > 0;
  return hasDoubt ? askIfSure(sitting) : confirm(sitting, true);
}

/** A typed `done` is no slip of the thumb, so it is questioned only for a player who confirms attacks. */
export function endMoves(sitting: Sitting, player: PlayerContext): Reply {
  const mustAsk = dutyOf(sitting) === 'moves' && mustConfirmAttacks(sitting, player);
  return mustAsk ? askIfSure(sitting) : confirm(sitting, true);
}
