import type { Sql } from '../sql.js';
import type { Flag } from './matches.js';

/** Why the public board cannot be kept up to date. */
export type Trouble = 'permissions' | 'locked' | 'gone' | 'removed';

/** Where a match is played. All of it is public. */
export interface MatchChannel {
  readonly matchId: number;
  /** Null for a match that is played in DMs. */
  readonly guildId: string | null;
  readonly channelId: string;
  readonly boardId: string | null;
  /** How often the board has been replaced. */
  readonly boardNumber: number;
  readonly boardMovedAt: number;
  readonly threadId: string | null;
  readonly wantsThread: Flag;
  readonly isPrivateThread: Flag;
  readonly trouble: Trouble | null;
}

export class MatchChannels {
  constructor(private readonly sql: Sql) {}

  add(
    channel: Pick<
      MatchChannel,
      'matchId' | 'guildId' | 'channelId' | 'boardNumber' | 'wantsThread' | 'isPrivateThread'
    >,
  ): void {
    this.sql.insert<MatchChannel>('matchChannels', channel);
  }

  /** `stoppedAt` is the clock time at which the match's server became unreachable, if it is. */
  get(matchId: number): MatchChannel & { readonly stoppedAt: number | null } {
    const channel = this.sql.get<MatchChannel & { stoppedAt: number | null }>(
      'SELECT matchChannels.*, stoppedAt FROM matchChannels LEFT JOIN guilds ON id = guildId WHERE matchId = ?',
      matchId,
    );
    if (!channel) throw new Error(`Match ${matchId} has lost its channel`);
    return channel;
  }

  /** Null if the match no longer exists. */
  find(matchId: number): MatchChannel | null {
    return this.sql.get('SELECT * FROM matchChannels WHERE matchId = ?', matchId);
  }

  update(matchId: number, changes: Partial<Omit<MatchChannel, 'matchId' | 'guildId'>>): void {
    this.sql.update<MatchChannel>('matchChannels', { matchId }, changes);
  }

  matchOfThread(threadId: string): number | null {
    return (
      this.sql.column<number>('SELECT matchId FROM matchChannels WHERE threadId = ?', threadId)[0] ?? null
    );
  }

  troubledIn(guildId: string): number[] {
    return this.sql.column(
      'SELECT matchId FROM matchChannels WHERE guildId = ? AND trouble IS NOT NULL',
      guildId,
    );
  }
}
