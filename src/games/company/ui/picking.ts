import { fitUnderMap } from '../../../kit/hex/controls/fit.js';
import { hexMenu, hexPickerRows, landmarksOf, type Shortcut } from '../../../kit/hex/controls/hex-picker.js';
import { gridOf } from '../../../kit/hex/grid.js';
import { distance, type Hex } from '../../../kit/hex/hex.js';
import { describeGround } from '../../../kit/hex/words.js';
import { type Button, MOST_OPTIONS, type Panel, type Row } from '../../../kit/ui/panel.js';
import { present } from '../../../lib/text.js';
import { parseOrders } from '../input/notation.js';
import { drawBoard, type Focus } from '../picture/index.js';
import { canEnter, SECTIONS_TO_A_HEX, terrainAt } from '../rules/map/terrain.js';
import {
  type Order,
  SUPPORT_NAMES,
  SUPPORT_REACH,
  type Support,
  subjectOf,
  VERB_NAMES,
} from '../rules/orders.js';
import { findGoalFault, findWaypointFault, type TacticsContext } from '../rules/planning/tactics.js';
import { sectionName } from '../rules/troops.js';
import type { PlatoonView } from '../rules/view.js';
import { VERB_HINTS } from '../text/words.js';
import { controls, HEX_LISTS } from './controls.js';
import { describeDelay, needsShuttle } from './missions.js';
import { BACK } from './panel-parts.js';
import { type PlayerView, parseContextOf, type UiState } from './state.js';

const MOST_LISTED = HEX_LISTS.length * MOST_OPTIONS;

const SUPPORT_HINTS: Record<Support, string> = {
  scan: 'Shows all within 2, except infantry in buildings.',
  bombard: 'Lands **next** turn, on friend and foe. It may drift.',
  air: 'Hits one section there. Weapons within 3 shoot first.',
};

/** Describes the order that a hex is being picked for. */
interface HexPurpose {
  readonly title: string;
  readonly hint: string | null;
  readonly platoon?: PlatoonView;
  readonly section?: string;
  /** If this is given, only these hexes are allowed. */
  readonly legal?: readonly Hex[];
  readonly blast?: number;
}

function findPlatoonView({ force }: PlayerView, order: Order): PlatoonView | undefined {
  const id = subjectOf(order);
  return force.platoons.find(
    ({ plan }) => plan.id === id || plan.sections.some((section) => section.id === id),
  );
}

function describePurpose(playerView: PlayerView, order: Order): HexPurpose | null {
  const { view, force } = playerView;
  const { field } = view;
  if (order.type === 'support') {
    const { support } = order;
    return { title: SUPPORT_NAMES[support], hint: SUPPORT_HINTS[support], blast: SUPPORT_REACH[support] };
  }
  const platoon = findPlatoonView(playerView, order);
  if (!platoon) return null;
  const { plan, mission } = platoon;
  const { hexes } = gridOf(field);
  if (order.type === 'place') {
    const section = plan.sections.find(({ id }) => id === order.unit && id !== plan.id);
    const kind = (section ?? plan.sections[0])?.kind ?? 'infantry';
    const staying = force.platoons
      .filter((other) => section || other !== platoon)
      .flatMap(({ sections }) => sections.filter(({ id }) => id !== section?.id));
    const legal = view.scenario.forces[force.side].zone.filter(
      (hex) =>
        canEnter(field, kind, hex) && staying.filter((each) => each.hex === hex).length < SECTIONS_TO_A_HEX,
    );
    const hint = section ? null : 'One section takes the hex, and the others gather round.';
    return {
      title: `Place ${section ? sectionName(section.id) : plan.name}`,
      hint,
      platoon,
      section: section?.id,
      legal,
    };
  }
  if ('mission' in order && order.mission) {
    const { verb } = order.mission;
    const title = `${plan.name}${order.type === 'request' ? ' asks for' : ':'} ${VERB_NAMES[verb]}`;
    const legal = needsShuttle(platoon) ? hexes.filter((hex) => terrainAt(field, hex) === 'open') : undefined;
    return {
      title,
      hint: platoon.isInTouch && !legal ? `${VERB_HINTS[verb]}.` : describeDelay(playerView, platoon),
      platoon,
      legal,
    };
  }
  if (!mission) return null;
  const context: TacticsContext = { field, plan, mission, from: platoon.sections[0]?.hex ?? null };
  if (order.type === 'goal') {
    const { section } = order;
    const legal = hexes.filter((hex) => findGoalFault(context, section, hex) === null);
    return {
      title: `Goal for ${sectionName(section)}`,
      hint: `It must be within leeway of ${mission.hex}.`,
      platoon,
      section,
      legal,
    };
  }
  if (order.type === 'target')
    return { title: `${plan.name}: target`, hint: 'Every stand that can fire on this hex will.', platoon };
  const legal = hexes.filter((hex) => findWaypointFault(context, hex) === null);
  return {
    title: `${plan.name}: waypoint`,
    hint: 'Its sections pass this way to their goals.',
    platoon,
    legal,
  };
}

/** Returns null if this player cannot complete the order with a hex. */
function readPurpose(playerView: PlayerView, order: string): HexPurpose | null {
  const parsed = parseOrders(parseContextOf(playerView), `${order} A1`);
  const [first] = parsed.ok ? parsed.value.orders : [];
  return first ? describePurpose(playerView, first) : null;
}

export function startPicking(playerView: PlayerView, order: string): UiState['picking'] {
  const purpose = readPurpose(playerView, order);
  if (!purpose) return null;
  const { view } = playerView;
  const { platoon, section } = purpose;
  const own = platoon?.sections.find(({ id }) => id === (section ?? id))?.hex;
  const enemy = view.contacts[0]?.hex;
  const aimsAtEnemy = !platoon || order.endsWith('target');
  return { order, cursor: (aimsAtEnemy ? enemy : own) ?? view.objectives[0]?.hex ?? 'A1' };
}

function listShortcuts({ view, force }: PlayerView, { platoon }: HexPurpose): Shortcut[] {
  const from = platoon?.sections[0]?.hex;
  const enemies = view.contacts
    .toSorted(
      (one, other) =>
        Number(one.isStale) - Number(other.isStale) ||
        (from ? distance(from, one.hex) - distance(from, other.hex) : 0),
    )
    .map(({ hex, kind, isStale }) => ({ hex, label: `enemy ${kind}${isStale ? ', last turn' : ''}` }));
  const own = force.platoons.flatMap(({ plan, sections }) => {
    const hex = sections[0]?.hex;
    return hex && platoon ? [{ hex, label: plan.name }] : [];
  });
  return [...landmarksOf(view.field), ...enemies, ...own];
}

/** Lists every legal hex in menus, so that one tap chooses it. */
function listRows(
  playerView: PlayerView,
  order: string,
  legal: readonly Hex[],
  shortcuts: readonly Shortcut[],
): Row[] {
  const { field } = playerView.view;
  const labelOf = (hex: Hex): string =>
    shortcuts.find((each) => each.hex === hex)?.label ?? terrainAt(field, hex);
  return HEX_LISTS.flatMap((list, index) => {
    const hexes = legal.slice(index * MOST_OPTIONS, (index + 1) * MOST_OPTIONS);
    if (hexes.length === 0) return [];
    const options = hexes.map((hex) => ({ hex, label: labelOf(hex) }));
    return [hexMenu(field, controls.partialId(list, order), `${hexes[0]} to ${hexes.at(-1)}…`, options)];
  });
}

export function pickingPanel(
  playerView: PlayerView,
  { order, cursor }: NonNullable<UiState['picking']>,
): Panel | null {
  const purpose = readPurpose(playerView, order);
  if (!purpose) return null;
  const { view } = playerView;
  const { title, hint, platoon, section, legal, blast } = purpose;
  const isLegal = (hex: Hex): boolean => legal?.includes(hex) ?? true;
  const shortcuts = listShortcuts(playerView, purpose).filter(({ hex }) => isLegal(hex));
  const marks: Focus = { layer: 'orders', platoon: platoon?.plan.id, section, hexes: legal };
  if (legal && legal.length <= MOST_LISTED) {
    const defaultGoal: Row[] =
      section && view.stage === 'play'
        ? [[{ input: controls.id('do', `${order} none`), label: 'Default goal' }]]
        : [];
    return fitUnderMap(
      {
        picture: drawBoard(view, marks),
        rows: [...defaultGoal, ...listRows(playerView, order, legal, shortcuts)],
        aside: BACK,
      },
      present([`**${title}**`, hint]),
    );
  }
  const done: Button = {
    input: controls.id('do', `${order} ${cursor}`),
    label: `✓ ${cursor}`,
    tone: 'go',
    disabled: !isLegal(cursor),
  };
  const ground = `${describeGround(view.field, cursor)}${isLegal(cursor) ? '' : ', not allowed'}`;
  const question = `**${title}** ${cursor} · ${ground}`;
  return fitUnderMap(
    {
      picture: drawBoard(view, { ...marks, cursor, blast }),
      rows: hexPickerRows(view.field, cursor, done, shortcuts),
      aside: BACK,
    },
    present([question, hint && `-# ${hint}`]),
  );
}
