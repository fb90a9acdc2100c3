// Another build's benchmark loads this file by its path, so keep its place and `seedMatches` as they are.
import { readFileSync, writeFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { createServices } from '../../src/discord/services.js';
import { assault } from '../../src/games/assault/index.js';
import type { Side } from '../../src/games/assault/rules/board.js';
import { GAMES } from '../../src/games/index.js';
import { sealSnapshot } from '../../src/matches/play/state.js';
import { openStore } from '../../src/store/index.js';
import { Chance } from '../soak/chance.js';
import { playTemplate } from './harness/templates.js';

const MOST_TEMPLATES = 100;

/** Who plays a seeded match, and where. */
export interface MatchPlace extends Record<Side, string> {
  readonly guildId: string;
  readonly channelId: string;
  /** Its thread's id too. */
  readonly boardId: string;
}

/** Each table that holds a match, with the columns in which a copy differs from its template. */
const COPIED: Record<string, Record<string, string>> = {
  matches: { id: 'copy.id', origin: 'copy.boardId', dueAt: 'dueAt + copy.id' },
  seats: { userId: "iif(seat = 'south', copy.south, copy.north)" },
  actions: {},
  secrets: {
    snapshot: 'reseal(copy.id, (SELECT max(number) FROM actions WHERE matchId = copy.template), snapshot)',
  },
  matchChannels: {
    guildId: 'copy.guildId',
    channelId: 'copy.channelId',
    boardId: 'copy.boardId',
    threadId: 'copy.boardId',
  },
  contacts: { wantsDm: '0' },
};

/** The bytes of a database that holds only the templates, by how many there are. */
const played = new Map<number, { ids: number[]; bytes: Buffer }>();

function writeTemplates(path: string, count: number): number[] {
  const templates = played.get(count) ?? { ids: playTemplates(path, count), bytes: readFileSync(path) };
  played.set(count, templates);
  writeFileSync(path, templates.bytes);
  return templates.ids;
}

function playTemplates(path: string, count: number): number[] {
  const store = openStore(path);
  try {
    const chance = new Chance(1);
    const newSeed = (): Buffer => Buffer.alloc(32, chance.below(256));
    const { host } = createServices(store, GAMES, { random: (bound) => chance.below(bound), newSeed });
    return store.transaction(() =>
      Array.from({ length: count }, (_, index) => playTemplate(store, host, `template ${index}`, chance)),
    );
  } finally {
    store.close();
  }
}

function copyRows(database: Database.Database, table: string, differing: Record<string, string>): void {
  const columns = database
    .prepare<[string], string>('SELECT name FROM pragma_table_info(?)')
    .pluck()
    .all(table);
  const values = columns.map((name) => (name === 'matchId' ? 'copy.id' : (differing[name] ?? `own.${name}`)));
  database.exec(`INSERT INTO ${table} (${columns}) SELECT ${values}
    FROM copy CROSS JOIN ${table} AS own ON own.${table === 'matches' ? 'id' : 'matchId'} = copy.template`);
}

/**
 * Makes a database of open matches, and gives their ids. Playing them all would take an hour, so a
 * hundred are played and the rest are copies, each with its whole log and a sound snapshot.
 */
export function seedMatches(path: string, places: readonly MatchPlace[]): number[] {
  const templates = writeTemplates(path, Math.min(MOST_TEMPLATES, places.length));
  const ids = places.map((_, index) => templates.length + 1 + index);
  const database = new Database(path);
  try {
    for (const setting of ['journal_mode = OFF', 'synchronous = OFF']) database.unsafeMode().pragma(setting);
    database.function('reseal', (matchId: number, logLength: number, snapshot: string) =>
      sealSnapshot(assault, matchId, logLength, snapshot.slice(snapshot.indexOf(' ') + 1)),
    );
    database.exec(
      'CREATE TEMP TABLE copy (id INTEGER PRIMARY KEY, template, south, north, guildId, channelId, boardId)',
    );
    const add = database.prepare(
      'INSERT INTO copy VALUES (:id, :template, :south, :north, :guildId, :channelId, :boardId)',
    );
    database.transaction(() => {
      for (const [index, place] of places.entries())
        add.run({ ...place, id: ids[index], template: templates[index % templates.length] });
      for (const [table, differing] of Object.entries(COPIED)) copyRows(database, table, differing);
      database.exec(`DELETE FROM matches WHERE id IN (SELECT template FROM copy);
        DELETE FROM guilds;
        INSERT INTO guilds (id) SELECT DISTINCT guildId FROM copy;
        INSERT INTO people (id) SELECT DISTINCT userId FROM seats`);
    })();
  } finally {
    database.close();
  }
  return ids;
}
