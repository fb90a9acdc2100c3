import type { Game } from '../../../kit/game.js';
import type { Settings } from '../../../kit/rules.js';
import type { Challenge } from '../../../matches/challenges.js';
import { inPrivate, showJoined } from '../../play/start.js';
import type { Request } from '../request.js';

/** What makes a challenge a match in which its sender plays both sides. */
export function bothSidesTerms(request: Request): Omit<Challenge, 'game'> {
  const { user } = request;
  return {
    practice: 'both-sides',
    pace: 'untimed',
    requestId: user.requestId,
    challenger: user,
    invitedId: null,
    level: null,
    ...inPrivate(request),
  };
}

export function startBothSides(
  request: Request,
  terms: { readonly game: Game; readonly settings: Settings; readonly side?: string },
  note: string | null = null,
): Promise<void> {
  const started = request.host.challenge({ ...bothSidesTerms(request), ...terms });
  return started.ok ? showJoined(request, started.value, note) : request.refuseAside(started);
}
