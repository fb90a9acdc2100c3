import { zoomButton } from '../../../kit/hex/controls/zoom.js';
import { distance, type Hex } from '../../../kit/hex/hex.js';
import { pageButtons, pageOfLines } from '../../../kit/ui/paging.js';
import type { Panel } from '../../../kit/ui/panel.js';
import { PAGE_CHARACTERS } from '../../../kit/ui/panel.js';
import { leastBy } from '../../../lib/numbers.js';
import { present } from '../../../lib/text.js';
import { drawBoard } from '../picture/index.js';
import type { CompanyView } from '../rules/view.js';
import { reportLines } from '../text/report.js';
import { companyPanel } from './company.js';
import { confirmPanel } from './confirm.js';
import { controls } from './controls.js';
import { pickingPanel } from './picking.js';
import { platoonPanel } from './platoon.js';
import { setupPanel } from './setup.js';
import { BACK } from './shared.js';
import { CLEAN_UI_STATE, type Post, postOf, type UiState } from './state.js';

/** Less the heading's. */
const REPORT_CHARACTERS = PAGE_CHARACTERS - 50;

/** The middle of the thickest fighting. */
function hotspotOf({ report }: CompanyView): Hex | null {
  const hexes = present(report.map((event) => 'hex' in event && event.hex));
  return leastBy(hexes, (hex) => [-hexes.filter((other) => distance(hex, other) <= 1).length]);
}

function reportPanel({ view }: Post, wanted: number, isZoomed: boolean): Panel {
  const centre = hotspotOf(view);
  const page = pageOfLines(reportLines(view), wanted, REPORT_CHARACTERS);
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
  const post = postOf(view);
  const uiState = view.stage === 'over' ? CLEAN_UI_STATE : stored;
  const question = post.isOpen && uiState.confirming && confirmPanel(post, uiState.confirming);
  if (question) return question;
  const picking = post.isOpen && uiState.picking && pickingPanel(post, uiState.picking);
  if (picking) return picking;
  if (view.stage === 'setup') return setupPanel(post);
  if (uiState.report !== null) return reportPanel(post, uiState.report, uiState.isZoomed);
  const platoon = post.only ?? post.force.platoons.find(({ plan }) => plan.id === uiState.platoon);
  return platoon ? platoonPanel(post, platoon, uiState) : companyPanel(post);
}
