import { readdirSync } from 'node:fs';
import Database from 'better-sqlite3';
import { packagePath } from '../../src/lib/package-root.js';
import { DAY } from '../../src/lib/time.js';
import { must } from '../support/games.js';
import type { World } from '../support/world.js';

export const STORED = packagePath('test/fixtures/stored');

/** A button left on someone's screen, and what pressing it must still bring about. */
export interface OldButton {
  userId: string;
  customId: string;
  matchId: number;
  leadsTo: Record<string, unknown>;
}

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
    const { game, pace, stage, turn, isExhibition, result, offer, pausedUntil, players, settings, timing } =
      host.views.summary(id)!;
    const disclosure = host.views.disclosure(id);
    return {
      id,
      game: game.id,
      pace,
      settings,
      timing,
      stage,
      turn,
      isExhibition,
      result,
      offer: offer?.kind ?? null,
      isPaused: pausedUntil !== null,
      players: players.map(({ seat, role, userId, name, isComputer, waiting, bankMs }) => ({
        seat,
        role,
        letters: userId && must(host.views.teamMessages(id, userId)).map(({ text }) => text),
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
    tournaments: [
      ...host.tournaments.openIn(sandbox.guildId),
      ...host.tournaments.endedIn(sandbox.guildId),
    ].map(({ id }) => {
      const { name, format, stage, round, rounds, organiserId, pairings, standings } =
        host.tournaments.summary(id)!;
      const places = standings.map(({ entrant, points }) => ({ ...entrant, points }));
      return { id, name, format, stage, round, rounds, organiserId, pairings, places };
    }),
    allowedChannels: host.guilds.allowedChannels(sandbox.guildId),
    settings: people.map(({ id }) => {
      const { notify, timeZone, quietFrom, quietUntil, confirmAttacks, textBoard, highContrast } =
        host.profiles.get(id);
      return { notify, timeZone, quietFrom, quietUntil, confirmAttacks, textBoard, highContrast };
    }),
    ratings: host.ratings
      .best(ladder, 10)
      .map(({ userId, rating, wins, losses }) => ({ userId, rating, wins, losses })),
  };
}

export const A_YEAR = 365 * DAY;

export function userOf(world: World, id: string | null) {
  return Object.values(world.users).find((user) => user.id === id);
}
