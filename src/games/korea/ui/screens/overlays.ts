import type { MenuOption, Panel, Row } from '../../../../kit/ui/panel.js';
import { mapContentOf, sitesOf, takenIn } from '../../picture/content-of-view.js';
import { placeOf } from '../../picture/places.js';
import { battleNumbers } from '../../rules/position.js';
import {
  formatSquare,
  nameOf,
  nameOfId,
  opposite,
  SIDE_NAMES,
  type Side,
  UNIT_STATS,
} from '../../rules/units.js';
import { captureWordings, orSmall, small, turnWordings } from '../../text/brief.js';
import { COMBAT_RESULT_NAMES } from '../../text/words.js';
import { cameraOf, reachOfPicked } from '../camera.js';
import { controls } from '../controls.js';
import { describeBattle, whereIs } from '../describe.js';
import type { MapScreen } from '../fit.js';
import { unitOption } from '../menus.js';
import type { PanelContext } from '../state.js';
import { BACK, JUMP, pagedMenu, panButtons, TYPE, zoomButtons } from '../widgets.js';
import { pickMenu } from './moves.js';

function cameraRows(panelContext: PanelContext): Row[] {
  const camera = cameraOf(panelContext);
  return [panButtons(camera), [...zoomButtons(camera), JUMP, BACK]];
}

/** Pans and zooms the picture of another screen. An enemy that is picked shows its reach. */
export function mapScreen(panelContext: PanelContext, { content, warnings }: MapScreen): MapScreen {
  const { view, uiState, field, side } = panelContext;
  const enemies = field.listed(uiState.picked).filter((unit) => unit.side !== side);
  return {
    content: enemies.length > 0 ? { ...content, reach: reachOfPicked(panelContext) } : content,
    lines: enemies.map((enemy) =>
      orSmall(
        `**${nameOf(enemy)}** on ${whereIs(enemy)}, and where its ${UNIT_STATS[enemy.type].points} points reach.`,
      ),
    ),
    warnings,
    rows: [
      ...(view.phase === 'moves' ? pickMenu(panelContext, 'Give an order to…') : []),
      ...cameraRows(panelContext),
    ],
    aside: TYPE,
  };
}

/** Shows where the last turn's moves began and its battles were fought. */
export function lastTurnScreen(panelContext: PanelContext): MapScreen {
  const { view, field } = panelContext;
  const turns = view.accounts.slice(-1);
  const routes = turns
    .flatMap(({ moved }) => moved)
    .flatMap(([id, from]) => field.listed([id]).flatMap(({ at }) => (at === from ? [] : [[from, at]])));
  return {
    content: {
      ...mapContentOf(field, view),
      routes,
      battles: [],
      named: takenIn(turns),
      sites: turns.flatMap(sitesOf),
    },
    lines: turns.map(turnWordings),
    extras: [
      ...turns.flatMap((turnSummary) => captureWordings(field, turnSummary)),
      ...(routes.length > 0 ? [[small('Dotted lines show where each unit set out from.')]] : []),
    ],
    rows: cameraRows(panelContext),
    aside: TYPE,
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

export function jumpPage(panelContext: PanelContext): Panel {
  const { uiState, side } = panelContext;
  const options = placeOptions(panelContext);
  const menu = (kind: keyof typeof options, placeholder: string): Row[] =>
    pagedMenu(
      uiState,
      { input: controls.partialId(`jump-${kind}`), anyStep: true, placeholder },
      options[kind],
    );
  return {
    picture: null,
    lines: ['Jump to a place. `/korea look` takes any square.'],
    rows: [
      ...menu('cities', 'A city…'),
      ...menu(side, 'One of your units…'),
      ...menu(opposite(side), 'An enemy unit…'),
      ...menu('battles', 'A battle…'),
    ],
    aside: BACK,
  };
}
