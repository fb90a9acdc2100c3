import type { Lesson, LessonStep } from '../../kit/lesson.js';
import { bySide, entriesOf, type Hex, type HexMap, hexMapOf, SIDES, type Side } from './rules/board.js';
import { type AssaultAction, type AssaultState, startBattle } from './rules/match.js';
import type { Move } from './rules/moves.js';
import { ARMY, countLeft, PIECE_TYPES, PIECES, type PieceType } from './rules/pieces.js';
import type { Piece } from './rules/position.js';
import type { AssaultView } from './rules/view.js';
import type { UiState } from './ui/state.js';

/** No piece sees an enemy at the start. South's two guards keep its own flags in sight. */
const PLACES: Record<Side, HexMap<PieceType>> = {
  south: { E7: 'SC', F8: '3G', D8: 'SN', H8: 'TK', B1: '2I', F1: '1I' },
  north: { E10: '3I', D10: '5G', H10: '2I', A7: '4I', J5: '1I' },
};

/** One turn each: the idea, the learner's move with the label of its button, and North's reply. */
const SCRIPT: readonly (Move & { text: string; label: string; reply?: Move })[] = [
  {
    text: 'You have the round pieces. Each turn, one of them moves one hex.',
    from: 'E7',
    to: 'E8',
    label: '↑ E8',
    reply: { from: 'A7', to: 'A6' },
  },
  {
    text: 'Dark hexes are fog. Your scout sees two hexes, and will identify the ? by touching it.',
    from: 'E8',
    to: 'E9',
    label: '↑ E9',
    reply: { from: 'E10', to: 'F9' },
  },
  {
    text: 'Move onto an enemy to fight. Higher in the list at the right wins, so use your general.',
    from: 'F8',
    to: 'F9',
    label: '↑ Attack F9',
    reply: { from: 'D10', to: 'D9' },
  },
  {
    text: 'Their General 5 outranks everyone, but a sniper falls together with any foe.',
    from: 'D8',
    to: 'D9',
    label: '↑ Attack D9',
    reply: { from: 'A6', to: 'A5' },
  },
  {
    text: 'Your objectives are the flags at the top. A tank can leap two hexes, even into fog.',
    from: 'H8',
    to: 'H10',
    label: '⇑ H10?',
    reply: { from: 'A5', to: 'A4' },
  },
  {
    text: 'That fight revealed a hidden guard. You hold one flag, and two win.',
    from: 'F9',
    to: 'F10',
    label: '↑ F10',
  },
];

/** Every piece that is not on the board counts as lost, so the picture's counts are true. */
function start(): AssaultState {
  const battle = startBattle({ south: ARMY, north: ARMY }, 'south');
  const pieces = SIDES.flatMap((side) =>
    entriesOf(PLACES[side]).map(([hex, type]): [Hex, Piece] => [
      hex,
      { side, type, toEnemy: 'hidden', toPublic: 'hidden' },
    ]),
  );
  const lost = bySide((side) =>
    PIECE_TYPES.flatMap((type) => Array<PieceType>(countLeft(type, Object.values(PLACES[side]))).fill(type)),
  );
  return { ...battle, position: { ...battle.position, board: hexMapOf(pieces), lost } };
}

/** The next tap towards the move, from whichever screen the learner has reached. */
function describeNextTap(
  { from, to, label }: (typeof SCRIPT)[number],
  view: AssaultView,
  uiState: UiState,
): string {
  const { picked, unconfirmed, screen } = uiState;
  const type = view.stage === 'battle' && view.pieces.south[from];
  if (unconfirmed?.from === from && unconfirmed.to === to)
    return `Tap **Confirm ${label.includes('Attack') ? 'attack on' : 'move to'} ${to}**.`;
  if (screen === 'orders') return 'Tap **Done** first.';
  if (unconfirmed || screen !== 'moves') return 'Tap **Back** first.';
  if (picked === from || !type) return `Tap **${label}**.`;
  // Only the first screen is sure to have a button for the piece.
  const isFirstScreen = picked === null && view.ply === 0;
  const { name } = PIECES[type];
  return isFirstScreen ? `Tap **${from} ${name}** to pick it.` : `Pick **${from} · ${name}** in the menu.`;
}

export const lesson: Lesson<AssaultState, AssaultAction, AssaultView, UiState> = {
  side: 'south',
  start,
  dice: () => 1,
  steps: SCRIPT.map(
    (turn, index): LessonStep<AssaultAction, AssaultView, UiState> => ({
      turn: 2 * index,
      text: turn.text,
      prompt: (view, uiState) => describeNextTap(turn, view, uiState),
      allows: (action) => action.type === 'move' && action.from === turn.from && action.to === turn.to,
    }),
  ),
  reply(view) {
    const reply = view.stage === 'battle' && SCRIPT[(view.ply - 1) / 2]?.reply;
    if (!reply) throw new Error('The lesson has no reply for this turn');
    return { type: 'move', ...reply };
  },
  closing:
    'In a whole match you first place twenty pieces in secret. The enemy wants your flags too, so leave some on guard.',
};
