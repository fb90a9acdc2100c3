import { isDeepStrictEqual } from 'node:util';
import type { Database } from 'better-sqlite3';
import { replay } from '../../src/games/assault/record.js';
import { battleView } from '../../src/games/assault/rules/match.js';
import { report } from '../../src/games/assault/words.js';
import type { Message, Sandbox, SandboxUser } from '../../src/sandbox/index.js';
import { pictureFor } from './pictures.js';
import type { Pair } from './players.js';
import { matchNamedIn } from './wiretap.js';

export const COUNTS = ['lost', 'doubled', 'leaked', 'stuck'] as const;

/** One line for each thing that went wrong. */
export type Findings = Record<(typeof COUNTS)[number], string[]>;

/** Holds one match against the database and the channel, and adds what is wrong to the findings. */
export class MatchAudit {
  constructor(
    private readonly sandbox: Sandbox,
    private readonly database: Database,
    private readonly pair: Pair,
    private readonly findings: Findings,
  ) {}

  run(): void {
    this.#checkLog();
    const stage = this.#column('SELECT stage FROM matches WHERE id = ?')[0];
    for (const kind of this.#column('SELECT kind FROM owed WHERE matchId = ?'))
      this.#note('stuck', `is still owed a ${kind}`);
    if (this.pair.failure) this.#note('stuck', `its players gave up: ${this.pair.failure}`);
    else if (stage !== 'over') this.#note('stuck', 'has not ended');
    else this.#checkChannel();
  }

  #note(count: keyof Findings, what: string): void {
    this.findings[count].push(`#${this.pair.matchId}: ${what}`);
  }

  #expectOnce(times: number, what: string): void {
    if (times !== 1) this.#note(times === 0 ? 'lost' : 'doubled', `${what} is there ${times} times`);
  }

  #column(query: string): string[] {
    return this.database.prepare<[number | null], string>(query).pluck().all(this.pair.matchId);
  }

  #checkLog(): void {
    const { attempts, failure } = this.pair;
    const logged = this.#column(
      "SELECT json_object('seat', seat, 'action', json(action)) FROM actions WHERE matchId = ? ORDER BY number",
    ).map((row): unknown => JSON.parse(row));
    for (const { seat, action, acknowledged } of attempts) {
      const what = `${seat}'s ${action.type === 'move' ? `${action.from}-${action.to}` : 'army'}`;
      if (acknowledged > 1) this.#note('doubled', `${what} was acknowledged ${acknowledged} times`);
      // A piece may rightly make the same move twice, so each attempt accounts for one row.
      const index = logged.findIndex((row) => isDeepStrictEqual(row, { seat, action }));
      if (index >= 0) logged.splice(index, 1);
      else if (acknowledged > 0 || !failure) this.#note('lost', `${what} is not in the log`);
    }
    for (const row of logged) this.#note('doubled', `the log has a row too many: ${JSON.stringify(row)}`);
  }

  #checkPlayer(user: SandboxUser, publicMessages: readonly Message[]): void {
    const dms = user.messages(user.dmChannelId);
    if (dms.length > 1) this.#note('doubled', `${user.name} has ${dms.length} boards by DM`);
    if (dms.some(({ content }) => !content.includes('**wins**')))
      this.#note('stuck', `${user.name}'s DM does not show the result`);
    const ping = new RegExp(`^<@${user.id}> .*(your turn|you move first)`);
    if (publicMessages.some(({ content }) => ping.test(content)))
      this.#note('stuck', `${user.name} is still asked to move`);
  }

  #checkChannel(): void {
    const { sandbox, pair } = this;
    const { matchId, channelId, battles } = pair;
    const spectator = sandbox.users.dave;
    const isOwn = (text = ''): boolean => matchNamedIn(text) === matchId;
    const threads = sandbox.threads(channelId).filter(({ name }) => isOwn(name));
    const messages = [
      ...spectator.messages(channelId).filter(({ content }) => isOwn(content)),
      ...threads.flatMap(({ id }) => spectator.messages(id)),
    ];
    for (const text of battles.flatMap((battle) => report(battleView(battle, 'public')) ?? []))
      this.#expectOnce(messages.filter(({ content }) => content.endsWith(text)).length, `"${text}"`);

    const carrying = (name: string): Message[] =>
      messages.filter(({ attachments }) => attachments[0]?.filename === name);
    const [boards, ends] = [carrying('board.png'), carrying('open-board.png')];
    this.#expectOnce(boards.length, 'the public board');
    this.#expectOnce(ends.length, 'the end post');

    for (const user of Object.values(pair.users)) this.#checkPlayer(user, messages);

    const final = battles.at(-1);
    const [picture, record] = [boards[0]?.attachments[0], ends[0]?.attachments[1]];
    if (final && picture && !sandbox.file(picture).equals(pictureFor(final, 'public')))
      this.#note('stuck', 'the public board does not show the final position');
    const replayed = record && replay(JSON.parse(String(sandbox.file(record))));
    if (replayed && !(replayed.ok && isDeepStrictEqual(replayed.value.final, final)))
      this.#note('lost', 'the record is not the match that was played');
  }
}
