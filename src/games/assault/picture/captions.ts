import { isAbandoned } from '../../../kit/rules.js';
import { BOARD_NAMES } from '../../../kit/ui/wording.js';
import { countOf } from '../../../lib/text.js';
import { opposite, SIDE_NAMES, type Side } from '../rules/board.js';
import { type Fight, PIECES } from '../rules/pieces.js';
import type { BattleView, PastFight, SeenMove, Viewer } from '../rules/view.js';
import type { BattleDisplay } from './display.js';

export const PUBLIC_CAPTION = 'Players see this board too, so it shows only what both know.';

export const VIEWER_NAMES: Record<Viewer, string> = {
  south: 'South’s view',
  north: 'North’s view',
  ...BOARD_NAMES,
};

export interface Headline {
  readonly title: string;
  readonly detail: string;
}

function resultHeadline({ winner, reason }: NonNullable<BattleView['result']>): Headline {
  if (isAbandoned({ winner, reason })) return { title: 'Abandoned', detail: 'time ran out' };
  const loser = winner ? SIDE_NAMES[opposite(winner)] : 'a side';
  const details: Readonly<Record<string, string>> = {
    objectives: 'two objectives taken',
    exhaustion: 'both armies are spent',
    elimination: `${loser} has no pieces left`,
    stalemate: 'too long without a fight',
    resignation: `${loser} resigned`,
    agreement: 'by agreement',
    timeout: `${loser} ran out of time`,
  };
  return { title: winner ? `${SIDE_NAMES[winner]} wins` : 'Draw', detail: details[reason] ?? reason };
}

export function headlineOf({ view, selection, isPaused }: BattleDisplay): Headline {
  if (view.result) return resultHeadline(view.result);
  const scope = view.viewer === 'public' ? 'pieces in contact only' : '';
  const detail = selection ? `${PIECES[selection.type].name} on ${selection.from} picked` : scope;
  if (isPaused) return { title: 'Paused', detail };
  if (!view.toMove || view.toMove === view.viewer) return { title: 'Your move', detail };
  return { title: `${SIDE_NAMES[view.toMove]} to move`, detail };
}

/** Names the move to be played or, after the end, how many were played. */
export function moveNumber({ ply, result }: BattleView): string {
  return result ? countOf(ply, 'move') : `Move ${ply + 1}`;
}

/** The words on the card above the ladder, which is about ten small letters wide. */
export interface Status {
  /** The card takes the colours of the side to move, or the winner. */
  readonly side: Side | null;
  readonly above: string;
  readonly title: readonly string[];
  readonly below: string;
}

const SHORT_ENDINGS: Readonly<Record<string, string>> = {
  objectives: 'by two flags',
  exhaustion: 'both spent',
  elimination: 'no foes left',
  stalemate: 'no fights',
  resignation: 'foe resigned',
  agreement: 'agreed',
  timeout: 'on time',
};

export function statusOf({ view, isPaused }: BattleDisplay): Status {
  const { result, toMove, viewer } = view;
  const above = moveNumber(view);
  if (result) {
    if (isAbandoned(result)) return { side: null, above, title: ['No', 'result'], below: 'abandoned' };
    const title = result.winner ? [SIDE_NAMES[result.winner], 'wins'] : ['Draw'];
    return { side: result.winner, above, title, below: SHORT_ENDINGS[result.reason] ?? '' };
  }
  const turn = !toMove || toMove === viewer ? ['Your', 'move'] : [SIDE_NAMES[toMove], 'to move'];
  return { side: toMove, above, title: isPaused ? ['Paused'] : turn, below: VIEWER_NAMES[viewer] };
}

export function moveCaption({ by, from, to, fight }: SeenMove): string {
  const mover = SIDE_NAMES[by];
  if (fight) return `${mover} attacked ${to} ${from ? `from ${from}` : 'out of the fog'}`;
  if (from && to) return `${mover} moved from ${from} to ${to}`;
  if (to) return `${mover} came out of the fog to ${to}`;
  return from ? `${mover} left ${from} for the fog` : `${mover} moved in the fog`;
}

export function fightCaption({ by }: SeenMove, { attacker, defender, survivor }: Fight): string {
  const attacking = `${SIDE_NAMES[by]}’s ${PIECES[attacker].name}`;
  const defending = `${SIDE_NAMES[opposite(by)]}’s ${PIECES[defender].name}`;
  if (survivor === null) return `${attacking} and ${defending} both fell`;
  return survivor === 'attacker' ? `${attacking} beat ${defending}` : `${attacking} lost to ${defending}`;
}

export function pastFightCaption(past: PastFight): string {
  return `Last fight, ${past.to}: ${fightCaption(past, past.fight)}`;
}
