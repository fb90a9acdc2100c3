import type { Store } from '../../store/index.js';
import type { MatchRow } from '../../store/matches.js';
import { DamagedMatch } from '../damaged-match.js';
import type { Transcript } from './histories.js';

export function transcriptOf({ log }: Store, row: MatchRow): Transcript {
  const { id, game, rulesVersion, origin, stage, winner, reason } = row;
  const secret = log.secret(id);
  if (!secret) throw new DamagedMatch(id);
  return {
    gameId: game,
    rulesVersion,
    origin,
    seed: secret.seed,
    actions: log.actions(id).map(({ seat, action }) => ({ seat, action })),
    result: stage === 'over' && reason ? { winner, reason } : null,
  };
}
