import type {
  Decision,
  EntrantRow,
  PairingRow,
  TournamentEnding,
  TournamentRow,
  TournamentTables,
} from '../../store/tables/tournaments.js';
import { type Context, emitHostEvent } from '../context.js';
import { parseStoredTerms, type Terms } from '../terms.js';
import type { TournamentChange } from './events.js';
import { START_BATCH } from './limits.js';

export type Points = readonly [first: number, second: number];

/**
 * One tournament, for the length of one transaction. It keeps no rows in memory, because ending
 * one of its matches changes it from within the host's listener.
 */
export class Tournament {
  readonly tables: TournamentTables;

  constructor(
    readonly context: Context,
    readonly id: number,
  ) {
    this.tables = context.store.tournaments;
  }

  static load(context: Context, id: number): Tournament | null {
    return context.store.tournaments.get(id) && new Tournament(context, id);
  }

  get row(): TournamentRow {
    const row = this.tables.get(this.id);
    if (!row) throw new Error(`Tournament ${this.id} no longer exists`);
    return row;
  }

  /** Null if they cannot be read, as when a release has dropped its game. */
  get terms(): Terms | null {
    return parseStoredTerms(this.context.games, this.row);
  }

  get entrants(): EntrantRow[] {
    return this.tables.entrants(this.id);
  }

  /** The present round's matches that have no result yet. */
  get undecided(): PairingRow[] {
    return this.tables.undecided(this.id);
  }

  entrantOf(userId: string): EntrantRow | null {
    return this.tables.entrantOf(this.id, userId);
  }

  update(changes: Partial<TournamentRow>): void {
    this.tables.update(this.id, changes);
  }

  /** Call after every change that the standings would show. */
  emit(change: TournamentChange): void {
    const { guildId, version } = this.row;
    this.update({ version: version + 1 });
    emitHostEvent(this.context, {
      type: 'tournament-changed',
      tournamentId: this.id,
      guildId,
      version: version + 1,
      change,
    });
  }

  /** Has the runner look at it. A batch of matches that is already planned keeps its time. */
  makeDue(): void {
    const { stage, dueAt } = this.row;
    const now = this.context.uptime.now();
    if (stage === 'running' && (dueAt ?? Infinity) > now + START_BATCH.everyMs) this.update({ dueAt: now });
  }

  decide(pairing: PairingRow, decidedBy: Decision, [firstPoints, secondPoints]: Points): void {
    this.tables.updatePairing(pairing, { decidedBy, firstPoints, secondPoints });
    this.makeDue();
    this.emit({ type: 'decided', pairing: pairing.number, decidedBy, isAfterEnd: this.row.stage === 'over' });
  }

  end(reason: TournamentEnding): void {
    const stage = reason === 'complete' || reason === 'no-pairings' ? 'over' : 'cancelled';
    this.update({ stage, reason, dueAt: null, endedAt: this.context.now() });
    this.emit({ type: 'ended' });
  }
}
