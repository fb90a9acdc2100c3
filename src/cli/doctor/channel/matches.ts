import { GAMES } from '../../../games/index.js';
import type { Game } from '../../../kit/game.js';
import { parseSettings } from '../../../kit/options.js';
import { allow, type Checked } from '../../../lib/checked.js';
import type { Challenge } from '../../../matches/challenges.js';
import type { MatchCommand, Requester } from '../../../matches/commands.js';
import { createHost, type Host } from '../../../matches/index.js';
import { isUnderWay, type MatchSummary } from '../../../matches/summary.js';
import { IN_MEMORY, openStore } from '../../../store/index.js';

/** Neither id is a snowflake, so neither can be a real person's. */
export const PLAYERS = { first: 'Ann', second: 'Ben' } as const;
const MOST_ACTIONS_A_TURN = 200;

export function must<T>(result: Checked<T>): T {
  if (!result.ok) throw new Error(result.message);
  return result.value;
}

/** Any input then does what the computer would, which plays every game without knowing its controls. */
function withAutoplay(game: Game): Game {
  const thinking = { level: 'easy', seed: 1, budget: { iterations: 1 } } as const;
  const press: Game['ui']['press'] = (view, uiState) =>
    allow({ uiState, action: game.computer?.decide([view], thinking) });
  return { ...game, ui: { ...game.ui, press } };
}

/** Matches between two made-up players, in a database that is only in memory. */
export class SampleMatches {
  readonly #store = openStore(IN_MEMORY);
  readonly host: Host = createHost(this.#store, GAMES.map(withAutoplay), { newSeed: () => Buffer.alloc(32) });
  #requests = 0;

  constructor(private readonly place: Pick<Challenge, 'guildId' | 'channelId'>) {
    this.host.upkeep.online();
  }

  challenge(game: Game, terms: Partial<Challenge> = {}): number {
    const { requestId, ...challenger } = this.#requester(PLAYERS.first);
    const settings = must(parseSettings(game.options ?? [], {}));
    const usual = { pace: 'daily', invitedId: null, level: null, wantsThread: true } as const;
    return must(
      this.host.challenge({ ...this.place, ...usual, game, settings, requestId, challenger, ...terms }),
    ).id;
  }

  send(matchId: number, userId: string, command: MatchCommand): void {
    must(this.host.execute(matchId, this.#requester(userId), command));
  }

  summary(matchId: number): MatchSummary {
    const match = this.host.views.summary(matchId);
    if (!match) throw new Error(`There is no match ${matchId}`);
    return match;
  }

  /** Ends the setup, and plays until that many turns are over. */
  playUntil(matchId: number, turn: number): void {
    const press = {
      type: 'press',
      step: null,
      source: { kind: 'menu' },
      input: { id: '', values: [] },
    } as const;
    for (let count = 0; count < MOST_ACTIONS_A_TURN; count++) {
      const match = this.summary(matchId);
      const userId = match.players.find(({ waiting }) => waiting)?.userId;
      if (!userId || !isUnderWay(match) || (match.stage === 'play' && match.turn >= turn)) return;
      this.send(matchId, userId, press);
    }
  }

  async close(): Promise<void> {
    await this.host.replays.close();
    this.#store.close();
  }

  #requester(id: string): Requester {
    return { id, name: id, requestId: String(this.#requests++) };
  }
}
