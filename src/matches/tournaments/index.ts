import type { Checked } from '../../lib/checked.js';
import type { EntrantRow, TournamentRow } from '../../store/tables/tournaments.js';
import type { Context } from '../context.js';
import { executeInTournament, type TournamentActor, type TournamentCommand } from './commands.js';
import { createTournament, type NewTournament } from './create.js';
import { type RunnerEvents, TournamentRunner } from './runner.js';
import { summariseTournament, type TournamentSummary } from './summary.js';
import { Tournament } from './tournament.js';

export type { TournamentFormat } from '../../store/tables/tournaments.js';

const RECENT_TOURNAMENTS = 15;

/** Enough to list a tournament, without ranking its players. */
export type TournamentListing = Pick<
  TournamentRow,
  'id' | 'name' | 'game' | 'format' | 'stage' | 'channelId' | 'organiserId' | 'isPrivateThread'
>;

export class Tournaments {
  constructor(private readonly context: Context) {}

  create(wanted: NewTournament): Checked<TournamentSummary> {
    return createTournament(this.context, wanted);
  }

  execute(id: number, actor: TournamentActor, command: TournamentCommand): Checked<TournamentSummary> {
    return executeInTournament(this.context, id, actor, command);
  }

  summary(id: number): TournamentSummary | null {
    const tournament = Tournament.load(this.context, id);
    return tournament && summariseTournament(tournament);
  }

  entrantOf(id: number, userId: string): EntrantRow | null {
    return new Tournament(this.context, id).entrantOf(userId);
  }

  /** Those that have not ended, oldest first. */
  openIn(guildId: string): TournamentListing[] {
    return this.context.store.tournaments.openIn(guildId);
  }

  /** Those that have not ended, and that the person plays in or organises. */
  openOf(userId: string): TournamentListing[] {
    return this.context.store.tournaments.openOf(userId);
  }

  /** The last to end, latest first. */
  endedIn(guildId: string): TournamentListing[] {
    return this.context.store.tournaments.endedIn(guildId, RECENT_TOURNAMENTS);
  }

  /** Has a tournament that was restored from a backup looked at and shown anew. Call within a transaction. */
  noteRestored(id: number): void {
    const tournament = Tournament.load(this.context, id);
    tournament?.makeDue();
    tournament?.emit({ type: 'entrants-changed' });
  }

  /** Nothing is paired or started unless a runner is woken. */
  createRunner(events: RunnerEvents): TournamentRunner {
    return new TournamentRunner(this.context, events);
  }
}
