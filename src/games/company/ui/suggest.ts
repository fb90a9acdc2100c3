import type { Suggestion } from '../../../kit/game.js';
import { wordsOf } from '../../../kit/hex/controls/typed.js';
import { gridOf } from '../../../kit/hex/grid.js';
import type { Hex } from '../../../kit/hex/hex.js';
import { removeMarkup } from '../../../kit/typed/markup.js';
import { LONGEST_ORDERS } from '../../../kit/typed/reader.js';
import { suggestionsFrom } from '../../../kit/ui/wording.js';
import { parseOrders, splitLines } from '../input/notation.js';
import { SUPPORTS, VERBS } from '../rules/orders.js';
import { goalFault } from '../rules/tactics.js';
import { type CompanyView, type PlatoonView, takesOrders } from '../rules/view.js';
import { canBeSent, canCall, missionPrefix, needsShuttle, quickMissions } from './missions.js';
import { type Post, postOf, readingOf } from './state.js';

function tacticsFor(
  { view }: Post,
  { plan, mission, sections, isLed }: PlatoonView,
  hexes: readonly Hex[],
): string[] {
  if (!isLed || !mission) return [];
  const remit = { field: view.field, plan, mission, from: null };
  const goals = sections.flatMap(({ id }) =>
    gridOf(view.field)
      .hexes.filter((hex) => goalFault(remit, id, hex) === null)
      .map((hex) => `${id} to ${hex}`),
  );
  const words = ['ambush', 'free', 'reset', ...hexes.map((hex) => `target ${hex}`)];
  return [...words.map((word) => `${plan.id} ${word}`), ...goals];
}

/** The likeliest first. `hexes` are those worth naming. */
function ordersInPlay(post: Post, hexes: readonly Hex[]): string[] {
  const { force, isCommander } = post;
  const platoons = force.platoons.filter(takesOrders);
  const sent = platoons.filter((platoon) => !isCommander || canBeSent(post, platoon));
  const asking = sent.filter(({ request }) => isCommander && request?.status === 'pending');
  return [
    ...asking.flatMap(({ plan }) => [`${plan.id} approve`, `${plan.id} decline`]),
    ...sent.flatMap((platoon) =>
      quickMissions(post, platoon).map(
        ({ mission }) => `${missionPrefix(post, platoon)} ${mission.verb} ${mission.hex}`,
      ),
    ),
    'ready',
    ...SUPPORTS.filter((kind) => canCall(post, kind)).flatMap((kind) => hexes.map((hex) => `${kind} ${hex}`)),
    ...sent
      .filter((platoon) => !needsShuttle(platoon))
      .flatMap((platoon) =>
        hexes.flatMap((hex) => VERBS.map((verb) => `${missionPrefix(post, platoon)} ${verb} ${hex}`)),
      ),
    ...platoons.flatMap((platoon) => tacticsFor(post, platoon, hexes)),
  ];
}

function ordersInSetup({ view, force, isCommander }: Post): string[] {
  if (!isCommander) return [];
  const { platoons, zone } = view.scenario.forces[force.side];
  const placed = platoons.filter(({ entry }) => entry.by === 'placement');
  return ['ready', ...zone.flatMap((hex) => placed.map(({ id }) => `${id} at ${hex}`))];
}

/** The words of the last order. Null if it is withdrawn or left out, since completing it would make it count. */
function findWanted(post: Post, head: string, tail: string): string[] | null {
  const linesOf = (text: string): readonly string[] | null => {
    const lines = splitLines(readingOf(post), text);
    return lines.ok && lines.value.problems.length === 0 ? lines.value.lines : null;
  };
  const [before, all] = [linesOf(head), linesOf(head + tail)];
  if (!before || !all || removeMarkup(tail).skipped.length > 0) return null;
  const isInComment = linesOf(`${head} ready`)?.length === before.length;
  return isInComment ? null : wordsOf(all.slice(before.length).join(' '));
}

/** Completes the last of the typed orders, and keeps those before it. */
export function suggest(view: CompanyView, typed: string): Suggestion[] {
  if (view.forces.length !== 1 || typed.length > LONGEST_ORDERS) return [];
  const post = postOf(view);
  if (!post.isOpen) return [];
  const cut = typed.lastIndexOf(';') + 1;
  const head = typed.slice(0, cut).trim();
  const asTyped = parseOrders(readingOf(post), typed).ok ? [typed.trim()] : [];
  const wanted = findWanted(post, head, typed.slice(cut));
  if (!wanted) return suggestionsFrom(asTyped);
  const named = wanted.map((word) => word.toUpperCase()).filter(gridOf(view.field).has);
  const hexes = [...new Set([...named, ...[...view.objectives, ...view.contacts].map(({ hex }) => hex)])];
  const fits = (order: string): boolean => {
    const words = order.toLowerCase().split(' ');
    return wanted.every((word) => words.some((each) => each.startsWith(word)));
  };
  const completions = (view.stage === 'setup' ? ordersInSetup(post) : ordersInPlay(post, hexes))
    .filter(fits)
    .map((order) => `${head} ${order}`.trim());
  return suggestionsFrom([...asTyped, ...completions]);
}
