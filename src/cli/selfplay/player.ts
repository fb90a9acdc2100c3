import { chanceFrom } from '../../kit/chance.js';
import { type Budget, type Computer, type Level, SEEDS } from '../../kit/computer.js';
import type { View } from '../../kit/rules.js';

/** How a player loses a match outside the rules. */
export interface Forfeit {
  readonly reason: 'illegal' | 'crash' | 'silence';
  readonly message: string;
}

export type PlayerAnswer = { readonly action: unknown } | { readonly forfeit: Forfeit };

/** One seat of one match. */
export interface SeatedPlayer {
  /** Called at the start of play and after every turn, the last included. */
  watch?(view: View): void;
  /** `views` are as `Computer.decide` takes them. */
  act(views: readonly View[], placing: boolean): PlayerAnswer | Promise<PlayerAnswer>;
}

export interface Player {
  readonly name: string;
  takeSeat(seat: string, seed: number): SeatedPlayer;
  /** Releases anything that it holds, such as a process. It may take a seat again afterwards. */
  close?(): Promise<void>;
}

export function computerPlayer(computer: Computer<unknown, View>, level: Level, budget: Budget): Player {
  return {
    name: level,
    takeSeat: (_seat, seed) => ({
      act: (views) => ({ action: computer.decide(views, { level, seed, budget }) }),
    }),
  };
}

export function randomPlayer(computer: Computer<unknown, View>): Player {
  return {
    name: 'random',
    takeSeat(_seat, seed) {
      const chance = chanceFrom(seed);
      return {
        act: (views) => ({ action: computer.atRandom(views.at(-1) as View, Math.floor(chance() * SEEDS)) }),
      };
    },
  };
}
