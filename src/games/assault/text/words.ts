import { explainerOf } from '../../../kit/ui/wording.js';
import { formatMove } from '../input/notation.js';
import { opposite, SIDE_NAMES, SIDES, type Side } from '../rules/board.js';
import { ARMY, countType, type Fight, PIECE_TYPES, PIECES, type PieceType } from '../rules/pieces.js';
import { QUIET_MOVE_LIMIT } from '../rules/position.js';
import type { AssaultView, BattleView, SeenMove, Viewer } from '../rules/view.js';

export const QUIET_MOVES_WARNING = QUIET_MOVE_LIMIT - 40;

const ENDINGS: Record<string, string> = {
  objectives: 'by holding two objectives',
  elimination: 'by destroying the whole enemy army',
  exhaustion: 'with both armies spent',
  stalemate: `after ${QUIET_MOVE_LIMIT} moves without a fight`,
};

export const explainEnding = explainerOf(ENDINGS);

function possessiveOf(side: Side, viewer: Viewer): string {
  return side === viewer ? 'your' : `${SIDE_NAMES[side]}'s`;
}

function describeFight({ by, to }: SeenMove, fight: Fight, viewer: Viewer): string {
  const attacker = `${possessiveOf(by, viewer)} **${PIECES[fight.attacker].name}**`;
  const defender = `${possessiveOf(opposite(by), viewer)} **${PIECES[fight.defender].name}**`;
  const outcome = { attacker: ' and won', defender: ' and fell', both: ', and both fell' }[
    fight.survivor ?? 'both'
  ];
  return `⚔️ ${to}: ${attacker} attacked ${defender}${outcome}.`;
}

export function describeLastMove({ last, viewer }: BattleView): string | null {
  if (!last) return null;
  if (last.fight) return describeFight(last, last.fight, viewer);
  const { by, from, to } = last;
  const mover = by === viewer ? 'You' : SIDE_NAMES[by];
  if (from && to) return `${mover} moved ${formatMove({ from, to })}.`;
  if (to) return `${mover} came out of the fog on ${to}.`;
  return from ? `${mover} slipped into the fog from ${from}.` : `${mover} moved in the fog.`;
}

/** A quick reply would otherwise wipe a player's own attack off the panel before they had read it. */
export function describeOwnEarlierFight({ earlierFight, viewer, ply }: BattleView): string | null {
  const isOwnLastMove = earlierFight?.by === viewer && earlierFight.ply === ply - 1;
  return isOwnLastMove ? describeFight(earlierFight, earlierFight.fight, viewer) : null;
}

export function describeStalemateRisk({ quietMoves, result }: BattleView): string | null {
  if (result || quietMoves < QUIET_MOVES_WARNING) return null;
  return `With no fight, it is a draw at ${QUIET_MOVE_LIMIT} quiet moves. There have been ${quietMoves}.`;
}

/** Lists types strongest first, as in "General 5, Tank ×2". */
export function listTypes(types: readonly PieceType[]): string[] {
  return PIECE_TYPES.flatMap((type) => {
    const count = countType(type, types);
    return count > 0 ? [PIECES[type].name + (count > 1 ? ` ×${count}` : '')] : [];
  });
}

function describeLosses(view: BattleView, side: Side): string {
  const lost = view.lost[side];
  const losses =
    lost.length > 0 ? `${lost.length} of ${ARMY.length} (${listTypes(lost).join(', ')})` : 'none';
  return `-# ${SIDE_NAMES[side]}'s losses: ${losses}`;
}

export function summary(view: AssaultView): string[] {
  if (view.stage === 'placement') return [];
  const hasLosses = SIDES.some((side) => view.lost[side].length > 0);
  const lines = [
    describeLastMove(view),
    describeStalemateRisk(view),
    ...(hasLosses ? SIDES.map((side) => describeLosses(view, side)) : ['-# No losses yet']),
  ];
  return lines.filter((line) => line !== null);
}

export function report(view: AssaultView): string | null {
  return view.stage === 'battle' && view.last?.fight ? `Move ${view.ply} ${describeLastMove(view)}` : null;
}

export const GUIDE = `## Assault
**Win by standing on two of your five objectives at once.** They are the marked hexes on the far edge.
- **Place** twenty pieces in secret on your two home rows.
- **Move** one piece one hex each turn. A tank may go two, but never through a piece.
- **Fight** by moving onto an enemy. The stronger piece wins, equals both fall, and a sniper falls together with whatever it fights.
- **See** one hex around your pieces, and two around a scout. You learn an enemy's type by fighting it or touching it with a scout, and keep it while the piece stays in sight.
- **March** pieces over several turns with **March…**. They stop at new contact, and never attack.
- **Spectators** see only pieces that touch an enemy, the fights and the losses.

You also win by destroying the enemy army while you have two pieces or more. It is a draw when neither side has more than one piece, or after ${QUIET_MOVE_LIMIT} moves without a fight.
-# Start with \`/assault challenge\`. After *Assault I: The Beginning* (Land-J Technologies, 1995).`;
