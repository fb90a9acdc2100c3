import type { Panel } from '../../../kit/ui/panel.js';
import { present } from '../../../lib/text.js';
import { forcesInContact } from '../input/march/contact.js';
import { planOrders } from '../input/march/plan.js';
import { drawBattle } from '../picture/index.js';
import type { Side } from '../rules/board.js';
import type { BattleView } from '../rules/view.js';
import { describeEnding } from '../text/words.js';
import { confirmScreen } from './confirm.js';
import { leapsScreen, movesScreen } from './moves.js';
import { newsOf } from './news.js';
import { ordersScreen, queuePage, routesOf } from './orders.js';
import { pickOf } from './pick.js';
import type { BattleScreen, PanelBody, UiState } from './state.js';

function chooseBody(screen: BattleScreen): PanelBody {
  const { view, uiState, pick, news } = screen;
  if (view.result)
    return { lines: present([...news.quietMove, ...news.fights, describeEnding(view)]), rows: [] };
  if (pick && uiState.unconfirmed) return confirmScreen(screen, pick, uiState.unconfirmed);
  if (uiState.screen === 'orders') return ordersScreen(screen);
  return uiState.screen === 'leaps' && pick?.type === 'TK' ? leapsScreen(screen, pick) : movesScreen(screen);
}

export function battlePanel(view: BattleView, side: Side, uiState: UiState, isPaused: boolean): Panel {
  const plan = planOrders(forcesInContact(view, side), view.result ? [] : uiState.orders);
  const pick = pickOf(view, side, uiState);
  const screen = { view, side, uiState, plan, pick, news: newsOf(view, side), isPaused };
  if (uiState.screen === 'queue' && plan.legs.length > 0) return queuePage(screen);
  return { ...chooseBody(screen), picture: drawBattle(view, pick?.hex, routesOf(plan), isPaused) };
}
