import type { Panel } from '../../../kit/ui/panel.js';
import type { CompanyView } from '../rules/view.js';
import { companyPanel } from './company.js';
import { confirmPanel } from './confirm.js';
import { listPanel } from './lists.js';
import { pickingPanel } from './picking.js';
import { platoonPanel } from './platoon.js';
import { setupPanel } from './setup.js';
import { playerViewOf, type UiState, withFirstScreen } from './state.js';

export function panel(view: CompanyView, stored: UiState): Panel {
  const playerView = playerViewOf(view);
  const uiState = view.stage === 'over' ? withFirstScreen(stored, 'fire') : stored;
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
