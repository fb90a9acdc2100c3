import { chunk } from 'es-toolkit/array/chunk';
import type { Button, InputId, Menu, MenuOption } from '../../../kit/ui/panel.js';
import { LONGEST_LABEL, MOST_OPTIONS } from '../../../kit/ui/panel.js';
import { shorten } from '../../../lib/text.js';
import { nextZoom, panCamera } from '../picture/camera.js';
import type { Camera } from '../picture/content.js';
import { COMPASS } from '../rules/format-action.js';
import { controls, type Direction, NEXT_PAGE } from './controls.js';
import type { UiState } from './state.js';

/** Gives no row if there is nothing to choose. A long menu ends with an option that turns its page. */
export function pagedMenu(uiState: UiState, menu: Omit<Menu, 'options'>, all: readonly MenuOption[]): Menu[] {
  if (all.length === 0) return [];
  const size = all.length > MOST_OPTIONS ? MOST_OPTIONS - 1 : MOST_OPTIONS;
  const pages = chunk(all, size);
  const count = pages.length;
  const pageAt = (page: number): MenuOption[] => pages[page % count] ?? [];
  const page = (uiState.pages[menu.input] ?? 0) % count;
  const next = { value: NEXT_PAGE, label: 'More…', description: `From ${pageAt(page + 1)[0]?.label}` };
  const options = [...pageAt(page), ...(count > 1 ? [next] : [])].map(({ value, label, description }) => ({
    value,
    label: shorten(label, LONGEST_LABEL),
    description: description && shorten(description, LONGEST_LABEL),
  }));
  return [
    {
      ...menu,
      placeholder: page > 0 ? `${menu.placeholder} (${page + 1} of ${count})` : menu.placeholder,
      options,
    },
  ];
}

/** Makes a button that changes only what the player is looking at. */
export function viewButton(input: InputId, label: string): Button {
  return { input, label, anyStep: true };
}

export const BACK = viewButton(controls.id('back'), 'Back');
export const TYPE = viewButton(controls.id('type'), 'Type…');
export const JUMP = viewButton(controls.id('screen', 'jump'), 'Jump…');
export const MAP = viewButton(controls.id('screen', 'map'), 'Map…');
export const REPORT = viewButton(controls.id('screen', 'report'), 'Report');
export const BATTLES = viewButton(controls.id('screen', 'battles'), 'Battles');

const ARROWS: readonly (readonly [Direction, string])[] = [
  ['w', '◀'],
  ['n', '▲'],
  ['s', '▼'],
  ['e', '▶'],
];

export const CURSOR_ARROWS = ARROWS.map(([direction, label]) =>
  viewButton(controls.id('aim', direction), label),
);

export function panButtons(camera: Camera): Button[] {
  return ARROWS.map(([direction, label]) => ({
    ...viewButton(controls.id('pan', direction), label),
    disabled: panCamera(camera, ...(COMPASS[direction] ?? [0, 0])) === camera,
  }));
}

export function zoomButtons({ zoom }: Camera): Button[] {
  return [
    { ...viewButton(controls.id('zoom', 'out'), '−'), disabled: !nextZoom(zoom, 'out') },
    { ...viewButton(controls.id('zoom', 'in'), '+'), disabled: !nextZoom(zoom, 'in') },
  ];
}
