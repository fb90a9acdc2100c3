import { explainerOf } from '../../../kit/ui/wording.js';
import { countOf, listOf, present } from '../../../lib/text.js';
import { formatMove } from '../input/notation.js';
import { OBJECTIVES, opposite, SIDE_NAMES, SIDES, sideOf } from '../rules/board.js';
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

/** A player is told in fewer words, so that each fight takes one line of a phone. The attacker comes first. */
export function describeFight({ by, to }: SeenMove, fight: Fight, viewer: Viewer): string {
  const [attacker, defender] = [PIECES[fight.attacker].name, PIECES[fight.defender].name];
  const survivor = fight.survivor ?? 'neither';
  if (!sideOf(viewer)) {
    const outcome = { attacker: ' and won', defender: ' and fell', neither: ', and both fell' }[survivor];
    return `⚔️ ${to}: ${SIDE_NAMES[by]}'s **${attacker}** attacked ${SIDE_NAMES[opposite(by)]}'s **${defender}**${outcome}.`;
  }
  const [first, second] = by === viewer ? ['your', 'their'] : ['their', 'your'];
  const verb = { attacker: '**beat**', defender: '**lost** to', neither: 'and' }[survivor];
  return `⚔️ ${to}: ${first} ${attacker} ${verb} ${second} ${defender}${fight.survivor ? '' : ' **fell**'}.`;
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
  return `⚠️ A draw in ${countOf(QUIET_MOVE_LIMIT - quietMoves, 'move')}, unless there is a fight.`;
}

/** Says what the host's line about the result leaves out. */
export function describeEnding({ result, pieces, last }: BattleView): string | null {
  if (result?.reason === 'exhaustion') return 'Neither side has the two pieces that a win needs.';
  if (result?.reason !== 'objectives' || !result.winner) return null;
  const { winner } = result;
  // The winning move may have felled the piece that saw it.
  const seen = OBJECTIVES[winner].filter((hex) => pieces[winner][hex] !== undefined || hex === last?.to);
  if (seen.length === 0) return `${SIDE_NAMES[winner]} took two flags in the fog.`;
  return `${SIDE_NAMES[winner]} took the flags on ${listOf(seen.length > 1 ? seen : [...seen, 'a hex in the fog'])}.`;
}

/** Lists types strongest first, as in "General 5, Tank ×2". */
export function listTypes(types: readonly PieceType[]): string[] {
  return PIECE_TYPES.flatMap((type) => {
    const count = countType(type, types);
    return count > 0 ? [PIECES[type].name + (count > 1 ? ` ×${count}` : '')] : [];
  });
}

function describeLosses({ lost }: BattleView): string {
  if (SIDES.every((side) => lost[side].length === 0)) return '-# No losses yet';
  return `-# Losses: ${SIDES.map((side) => `${SIDE_NAMES[side]} ${lost[side].length} of ${ARMY.length}`).join(', ')}`;
}

export function summary(view: AssaultView): string[] {
  if (view.stage === 'placement') return [];
  return present([
    describeLastMove(view),
    describeEnding(view),
    describeStalemateRisk(view),
    describeLosses(view),
    view.viewer === 'public' && '-# This board shows only what both players know.',
  ]);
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
