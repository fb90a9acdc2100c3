import { chunk } from 'es-toolkit/array/chunk';
import type { Button, MenuOption, Row } from '../../../../kit/ui/panel.js';
import { countOf } from '../../../../lib/text.js';
import type { MapContent } from '../../picture/content.js';
import { mapContentOf } from '../../picture/content-of-view.js';
import { placeOf } from '../../picture/places.js';
import { battleNumbers, numberFought } from '../../rules/position.js';
import { formatSquare, nameOfId, opposite, SIDE_NAMES, type Side } from '../../rules/units.js';
import { scoreLine, turnReport } from '../../text/news.js';
import { COMBAT_RESULT_NAMES } from '../../text/words.js';
import { cameraOf } from '../camera.js';
import { controls } from '../controls.js';
import { describeBattle, describeOrder } from '../describe.js';
import { unitOption } from '../menus.js';
import { type PanelContext, pendingStepOf } from '../state.js';
import { BACK, JUMP, pagedMenu, panButtons, type Screen, viewButton, zoomButtons } from '../widgets.js';
import { goalsOf } from './moves.js';

const MOST_ORDERS_LISTED = 12;
const BATTLES_A_PAGE = 8;

export function mapScreen(panelContext: PanelContext, content: MapContent): Screen {
  return {
    content,
    lines: [],
    rows: [panButtons(cameraOf(panelContext)), [...zoomButtons(cameraOf(panelContext)), JUMP, BACK]],
  };
}

/** Each value is the place as it would be typed. */
export function placeOptions({
  view,
  field,
}: PanelContext): Record<'battles' | 'cities' | Side, MenuOption[]> {
  const numbers = battleNumbers(view);
  const coming = view.battles.map((battle, index) => ({
    value: `battle ${numbers[index]}`,
    label: `Battle ${numbers[index]}: ${describeBattle(field, battle)}`,
  }));
  const past = [...view.accounts.flatMap(({ fought }) => fought), ...view.fought].map(({ at, outcome }) => ({
    value: formatSquare(at),
    label: `Fought ${placeOf(at)}: ${COMBAT_RESULT_NAMES[outcome]}`,
  }));
  const unitsOf = (side: Side): MenuOption[] =>
    field.unitsOf(side).map((unit) => unitOption(unit, nameOfId(unit.id)));
  return {
    battles: [...coming, ...new Map(past.map((option) => [option.value, option])).values()],
    cities: field.theatre.cities
      .map((city) => {
        const controller = field.controllerOf(city);
        return {
          value: city.name,
          label: city.name,
          description: controller ? `${SIDE_NAMES[controller]}'s` : "Nobody's",
        };
      })
      .sort((one, other) => (one.label < other.label ? -1 : 1)),
    blue: unitsOf('blue'),
    red: unitsOf('red'),
  };
}

export function jumpScreen(panelContext: PanelContext, content: MapContent): Screen {
  const { uiState, side } = panelContext;
  const options = placeOptions(panelContext);
  const menu = (kind: keyof typeof options, placeholder: string): Row[] =>
    pagedMenu(
      uiState,
      { input: controls.partialId(`jump-${kind}`), anyStep: true, placeholder },
      options[kind],
    );
  return {
    content,
    lines: ['-# Jump to a place. `/korea look` takes any square.'],
    rows: [
      ...menu('cities', 'A city…'),
      ...menu(side, 'One of your units…'),
      ...menu(opposite(side), 'An enemy unit…'),
      ...menu('battles', 'A battle…'),
    ],
    aside: BACK,
  };
}

export function standingOrdersScreen(panelContext: PanelContext): Screen {
  const { view, uiState, field } = panelContext;
  const orders = uiState.standing.map((order) => describeOrder(field, order));
  const unlisted = orders.length - MOST_ORDERS_LISTED;
  const preview: Button[] =
    pendingStepOf(panelContext) === 'moves'
      ? [{ input: controls.id('standing'), label: 'Preview', tone: 'primary' }]
      : [];
  return {
    content: { ...mapContentOf(field, view), goals: goalsOf(field, uiState.standing) },
    lines: [
      '### Standing orders',
      ...orders.slice(0, MOST_ORDERS_LISTED).map((order) => `- ${order}`),
      ...(unlisted > 0 ? [`-# and ${countOf(unlisted, 'more order')}`] : []),
    ],
    rows: [
      ...pagedMenu(
        uiState,
        { input: controls.partialId('drop'), placeholder: 'Drop an order…' },
        orders.map((label, index) => ({ value: String(index), label })),
      ),
      [...preview, { input: controls.id('drop', 'all'), label: 'Drop all', tone: 'danger' }, BACK],
    ],
  };
}

/** Shows the last two turns, the later first, with every battle. */
export function reportScreen({ view, uiState, field }: PanelContext): Screen {
  const pages = view.accounts.toReversed().flatMap((turnSummary) => {
    const parts =
      turnSummary.fought.length > 0 ? chunk(numberFought(turnSummary.fought), BATTLES_A_PAGE) : [[]];
    return parts.map((fought) => ({ turnSummary, fought }));
  });
  const index = (uiState.pages.report ?? 0) % Math.max(1, pages.length);
  const { turnSummary, fought = [] } = pages[index] ?? {};
  const isFresh = turnSummary === view.accounts.at(-1) && view.made.length === 0;
  const routes = (isFresh ? (turnSummary?.moved ?? []) : []).flatMap(([id, from]) =>
    field.listed([id]).flatMap(({ at }) => (at === from ? [] : [[from, at]])),
  );
  const next = viewButton(
    controls.id('page', 'report'),
    `Page ${((index + 1) % pages.length) + 1} of ${pages.length}`,
  );
  return {
    content: {
      ...mapContentOf(field, view),
      routes,
      sites: fought.map(({ at, outcome }) => ({ square: at, result: outcome })),
    },
    lines: [...(turnSummary ? turnReport(field, turnSummary, fought) : []), `-# ${scoreLine(field, view)}`],
    rows: [[...(pages.length > 1 ? [next] : []), BACK]],
  };
}
