import type { Match } from '../match.js';
import type { MatchLog } from './timelines.js';

export function readMatchLog({ context, row, state }: Match): MatchLog {
  const { log } = context.store;
  const { id, game, origin, stage, winner, reason } = row;
  return {
    ...state.start,
    gameId: game,
    origin,
    actions: log.actions(id).map(({ seat, action }) => ({ seat, action })),
    result: stage === 'over' && reason ? { winner, reason } : null,
  };
}
