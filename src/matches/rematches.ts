import { LEVELS } from '../games/computer.js';
import { allow, type Checked, refuse } from '../games/rules.js';
import type { Challenges } from './challenges.js';
import { NO_SUCH_MATCH } from './change.js';
import type { Context, User } from './context.js';
import { infoOf, infosOf, type MatchInfo, playerIn } from './info.js';
import { Match } from './match.js';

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
    if (!open) return this.#offer(match, match.opponentsOf(seat), user, origin);
    // An exhibition is accepted only on its challenge, which says what that means.
    if (playerIn(open, user.id) || open.isExhibition) return allow(open);
    return this.challenges.accept(open.id, user, null);
  }

  #offer(match: Match, [opponent]: Match['seats'], challenger: User, origin: string): Checked<MatchInfo> {
    const { id, game, pace, isExhibition, venue } = infoOf(match);
    const level = LEVELS.find((known) => known === opponent?.level) ?? null;
    const invitedId = opponent?.userId ?? null;
    if (level === null && invitedId === null) return refuse('Your opponent no longer plays here.');
    const { guildId, channelId } = venue;
    const wantsThread = venue.wantsThread === 1;
    const terms = { game, pace, isExhibition, level, invitedId, guildId, channelId, wantsThread };
    return this.challenges.issue({ ...terms, challenger, origin, rematchOf: id });
  }
}
