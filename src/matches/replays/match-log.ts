import { DamagedMatch } from '../damaged-match.js';
import type { Match } from '../match.js';
import type { MatchLog } from './timelines.js';

export function readMatchLog({ context, row, settings }: Match): MatchLog {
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
