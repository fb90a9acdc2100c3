import type { EntrantRow, PairingRow } from '../../store/tables/tournaments.js';
import type { Context } from '../context.js';
import type { VoidReason } from '../endings.js';
import type { Listener, MatchEvent } from '../events.js';
import type { MatchSummary, PlayerSummary } from '../summary.js';
import { depart, erasePerson } from './entry.js';
import { type Points, Tournament } from './tournament.js';

type Ending = Extract<MatchEvent, { type: 'ended' }>;

const SERVER_GONE: readonly string[] = ['removed', 'unavailable'] satisfies VoidReason[];

/** A walkover goes to whoever is there. If neither is, nobody scores. */
export function walkoverPoints(isFirstAbsent: boolean, isSecondAbsent: boolean): Points {
  return [Number(!isFirstAbsent), Number(!isSecondAbsent)];
}

/** They never placed, or their time ran out before they had given any input. */
function isNoShow({ store }: Context, match: MatchSummary, ending: Ending, player: PlayerSummary): boolean {
  const { result } = match;
  if (player.isComputer) return false;
  if (result?.reason === 'missed-setup') return ending.awaited.includes(player.seat);
  if (result?.reason !== 'timeout' || result.winner === player.side) return false;
  const hadTurn = result.winner !== null || match.turn > 0 || ending.awaited.includes(player.seat);
  return hadTurn && !store.log.actions(match.id).some(({ seat, origin }) => seat === player.role && origin);
}

function recordResult(
  tournament: Tournament,
  pairing: PairingRow,
  match: MatchSummary,
  ending: Ending,
): void {
  const { context, entrants } = tournament;
  const { winner = null, reason = '' } = match.result ?? {};
  const sides = [pairing.first, pairing.second].map((number, place) => {
    const player = match.players.find(({ side }) => side === match.game.rules.seats[place]);
    const entrant: EntrantRow | undefined = entrants.find((each) => each.number === number);
    if (!player || !entrant) throw new Error(`Match ${match.id} does not fit its pairing`);
    const isMissing = isNoShow(context, match, ending, player);
    const hasGivenUp = ending.by === player.seat && (reason === 'left' || entrant.departure !== null);
    // With no clock, the match is abandoned by whoever it waits for. With deadlines, by both.
    const hasAbandoned =
      reason === 'timeout' &&
      winner === null &&
      (match.timing.clock.kind !== 'idle' || ending.awaited.includes(player.seat));
    if (isMissing && !entrant.departure) depart(tournament, entrant, 'no-show');
    return { isAbsent: isMissing || hasGivenUp || hasAbandoned, hasWon: winner === player.side };
  });
  const [first, second] = sides;
  if (first?.isAbsent || second?.isAbsent)
    tournament.decide(pairing, 'walkover', walkoverPoints(!!first?.isAbsent, !!second?.isAbsent));
  else if (match.stage === 'void') tournament.decide(pairing, 'called-off', [0.5, 0.5]);
  else if (winner === null) tournament.decide(pairing, 'play', [0.5, 0.5]);
  else tournament.decide(pairing, 'play', first?.hasWon ? [1, 0] : [0, 1]);
}

/** Stores a match's result in the transaction that ends it, so that none is lost. */
export function createTournamentListener(context: Context): Listener {
  const { tournaments } = context.store;
  return {
    onMatchEvents(events, match) {
      const ending = match.tournament && events.find((event) => event.type === 'ended');
      const pairing = ending && tournaments.pairingOf(match.id);
      if (!ending || !pairing || pairing.decidedBy !== null) return;
      const tournament = new Tournament(context, pairing.tournamentId);
      if (tournament.row.stage !== 'running') return;
      if (match.stage === 'void' && SERVER_GONE.includes(match.result?.reason ?? ''))
        tournament.end('server-gone');
      else recordResult(tournament, pairing, match, ending);
    },
    onHostEvent(event) {
      if (event.type !== 'erasing-person') return;
      for (const id of tournaments.concerning(event.userId))
        erasePerson(new Tournament(context, id), event.userId);
    },
  };
}
