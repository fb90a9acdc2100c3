import type { Contact } from '../../matches/index.js';

/** The DM is a player's panel until they open another, and again whenever they tap it. */
export function isDmThePanel({ dmId, panelId, activeAt }: Contact): boolean {
  return dmId !== null && (panelId === dmId || activeAt === 0);
}
