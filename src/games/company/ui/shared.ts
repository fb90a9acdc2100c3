import type { Button } from '../../../kit/ui/panel.js';
import { present } from '../../../lib/text.js';
import { isAtWork } from '../rules/posts.js';
import { COMMANDER } from '../rules/troops.js';
import { takesOrders } from '../rules/view.js';
import { headlines } from '../text/headlines.js';
import { headingOf, objectivesLine, postsAtWork, scoreLine } from '../text/status.js';
import { controls } from './controls.js';
import type { Post } from './state.js';

export const BACK: Button = { input: controls.id('back'), label: 'Back', anyStep: true };
export const TYPE: Button = { input: controls.id('type'), label: 'Type' };

export function reportButton({ view }: Post): Button {
  return {
    input: controls.id('report', 0),
    label: 'Report',
    anyStep: true,
    disabled: view.turn === 0,
  };
}

/** The top of a post's first screen. */
export function situationLines({ view }: Post): string[] {
  return present([headingOf(view), ...headlines(view), objectivesLine(view), scoreLine(view)]);
}

function isAtWorkHere({ force }: Post): boolean {
  return force.platoons.some(({ isLed, plan }) => isLed && isAtWork(force.posts[plan.post]));
}

export function finishButtons(post: Post): Button[] {
  const { view, force, isCommander } = post;
  const isAwaited = isAtWorkHere(post);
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

/** What a leader who is still at work can expect from above. */
function commanderLine({ force: { posts, platoons } }: Post): string | null {
  const status = posts[COMMANDER];
  if (status === 'waiting' && platoons.some(({ request }) => request?.status === 'pending'))
    return '⏳ Your commander answers once you and the other leaders are **Ready**.';
  return isAtWork(status) && platoons.some((platoon) => platoon.isInTouch && takesOrders(platoon))
    ? '⏳ Your commander is still planning, and a new mission would clear your tactics.'
    : null;
}

/** Where the side's submission stands. */
export function submissionLine(post: Post): string | null {
  const { view, force, isCommander } = post;
  if (view.stage === 'over') return null;
  if (force.isSubmitted) return "✅ Your side's orders are in.";
  const others = postsAtWork(view, force).join(', ');
  if (!isCommander && isAtWorkHere(post)) return commanderLine(post);
  if (!others) return null;
  if (!isAtWorkHere(post)) return `⏳ Waiting for ${others}. You can still change your orders.`;
  return `⏳ Still planning: ${others}. **Ready** commits without them.`;
}
