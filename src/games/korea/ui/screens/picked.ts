import type { Button } from '../../../../kit/ui/panel.js';
import { countOf } from '../../../../lib/text.js';
import { parseGroup } from '../../input/typed/groups.js';
import { mapContentOf } from '../../picture/content-of-view.js';
import { placeOf } from '../../picture/places.js';
import type { Square } from '../../rules/map.js';
import { reachOf } from '../../rules/movement.js';
import { formatSquare, nameOf, type Unit } from '../../rules/units.js';
import { describeGroup } from '../../text/words.js';
import { cameraOf, cursorOf, reachOfPicked } from '../camera.js';
import { controls } from '../controls.js';
import { describeMix } from '../describe.js';
import { goalOptions, orderContextOf, pickOptions } from '../menus.js';
import type { PanelContext } from '../state.js';
import {
  BACK,
  CURSOR_ARROWS,
  JUMP,
  pagedMenu,
  panButtons,
  type Screen,
  TYPE,
  viewButton,
  zoomButtons,
} from '../widgets.js';

const GROUND = { ocean: 'ocean', open: 'open land', mountain: 'mountain', city: 'city' };

function describePicked(units: readonly Unit[]): string {
  const [only, other] = units;
  if (!only) return 'No unit is picked.';
  return other
    ? `**${describeGroup(units.map(({ id }) => id))}**: ${describeMix(units)}.`
    : `**${nameOf(only)}** has ${countOf(only.left, 'point')}.`;
}

function describeCursor({ field }: PanelContext, units: readonly Unit[], cursor: Square): string {
  const { map } = field.theatre;
  const [only, other] = units;
  const occupant = field.unitAt(cursor);
  const ground = map.isPort(cursor) ? 'port' : map.isBeach(cursor) ? 'beach' : GROUND[map.terrain(cursor)];
  const cost = only && !other && !occupant ? reachOf(field, only).get(cursor)?.cost : undefined;
  const facts = [
    `${formatSquare(cursor)}, ${placeOf(cursor)}`,
    map.hasRoad(cursor) && !map.cityAt(cursor) ? `${ground} with a road` : ground,
    occupant && nameOf(occupant),
    cost !== undefined && `costs ${cost}`,
    only && !occupant && field.isInContact(only.side, cursor) && 'in contact',
  ];
  return `-# Cursor: ${facts.filter(Boolean).join(' · ')}`;
}

function hereButtons({ field, side }: PanelContext, units: readonly Unit[], cursor: Square): Button[] {
  const { map, isInPlay } = field.theatre;
  const occupant = field.unitAt(cursor);
  if (occupant && occupant.side !== side)
    return [{ input: controls.id('send', 'attack here'), label: 'Attack here', tone: 'danger' }];
  const disabled = !isInPlay(cursor) || (units.length === 1 && occupant !== undefined);
  const has = (test: (unit: Unit) => boolean): boolean => units.some((unit) => !unit.hasMoved && test(unit));
  const isLanding = map.isBeach(cursor) && has(({ type }) => type === 'MRN');
  const canSail = isLanding || has(({ type, at }) => type !== 'AIR' && map.isPort(at));
  const sail = {
    input: controls.id('send', 'sail here'),
    label: isLanding ? 'Land here' : 'Sail here',
    disabled: disabled || !(isLanding || map.isPort(cursor)),
  };
  return [
    { input: controls.id('send', 'to here'), label: 'March here', tone: 'primary', disabled },
    ...(canSail ? [sail] : []),
    ...(has(({ type }) => type === 'AIR')
      ? [{ input: controls.id('send', 'fly here'), label: 'Fly here', disabled }]
      : []),
  ];
}

/** Offers the picked units a goal, from the menu or under the cursor. */
export function pickedScreen(panelContext: PanelContext): Screen {
  const { view, uiState, field } = panelContext;
  const [units, cursor] = [field.listed(uiState.picked), cursorOf(panelContext)];
  return {
    content: {
      ...mapContentOf(field, view, uiState.picked),
      sites: [],
      cursor,
      reach: reachOfPicked(panelContext),
    },
    lines: [describePicked(units), describeCursor(panelContext, units, cursor)],
    rows: [
      ...pagedMenu(
        uiState,
        { input: controls.partialId('send'), placeholder: 'Choose a goal, or steer the cursor…' },
        goalOptions(orderContextOf(panelContext), units),
      ),
      CURSOR_ARROWS,
      [...zoomButtons(cameraOf(panelContext)), viewButton(controls.id('stride'), `×${uiState.stride}`), JUMP],
      [...hereButtons(panelContext, units, cursor), TYPE, BACK],
    ],
    aside: viewButton(controls.id('screen', 'group'), 'Add units…'),
  };
}

export function groupScreen(panelContext: PanelContext): Screen {
  const { view, uiState, field } = panelContext;
  const options = pickOptions(panelContext).map((option) => {
    const group = parseGroup(option.value, orderContextOf(panelContext));
    const isPicked = group.ok && group.value.every((id) => uiState.picked.includes(id));
    return isPicked ? { ...option, label: `✓ ${option.label}` } : option;
  });
  return {
    content: mapContentOf(field, view, uiState.picked),
    lines: [describePicked(field.listed(uiState.picked))],
    rows: [
      ...pagedMenu(
        uiState,
        { input: controls.partialId('regroup'), anyStep: true, placeholder: 'Add units, or take them out…' },
        options,
      ),
      panButtons(cameraOf(panelContext)),
      [...zoomButtons(cameraOf(panelContext)), { ...BACK, label: 'Choose a goal', tone: 'primary' }],
    ],
  };
}
