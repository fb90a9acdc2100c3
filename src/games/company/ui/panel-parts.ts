import { zoomButton } from '../../../kit/hex/controls/zoom.js';
import type { Layer } from '../../../kit/hex/picture/scene.js';
import type { Button, Panel } from '../../../kit/ui/panel.js';
import { capitalised, present } from '../../../lib/text.js';
import { drawBoard, type Focus, frameBoard } from '../picture/index.js';
import { isAtWork } from '../rules/planning/posts.js';
import { COMMANDER } from '../rules/troops.js';
import { takesOrders } from '../rules/view.js';
import { listHeadlines } from '../text/headlines.js';
import { CUT_OFF, postsAtWork, reminderLine } from '../text/status.js';
import { warningsOf } from '../text/warnings.js';
import { controls } from './controls.js';
import type { List, PlayerView } from './state.js';

export const BACK: Button = { input: controls.id('back'), label: 'Back', anyStep: true };
export const TYPE: Button = { input: controls.id('type'), label: 'Type' };

export function reportButton({ view }: PlayerView): Button {
  return { input: controls.id('report', 0), label: 'Report', anyStep: true, disabled: view.turn === 0 };
}

export function listButton(list: List): Button {
  return { input: controls.id('list', list, 0), label: list, anyStep: true };
}

/** Turns a layer on, or back to `usual`. */
export function layerButton(
  { view }: PlayerView,
  layer: 'fire' | 'orders',
  shown: Layer,
  usual: Layer,
): Button {
  return {
    input: controls.id('layer', layer === shown ? usual : layer),
    label: capitalised(layer),
    tone: layer === shown ? 'primary' : 'plain',
    disabled: layer === 'fire' && view.turn === 0,
    anyStep: true,
  };
}

export function viewButtons(playerView: PlayerView, shown: Layer): Button[] {
  return [
    layerButton(playerView, 'fire', shown, 'position'),
    layerButton(playerView, 'orders', shown, 'position'),
    reportButton(playerView),
    listButton('Units'),
  ];
}

export function boardOf({ view }: PlayerView, focus: Focus): Pick<Panel, 'picture' | 'aside'> {
  const viewport = frameBoard(view, focus);
  return { picture: drawBoard(view, focus, viewport), aside: zoomButton(view.field, viewport) };
}

/** Lists what a player must not overlook before pressing Ready, the gravest first. */
export function listPlayerWarnings({ view, force, isOpen, isCommander }: PlayerView): string[] {
  if (!isOpen) return [];
  return present([...warningsOf(view), force.isCutOff && CUT_OFF, isCommander && reminderLine(view, force)]);
}

/** While orders can be given, a warning tells of a lost HQ. */
export function listNews({ view, isOpen }: PlayerView): string[] {
  return listHeadlines(view, isOpen ? 'hq lost' : undefined);
}

export function isPlayerAtWork({ force }: PlayerView): boolean {
  return force.platoons.some(({ isLed, plan }) => isLed && isAtWork(force.posts[plan.post]));
}

/** Ready when they are comes last, so that Ready never moves into its place. */
export function finishButtons(playerView: PlayerView): Button[] {
  const { view, force, isCommander, isOpen } = playerView;
  const isAwaited = isPlayerAtWork(playerView);
  const ready: Button = {
    input: controls.id('do', 'ready'),
    label: 'Ready',
    tone: 'go',
    disabled: !isOpen || (!isCommander && !isAwaited),
  };
  const canWait = isOpen && isCommander && isAwaited && postsAtWork(view, force).length > 0;
  const standby: Button = {
    input: controls.id('do', 'standby'),
    label: 'Ready when they are',
    tone: 'primary',
  };
  return [{ ...TYPE, disabled: !isOpen }, ready, ...(canWait ? [standby] : [])];
}

/** Tells a leader who is still planning what to expect from the commander. */
function commanderLine({ force: { posts, platoons } }: PlayerView): string | null {
  const status = posts[COMMANDER];
  if (status === 'waiting' && platoons.some(({ request }) => request?.status === 'pending'))
    return '⏳ Your commander answers once you are all **Ready**.';
  return isAtWork(status) && platoons.some((platoon) => platoon.isInTouch && takesOrders(platoon))
    ? '⏳ Your commander may yet reset mission and tactics.'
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
