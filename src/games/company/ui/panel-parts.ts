import type { Button } from '../../../kit/ui/panel.js';
import { present } from '../../../lib/text.js';
import { isAtWork } from '../rules/planning/posts.js';
import { COMMANDER } from '../rules/troops.js';
import { takesOrders } from '../rules/view.js';
import { listHeadlines } from '../text/headlines.js';
import { headingOf, objectivesLine, postsAtWork, scoreLine } from '../text/status.js';
import { controls } from './controls.js';
import type { PlayerView } from './state.js';

export const BACK: Button = { input: controls.id('back'), label: 'Back', anyStep: true };
export const TYPE: Button = { input: controls.id('type'), label: 'Type' };

export function reportButton({ view }: PlayerView): Button {
  return {
    input: controls.id('report', 0),
    label: 'Report',
    anyStep: true,
    disabled: view.turn === 0,
  };
}

/** These lines open a player's first screen. */
export function situationLines({ view }: PlayerView): string[] {
  return present([headingOf(view), ...listHeadlines(view), objectivesLine(view), scoreLine(view)]);
}

function isPlayerAtWork({ force }: PlayerView): boolean {
  return force.platoons.some(({ isLed, plan }) => isLed && isAtWork(force.posts[plan.post]));
}

export function finishButtons(playerView: PlayerView): Button[] {
  const { view, force, isCommander } = playerView;
  const isAwaited = isPlayerAtWork(playerView);
  const ready: Button = {
    input: controls.id('do', 'ready'),
    label: 'Ready',
    tone: 'go',
    disabled: !isCommander && !isAwaited,
  };
  const canWait = isCommander && isAwaited && postsAtWork(view, force).length > 0;
  return canWait
    ? [{ input: controls.id('do', 'standby'), label: 'Ready when they are', tone: 'primary' }, ready]
    : [ready];
}

/** Tells a leader who is still planning what to expect from the commander. */
function commanderLine({ force: { posts, platoons } }: PlayerView): string | null {
  const status = posts[COMMANDER];
  if (status === 'waiting' && platoons.some(({ request }) => request?.status === 'pending'))
    return '⏳ Your commander answers once you and the other leaders are **Ready**.';
  return isAtWork(status) && platoons.some((platoon) => platoon.isInTouch && takesOrders(platoon))
    ? '⏳ Your commander is still planning, and a new mission would clear your tactics.'
    : null;
}

/** Says whether the side has submitted, or who it is waiting for. */
export function submissionLine(playerView: PlayerView): string | null {
  const { view, force, isCommander } = playerView;
  if (view.stage === 'over') return null;
  if (force.isSubmitted) return "✅ Your side's orders are in.";
  const others = postsAtWork(view, force).join(', ');
  if (!isCommander && isPlayerAtWork(playerView)) return commanderLine(playerView);
  if (!others) return null;
  if (!isPlayerAtWork(playerView)) return `⏳ Waiting for ${others}. You can still change your orders.`;
  return `⏳ Still planning: ${others}. **Ready** commits without them.`;
}
