import type { Database } from 'better-sqlite3';
import { range } from 'es-toolkit/math/range';
import { sumBy } from 'es-toolkit/math/sumBy';
import { textOf } from '../../../src/sandbox/index.js';
import type { EntrantRow, PairingRow, TournamentRow } from '../../../src/store/tables/tournaments.js';
import type { TournamentPlayers } from '../tournament.js';
import type { Findings, Note } from './findings.js';
import type { Sent } from './wiretap.js';

const MOST_LOPSIDED = 2;

/** Holds one tournament's pairings against its format, and its results against what its players did. */
export class TournamentAudit {
  constructor(
    private readonly players: TournamentPlayers,
    private readonly database: Database,
    private readonly findings: Findings,
  ) {}

  /** `heard` is all that was sent about each match. */
  run(heard: ReadonlyMap<number | null, readonly Sent[]>): void {
    const { name, failure, plan, matchCount } = this.players;
    const rows = this.#rows<TournamentRow>('SELECT * FROM tournaments WHERE name = ?', name);
    const [row] = rows;
    this.#expect(1, rows.length, 'the tournament');
    if (failure) this.#note('stuck', `its players gave up: ${failure}`);
    if (!row) return;
    if (row.reason !== 'complete') this.#note('stuck', `it is ${row.stage} in round ${row.round}`);
    const entrants = this.#rows<EntrantRow>('SELECT * FROM entrants WHERE tournamentId = ?', row.id);
    const pairings = this.#rows<PairingRow>('SELECT * FROM pairings WHERE tournamentId = ?', row.id);
    this.#expect(plan.size, entrants.length, 'an entrant');
    this.#expect(
      matchCount,
      this.#rows('SELECT id FROM matches WHERE tournamentId = ?', row.id).length,
      'a match',
    );
    for (const entrant of entrants) this.#checkPairings(entrant, pairings);
    for (const pairing of pairings.filter(({ second }) => second !== null))
      this.#checkMatch(pairing, entrants, heard.get(pairing.playedIn ?? 0) ?? []);
    this.#checkChannel(entrants, pairings);
  }

  readonly #note: Note = (count, what) => void this.findings[count].push(`${this.players.name}: ${what}`);

  #expect(wanted: number, times: number, what: string): void {
    if (times !== wanted)
      this.#note(times < wanted ? 'lost' : 'doubled', `${what} is there ${times} times, not ${wanted}`);
  }

  #rows<Row>(query: string, key: number | string | null): Row[] {
    return this.database.prepare<[typeof key], Row>(query).all(key);
  }

  #checkPairings({ number, name }: EntrantRow, all: readonly PairingRow[]): void {
    const own = all.filter(({ first, second }) => first === number || second === number);
    const rounds = own.filter(({ isReturn }) => !isReturn);
    for (const round of range(1, this.players.plan.rounds + 1))
      this.#expect(1, rounds.filter((each) => each.round === round).length, `${name}'s round ${round}`);
    const opponents = rounds.map(({ first, second }) => (first === number ? second : first));
    if (new Set(opponents).size < opponents.length)
      this.#note('doubled', `${name} had an opponent or the bye twice`);
    const balance = sumBy(own, ({ first, second }) => (second === null ? 0 : first === number ? 1 : -1));
    if (Math.abs(balance) > MOST_LOPSIDED) this.#note('wrongful', `${name}'s sides are ${balance} apart`);
  }

  #checkMatch(pairing: PairingRow, entrants: readonly EntrantRow[], heard: readonly Sent[]): void {
    const { game, losers } = this.players;
    const { playedIn, first, second, firstPoints, secondPoints } = pairing;
    const userIds = [first, second].map((number) => entrants.find((each) => each.number === number)?.userId);
    const seats = this.#rows<{ role: string; userId: string }>(
      'SELECT * FROM seats WHERE matchId = ?',
      playedIn,
    );
    const userIdOf = (side: string): string | undefined => seats.find(({ role }) => role === side)?.userId;
    if (game.rules.seats.map(userIdOf).join() !== userIds.join())
      this.#note('wrongful', `match ${playedIn} does not fit its pairing`);
    const earned = userIds.map((id) => Number(id !== losers.get(playedIn ?? 0)?.id));
    if (pairing.decidedBy === null) this.#note('lost', `match ${playedIn} has no result`);
    else if (earned.join() !== [firstPoints, secondPoints].join())
      this.#note('wrongful', `match ${playedIn} scored ${firstPoints}-${secondPoints}`);
    for (const { audience, seats: controls, route } of heard)
      if (controls.some((side) => userIdOf(side) !== audience))
        this.#note('leaked', `${route} sent another's panel of match ${playedIn}`);
  }

  #checkChannel(entrants: readonly EntrantRow[], pairings: readonly PairingRow[]): void {
    const pointsOf = ({ number }: EntrantRow): number =>
      sumBy(pairings, (each) =>
        each.first === number ? each.firstPoints : each.second === number ? each.secondPoints : 0,
      );
    const best = Math.max(...entrants.map(pointsOf));
    const naming = this.players.publicMessages.filter((message) =>
      entrants.some((each) => pointsOf(each) === best && textOf(message).includes(`**${each.name} wins**`)),
    );
    const pictures = naming.filter(({ attachments }) => attachments.length > 0).length;
    this.#expect(1, pictures, 'the standings message that names the winner');
    this.#expect(1, naming.length - pictures, 'the post that names the winner');
    const rounds = this.players.publicMessages.flatMap(
      (each) => /round \d+ of \d+ has begun/.exec(textOf(each)) ?? [],
    );
    this.#expect(new Set(rounds).size, rounds.length, 'the news of a round');
  }
}
