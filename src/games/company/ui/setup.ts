import { fitUnderMap } from '../../../kit/hex/controls/fit.js';
import { distance } from '../../../kit/hex/hex.js';
import type { Button, Panel, Row } from '../../../kit/ui/panel.js';
import { countOf, present } from '../../../lib/text.js';
import { drawBoard } from '../picture/index.js';
import { listPlacementOrders } from '../rules/format.js';
import type { Order } from '../rules/orders.js';
import { checkStacking, createForce, placeUnit } from '../rules/planning/placement.js';
import type { ForcePlan, PlatoonPlan } from '../rules/scenario.js';
import { opposite, sectionName } from '../rules/troops.js';
import type { PlatoonView } from '../rules/view.js';
import { headingOf, objectivesLine } from '../text/status.js';
import { platoonButtons } from './company.js';
import { choiceRow, controls, inputMenu } from './controls.js';
import { listButton, TYPE } from './panel-parts.js';
import type { PlayerView, UiState } from './state.js';

/** Shuffle moves each platoon up to this far from its default hex, which the enemy knows too. */
const SHUFFLE_RADIUS = 2;

export function defaultPlacement({ view, force }: PlayerView): Order[] {
  return listPlacementOrders(createForce(view.scenario, force.side));
}

export function shufflePlacement(
  { view: { scenario }, force: { side } }: PlayerView,
  random: (bound: number) => number,
): Order[] {
  const { platoons, zone } = scenario.forces[side];
  const shuffled = platoons.reduce(
    (force, { id, entry }) => {
      const near = zone.filter(
        (hex) => entry.by === 'placement' && distance(hex, entry.hex) <= SHUFFLE_RADIUS,
      );
      const choices = near.flatMap((hex) => {
        const moved = placeUnit(scenario, force, id, hex);
        return moved.ok && checkStacking(scenario, force, moved.value).ok ? [moved.value] : [];
      });
      return choices.length > 0 ? (choices[random(choices.length)] ?? force) : force;
    },
    createForce(scenario, side),
  );
  return listPlacementOrders(shuffled);
}

function placementLine({ plan: { name, grade, hasHma, entry }, sections }: PlatoonView): string {
  const where = {
    placement: sections.map(({ hex, kind }) => (kind === 'truck' ? `truck ${hex}` : hex)).join(', '),
    road: entry.by === 'road' && `reaches ${entry.hex} on turn ${entry.turn}`,
    shuttle: 'in orbit',
  };
  return `**${name}** (${grade}${hasHma ? ', HMA' : ''}): ${where[entry.by]}`;
}

function listSupport({ scans, bombardments, aircraft }: ForcePlan): string[] {
  return present([
    scans > 0 && countOf(scans, 'scan'),
    bombardments > 0 && countOf(bombardments, 'bombardment'),
    aircraft.length > 0 && `${aircraft.length} aircraft`,
  ]);
}

function describeTroops({ grade, hasHma, type, sections, entry }: PlatoonPlan): string {
  const what =
    type === 'tanks' ? countOf(sections.length, 'tank') : `${grade}${hasHma ? ' HMA' : ''} platoon`;
  return entry.by === 'road' ? `${what} on turn ${entry.turn}` : what;
}

/** Both sides' strength is known to everyone. */
function strengthLines({ view: { scenario }, force: { side } }: PlayerView): string[] {
  const [support, enemy] = [listSupport(scenario.forces[side]), scenario.forces[opposite(side)]];
  const troops = enemy.platoons.filter(({ type }) => type !== 'hq').map(describeTroops);
  const counted = [...new Set(troops)].map((each) => {
    const count = troops.filter((other) => other === each).length;
    return each.includes('platoon')
      ? `${count} ${each.replace('platoon', count > 1 ? 'platoons' : 'platoon')}`
      : each;
  });
  return [
    ...(support.length > 0 ? [`**Support**: ${support.join(', ')}`] : []),
    `**Enemy**${enemy.isDugIn ? ', dug in' : ''}: ${[...counted, ...listSupport(enemy)].join(', ')}`,
  ];
}

function promptOf({ isCommander, force }: PlayerView, hasTroops: boolean): string {
  if (force.isSubmitted) return '✅ Your side is in place.';
  if (!isCommander) return 'Your commander is placing the company.';
  return hasTroops
    ? 'Tap a platoon to move it, or press **Ready**. The enemy knows the default too.'
    : 'You land from orbit, so there is nothing to place. Press **Ready**.';
}

export function briefingLines(playerView: PlayerView): string[] {
  const { view, force } = playerView;
  return [
    `${headingOf(view)} · ${countOf(view.scenario.turns, 'turn')}`,
    view.scenario.briefing,
    objectivesLine(view),
    ...force.platoons.map(placementLine),
    ...strengthLines(playerView),
  ];
}

/** Ready lies where the first turn has Type, so that a double tap cannot end that turn too. */
function setupRows({ isCommander, isOpen }: PlayerView, placed: readonly PlatoonView[]): Row[] {
  if (!isCommander || !isOpen) return [];
  const ready: Button = { input: controls.id('do', 'ready'), label: 'Ready', tone: 'go' };
  if (placed.length === 0) return [[ready]];
  const sections = placed.flatMap(({ plan, sections: all }) => all.filter(({ id }) => id !== plan.id));
  const options = sections.map(({ id, hex }) => ({
    value: controls.id('pick', `${id} at`),
    label: `${sectionName(id)}, now at ${hex}`,
  }));
  return [
    choiceRow(
      'platoon',
      'Move a platoon…',
      platoonButtons(placed, (id) => controls.id('pick', `${id} at`)),
    ),
    [
      ready,
      { input: controls.id('default'), label: 'Default' },
      { input: controls.id('shuffle'), label: 'Shuffle' },
      TYPE,
    ],
    inputMenu('section', 'Move one section…', options),
  ];
}

export function setupPanel(playerView: PlayerView, { latest }: UiState): Panel {
  const { view, force, isOpen } = playerView;
  const placed = force.platoons.filter(({ plan }) => plan.entry.by === 'placement');
  const moved = placed.find(
    ({ plan }) => plan.id === latest || plan.sections.some(({ id }) => id === latest),
  );
  return fitUnderMap(
    { picture: drawBoard(view), rows: setupRows(playerView, placed), aside: listButton('Briefing') },
    present([
      isOpen && moved && placementLine(moved),
      promptOf(playerView, placed.length > 0),
      `-# ${view.scenario.briefing}`,
    ]),
  );
}
