import { LEVELS } from '../kit/computer.js';
import { allow, type Checked, refuse } from '../lib/checked.js';
import type { SeatRow } from '../store/tables/matches.js';
import type { Challenges } from './challenges.js';
import { NO_SUCH_MATCH } from './change.js';
import type { Context, User } from './context.js';
import { infoOf, infosOf, type MatchInfo, playerIn } from './info.js';
import { Match, sideOf } from './match.js';

export class Rematches {
  constructor(
    private readonly context: Context,
    private readonly challenges: Challenges,
  ) {}

  /** Offers the same match again, or takes up the opponent's offer of it. Gives the new match. */
  ask(matchId: number, user: User, origin: string): Checked<MatchInfo> {
    const { store } = this.context;
    const match = Match.load(this.context, matchId);
    if (!match) return NO_SUCH_MATCH;
    const seat = match.seatOf(user.id);
    if (!seat)
      return refuse(
        `Only its players can have a rematch. Start your own with \`/${match.game.id} challenge\`.`,
      );
    if (match.row.stage !== 'over') return refuse('Only a finished match can have a rematch.');

    const openId = store.matches.openRematchOf(matchId);
    const [open] = infosOf(this.context, openId === null ? [] : [openId]);
    if (!open) return this.#offer(match, seat, user, origin);
    // An exhibition is accepted only on its challenge, which says what that means.
    if (playerIn(open, user.id) || open.isExhibition || open.team) return allow(open);
    return this.challenges.accept(open.id, user, null);
  }

  /** Where the sides differ, they are swapped. A team match goes back to a lobby. */
  #offer(match: Match, seat: SeatRow, challenger: User, origin: string): Checked<MatchInfo> {
    const { id, game, pace, settings, isExhibition, venue } = infoOf(match);
    const { lobbyLevel, row } = match;
    const [opponent] = match.opponentsOf(seat);
    const rival = lobbyLevel ? undefined : opponent;
    const level = LEVELS.find((known) => known === rival?.level) ?? null;
    const invitedId = rival?.userId ?? null;
    if (!lobbyLevel && level === null && invitedId === null)
      return refuse('Your opponent no longer plays here.');
    const side = game.sidesDiffer && opponent ? sideOf(opponent) : undefined;
    const place = {
      guildId: venue.guildId,
      channelId: venue.channelId,
      wantsThread: venue.wantsThread === 1,
      isPrivateThread: venue.isPrivateThread === 1,
    };
    const terms = {
      game,
      pace,
      settings,
      turnMs: row.turnMs,
      isExhibition,
      level,
      lobbyLevel,
      invitedId,
      invitedName: invitedId && rival?.name,
      side,
    };
    return this.challenges.issue({ ...terms, ...place, challenger, origin, rematchOf: id });
  }
}
