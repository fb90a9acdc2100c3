import { zoomButton } from '../../../kit/hex/controls/zoom.js';
import { distance, type Hex } from '../../../kit/hex/hex.js';
import { pageButtons, pageOfLines } from '../../../kit/ui/paging.js';
import type { Panel } from '../../../kit/ui/panel.js';
import { leastBy } from '../../../lib/numbers.js';
import { present } from '../../../lib/text.js';
import { drawBoard } from '../picture/index.js';
import type { CompanyView } from '../rules/view.js';
import { reportLines } from '../text/report.js';
import { companyPanel } from './company.js';
import { confirmPanel } from './confirm.js';
import { controls } from './controls.js';
import { BACK } from './panel-parts.js';
import { pickingPanel } from './picking.js';
import { platoonPanel } from './platoon.js';
import { setupPanel } from './setup.js';
import { INITIAL_UI_STATE, type PlayerView, playerViewOf, type UiState } from './state.js';

/** Finds the hex with the most events in and beside it. */
function findBusiestHex({ report }: CompanyView): Hex | null {
  const hexes = present(report.map((event) => 'hex' in event && event.hex));
  return leastBy(hexes, (hex) => [-hexes.filter((other) => distance(hex, other) <= 1).length]);
}

function reportPanel({ view }: PlayerView, wanted: number, isZoomed: boolean): Panel {
  const centre = findBusiestHex(view);
  const page = pageOfLines(reportLines(view), wanted);
  return {
    lines: [
      `**Turn ${view.turn}, as you knew it**`,
      ...(page.items.length > 0 ? page.items : ['Nothing to report.']),
    ],
    picture: drawBoard(view, { closeOn: isZoomed ? centre : null }),
    rows: [[BACK, ...pageButtons((index) => controls.id('report', index), page)]],
    aside: zoomButton(isZoomed, centre !== null),
  };
}

export function panel(view: CompanyView, stored: UiState): Panel {
  const playerView = playerViewOf(view);
  const uiState = view.stage === 'over' ? INITIAL_UI_STATE : stored;
  const question = playerView.isOpen && uiState.confirming && confirmPanel(playerView, uiState.confirming);
  if (question) return question;
  const picking = playerView.isOpen && uiState.picking && pickingPanel(playerView, uiState.picking);
  if (picking) return picking;
  if (view.stage === 'setup') return setupPanel(playerView);
  if (uiState.report !== null) return reportPanel(playerView, uiState.report, uiState.isZoomed);
  const platoon =
    playerView.onlyPlatoon ?? playerView.force.platoons.find(({ plan }) => plan.id === uiState.platoon);
  return platoon ? platoonPanel(playerView, platoon, uiState) : companyPanel(playerView);
}
