// What a running tournament does by itself. Each step is one transaction, and is found again from the store.

import { sumBy } from 'es-toolkit/math/sumBy';
import { isLive } from '../../kit/clock.js';
import type { EntrantRow, PairingRow } from '../../store/tables/tournaments.js';
import { insertMatch } from '../challenges.js';
import { commit } from '../change.js';
import { beginMatch, takeSeat } from '../seating.js';
import { START_BATCH } from './limits.js';
import type { Pair, PairingTask } from './pairing/task.js';
import { walkoverPoints } from './results.js';
import { meetingsByEntrant } from './standings.js';
import { termsOf } from './summary.js';
import type { Tournament } from './tournament.js';

/** Neither the limit on a person's open matches nor a lack of room holds a round up. */
function startMatch(tournament: Tournament, pairing: PairingRow, players: readonly EntrantRow[]): void {
  const { context, row, tables } = tournament;
  const terms = termsOf(tournament);
  const match = insertMatch(context, {
    ...terms,
    requestId: `${row.origin} ${pairing.round} ${pairing.first} ${pairing.second}`,
    tournamentId: row.id,
    invitedId: null,
    guildId: row.guildId,
    channelId: row.channelId,
    wantsThread: row.wantsThread === 1,
    isPrivateThread: row.isPrivateThread === 1,
  });
  tables.updatePairing(pairing, { playedIn: match.row.id });
  match.cause = { command: 'challenge', seat: null };
  for (const [place, side] of terms.game.rules.seats.entries()) {
    const { userId = null, name = null, level = null } = players[place] ?? {};
    takeSeat(match, { userId, name, level }, side);
  }
  beginMatch(match);
  // Nobody has asked for this match just now, so they must be called to it.
  match.emitTo(
    match.seats.filter(({ waiting }) => waiting),
    { type: 'awaited', why: 'start' },
  );
  commit(match);
}

/** Starts the next batch of the round's matches, and gives the walkovers against those who have gone. */
function startMatches(tournament: Tournament): void {
  const { context, entrants, undecided } = tournament;
  // Nobody can play two live matches at once.
  const waitsForFirst = ({ isReturn, number }: PairingRow): boolean =>
    isReturn === 1 &&
    isLive(termsOf(tournament).pace) &&
    undecided.some((each) => each.number === number - 1);
  const ready: [PairingRow, EntrantRow[]][] = [];
  let hasDecided = false;
  for (const pairing of undecided.filter(({ playedIn }) => playedIn === null)) {
    const players = [pairing.first, pairing.second].flatMap((number) =>
      entrants.filter((entrant) => entrant.number === number),
    );
    const [isFirstGone = true, isSecondGone = true] = players.map(({ departure }) => departure !== null);
    if (isFirstGone || isSecondGone) {
      tournament.decide(pairing, 'walkover', walkoverPoints(isFirstGone, isSecondGone));
      hasDecided = true;
    } else if (!waitsForFirst(pairing)) ready.push([pairing, players]);
  }
  for (const [pairing, players] of ready.slice(0, START_BATCH.matches))
    startMatch(tournament, pairing, players);
  const now = context.uptime.now();
  const dueAt = ready.length > START_BATCH.matches ? now + START_BATCH.everyMs : hasDecided ? now : null;
  tournament.update({ dueAt });
  if (ready.length > 0) tournament.emit({ type: 'matches-started' });
}

function describeTask({ id, row, entrants, tables }: Tournament): PairingTask {
  const byEntrant = meetingsByEntrant(tables.pairings(id));
  // A round robin's plan is fixed at the start, so those who have gone stay in it.
  const players = entrants
    .filter(({ departure }) => row.format === 'round-robin' || departure === null)
    .sort((one, other) => (one.seed ?? 0) - (other.seed ?? 0))
    .map(({ number }) => {
      const meetings = byEntrant.get(number) ?? [];
      const rounds = meetings.filter(({ pairing, opponent }) => opponent !== null && !pairing.isReturn);
      return {
        number,
        points: sumBy(meetings, ({ points }) => points),
        opponents: rounds.flatMap(({ opponent }) => opponent ?? []),
        wasFirst: rounds.map(({ isFirst }) => isFirst),
        byes: meetings.filter(({ opponent }) => opponent === null).length,
      };
    });
  return { format: row.format, round: row.round + 1, players };
}

/** Does what is due, unless that is to pair a round. Then it returns the task, whose answer `storeRound` takes. */
export function advance(tournament: Tournament): PairingTask | null {
  const { stage, round, rounds } = tournament.row;
  if (stage === 'open') tournament.end('expired');
  else if (tournament.undecided.length > 0) startMatches(tournament);
  else if (round === rounds) tournament.end('complete');
  else return describeTask(tournament);
  return null;
}

/** Null pairs end the tournament. A Swiss bye scores as wins, and a round robin's as nothing, since everyone has one. */
export function storeRound(tournament: Tournament, pairs: readonly Pair[] | null): void {
  if (pairs === null) {
    tournament.end('no-pairings');
    return;
  }
  const { id, row, tables } = tournament;
  const round = row.round + 1;
  const byePoints = row.format === 'swiss' ? 1 + row.playsBothSides : 0;
  const open = { playedIn: null, decidedBy: null, firstPoints: 0, secondPoints: 0 };
  const rows = pairs.flatMap(([first, second]): Omit<PairingRow, 'tournamentId' | 'number' | 'round'>[] => {
    if (second === null)
      return [{ ...open, isReturn: 0, first, second, decidedBy: 'bye', firstPoints: byePoints }];
    return [
      { ...open, isReturn: 0, first, second },
      ...(row.playsBothSides ? [{ ...open, isReturn: 1, first: second, second: first } as const] : []),
    ];
  });
  const last = tables.pairings(id, row.round).at(-1)?.number ?? 0;
  for (const [index, each] of rows.entries())
    tables.addPairing({ ...each, tournamentId: id, number: last + index + 1, round });
  tournament.update({ round });
  tournament.emit({ type: 'paired', round });
}
