import { DamagedMatch } from '../damaged-match.js';
import type { Match } from '../match.js';
import type { Transcript } from './histories.js';

export function transcriptOf({ context, row, settings }: Match): Transcript {
  const { log } = context.store;
  const { id, game, rulesVersion, origin, stage, winner, reason } = row;
  const secret = log.secret(id);
  if (!secret) throw new DamagedMatch(id);
  return {
    gameId: game,
    rulesVersion,
    settings,
    origin,
    seed: secret.seed,
    actions: log.actions(id).map(({ seat, action }) => ({ seat, action })),
    result: stage === 'over' && reason ? { winner, reason } : null,
  };
}
