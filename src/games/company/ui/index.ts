import type { Panel } from '../../../kit/ui/panel.js';
import type { CompanyView } from '../rules/view.js';
import { endingLine } from '../text/ending.js';
import { companyPanel } from './company.js';
import { confirmPanel } from './confirm.js';
import { listPanel } from './lists.js';
import { boardOf } from './panel-parts.js';
import { pickingPanel } from './picking.js';
import { platoonPanel } from './platoon.js';
import { setupPanel } from './setup.js';
import { playerViewOf, type UiState } from './state.js';

export function panel(view: CompanyView, uiState: UiState): Panel {
  const playerView = playerViewOf(view);
  const ending = endingLine(view);
  // The host gives a finished battle its own controls, which open the pages.
  if (ending) return { picture: boardOf(playerView, { layer: 'fire' }).picture, lines: [ending], rows: [] };
  const question = playerView.isOpen && uiState.confirming && confirmPanel(playerView, uiState.confirming);
  if (question) return question;
  const picking = playerView.isOpen && uiState.picking && pickingPanel(playerView, uiState.picking);
  if (picking) return picking;
  if (uiState.report !== null) return listPanel(playerView, uiState);
  if (view.stage === 'setup') return setupPanel(playerView, uiState);
  const platoon =
    playerView.onlyPlatoon ?? playerView.force.platoons.find(({ plan }) => plan.id === uiState.platoon);
  return platoon ? platoonPanel(playerView, platoon, uiState) : companyPanel(playerView, uiState);
}
