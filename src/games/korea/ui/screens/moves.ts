import type { PlayerContext } from '../../../../kit/game.js';
import type { Button, Row } from '../../../../kit/ui/panel.js';
import { countOf } from '../../../../lib/text.js';
import { squaresOf } from '../../input/orders/destination.js';
import { type Order, TRAVEL_MODES } from '../../input/orders/order.js';
import type { DrawnGoal, MapContent } from '../../picture/content.js';
import { drawnBattles, mapContentOf, routesOf } from '../../picture/content-of-view.js';
import type { Field } from '../../rules/field.js';
import { moverOf, numberFought } from '../../rules/position.js';
import { nameOf, UNIT_STATS } from '../../rules/units.js';
import { battleLines, turnSummaryLines, warnings } from '../../text/news.js';
import { describeAims } from '../../text/words.js';
import { cachedProposal } from '../caches.js';
import { cameraOf, reachOfPicked } from '../camera.js';
import { controls } from '../controls.js';
import { describeForecast, whereIs } from '../describe.js';
import { buildPreview, reroutedLastOrder, whyNoOrders } from '../draft.js';
import { unitsPutAside, warningsAboutDone } from '../handlers/moves.js';
import { pickOptions } from '../menus.js';
import { type Draft, type PanelContext, pendingStepOf } from '../state.js';
import { BACK, JUMP, pagedMenu, panButtons, type Screen, TYPE, viewButton, zoomButtons } from '../widgets.js';

const MOST_ORDERS_LISTED = 5;
const MOST_BATTLES_RECALLED = 3;
const REPORT = viewButton(controls.id('screen', 'report'), 'Report');

export function goalsOf(field: Field, orders: readonly Order[]): DrawnGoal[] {
  return orders.flatMap(({ units, goal }) =>
    squaresOf(field, goal)
      .slice(0, 1)
      .map((to) => ({ from: field.listed(units).map(({ at }) => at), to })),
  );
}

/**
 * Recalls the last turns until the player begins their own, since the computer answers too soon for them to be
 * read otherwise.
 */
function newsLines(panelContext: PanelContext): string[] {
  const { view, field, side, uiState } = panelContext;
  if (uiState.camera || uiState.draft?.isRoutine === false) return [];
  if (view.fought.length > 0) return battleLines(numberFought(view.fought).slice(-MOST_BATTLES_RECALLED));
  if (view.made.length > 0) return [];
  const hasPlayed = view.accounts.some((turnSummary) => moverOf(turnSummary) === side);
  const told = view.accounts.flatMap((turnSummary) => {
    const isOwn = moverOf(turnSummary) === side;
    const isLatest = turnSummary === view.accounts.at(-1);
    if (!isLatest && !(isOwn && turnSummary.fought.length > 0)) return [];
    const rolls =
      isOwn || !uiState.draft ? battleLines(numberFought(turnSummary.fought), MOST_BATTLES_RECALLED) : [];
    return [...turnSummaryLines(field, turnSummary), ...rolls];
  });
  return hasPlayed ? told : [field.theatre.scenario.briefing, ...told];
}

/** The moves made and previewed, and the battles that they would lead to. */
function buildOutlook(panelContext: PanelContext): { content: MapContent; lines: string[] } {
  const { view, side, uiState } = panelContext;
  const { field, made } = buildPreview(panelContext);
  const goals = goalsOf(field, uiState.draft?.remainder ?? uiState.standing);
  const content = {
    ...mapContentOf(field, view, uiState.picked),
    goals,
    routes: routesOf(uiState.draft ? made : view.made),
  };
  if (pendingStepOf(panelContext) !== 'moves') return { content, lines: [] };
  const battles = cachedProposal(field, side);
  const taken = field.theatre.cities.filter(({ index }) => field.owners[index] !== view.owners[index]);
  const captures = [true, false].flatMap((isGain) => {
    const names = taken
      .filter(({ index }) => (field.owners[index] === side) === isGain)
      .map(({ name }) => name);
    return names.length > 0 ? [`${isGain ? 'takes' : 'gives up'} ${names.join(', ')}`] : [];
  });
  return {
    content: {
      ...content,
      battles: drawnBattles(field, { battles, fought: [] }),
      ...(uiState.draft && { footer: 'A preview: nothing has moved yet' }),
      ...(uiState.draft?.isRoutine === false && { sites: [] }),
    },
    lines: [
      ...(captures.length > 0 ? [`🚩 This ${captures.join(', and ')}.`] : []),
      ...describeForecast(field, battles),
    ],
  };
}

function pickMenu(panelContext: PanelContext, placeholder: string): Row[] {
  return pagedMenu(
    panelContext.uiState,
    { input: controls.partialId('pick'), anyStep: true, placeholder },
    pickOptions(panelContext),
  );
}

export function previewScreen(panelContext: PanelContext, draft: Draft): Screen {
  const { content, lines } = buildOutlook(panelContext);
  const unlisted = draft.lines.length - MOST_ORDERS_LISTED;
  const ways = TRAVEL_MODES.filter((way) => reroutedLastOrder(panelContext, way)).map(
    (way): Button => ({ input: controls.id('way', way), label: `By ${way}` }),
  );
  return {
    content,
    lines: [
      ...newsLines(panelContext),
      ...warnings(panelContext.field, panelContext.view),
      `### ${draft.isRoutine ? 'Standing orders' : 'Preview'}`,
      ...(unlisted > 0 ? [`-# ${countOf(unlisted, 'earlier order')}, and:`] : []),
      ...draft.lines.slice(-MOST_ORDERS_LISTED),
      ...lines,
      `-# Moves done ${draft.isRoutine ? 'carries them out' : 'confirms this'} too.`,
    ],
    rows: [
      [
        { input: controls.id('confirm'), label: draft.isRoutine ? 'Carry out' : 'Confirm', tone: 'primary' },
        { input: controls.id('done', undefined), label: 'Moves done', tone: 'go' },
        { input: controls.id('discard'), label: draft.isRoutine ? 'Later' : 'Discard' },
      ],
      ...pickMenu(panelContext, 'Add or change an order…'),
      panButtons(cameraOf(panelContext)),
      [
        ...zoomButtons(cameraOf(panelContext)),
        ...(ways.length > 0 ? ways : [JUMP, { ...REPORT, disabled: panelContext.view.turn === 0 }]),
      ],
    ],
    aside: TYPE,
  };
}

export function mainScreen(panelContext: PanelContext): Screen {
  const { view, uiState, field } = panelContext;
  const { content, lines } = buildOutlook(panelContext);
  const isMoving = pendingStepOf(panelContext) === 'moves';
  const own = field.unitsOf(panelContext.side);
  const [enemy] = field.listed(uiState.picked);
  const standing = viewButton(controls.id('screen', 'standing'), `Orders (${uiState.standing.length})`);
  const cancel: Button = {
    input: controls.id('cancel', undefined),
    label: 'Cancel',
    disabled: view.made.length === 0,
  };
  const extra: Button =
    isMoving && view.made.length > 1
      ? { input: controls.id('cancel', 1), label: '↩ 1' }
      : { ...REPORT, disabled: view.turn === 0 };
  const hint = isMoving
    ? `${own.filter(({ hasMoved }) => hasMoved).length} of ${own.length} moved.`
    : (whyNoOrders(panelContext)?.message ?? 'Orders given now are kept for your turn.');
  return {
    content: { ...content, reach: reachOfPicked(panelContext) },
    lines: [
      ...(enemy
        ? [
            `**${nameOf(enemy)}** on ${whereIs(enemy)}, and where its ${UNIT_STATS[enemy.type].points} points reach.`,
          ]
        : newsLines(panelContext)),
      ...warnings(field, view),
      ...lines,
      ...(view.result ? [] : [`-# ${hint} ${describeAims(field)}`]),
    ],
    rows: [
      ...pickMenu(panelContext, 'Give an order to…'),
      isMoving
        ? [TYPE, cancel, { input: controls.id('done', undefined), label: 'Moves done', tone: 'go' }]
        : [TYPE],
      panButtons(cameraOf(panelContext)),
      [...zoomButtons(cameraOf(panelContext)), JUMP, enemy ? BACK : extra],
    ],
    aside:
      uiState.standing.length > 0
        ? { ...standing, tone: unitsPutAside(panelContext).length > 0 ? 'primary' : 'plain' }
        : undefined,
  };
}

export function confirmDoneScreen(panelContext: PanelContext, player: PlayerContext): Screen {
  const { content, lines } = buildOutlook(panelContext);
  return {
    content,
    lines: [`❓ **End your moves?** ${warningsAboutDone(panelContext, player).join(' ')}`, ...lines],
    rows: [[BACK, { input: controls.id('done', 'surely'), label: 'Yes, moves done', tone: 'go' }]],
  };
}
