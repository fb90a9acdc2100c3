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

/** With no clock, a match is abandoned by whoever it waits for. With deadlines, both can be too late. */
function ranOutOfTime({ result, timing }: MatchSummary, ending: Ending, player: PlayerSummary): boolean {
  if (player.isComputer || result?.winner === player.side) return false;
  const isAwaited = ending.awaited.includes(player.seat);
  if (result?.reason === 'missed-setup') return isAwaited;
  return result?.reason === 'timeout' && (isAwaited || timing.clock.kind !== 'idle');
}

/** Whether the player gives a walkover. A no-show, whose time ran out before they had played at all, also leaves the tournament. */
function noteAbsence(
  tournament: Tournament,
  entrant: EntrantRow,
  match: MatchSummary,
  ending: Ending,
  player: PlayerSummary,
): boolean {
  const { winner = null, reason } = match.result ?? {};
  if (ending.by === player.seat)
    return reason === 'left' || (reason === 'resignation' && entrant.departure === 'left');
  if (!ranOutOfTime(match, ending, player)) return false;
  const hasPlayed =
    reason !== 'missed-setup' &&
    tournament.context.store.log.actions(match.id).some(({ seat, origin }) => seat === player.role && origin);
  if (!hasPlayed && !entrant.departure) depart(tournament, entrant, 'no-show');
  return !hasPlayed || winner === null;
}

/** By the result alone. A match that has none counts as drawn, until the organiser says otherwise. */
export function decideByResult(
  tournament: Tournament,
  pairing: PairingRow,
  match: MatchSummary | undefined,
): void {
  const winner = match?.result?.winner ?? null;
  const points = winner === null ? 0.5 : Number(winner === match?.game.rules.seats[0]);
  tournament.decide(pairing, match?.stage === 'over' ? 'play' : 'called-off', [points, 1 - points]);
}

function recordResult(
  tournament: Tournament,
  pairing: PairingRow,
  match: MatchSummary,
  ending: Ending,
): void {
  const [isFirstAbsent = false, isSecondAbsent = false] = [pairing.first, pairing.second].map(
    (number, place) => {
      const player = match.players.find(({ side }) => side === match.game.rules.seats[place]);
      const entrant = tournament.tables.entrant(tournament.id, number);
      return !!player && !!entrant && noteAbsence(tournament, entrant, match, ending, player);
    },
  );
  if (isFirstAbsent || isSecondAbsent)
    tournament.decide(pairing, 'walkover', walkoverPoints(isFirstAbsent, isSecondAbsent));
  else decideByResult(tournament, pairing, match);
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
