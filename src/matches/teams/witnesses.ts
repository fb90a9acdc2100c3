import { createHmac } from 'node:crypto';
import { DamagedMatch } from '../damaged-match.js';
import type { Match } from '../match.js';

/** A hash is stored in place of the id, since someone who has been erased must still not change sides. */
function hashUserId({ context, row }: Match, userId: string): string {
  const secret = context.store.log.secret(row.id);
  if (!secret) throw new DamagedMatch(row.id);
  return createHmac('sha256', secret.seed).update(`witness ${userId}`).digest('base64url');
}

/** Call before showing someone a side's view, or the open board, of a match whose seats can change hands. */
export function noteWitness(match: Match, userId: string, viewer: string): void {
  if (!match.lobbyLevel || !match.isUnderWay) return;
  const { store } = match.context;
  // Only a transaction writes to the journal, from which a restore learns of this.
  store.transaction(() => store.teams.addWitness(match.row.id, hashUserId(match, userId), viewer));
}

/** The sides whose views a person has had, and `all` if they have had the open board. */
export function viewersSeenBy(match: Match, userId: string): string[] {
  return match.context.store.teams.viewersSeenBy(match.row.id, hashUserId(match, userId));
}
