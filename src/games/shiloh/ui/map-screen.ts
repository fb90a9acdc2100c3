import { roundOf } from '../../../kit/sides.js';
import { pageOfLines } from '../../../kit/ui/paging.js';
import type { Button, Menu, Panel } from '../../../kit/ui/panel.js';
import { MOST_OPTIONS } from '../../../kit/ui/panel.js';
import { listOf } from '../../../lib/text.js';
import { drawBoard } from '../picture/index.js';
import type { GivenOrder } from '../rules/orders.js';
import { SIDES } from '../rules/sides.js';
import { previewMoves } from '../rules/view/preview.js';
import type { Counter, ShilohView } from '../rules/view/types.js';
import { writeAccount } from '../text/account.js';
import { turnName } from '../text/names.js';
import { writeHeadlines } from '../text/news.js';
import { describePlan } from '../text/plans.js';
import { listWarnings } from '../text/warnings.js';
import { BACK, commandMenu, controls, describeOrderInForce } from './controls.js';
import { findHighlight, HIGHLIGHTS, listOrganisations } from './highlights.js';
import { listMenu } from './list-screens.js';
import type { UiState } from './state.js';

export const NO_HIGHLIGHT = 'none';
export const BY_ORGANISATION = 'organisation';

const TYPE: Button = { input: controls.id('form'), label: 'Type' };

function highlightMenu(view: ShilohView, uiState: UiState): Menu {
  const current = findHighlight(view, uiState.highlight);
  const options = [
    ...(current ? [{ value: NO_HIGHLIGHT, label: 'No highlight' }] : []),
    ...Object.entries(HIGHLIGHTS).map(([value, { label, description }]) => ({
      value,
      label: `${label} (${findHighlight(view, value)?.units.length})`,
      description,
    })),
    ...(listOrganisations(view).length > 0
      ? [
          {
            value: BY_ORGANISATION,
            label: 'One organisation…',
            description: 'A brigade, or all under one leader',
          },
        ]
      : []),
  ];
  return {
    input: controls.partialId('light'),
    placeholder: current ? `Highlighting: ${current.label}` : 'Highlight…',
    options,
    anyStep: true,
  };
}

function withHeading(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`-# ${heading}`, ...lines] : [];
}

/** The news covers everything since the side last gave orders. */
function newsLines(view: ShilohView): string[] {
  const played = (turn: number): string[] => {
    const headlines = writeHeadlines(view, turn);
    const isCut = writeAccount(view, turn).length > headlines.length;
    return withHeading(`${turnName(turn + 1)}${isCut ? ' · more under Account' : ''}`, headlines);
  };
  if (view.toMove !== view.viewer) return played(view.turn - 1);
  return [
    ...played(view.turn - SIDES.length),
    ...played(view.turn - 1),
    ...withHeading('Now', [...writeHeadlines(view, view.turn, 'opening'), ...listWarnings(view)]),
  ];
}

function highlightLine(label: string, units: readonly Counter[]): string {
  return `**${label}**: ${[...new Set(units.map(({ hex }) => hex))].join(', ') || 'none'}.`;
}

function orderLines(view: ShilohView): string[] {
  const drafted = view.commands.filter(({ draft }) => draft);
  if (drafted.length > 0)
    return drafted.map((command) => `✏️ **${command.name}**: ${describeOrderInForce(command)}`);
  if (view.result) return [];
  if (view.toMove !== view.viewer) return ['-# You can draft your next orders while you wait.'];
  return roundOf(view.turn) === 1
    ? ['-# Orders stand until you change them. Change any, then press Ready.']
    : [];
}

function mapControls(
  view: ShilohView,
  uiState: UiState,
  buttons: readonly Button[],
): Pick<Panel, 'rows' | 'aside'> {
  return {
    rows: [...commandMenu(view, 'Give an order to…'), buttons, listMenu(), highlightMenu(view, uiState)],
    aside: { input: controls.id('look'), label: 'Look', anyStep: true },
  };
}

export function mapPanel(view: ShilohView, uiState: UiState): Panel {
  const highlight = findHighlight(view, uiState.highlight);
  const plans = previewMoves(view);
  const latest = plans.find(({ command }) => command === uiState.picked);
  const hasDrafts = view.commands.some(({ draft }) => draft);
  // A player who has begun this turn's orders has read the news, so it makes way for the picture.
  const news = latest && hasDrafts ? [] : newsLines(view);
  const lines = [
    ...(highlight ? [highlightLine(highlight.label, highlight.units)] : news),
    ...orderLines(view),
    ...(latest ? describePlan(latest, view) : []),
  ];
  return {
    lines: pageOfLines(lines, 0).items,
    picture: drawBoard(view, { highlight, plans: highlight ? null : plans }),
    ...mapControls(view, uiState, [
      { input: controls.id('ready'), label: 'Ready', tone: 'go', disabled: view.toMove !== view.viewer },
      TYPE,
      { input: controls.id('undo', undefined), label: 'Undo all', disabled: !hasDrafts },
    ]),
  };
}

export function organisationsPanel(view: ShilohView): Panel {
  const options = listOrganisations(view)
    .slice(0, MOST_OPTIONS)
    .map((name) => ({ value: name, label: name }));
  return {
    lines: ['Whose troops should be highlighted?'],
    picture: drawBoard(view),
    rows:
      options.length > 0
        ? [
            {
              input: controls.partialId('light'),
              placeholder: 'Highlight the troops of…',
              options,
              anyStep: true,
            },
          ]
        : [],
    aside: BACK,
  };
}

/** Gives a sentence for each brigade that is under orders to Assault. */
export function describeAssaults(view: ShilohView, extraOrders: readonly GivenOrder[] = []): string[] {
  return previewMoves(view, extraOrders)
    .filter(({ order, hesitates }) => order.kind === 'assault' && !hesitates)
    .map(({ command, moves }) => {
      const hexes = [...new Set(moves.flatMap(({ meleeTarget }) => meleeTarget ?? []))];
      return `${command} will storm ${hexes.length > 0 ? listOf(hexes) : 'any enemy that it meets'}.`;
    });
}

/** This screen keeps the map's rows, so that Confirm never appears where Ready was just pressed. */
export function confirmPanel(view: ShilohView, uiState: UiState): Panel {
  return {
    lines: [`❓ ${describeAssaults(view).join(' ')} A turn cannot be taken back.`],
    picture: drawBoard(view, { plans: previewMoves(view) }),
    ...mapControls(view, uiState, [
      BACK,
      TYPE,
      { input: controls.id('confirm'), label: 'Confirm', tone: 'danger' },
    ]),
  };
}
