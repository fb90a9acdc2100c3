import { readdirSync } from 'node:fs';
import Database from 'better-sqlite3';
import { packagePath } from '../../src/package-root.js';
import type { World } from '../support/world.js';

export const STORED = packagePath('test/fixtures/stored');

export function currentFormat() {
  return readdirSync(packagePath('migrations')).length;
}

export function withDatabase<T>(path: string, work: (database: Database.Database) => T) {
  const database = new Database(path);
  try {
    return work(database);
  } finally {
    database.close();
  }
}

/** What the people in a database would miss if an upgrade lost it. A later release may add to it. */
export function accountOf({ host, sandbox, users }: World, matchIds: readonly number[]) {
  const people = [users.alice, users.bob, users.carol, users.dave];
  const ladder = { guildId: sandbox.guildId, game: 'assault' };
  const matches = matchIds.map((id) => {
    const { game, pace, stage, turn, isExhibition, result, offer, pausedUntil, players } =
      host.views.info(id)!;
    const disclosure = host.views.disclosure(id);
    return {
      id,
      game: game.id,
      pace,
      stage,
      turn,
      isExhibition,
      result,
      offer: offer?.kind ?? null,
      isPaused: pausedUntil !== null,
      players: players.map(({ seat, userId, name, isComputer, waiting, bankMs }) => ({
        seat,
        userId,
        name,
        isComputer,
        waiting,
        bankMs,
      })),
      record: disclosure.ok ? disclosure.value.record : null,
    };
  });
  return {
    matches,
    allowedChannels: host.venues.allowedChannels(sandbox.guildId),
    settings: people.map(({ id }) => {
      const { notify, timeZone, quietFrom, quietUntil, confirmAttacks, textBoard, highContrast } =
        host.profiles.get(id);
      return { notify, timeZone, quietFrom, quietUntil, confirmAttacks, textBoard, highContrast };
    }),
    ratings: host.standings
      .best(ladder, 10)
      .map(({ userId, rating, wins, losses }) => ({ userId, rating, wins, losses })),
  };
}
