import { hexPickerRows, type Shortcut } from '../../../kit/hex/controls/hex-picker.js';
import { zoomButton } from '../../../kit/hex/controls/zoom.js';
import type { Hex } from '../../../kit/hex/hex.js';
import { pageButtons, pageOf, pageOfLines } from '../../../kit/ui/paging.js';
import type { Button, InputId, Menu, Panel } from '../../../kit/ui/panel.js';
import { drawBoard } from '../picture/index.js';
import type { ShilohView } from '../rules/view/types.js';
import { describeHex } from '../text/details.js';
import {
  accountLines,
  awaitedLines,
  casualtyLines,
  commandLines,
  enemyLines,
  ownUnitLines,
  scenarioLines,
  scoreLines,
} from '../text/lists.js';
import { nameOf, turnName } from '../text/names.js';
import { describeFightResult, describeWorking, fightTitle, listFights } from '../text/workings.js';
import { BACK, controls } from './controls.js';
import type { UiState } from './state.js';

interface List {
  readonly label: string;
  readonly description: string;
  linesOf(view: ShilohView): readonly string[];
}

export const WORKINGS = 'workings';

export const LISTS: Readonly<Record<string, List>> = {
  account: { label: 'Account', description: 'What you saw of the last two turns', linesOf: accountLines },
  units: {
    label: 'Your units',
    description: 'Each in detail, and your artillery ammunition',
    linesOf: ownUnitLines,
  },
  enemy: { label: 'Enemy in sight', description: 'All that you know of them', linesOf: enemyLines },
  awaited: {
    label: 'Arrivals and releases',
    description: 'Who is due, and with what chance',
    linesOf: awaitedLines,
  },
  command: { label: 'Command', description: 'Your leaders’ ratings and tests', linesOf: commandLines },
  casualties: { label: 'Leader casualties', description: 'On both sides', linesOf: casualtyLines },
  score: { label: 'Score', description: 'Objectives, losses and what wins', linesOf: scoreLines },
  scenario: {
    label: 'Scenario and options',
    description: 'The optional rules in force',
    linesOf: scenarioLines,
  },
};

export function listMenu(): Menu {
  const lists = Object.entries(LISTS).map(([value, { label, description }]) => ({
    value,
    label,
    description,
  }));
  const workings = {
    value: WORKINGS,
    label: 'Workings',
    description: 'The figures and dice behind each fire and melee',
  };
  return {
    input: controls.partialId('list'),
    placeholder: 'Account, score and lists…',
    options: lists.toSpliced(1, 0, workings),
    anyStep: true,
  };
}

function pageInput(page: number): InputId {
  return controls.id('page', page);
}

function rowOf(buttons: readonly Button[]): (readonly Button[])[] {
  return buttons.length > 0 ? [buttons] : [];
}

export function listPanel(view: ShilohView, uiState: UiState, { label, linesOf }: List): Panel {
  const page = pageOfLines(linesOf(view), uiState.page);
  const hasWorkings = uiState.list === 'account' && listFights(view.events).length > 0;
  const workings = hasWorkings
    ? [{ input: controls.id('list', WORKINGS), label: 'Workings', anyStep: true }]
    : [];
  return {
    lines: [`### ${label}`, ...page.items],
    picture: drawBoard(view),
    rows: [...rowOf([...pageButtons(pageInput, page), ...workings]), listMenu()],
    aside: BACK,
  };
}

export function workingsPanel(view: ShilohView, uiState: UiState): Panel {
  const fights = listFights(view.events);
  const fight = fights[uiState.fight] ?? fights[0];
  const fogNote = view.options['extreme-fog']
    ? ['-# Under extreme fog you know enough only of your own fire.']
    : [];
  if (!fight) {
    const lines = ['### Workings', 'There is no fire or melee to show from the last two turns.', ...fogNote];
    return { lines, picture: drawBoard(view), rows: [listMenu()], aside: BACK };
  }
  const place = fights.indexOf(fight);
  const page = pageOf([...fights.entries()], uiState.page);
  const options = page.items.map(([index, each]) => ({
    value: String(index),
    label: `${index + 1}. ${fightTitle(each)}`,
    description: `${turnName(each.turn + 1)}: ${describeFightResult(each)}`,
  }));
  // These name a fight by its index, which means another fight next turn, so they are not marked `anyStep`.
  const steps = [
    { input: controls.id('fight', place - 1), label: 'Previous', disabled: place === 0 },
    { input: controls.id('fight', place + 1), label: 'Next', disabled: place === fights.length - 1 },
  ];
  return {
    lines: [
      `-# ${turnName(fight.turn + 1)} · ${place + 1} of ${fights.length}`,
      ...describeWorking(fight),
      ...fogNote,
    ],
    picture: drawBoard(view, { fight }),
    rows: [
      { input: controls.partialId('fight'), placeholder: 'Another fire or melee…', options },
      [...steps, ...pageButtons(pageInput, page)],
      listMenu(),
    ],
    aside: BACK,
  };
}

export function enemyShortcuts({ units, contacts }: ShilohView): Shortcut[] {
  return [
    ...units.filter(({ own }) => !own).map((counter) => ({ hex: counter.hex, label: nameOf(counter) })),
    ...contacts.map(({ hex }) => ({ hex, label: '? contact' })),
  ];
}

export function lookPanel(view: ShilohView, uiState: UiState, cursor: Hex): Panel {
  const shortcuts = [
    ...view.commands.filter(({ kind }) => kind === 'brigade').map(({ hex, name }) => ({ hex, label: name })),
    ...enemyShortcuts(view),
  ];
  return {
    lines: pageOfLines(describeHex(view, cursor), 0).items,
    picture: drawBoard(view, { cursor, closeOn: uiState.isZoomed ? cursor : null }),
    rows: hexPickerRows(view.setting.field, cursor, zoomButton(uiState.isZoomed), shortcuts),
    aside: BACK,
  };
}
