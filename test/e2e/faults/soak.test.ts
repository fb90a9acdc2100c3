import Database from 'better-sqlite3';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { COUNTS } from '../../../bench/soak/audit.js';
import { databaseIn } from '../../../bench/soak/bot-process.js';
import { pictureFor } from '../../../bench/soak/pictures.js';
import { Soak } from '../../../bench/soak/soak.js';
import { MINUTE } from '../../../src/games/clock.js';
import { openApiProblems } from '../../support/openapi.js';
import { until } from '../../support/process.js';

let soak: Soak;
const malformed: string[] = [];

beforeAll(async () => {
  soak = await Soak.start({ matches: 5, kills: 4, seed: 1, scripts: 1, limitMs: 3 * MINUTE });
  soak.sandbox.onRequest((request) => malformed.push(...openApiProblems(request)));
  await soak.play();
}, 4 * MINUTE);

afterAll(async () => {
  await soak.close();
  expect(malformed).toEqual([]);
});

/** The counts that rise once a fault is planted. */
async function countsRaisedBy(plant: () => unknown) {
  const before = soak.audit();
  await plant();
  const after = soak.audit();
  return COUNTS.filter((count) => after[count].length > before[count].length);
}

function alterDatabase(sql: string) {
  const database = new Database(databaseIn(soak.folder));
  database.prepare(sql).run(soak.pairs[0]!.matchId);
  database.close();
}

async function sendAsBot(channelId: string, content: string, png?: Buffer) {
  const body = new FormData();
  body.set('payload_json', JSON.stringify({ content }));
  if (png) body.set('files[0]', new Blob([png]), 'picture.png');
  const headers = { Authorization: `Bot ${soak.sandbox.token}` };
  const url = `${soak.sandbox.apiUrl}/v10/channels/${channelId}/messages`;
  await until(async () => (await fetch(url, { method: 'POST', headers, body })).status !== 429, 500);
}

describe('a short soak', () => {
  it('finds nothing lost, doubled, leaked or stuck', () => {
    expect(soak.audit()).toEqual({ lost: [], doubled: [], leaked: [], stuck: [] });
    expect(soak.faults.get('SIGKILL')).toBe(4);
    expect(soak.runs.flatMap(({ errors }) => errors)).toEqual([]);
  });
});

describe("the soak's audit catches", () => {
  it('an action missing from the log as lost', async () => {
    const plant = () => alterDatabase('DELETE FROM actions WHERE matchId = ? AND number = 5');
    expect(await countsRaisedBy(plant)).toEqual(['lost']);
  });

  it('a deleted end post as lost', async () => {
    const end = soak.sandbox.users.dave
      .messages(soak.pairs[0]!.channelId)
      .find(({ attachments }) => attachments.length === 2)!;
    expect(await countsRaisedBy(() => soak.sandbox.deleteMessage(end.id))).toEqual(['lost']);
  });

  it('an action logged twice as doubled', async () => {
    const copy =
      'INSERT INTO actions SELECT matchId, 99, seat, action, origin, at FROM actions WHERE matchId = ? AND number = 3';
    expect(await countsRaisedBy(() => alterDatabase(copy))).toEqual(['doubled']);
  });

  it('a report posted twice as doubled', async () => {
    const [thread] = soak.sandbox.threads(soak.pairs[0]!.channelId);
    const report = soak.sandbox.users.dave.messages(thread!.id).find(({ content }) => content.includes('⚔️'))!;
    expect(await countsRaisedBy(() => sendAsBot(thread!.id, report.content))).toEqual(['doubled']);
  });

  it.each(['the channel', 'the opponent'])("a player's picture sent to %s as leaked", async (to) => {
    const { channelId, users, matchId, battles } = soak.pairs[1]!;
    const target = to === 'the channel' ? channelId : users.north.dmChannelId;
    const plant = () => sendAsBot(target, `Assault #${matchId}`, pictureFor(battles[0]!, 'south'));
    expect(await countsRaisedBy(plant)).toContain('leaked');
  });

  it.each([
    {
      what: 'a debt still owed',
      sql: "INSERT INTO owed (matchId, kind, key, priority, payload, owedAt, dueAt) VALUES (?, 'board', '', 0, '{}', 0, 0)",
    },
    { what: 'a match that has not ended', sql: "UPDATE matches SET stage = 'play' WHERE id = ?" },
  ])('$what as stuck', async ({ sql }) => {
    expect(await countsRaisedBy(() => alterDatabase(sql))).toEqual(['stuck']);
  });
});
