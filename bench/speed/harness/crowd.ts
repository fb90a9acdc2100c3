import { setTimeout as sleep } from 'node:timers/promises';
import { SIDES } from '../../../src/games/assault/rules/board.js';
import { SECOND } from '../../../src/lib/time.js';
import { Chance } from '../../soak/chance.js';
import type { SeededMatch } from './seeded-match.js';

/** North, in this share of the matches, leaves after each move and comes back only when pinged. */
const AWAY_ONE_IN = 5;
const SHORTEST_PAUSE_MS = SECOND;
const OPENING_AT_ONCE = 4;
const DRAWS = 2 ** 30;

/** Everyone who plays under load. Moves fall due at random times, whether or not earlier ones were answered. */
export class Crowd {
  /** Why a match stopped playing, for each that did before its match was over. */
  readonly failures: string[] = [];
  readonly #chance = new Chance(3);
  readonly #ready: SeededMatch[];
  readonly #away: Map<string, SeededMatch>;
  readonly #awaitingPing = new Set<SeededMatch>();

  constructor(private readonly matches: readonly SeededMatch[]) {
    this.#ready = [...matches];
    const withAway = matches.filter((_, index) => index % AWAY_ONE_IN === 0);
    this.#away = new Map(withAway.map((match) => [match.users.north.id, match]));
  }

  /** Everyone who is not away opens their panel. */
  async openPanels(): Promise<void> {
    const seats = this.matches
      .flatMap((match) => SIDES.map((side) => ({ match, side })))
      .filter(({ match, side }) => !this.#away.has(match.users[side].id))
      .values();
    const openEach = async (): Promise<void> => {
      for (const { match, side } of seats) await match.open(side);
    };
    await Promise.all(Array.from({ length: OPENING_AT_ONCE }, openEach));
  }

  pinged(userId: string): void {
    const match = this.#away.get(userId);
    if (match && this.#awaitingPing.delete(match)) this.#pauseThenPlay(match);
  }

  /** A Poisson stream, scaled so that exactly this many moves fall due in the time. */
  async play(moves: number, forMs: number): Promise<void> {
    const began = performance.now();
    const shares = Array.from({ length: moves }, () => this.#chance.below(DRAWS) / DRAWS);
    const playing: Promise<void>[] = [];
    for (const dueAt of shares.map((share) => began + share * forMs).sort((a, b) => a - b)) {
      while (performance.now() < dueAt) await sleep(dueAt - performance.now());
      const [match] = this.#ready.splice(this.#chance.below(Math.max(1, this.#ready.length)), 1);
      if (match) playing.push(this.#move(match, dueAt));
    }
    await Promise.all(playing);
  }

  #isAwayToMove(match: SeededMatch): boolean {
    return this.#away.has(match.users[match.toMove].id);
  }

  #pauseThenPlay(match: SeededMatch): void {
    setTimeout(() => this.#ready.push(match), SHORTEST_PAUSE_MS);
  }

  async #move(match: SeededMatch, dueAt: number): Promise<void> {
    try {
      await match.move(dueAt, { afresh: this.#isAwayToMove(match) });
    } catch (error) {
      this.failures.push(String(error));
      return;
    }
    if (match.isOver) return;
    if (this.#isAwayToMove(match)) this.#awaitingPing.add(match);
    else this.#pauseThenPlay(match);
  }
}
