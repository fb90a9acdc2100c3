import { uniq } from 'es-toolkit/array/uniq';
import { pick } from 'es-toolkit/object/pick';
import type { PlayerContext } from '../../../kit/game.js';
import { refuseAll, withLeftOut } from '../../../kit/typed/left-out.js';
import { readLines } from '../../../kit/typed/reader.js';
import type { Form } from '../../../kit/ui/panel.js';
import { allow, type Checked, type Refusal, refuse } from '../../../lib/checked.js';
import { groupedBy } from '../../../lib/lists.js';
import { listOf, present, quote } from '../../../lib/text.js';
import { explainDoubts, type OrderProblem } from '../input/notation/clauses.js';
import { withPath } from '../input/notation/draft.js';
import { splitLines } from '../input/notation/lines.js';
import { readOrders, type TypedOrders } from '../input/notation/read-orders.js';
import { isMovement, squareOf, tokenize, verbOf } from '../input/notation/tokens.js';
import { findPathTo } from '../input/planning/courses.js';
import { lastKnownOf, orderOf } from '../input/planning/knowledge.js';
import { type ByShip, entriesOf, mapShips, type ShipName, type Side, shortName } from '../rules/fleets.js';
import { formatOrder, type Orders } from '../rules/orders.js';
import { isSquare, type Square } from '../rules/sea.js';
import type { NavyView } from '../rules/view.js';
import { describeSpread } from '../text/plans.js';
import { giveOrders, type NavyPressed } from './changes.js';
import { codeOf, controls } from './controls.js';
import { planAllTo } from './fleet-choices.js';
import { pressNotReady, pressPass } from './passing.js';
import { isReady, pressReady } from './ready.js';
import { isPassing, onFleetScreen, type UiState } from './state.js';

const MOST_NAMES_SHOWN = 3;

/** The form's id lists the ships that it shows, so that orders given after it opened do not count as deleted. */
export function ordersForm(view: NavyView): Form {
  const given = entriesOf(view.orders).filter(([name]) => view.commands.includes(name));
  return {
    input: controls.partialId('sheet', given.map(([name]) => codeOf(name)).join(' ') || undefined),
    title: `Orders for turn ${view.turn + 1}`,
    label: 'Each ship’s name, then its orders',
    hint: 'U.S.S. Hancock (Move B8,C8) (Sfire Franklin)\nAtlantica Goto M10\nWashington Sc',
    text: given
      .map(([name, order]) => `${name}\n(${formatOrder(order, lastKnownOf(view, name).square)})`)
      .join('\n'),
    mayBeEmpty: given.length > 0,
  };
}

/** With no ship, the square is for all of the commander's. */
export function squareForm(name: ShipName | null): Form {
  return {
    input: controls.partialId('goto', name ? codeOf(name) : undefined),
    title: `Where ${name ? `is ${shortName(name)}` : 'are your ships'} to go?`,
    label: 'A square, however far',
    hint: 'Its row and column, such as M12',
    text: '',
  };
}

/** Says so when a named square is too far for this turn. */
function describeShortfall(view: NavyView, goals: ByShip<Square>, orders: Orders): string | undefined {
  const unreached = entriesOf(goals).filter(
    ([name, goal]) => orders[name] && (orders[name].path.at(-1) ?? lastKnownOf(view, name).square) !== goal,
  );
  if (unreached.length === 0) return undefined;
  const squares = listOf([...new Set(unreached.map(([, goal]) => goal))]);
  return `That is as near to ${squares} as this turn allows. The course stands until it ends or there is contact.`;
}

export function takeTypedSquare(
  view: NavyView,
  uiState: UiState,
  side: Side,
  name: ShipName | null,
  typed: string,
): Checked<NavyPressed> {
  const lines = readLines(typed.replace(/^\s*(\d+)\W*([a-z])\s*$/i, '$2$1'));
  if (!lines.ok) return lines;
  const [square, more] = tokenize(lines.value, side).filter((token) => !isMovement(verbOf(token)));
  const goal = square?.kind === 'square' && !more ? squareOf(square) : undefined;
  if (!goal || !isSquare(goal))
    return refuse(`${quote(typed)} is not one square. They run from A1 to Y25.`, 1);
  const orders: Orders = name
    ? { [name]: withPath(orderOf(view, name), findPathTo(view, name, goal)) }
    : planAllTo(view, goal);
  const goals = mapShips(orders, () => goal);
  return allow(giveOrders(view, uiState, orders, () => goal, describeShortfall(view, goals, orders)));
}

const NO_ORDERS = refuse(
  'I found no orders in that. Write a ship’s name and then its orders, such as `Move B8,C8`.',
  6,
);

/** Ships that have the same problem, as they may after an order to all, share one refusal. */
function listRefusals(problems: readonly OrderProblem[]): Refusal[] {
  const alike = groupedBy(problems, ({ ship, message, rule }) => `${ship === null} ${rule} ${message}`);
  return [...alike.values()].flatMap(([first, ...others]) => {
    if (!first) return [];
    const ships = uniq(present([first, ...others].map(({ ship }) => ship)));
    return refuse(ships.length > 0 ? `**${listOf(ships)}**: ${first.message}` : first.message, first.rule);
  });
}

function namesOf(names: readonly ShipName[]): string {
  return listOf(names.map(shortName));
}

function describeTaken(
  view: NavyView,
  { orders, goals, people, deleted, kept, allAttack, ready }: TypedOrders,
): string {
  const taken = entriesOf(orders).flatMap(([name]) => (deleted.includes(name) ? [] : [name]));
  const sure = people.filter(({ isDoubtful }) => !isDoubtful).map(({ written }) => quote(written));
  return [
    taken.length > 0 && `Orders taken for ${namesOf(taken)}.`,
    deleted.length > 0 && `Orders cleared for ${namesOf(deleted)}, whose lines you took out.`,
    kept.length > 0 && `Earlier orders stand for ${namesOf(kept)}.`,
    allAttack && describeSpread(pick(orders, allAttack.names), allAttack.target),
    !ready && describeShortfall(view, goals, orders),
    sure.length > 0 &&
      `Read as a name or signature: ${[...new Set(sure)].slice(0, MOST_NAMES_SHOWN).join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** A ship whose path is unchanged keeps its goal. */
function applyTypedOrders(view: NavyView, uiState: UiState, read: TypedOrders): NavyPressed {
  const { orders, goals } = read;
  const names = entriesOf(orders).map(([name]) => name);
  if (names.length === 0)
    return { uiState: onFleetScreen(uiState), note: describeTaken(view, read) || undefined };
  const keepsPath = (name: ShipName): boolean =>
    orderOf(view, name).path.length > 0 && orders[name]?.path.join() === orderOf(view, name).path.join();
  const goalOf = (name: ShipName): Square | undefined =>
    goals[name] ?? (keepsPath(name) ? uiState.goals[name] : undefined);
  const picked = names.every((name) => name === uiState.picked) ? uiState.picked : null;
  return giveOrders(view, { ...uiState, picked }, orders, goalOf, describeTaken(view, read));
}

/** Whether the whole text asks for turns to stop passing. At any other time, `stop` is an order for a ship. */
export function isTypedStop(typed: string): boolean {
  const lines = readLines(typed);
  return lines.ok && /^stop(?: passing(?: turns)?)?\W*$/i.test(lines.value.join(' '));
}

/**
 * Takes the good orders even if others are bad, but then holds Ready back. `shown` holds the ships that a form
 * opened with, and is null for a command.
 */
export function takeTypedOrders(
  view: NavyView,
  uiState: UiState,
  side: Side,
  { typed, shown, player }: { typed: string; shown: readonly ShipName[] | null; player: PlayerContext },
): Checked<NavyPressed> {
  if (isPassing(uiState) && isTypedStop(typed))
    return allow(pressNotReady({ uiState: onFleetScreen(uiState) }, player));
  const lines = splitLines(typed, side);
  if (!lines.ok) return lines;
  const read = readOrders(view, side, lines.value, { picked: uiState.picked, shown });
  const problems = listRefusals([...read.problems, ...explainDoubts(read.people)]);
  const taken = applyTypedOrders(view, uiState, read);
  if (!taken.action && read.ready !== false) {
    if (problems.length > 0) return refuseAll(problems);
    if (!read.ready) return typed.trim() === '' ? allow(taken) : NO_ORDERS;
  }
  if (read.pass && problems.length === 0) {
    const passed = pressPass({ view, side, player }, taken, read.pass.length);
    return passed.ok || !taken.action ? passed : allow(withLeftOut(taken, [passed], null));
  }
  if (read.ready && problems.length === 0) return allow(pressReady(view, taken, player));
  const heldBack = read.pass ? 'Pass' : read.ready && !isReady(view) ? 'Ready' : null;
  return allow(withLeftOut(read.ready === false ? pressNotReady(taken, player) : taken, problems, heldBack));
}
