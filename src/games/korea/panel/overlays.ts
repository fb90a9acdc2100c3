import { type Button, inRowsOf, type MenuOption, type Row } from '../../panel.js';
import { countOf } from '../../plural.js';
import { standingLine, turnReport } from '../news.js';
import { placeOf } from '../picture/places.js';
import type { Sheet } from '../picture/sheet.js';
import { battleNumbers, numberFought } from '../rules/position.js';
import { formatSquare, nameOfId, opposite, SIDE_NAMES, type Side } from '../rules/units.js';
import { sheetOf } from '../sheet.js';
import { OUTCOME_NAMES } from '../words.js';
import { cameraOf } from './camera.js';
import { BACK, JUMP, looking, pagedMenu, panButtons, type Screen, zoomButtons } from './controls.js';
import { describeBattle, describeOrder } from './describe.js';
import { dutyOf, type Sitting } from './desk.js';
import { unitOption } from './menus.js';
import { goalsOf } from './moves.js';

const MOST_ORDERS_LISTED = 12;
const BATTLES_A_PAGE = 8;

export function mapScreen(sitting: Sitting, sheet: Sheet): Screen {
  return {
    sheet,
    lines: [],
    rows: [panButtons(cameraOf(sitting)), [...zoomButtons(cameraOf(sitting)), JUMP, BACK]],
  };
}

/** Each value is the place as it would be typed. */
export function placeOptions({ view, field }: Sitting): Record<'battles' | 'cities' | Side, MenuOption[]> {
  const numbers = battleNumbers(view);
  const coming = view.battles.map((battle, index) => ({
    value: `battle ${numbers[index]}`,
    label: `Battle ${numbers[index]}: ${describeBattle(field, battle)}`,
  }));
  const past = [...view.accounts.flatMap(({ fought }) => fought), ...view.fought].map(({ at, outcome }) => ({
    value: formatSquare(at),
    label: `Fought ${placeOf(at)}: ${OUTCOME_NAMES[outcome]}`,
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

export function jumpScreen(sitting: Sitting, sheet: Sheet): Screen {
  const { desk, side } = sitting;
  const options = placeOptions(sitting);
  const menu = (kind: keyof typeof options, placeholder: string): Row[] =>
    pagedMenu(desk, { input: `jump-${kind}`, anyStep: true, placeholder }, options[kind]);
  return {
    sheet,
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

export function standingScreen(sitting: Sitting): Screen {
  const { view, desk, field } = sitting;
  const orders = desk.standing.map((order) => describeOrder(field, order));
  const unlisted = orders.length - MOST_ORDERS_LISTED;
  const preview: Button[] =
    dutyOf(sitting) === 'moves' ? [{ input: 'standing', label: 'Preview', tone: 'primary' }] : [];
  return {
    sheet: { ...sheetOf(field, view), goals: goalsOf(field, desk.standing) },
    lines: [
      '### Standing orders',
      ...orders.slice(0, MOST_ORDERS_LISTED).map((order) => `- ${order}`),
      ...(unlisted > 0 ? [`-# and ${countOf(unlisted, 'more order')}`] : []),
    ],
    rows: [
      ...pagedMenu(
        desk,
        { input: 'drop', placeholder: 'Drop an order…' },
        orders.map((label, index) => ({ value: String(index), label })),
      ),
      [...preview, { input: 'drop all', label: 'Drop all', tone: 'danger' }, BACK],
    ],
  };
}

/** The last two turns, the later first, with every battle. */
export function reportScreen({ view, desk, field }: Sitting): Screen {
  const pages = view.accounts.toReversed().flatMap((account) => {
    const parts = account.fought.length > 0 ? inRowsOf(BATTLES_A_PAGE, numberFought(account.fought)) : [[]];
    return parts.map((fought) => ({ account, fought }));
  });
  const index = (desk.pages.report ?? 0) % Math.max(1, pages.length);
  const { account, fought = [] } = pages[index] ?? {};
  const isFresh = account === view.accounts.at(-1) && view.made.length === 0;
  const routes = (isFresh ? (account?.moved ?? []) : []).flatMap(([id, from]) =>
    field.listed([id]).flatMap(({ at }) => (at === from ? [] : [[from, at]])),
  );
  const next = looking('page report', `Page ${((index + 1) % pages.length) + 1} of ${pages.length}`);
  return {
    sheet: {
      ...sheetOf(field, view),
      routes,
      sites: fought.map(({ at, outcome }) => ({ square: at, result: outcome })),
    },
    lines: [...(account ? turnReport(field, account, fought) : []), `-# ${standingLine(field, view)}`],
    rows: [[...(pages.length > 1 ? [next] : []), BACK]],
  };
}
