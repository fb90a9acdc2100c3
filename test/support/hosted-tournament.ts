import { onTestFinished } from 'vitest';
import { navy } from '../../src/games/navy/index.js';
import type { TournamentCommand } from '../../src/matches/tournaments/commands.js';
import type { NewTournament } from '../../src/matches/tournaments/create.js';
import { must } from './games.js';
import { startHost } from './hosted-match.js';

/** A tournament that `organiser` has made and the players have joined, on a host with no Discord. */
export function openTournament(
  players: string[],
  wanted: Partial<NewTournament> = {},
  started = startHost(),
) {
  const { host } = started;
  const runner = host.tournaments.createRunner({
    onStep: () => runner.wake(),
    onFailure(error) {
      throw error;
    },
  });
  onTestFinished(() => runner.stop());
  const person = (id: string) => ({
    id,
    name: `${id}'s name`,
    guildId: 'server',
    isManager: id === 'manager',
  });
  const { id } = must(
    host.tournaments.create({
      organiser: { ...person('organiser'), requestId: `create ${wanted.name}` },
      name: 'Cup',
      format: 'swiss',
      terms: { game: navy, pace: 'daily' },
      guildId: 'server',
      channelId: 'channel',
      wantsThread: true,
      ...wanted,
    }),
  );
  const send = (who: string, command: TournamentCommand) =>
    host.tournaments.execute(id, person(who), command);
  for (const player of players) must(send(player, { type: 'join' }));
  const summary = () => host.tournaments.summary(id)!;
  return {
    ...started,
    runner,
    id,
    send,
    summary,
    /** Does all that is due, and returns the matches that are then under way. */
    async settle() {
      runner.wake();
      await runner.drain();
      const open = summary().pairings.filter(({ playedIn, decidedBy }) => playedIn && !decidedBy);
      return open.map(({ playedIn }) => host.views.summary(playedIn!)!);
    },
    resign({ id: matchId, stage }: { id: number; stage: string }, who: string) {
      must(
        host.execute(matchId, { ...person(who), requestId: `resign ${matchId}` }, { type: 'resign', stage }),
      );
    },
  };
}
