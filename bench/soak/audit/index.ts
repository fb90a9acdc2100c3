import { isDeepStrictEqual } from 'node:util';
import type { Database } from 'better-sqlite3';
import type { Result } from '../../../src/kit/rules.js';
import { buttonsOf, type Message, textOf } from '../../../src/sandbox/index.js';
import type { ActionRow } from '../../../src/store/tables/log.js';
import type { MatchRow } from '../../../src/store/tables/matches.js';
import type { RatingChange } from '../../../src/store/tables/ratings.js';
import type { Player } from '../player.js';
import type { Table } from '../table.js';
import { CarefulMatch } from './careful-match.js';
import type { Findings, Note } from './findings.js';
import { LeakCheck } from './leaks.js';
import { matchNamedIn, type Sent } from './wiretap.js';

const SHOWS_A_RESULT = /\*\*(wins?|draw)\*\*/;

function describe({ winner, reason }: Pick<MatchRow, 'winner' | 'reason'>): string {
  return `${winner ?? 'nobody'} winning by ${reason}`;
}

/** Holds one match against the database and Discord, and adds what is wrong to the findings. */
export class MatchAudit {
  constructor(
    private readonly table: Table,
    private readonly database: Database,
    private readonly findings: Findings,
  ) {}

  /** `heard` is all that was sent about the match. */
  run(heard: readonly Sent[]): void {
    const { failure } = this.table;
    const [row] = this.#rows<MatchRow>('SELECT * FROM matches WHERE id = ?');
    const [secret] = this.#rows<{ seed: Buffer }>('SELECT seed FROM secrets WHERE matchId = ?');
    if (failure) this.#note('stuck', `its players gave up: ${failure}`);
    else if (!row) this.#note('lost', 'it is not in the database');
    else if (row.endedAt === null) this.#note('stuck', 'it has not ended');
    if (row?.stage === 'void') this.#note('wrongful', `it was called off, as ${row.reason}`);
    if (!row || !secret) return;

    const log = this.#rows<ActionRow>('SELECT * FROM actions WHERE matchId = ? ORDER BY number');
    const careful = new CarefulMatch(
      this.table,
      { ...secret, settings: JSON.parse(row.settings), log },
      this.#note,
    );
    const result = this.table.plan.game.rules.progress(careful.state).result ?? this.table.ending;
    if (row.stage === 'over' && row.reason) {
      careful.end({ winner: row.winner, reason: row.reason });
      // A log that has gone astray leaves open how a game would have ended by itself.
      if (careful.agrees || result || row.reason === 'timeout') this.#checkResult(row, result);
      if (careful.agrees) this.#checkChannel(careful);
    }
    const leaks = new LeakCheck(this.table, careful, row.endedAt);
    for (const leak of heard.flatMap((sent) => leaks.describeLeak(sent) ?? [])) this.#note('leaked', leak);
  }

  readonly #note: Note = (count, what) => void this.findings[count].push(`${this.table.name}: ${what}`);

  #expect(wanted: number, times: number, what: string): void {
    if (times !== wanted) this.#note(times < wanted ? 'lost' : 'doubled', `${what} is there ${times} times`);
  }

  #rows<Row>(query: string, key: number | string = this.table.matchId): Row[] {
    return this.database.prepare<[number | string], Row>(query).all(key);
  }

  /** The players never let a clock run out, and each of them plays this one match. */
  #checkResult(row: MatchRow, result: Result | null): void {
    const { plan, players } = this.table;
    if (!isDeepStrictEqual({ winner: row.winner, reason: row.reason }, result))
      this.#note('wrongful', `it ended with ${describe(row)}, not ${result ? describe(result) : 'by play'}`);
    for (const { role } of this.#rows<{ role: string }>(
      'SELECT role FROM seats WHERE matchId = ? AND silentTurns > 0',
    ))
      this.#note('wrongful', `${role} is held to have missed a turn`);
    const mustBeRated = plan.kind === 'two people' && row.turn >= plan.game.fewestRatedTurns;
    for (const player of players)
      this.#checkRating(player, plan.kind === 'two people' ? result : null, mustBeRated);
  }

  #checkRating({ user, role }: Player, result: Result | null, mustBeRated: boolean): void {
    const changes = this.#rows<RatingChange>('SELECT * FROM ratingChanges WHERE userId = ?', user.id);
    const ratings = this.#rows<{ rating: number; played: number }>(
      'SELECT rating, wins + draws + losses AS played FROM ratings WHERE userId = ?',
      user.id,
    );
    if (mustBeRated && result && changes.length === 0) this.#note('lost', `${role} got no rating`);
    const score = result && (result.winner === null ? 0.5 : Number(result.winner === role));
    const isEarned = ({ matchId, score: scored, before, after }: RatingChange): boolean =>
      matchId === this.table.matchId &&
      scored === score &&
      Math.sign(Math.round(after - before)) === 2 * scored - 1;
    const expected = changes.map(({ after }) => ({ rating: after, played: 1 }));
    if (!changes.every(isEarned) || !isDeepStrictEqual(ratings, expected))
      this.#note('wrongful', `${role} scored ${score}, and has ${JSON.stringify({ ratings, changes })}`);
  }

  #checkPlayer({ user, role }: Player, publicMessages: readonly Message[]): void {
    const boards = user
      .messages(user.dmChannelId)
      .filter(
        (each) =>
          matchNamedIn(textOf(each)) === this.table.matchId && /you are |is under way/.test(textOf(each)),
      );
    if (boards.length > 1) this.#note('doubled', `${role} has ${boards.length} boards by DM`);
    for (const content of boards.map((board) => textOf(board)).filter((text) => !SHOWS_A_RESULT.test(text)))
      this.#note('stuck', `${role}'s DM does not show the result: ${JSON.stringify(content)}`);
    const ping = new RegExp(`^<@${user.id}> .*(your turn|you \\w+ first|it is time to|running low)`);
    for (const content of publicMessages.map((message) => textOf(message)).filter((text) => ping.test(text)))
      this.#note('stuck', `${role} is still asked to play: ${JSON.stringify(content)}`);
  }

  #checkChannel(careful: CarefulMatch): void {
    const { room, plan, players, publicMessages, isTakenOver } = this.table;
    const { sandbox } = room;
    const texts = publicMessages.flatMap((message) =>
      buttonsOf(message).length > 0 ? [] : [textOf(message)],
    );
    const takeOver = isTakenOver ? ['has a new player.'] : [];
    const news = [...careful.reports, ...takeOver];
    for (const text of new Set(news)) {
      const times = (among: readonly string[]): number => among.filter((each) => each.endsWith(text)).length;
      this.#expect(times(news), times(texts), JSON.stringify(text));
    }

    const carrying = (name: string): Message[] =>
      publicMessages.filter(({ attachments }) => attachments[0]?.filename === name);
    const [boards, ends] = [carrying('board.png'), carrying('open-board.png')];
    this.#expect(1, boards.length, 'the public board');
    this.#expect(1, ends.length, 'the end post');
    for (const player of players) this.#checkPlayer(player, publicMessages);

    const [board, record] = [boards[0], ends[0]?.attachments[1]];
    const picture = board?.attachments[0];
    const final = plan.game.ui.picture(careful.viewOf('public'));
    if (picture && !(sandbox.file(picture).equals(final.png) && SHOWS_A_RESULT.test(textOf(board))))
      this.#note('stuck', `the public board does not show the end: ${JSON.stringify(textOf(board))}`);
    if (record && !this.#isRecordOf(careful, JSON.parse(String(sandbox.file(record)))))
      this.#note('lost', 'the record is not the match that was played');
  }

  #isRecordOf({ state }: CarefulMatch, record: Record<string, unknown>): boolean {
    const { game } = this.table.plan;
    const played: Record<string, unknown> = JSON.parse(JSON.stringify(game.toRecord(state)));
    return isDeepStrictEqual({ ...record, ...played }, record) && game.replay(record).ok;
  }
}
