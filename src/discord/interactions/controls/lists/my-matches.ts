import { unlessDiskFails } from '../../../../matches/index.js';
import { ANY_PLACE } from '../../../../matches/play/double-taps.js';
import { type MatchSummary, playerIn } from '../../../../matches/summary.js';
import { myMatchesMessage } from '../../../messages/lists/my-matches.js';
import { enqueueRecheck } from '../../../outbox/rechecks.js';
import type { Action } from '../../custom-ids.js';
import { canSeeBoard } from '../../permissions.js';
import { privateSourceOf } from '../../private-reply.js';
import type { Request } from '../../request.js';

export function myMatches(request: Request, { args: [gameId, page] }: Action): Promise<void> {
  const { host, user, interaction } = request;
  const game = host.games.find(({ id }) => id === gameId) ?? null;
  const { challenges, ...matches } = host.finder.listFor(game, user.id);
  const isHidden = (match: MatchSummary): boolean =>
    match.channel.guildId === interaction.guildId &&
    !playerIn(match, user.id) &&
    !canSeeBoard(interaction, match.channel);
  return request.say(
    myMatchesMessage(
      {
        ...matches,
        challenges: challenges.filter((match) => !isHidden(match)),
        userId: user.id,
        games: host.games,
        game,
        tournaments: host.tournaments.openOf(user.id).filter((each) => !game || each.game === game.id),
        guildId: interaction.guildId,
      },
      page,
    ),
  );
}

/** Takes a message from a match for good. Returns whether an edit of it may already be on its way. */
function takeMessageFrom(request: Request, matchId: number, messageId: string): boolean {
  const { addresses, outbox } = request.services.store;
  const [match] = request.host.finder.load([matchId]);
  const seats =
    match?.players.filter(({ userId }) => userId === request.user.id).map(({ seat }) => seat) ?? [];
  for (const seat of seats) {
    request.leavePanel(matchId, seat);
    if (addresses.contact(matchId, seat).dmId === messageId)
      unlessDiskFails(() => addresses.updateContact(matchId, seat, { dmId: null }), undefined);
  }
  return seats.some((seat) =>
    (['panel', 'dm'] as const).some((kind) => outbox.isPending(matchId, { kind, seat })),
  );
}

export function nextMatch(request: Request, { matchId }: Action): Promise<void> {
  const { host, services, user, interaction } = request;
  const nextId = host.finder.nextWaitingFor(user.id, matchId);
  if (nextId === null) return request.showBoard(matchId, 'No other match is waiting for you.');
  const messageId = privateSourceOf(interaction);
  if (messageId === null) return request.showBoard(nextId);
  // The outbox mends such an edit at once, unless its answer is lost or comes before this one's.
  if (takeMessageFrom(request, matchId, messageId)) {
    const seat = host.views.inputState(nextId, user.id)?.seat;
    if (seat) enqueueRecheck(services, nextId, { kind: 'panel', seat });
  }
  // The second half of a double tap would land on the controls of a match that the player has not yet seen.
  host.activity.noteTap(nextId, user.id, {
    requestId: interaction.id,
    messageId,
    places: [ANY_PLACE],
    inputId: 'next',
  });
  return request.showBoard(nextId);
}
