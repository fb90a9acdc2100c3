import Database from 'better-sqlite3';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { COUNTS, noFindings } from '../../../bench/soak/audit/findings.js';
import { formatReport } from '../../../bench/soak/audit/report.js';
import { databaseIn } from '../../../bench/soak/bot-process.js';
import { OUTAGES } from '../../../bench/soak/outages.js';
import { type Kind, MATCHES_A_ROUND } from '../../../bench/soak/plan.js';
import { Soak } from '../../../bench/soak/soak.js';
import type { Table } from '../../../bench/soak/table.js';
import { GAMES } from '../../../src/games/index.js';
import { MINUTE } from '../../../src/lib/time.js';
import { textOf } from '../../../src/sandbox/index.js';
import { openApiProblems } from '../../support/openapi.js';

let soak: Soak;
const malformed: string[] = [];

beforeAll(async () => {
  const size = { matches: MATCHES_A_ROUND, tournaments: 2, kills: 3, outages: OUTAGES.length };
  soak = await Soak.start({ ...size, seed: 1, limitMs: 9 * MINUTE });
  soak.sandbox.onRequest((request) => malformed.push(...openApiProblems(request)));
  await soak.play();
  soak.sandbox.setRateLimits(false);
}, 10 * MINUTE);

afterAll(async () => {
  await soak.close();
  expect(malformed).toEqual([]);
});

function tableOf(game: string, kind: Kind = 'two people') {
  return soak.tables.find(({ plan }) => plan.game.id === game && plan.kind === kind)!;
}

/** The counts that rise once a fault is planted in a match. */
async function countsRaisedBy(table: Table, plant: () => unknown) {
  const before = soak.audit([table]);
  await plant();
  const after = soak.audit([table]);
  return COUNTS.filter((count) => after[count].length > before[count].length);
}

async function sendAsBot(channelId: string, content: string, png?: Buffer) {
  const body = new FormData();
  body.set('payload_json', JSON.stringify({ content }));
  if (png) body.set('files[0]', new Blob([png]), 'picture.png');
  const headers = { Authorization: `Bot ${soak.sandbox.token}` };
  await fetch(`${soak.sandbox.apiUrl}/v10/channels/${channelId}/messages`, { method: 'POST', headers, body });
}

function lastPanelOf({ players: [player], channelId }: Table) {
  return player!.user.messages(channelId).findLast((each) => textOf(each).includes(' · you are '))!;
}

describe('a short soak', () => {
  it('finds nothing lost, doubled, leaked, stuck or wrongful', () => {
    const findings = soak.audit();
    expect(findings).toEqual(noFindings());
    expect(soak.runs.flatMap(({ errors }) => errors)).toEqual([]);
    const report = formatReport(soak, findings, 1);
    expect(report).toContain('| Between two people; against the computer; in teams | 5; 5; 2 |');
    expect(report).toContain('the bot removed | 1; 1; 1 |');
    expect(report).toContain('their matches | 2; 12 |');
    expect([soak.counts.get('SIGKILL'), soak.counts.get('take-over')]).toEqual([3, 2]);
  });
});

describe("the soak's audit catches", () => {
  it.each(GAMES.flatMap(({ id, hidesNothing }) => (hidesNothing ? [] : id)))(
    "a player's picture of %s, sent to others, as leaked",
    async (game) => {
      const table = tableOf(game);
      const png = soak.sandbox.file(lastPanelOf(table).attachments[0]!);
      const sendTo = (channelId: string) => () => sendAsBot(channelId, table.name, png);
      await sendTo(table.channelId)();
      await sendTo(table.players[1]!.user.dmChannelId)();
      await sendTo(table.players[0]!.user.dmChannelId)();
      expect(soak.audit([table]).leaked).toEqual([
        expect.stringContaining('public was sent a picture'),
        expect.stringContaining(`${table.players[1]!.role} was sent a picture`),
      ]);
    },
  );

  it("a line of a team's text board, sent to the channel, as leaked", async () => {
    const table = tableOf('navy', 'teams');
    const { game } = table.plan;
    const [own, open] = [table.players[0]!.role, 'public'].map(
      (viewer) =>
        game.ui.picture(
          game.rules.view(
            game.rules.start(() => 1),
            viewer,
          ),
        ).description,
    );
    const line = own!.find((each) => !open!.includes(each));
    expect(await countsRaisedBy(table, () => sendAsBot(table.channelId, `${table.name}\n${line}`))).toEqual([
      'leaked',
    ]);
  });

  it('a deleted end post as lost', async () => {
    const table = tableOf('shiloh');
    const end = table.publicMessages.find(({ attachments }) => attachments.length === 2)!;
    expect(await countsRaisedBy(table, () => soak.sandbox.deleteMessage(end.id))).toEqual(['lost']);
  });

  it('news posted twice as doubled', async () => {
    const table = tableOf('company', 'teams');
    const plant = () => sendAsBot(table.channelId, `${table.name} has a new player.`);
    expect(await countsRaisedBy(table, plant)).toEqual(['doubled']);
  });

  it.each([
    [
      'a result turned round',
      'wrongful',
      'UPDATE pairings SET firstPoints = 1 - firstPoints WHERE number = 1',
    ],
    ['a result that was not counted', 'lost', 'UPDATE pairings SET decidedBy = NULL WHERE number = 2'],
    ['a round paired twice', 'doubled', 'UPDATE pairings SET round = 1 WHERE round = 2'],
  ])('in a tournament, %s as %s', async (_what, count, sql) => {
    const plant = () => new Database(databaseIn(soak.folder)).exec(sql).close();
    expect(await countsRaisedBy(tableOf('navy'), plant)).toContain(count);
  });

  const COMPUTER = 'against the computer';
  it.each<[what: string, count: string, game: string, kind: Kind, sql: string]>([
    [
      'an action missing from the log',
      'lost',
      'assault',
      'two people',
      'DELETE FROM actions WHERE matchId = ? AND number = 2',
    ],
    [
      'an action logged twice',
      'doubled',
      'korea',
      'two people',
      'INSERT INTO actions SELECT matchId, 999, seat, action, origin, at FROM actions WHERE matchId = ? AND number = 1',
    ],
    [
      'an item left in the outbox',
      'stuck',
      'korea',
      COMPUTER,
      "INSERT INTO outbox (matchId, kind, key, priority, payload, queuedAt, dueAt) VALUES (?, 'board', '', 0, '{}', 0, 0)",
    ],
    [
      'a match that has not ended',
      'stuck',
      'assault',
      COMPUTER,
      "UPDATE matches SET stage = 'play', endedAt = NULL WHERE id = ?",
    ],
    [
      'a turn passed by the clock',
      'wrongful',
      'navy',
      'two people',
      `UPDATE actions SET origin = NULL, action = '{"ready":true}' WHERE matchId = ? AND number = 1`,
    ],
    [
      'a rating that no result gave',
      'wrongful',
      'company',
      'two people',
      'UPDATE ratings SET rating = rating - 162 WHERE userId IN (SELECT userId FROM seats WHERE matchId = ?)',
    ],
    ['a loss on time', 'wrongful', 'navy', COMPUTER, "UPDATE matches SET reason = 'timeout' WHERE id = ?"],
  ])('%s as %s', async (_what, count, game, kind, sql) => {
    const table = tableOf(game, kind);
    const plant = () => {
      const database = new Database(databaseIn(soak.folder));
      database.prepare(sql).run(table.matchId);
      database.close();
    };
    expect(await countsRaisedBy(table, plant)).toContain(count);
  });
});
