import { zoomButton } from '../../hexes/controls/zoom.js';
import { distance, type Hex } from '../../hexes/hex.js';
import { leastBy } from '../../numbers.js';
import { pageButtons, pageOfLines } from '../../paging.js';
import type { Panel } from '../../panel.js';
import { PAGE_CHARACTERS } from '../../panel.js';
import { present } from '../../text.js';
import { drawBoard } from '../picture/index.js';
import { reportLines } from '../report.js';
import type { CompanyView } from '../rules/view.js';
import { companyPanel } from './company.js';
import { confirmPanel } from './confirm.js';
import { BACK } from './controls.js';
import { CLEAN_DESK, type Desk, type Post, postOf } from './desk.js';
import { pickingPanel } from './picking.js';
import { platoonPanel } from './platoon.js';
import { setupPanel } from './setup.js';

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
    rows: [[BACK, ...pageButtons('report', page)]],
    aside: zoomButton(isZoomed, centre !== null),
  };
}

export function panel(view: CompanyView, stored: Desk): Panel {
  const post = postOf(view);
  const desk = view.stage === 'over' ? CLEAN_DESK : stored;
  const question = post.isOpen && desk.confirming && confirmPanel(post, desk.confirming);
  if (question) return question;
  const picking = post.isOpen && desk.picking && pickingPanel(post, desk.picking);
  if (picking) return picking;
  if (view.stage === 'setup') return setupPanel(post);
  if (desk.report !== null) return reportPanel(post, desk.report, desk.isZoomed);
  const platoon = post.only ?? post.force.platoons.find(({ plan }) => plan.id === desk.platoon);
  return platoon ? platoonPanel(post, platoon, desk) : companyPanel(post);
}
