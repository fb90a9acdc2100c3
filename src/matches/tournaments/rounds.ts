// What a running tournament does by itself. Each step is one transaction, and is found again from the store.

import { compact } from 'es-toolkit/array/compact';
import { keyBy } from 'es-toolkit/array/keyBy';
import { sumBy } from 'es-toolkit/math/sumBy';
import { isLive } from '../../kit/clock.js';
import type { EntrantRow, PairingRow } from '../../store/tables/tournaments.js';
import { insertMatch } from '../challenges.js';
import { commit } from '../change.js';
import { beginMatch, takeSeat } from '../seating.js';
import { loadSummaries } from '../summarise.js';
import { parseStoredTerms, type Terms } from '../terms.js';
import { CHECK_EVERY_MS, START_BATCH } from './limits.js';
import type { Pair, PairingTask } from './pairing/task.js';
import { decideByResult, walkoverPoints } from './results.js';
import { meetingsByEntrant } from './standings.js';
import type { Tournament } from './tournament.js';

export class UnreadableTermsError extends Error {}

function termsOf({ id, terms }: Tournament): Terms {
  if (!terms) throw new UnreadableTermsError(`The terms of tournament ${id} cannot be read`);
  return terms;
}

/** Neither the limit on a person's open matches nor a lack of room holds a round up. */
function startMatch(tournament: Tournament, pairing: PairingRow, players: readonly EntrantRow[]): void {
  const { context, row, tables } = tournament;
  const terms = termsOf(tournament);
  const match = insertMatch(context, {
    ...terms,
    // A restore can drop the match, and the one that takes its place must not be mistaken for it.
    requestId: `${row.origin} ${pairing.number} ${context.random(2 ** 30)}`,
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
  commit(match);
}

/** Decides the pairings whose match can give no result any more, as damage or a restore may leave them. */
function closeLostMatches(tournament: Tournament): void {
  const { context } = tournament;
  for (const pairing of tournament.undecided) {
    if (pairing.playedIn === null) continue;
    const row = context.store.matches.get(pairing.playedIn);
    if (row?.endedAt === null && parseStoredTerms(context.games, row)) continue;
    decideByResult(tournament, pairing, loadSummaries(context, [pairing.playedIn])[0]);
  }
}

/** Starts the next batch of the round's matches, and gives the walkovers against those who have gone. Says whether it started any. */
function startMatches(tournament: Tournament): boolean {
  const { id, context, tables, undecided } = tournament;
  const entrants = keyBy(tournament.entrants, ({ number }) => number);
  // Nobody can play two live matches at once.
  const isOneAtATime = isLive(termsOf(tournament).pace);
  const ready: [PairingRow, EntrantRow[]][] = [];
  for (const pairing of undecided.filter(({ playedIn }) => playedIn === null)) {
    const players = [pairing.first, pairing.second].map((number) => entrants[number ?? 0]);
    const [isFirstGone = true, isSecondGone = true] = players.map((player) => player?.departure !== null);
    const waits = isOneAtATime && pairing.isReturn && !tables.pairing(id, pairing.number - 1)?.decidedBy;
    if (waits) continue;
    if (isFirstGone || isSecondGone)
      tournament.decide(pairing, 'walkover', walkoverPoints(isFirstGone, isSecondGone));
    else ready.push([pairing, compact(players)]);
  }
  for (const [pairing, players] of ready.slice(0, START_BATCH.matches))
    startMatch(tournament, pairing, players);
  const waitMs = ready.length > START_BATCH.matches ? START_BATCH.everyMs : CHECK_EVERY_MS;
  tournament.update({ dueAt: context.uptime.now() + (tournament.undecided.length > 0 ? waitMs : 0) });
  if (ready.length > 0) tournament.emit({ type: 'matches-started' });
  return ready.length > 0;
}

/** A round robin's plan is fixed at the start, so those who have gone stay in it. In a Swiss, the computer only ever saves a bye. */
function listPaired({ row, entrants }: Tournament): EntrantRow[] {
  if (row.format === 'round-robin') return entrants;
  const present = entrants.filter(({ departure }) => departure === null);
  return present.length % 2 === 0 ? present : present.filter(({ level }) => level === null);
}

function describeTask(tournament: Tournament): PairingTask {
  const { format, round, rounds, playsBothSides } = tournament.row;
  const byEntrant = meetingsByEntrant(tournament.tables.pairings(tournament.id));
  const players = listPaired(tournament)
    .sort((one, other) => (one.seed ?? 0) - (other.seed ?? 0))
    .map(({ number }) => {
      const meetings = byEntrant.get(number) ?? [];
      const played = meetings.filter(({ pairing, opponent }) => opponent !== null && !pairing.isReturn);
      return {
        number,
        points: sumBy(meetings, ({ points }) => points),
        opponents: played.flatMap(({ opponent }) => opponent ?? []),
        wasFirst: playsBothSides ? [] : played.map(({ isFirst }) => isFirst),
        byes: meetings.filter(({ opponent }) => opponent === null).length,
      };
    });
  const sidesDiffer = !playsBothSides && termsOf(tournament).game.sidesDiffer === true;
  return { format, round: round + 1, rounds: rounds ?? 0, sidesDiffer, players };
}

/** Does what is due, unless that is to pair a round. Then it returns the task, whose answer `storeRound` takes. */
export function advance(tournament: Tournament): PairingTask | 'started matches' | null {
  const { stage, round, rounds } = tournament.row;
  closeLostMatches(tournament);
  if (stage === 'open') tournament.end('expired');
  else if (tournament.undecided.length > 0) return startMatches(tournament) ? 'started matches' : null;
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
  const last = tables.countPairings(id);
  for (const [index, each] of rows.entries())
    tables.addPairing({ ...each, tournamentId: id, number: last + index + 1, round });
  tournament.update({ round });
  tournament.emit({ type: 'paired', round });
}
