// The refusals that a front end treats in a way of its own. Any other is a plain sentence, beside the check that gives it.

import { type Refusal, refuse } from '../lib/checked.js';
import type { Match } from './match.js';

type RefusalCode =
  | 'no-match'
  | 'not-a-player'
  | 'turn-missed'
  | 'side-changed'
  | 'off-lesson'
  | 'self-challenge'
  | 'not-accepted'
  | 'rematch-for-players'
  | 'other-guild'
  | 'needs-time-zone';

/** The message is whole, but names none of a front end's commands. The front end may add those. */
export interface CodedRefusal extends Refusal {
  readonly code?: RefusalCode;
  /** Set where the player's next step depends on the game. */
  readonly gameId?: string;
}

function refuseAs(code: RefusalCode, message: string): CodedRefusal {
  return { ...refuse(message), code };
}

export const NO_SUCH_MATCH = refuseAs('no-match', 'That match no longer exists.');
export const NOT_A_PLAYER = refuseAs(
  'not-a-player',
  'Only the players of this match can do that. Spectators follow the public board.',
);
export const OFF_THE_LESSON = refuseAs('off-lesson', 'Not yet, and no harm done. Try this:');
export const SELF_CHALLENGE = refuseAs('self-challenge', 'You cannot challenge yourself.');
export const OTHER_GUILD = refuseAs('other-guild', 'That match is played elsewhere.');
export const NEEDS_TIME_ZONE = refuseAs('needs-time-zone', 'Quiet hours need your time zone.');

export function notYetAccepted({ game, lobbyLevel }: Match): CodedRefusal {
  if (lobbyLevel) return refuse('That match is still in its lobby, until its host presses Start.');
  return { ...refuseAs('not-accepted', 'Nobody has accepted your challenge yet.'), gameId: game.id };
}

export function rematchIsForPlayers({ game }: Match): CodedRefusal {
  return { ...refuseAs('rematch-for-players', 'Only its players can have a rematch.'), gameId: game.id };
}
