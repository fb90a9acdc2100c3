import { LONGEST_ORDERS } from '../../../kit/typed/reader.js';
import type { Form } from '../../panel.js';
import { countOf } from '../../plural.js';
import { quote } from '../../quote.js';
import { allow, type Checked, formatRefusal, refuse } from '../../rules.js';
import { listOf } from '../../text.js';
import type { Problem } from '../notation/clauses.js';
import { withPath } from '../notation/draft.js';
import { tokensOf } from '../notation/tokens.js';
import { readOrders } from '../notation/typed.js';
import { routeTo } from '../plotting/courses.js';
import { orderOf, whereabouts } from '../plotting/knowledge.js';
import { entriesOf, type ShipName, type Side, shortName } from '../rules/fleets.js';
import { formatOrder, type Orders } from '../rules/orders.js';
import { isSquare } from '../rules/sea.js';
import type { NavyView } from '../rules/view.js';
import { giving, type Outcome, withGoals } from './changes.js';
import { codeOf, type Desk } from './desk.js';
import { allTo } from './signals.js';

/** What is said of bad orders must leave room in the message for the panel. */
const ROOM_FOR_PROBLEMS = 560;

export function ordersForm(view: NavyView): Form {
  const given = entriesOf(view.orders).filter(([name]) => view.commands.includes(name));
  return {
    input: 'sheet',
    title: `Orders for turn ${view.turn + 1}`,
    label: 'Each ship’s name, then its orders',
    hint: 'U.S.S. Hancock (Move B8,C8) (Sfire Franklin)\nAtlantica Goto M10\nWashington Sc',
    text: given
      .map(([name, order]) => `${name}\n(${formatOrder(order, whereabouts(view, name).square)})`)
      .join('\n'),
  };
}

/** With no ship, the square is for all of the commander's. */
export function squareForm(name: ShipName | null): Form {
  return {
    input: name ? `goto ${codeOf(name)}` : 'goto',
    title: `Where ${name ? `is ${shortName(name)}` : 'are your ships'} to go?`,
    label: 'A square, however far',
    hint: 'Its row and column, such as M12',
    text: '',
  };
}

/** Says so when a named square is too far for this turn. */
function shortfallOf(view: NavyView, { goals }: Desk, orders: Orders): string | undefined {
  const unreached = entriesOf(goals).filter(
    ([name, goal]) => orders[name] && whereabouts(view, name).square !== goal,
  );
  if (unreached.length === 0) return undefined;
  const squares = listOf([...new Set(unreached.map(([, goal]) => goal))]);
  return `That is as near to ${squares} as this turn allows. **Sail on** carries on next turn.`;
}

export function goTo(
  view: NavyView,
  desk: Desk,
  side: Side,
  name: ShipName | null,
  typed: string,
): Checked<Outcome> {
  const squares = tokensOf(typed.replace(/^\s*(\d+)\W*([a-z])\s*$/i, '$2$1'), side).filter(
    ({ kind }) => kind === 'square',
  );
  const goal = squares.length === 1 ? squares[0]?.text : undefined;
  if (!goal || !isSquare(goal))
    return refuse(`${quote(typed)} is not one square. They run from A1 to Y25.`, 1);
  const orders: Orders = name
    ? { [name]: withPath(orderOf(view, name), routeTo(view, name, goal)) }
    : allTo(view, goal);
  const next = withGoals(desk, orders, () => goal);
  return allow(giving(view, next, orders, shortfallOf(view, next, orders)));
}

function problemLines(problems: readonly Problem[]): string {
  const all = new Set(
    problems.map(({ ship, message, rule }) =>
      formatRefusal(refuse(ship ? `**${ship}**: ${message}` : message, rule)),
    ),
  );
  const shown: string[] = [];
  for (const line of all) if ([...shown, line].join('\n').length <= ROOM_FOR_PROBLEMS) shown.push(line);
  const more = all.size - shown.length;
  return [...shown, ...(more > 0 ? [`And ${countOf(more, 'more problem')}.`] : [])].join('\n');
}

/** Good orders are kept whatever else is wrong, but a commander with a bad one is not made ready. */
export function typeOrders(
  view: NavyView,
  desk: Desk,
  side: Side,
  typed: string,
  isWhole: boolean,
): Checked<Outcome> {
  if (typed.length > LONGEST_ORDERS)
    return refuse(`That is too long: orders can be at most ${LONGEST_ORDERS} characters.`);
  const { orders, goals, ready, problems } = readOrders(view, side, typed, {
    picked: desk.picked,
    isWhole,
  });
  const names = entriesOf(orders).map(([name]) => name);
  const readiness = ready === null || (ready && problems.length > 0) ? {} : { ready };
  if (names.length === 0) {
    if (problems.length > 0) return refuse(problemLines(problems));
    if (ready !== null) return allow({ desk: { ...desk, picked: null, page: null }, action: readiness });
    return refuse(
      'I found no orders in that. Write a ship’s name and then its orders, such as `Move B8,C8`.',
      6,
    );
  }
  const picked = names.every((name) => name === desk.picked) ? desk.picked : null;
  const taken = `Orders taken for ${listOf(names.map(shortName))}.`;
  const warnings = problemLines(problems).replace(/^/gm, '⚠️ ');
  const refused = `${taken} ${ready ? 'You are not ready yet, because this was' : 'This was'} left out:\n${warnings}`;
  const next = { ...withGoals(desk, orders, (name) => goals[name]), picked };
  const accepted = [taken, shortfallOf(view, next, orders)].filter(Boolean).join(' ');
  const given = giving(view, next, orders, problems.length > 0 ? refused : accepted);
  return allow({ ...given, action: { ...given.action, ...readiness } });
}
