import { pageButtons, pageOfLines } from '../../../kit/ui/paging.js';
import type { Button, Panel } from '../../../kit/ui/panel.js';
import { present } from '../../../lib/text.js';
import { type PlatoonView, takesOrders } from '../rules/view.js';
import { pagesOf } from '../text/pages.js';
import {
  answerLine,
  platoonLine,
  radioLine,
  sectionLine,
  supportLine,
  trainingLine,
} from '../text/status.js';
import { controls } from './controls.js';
import { BACK, listPlayerWarnings, submissionLine } from './panel-parts.js';
import { tacticsLine } from './platoon.js';
import { briefingLines } from './setup.js';
import type { List, PlayerView, UiState } from './state.js';

/** Leaves room for two rows, the host's row and line, and a tip or a refusal. */
const PAGE_HEIGHT = 390;
const TABS: readonly List[] = ['Report', 'Morale', 'Units', 'Score'];

function describePlatoon({ view, force, isCommander, isOpen }: PlayerView, platoon: PlatoonView): string {
  const radio =
    (isCommander || !platoon.mission) && isOpen && takesOrders(platoon) && radioLine(view, force, platoon);
  const details = present([
    trainingLine(platoon),
    ...platoon.sections.map(sectionLine),
    tacticsLine(platoon),
    answerLine(platoon),
    radio,
  ]);
  return [platoonLine(view, platoon), ...(platoon.status === 'gone' ? [] : details)].join('\n-# ');
}

/** This has all that a map screen may have had to leave out. The platoon whose screen is open comes first. */
function unitLines(playerView: PlayerView, open: string | null): string[] {
  const { view, force } = playerView;
  const platoons = force.platoons.toSorted(
    (one, other) => Number(other.plan.id === open) - Number(one.plan.id === open),
  );
  const contacts = view.contacts.map(
    ({ kind, hex, isStale }) => `${kind} at ${hex}${isStale ? ' a turn ago' : ''}`,
  );
  return present([
    ...listPlayerWarnings(playerView),
    supportLine(view, force),
    ...platoons.map((platoon) => describePlatoon(playerView, platoon)),
    contacts.length > 0 && `**Enemy**: ${contacts.join(', ')}`,
    submissionLine(playerView),
  ]);
}

function linesOf(playerView: PlayerView, { list, platoon }: UiState): readonly string[] {
  if (list === 'Briefing') return briefingLines(playerView);
  if (list === 'Units') return unitLines(playerView, platoon);
  return pagesOf(playerView.view).find(({ title }) => title === list)?.lines ?? [];
}

export function listPanel(playerView: PlayerView, uiState: UiState): Panel {
  const { list, report } = uiState;
  const page = pageOfLines(linesOf(playerView, uiState), report ?? 0, PAGE_HEIGHT);
  // The open list's own tab names the open page, so that its id differs from those of the page buttons.
  const tabs = TABS.map(
    (each): Button => ({
      input: controls.id('list', each, each === list ? page.index : 0),
      label: each,
      tone: each === list ? 'primary' : 'plain',
      anyStep: true,
    }),
  );
  const rows = [
    pageButtons((index) => controls.id('list', list, index), page),
    playerView.view.stage === 'setup' ? [] : tabs,
  ];
  return { picture: null, lines: page.items, rows: rows.filter(({ length }) => length > 0), aside: BACK };
}
