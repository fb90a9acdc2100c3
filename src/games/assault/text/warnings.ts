import { hexesOf, OBJECTIVES, opposite, SIDE_NAMES, type Side } from '../rules/board.js';
import { ARMY } from '../rules/pieces.js';
import { sees } from '../rules/sight.js';
import type { BattleView } from '../rules/view.js';

/** Tells of the nearest way in which a side could lose, in one line of a phone. */
export function describeThreat({ pieces, lost, lastSeen, result }: BattleView, side: Side): string | null {
  const enemy = opposite(side);
  // Nobody wins with fewer than two pieces.
  if (result || ARMY.length - lost[enemy].length < 2) return null;
  const name = SIDE_NAMES[enemy];
  const held = OBJECTIVES[enemy].find((hex) => pieces[enemy][hex] !== undefined);
  if (held) return `⚠️ ${name} holds ${held}. One more flag and you lose.`;
  if (hexesOf(pieces[side]).length === 1) return '⚠️ If your last piece falls, you may lose.';
  const fogged = OBJECTIVES[enemy].filter((hex) => !sees(pieces[side], hex));
  const marked = fogged.find((hex) => lastSeen[hex]);
  if (marked) return `⚠️ ${name} was last seen on your flag ${marked}.`;
  return fogged.length >= 2 ? `⚠️ ${name} could win unseen: ${fogged.length} flags are in fog.` : null;
}
