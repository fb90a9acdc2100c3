import type { Sql } from '../sql.js';

export interface ActionRow {
  readonly matchId: number;
  readonly number: number;
  readonly seat: string;
  readonly action: string;
  /** The id of the request, or null if a clock or a standing order acted. */
  readonly origin: string | null;
  readonly at: number;
}

export interface SecretRow {
  readonly matchId: number;
  readonly seed: Buffer;
  readonly snapshot: string | null;
  readonly visits: string | null;
}

/** The position that a match plays on from. Each text is JSON, and `logs` and `state` are packed. */
export interface SavedPosition {
  readonly logs: string;
  /** These three are null once a restore has rebuilt the match. */
  readonly stateVersion: number | null;
  readonly state: string | null;
  readonly uiStates: string | null;
}

/** The hidden half of a match. Only the host reads it. */
export class Log {
  constructor(private readonly sql: Sql) {}

  begin(matchId: number, seed: Buffer): void {
    this.sql.insert<SecretRow>('secrets', { matchId, seed });
  }

  secret(matchId: number): SecretRow | null {
    return this.sql.get('SELECT * FROM secrets WHERE matchId = ?', matchId);
  }

  saveSnapshot(matchId: number, snapshot: string, visits: string): void {
    this.sql.update<SecretRow>('secrets', { matchId }, { snapshot, visits });
  }

  savePosition(matchId: number, position: SavedPosition): void {
    this.sql.insert<SavedPosition & { matchId: number }>('savedPositions', { ...position, matchId });
  }

  savedPosition(matchId: number): SavedPosition | null {
    return this.sql.get('SELECT * FROM savedPositions WHERE matchId = ?', matchId);
  }

  copiedLogs(matchId: number): string | null {
    return this.sql.column<string>('SELECT logs FROM savedPositions WHERE matchId = ?', matchId)[0] ?? null;
  }

  dropSavedPosition(matchId: number): void {
    this.sql.run('DELETE FROM savedPositions WHERE matchId = ?', matchId);
  }

  length(matchId: number): number {
    const [length = 0] = this.sql.column<number>(
      'SELECT number FROM actions WHERE matchId = ? ORDER BY number DESC LIMIT 1',
      matchId,
    );
    return length;
  }

  append(row: ActionRow): void {
    this.sql.insert<ActionRow>('actions', row);
  }

  shorten(matchId: number, length: number): void {
    this.sql.run('DELETE FROM actions WHERE matchId = ? AND number > ?', matchId, length);
  }

  actions(matchId: number): ActionRow[] {
    return this.sql.all('SELECT * FROM actions WHERE matchId = ? ORDER BY number', matchId);
  }
}
