import type { Level } from '../../kit/computer.js';

export interface SelfplayOptions {
  readonly games?: number;
  readonly seed?: number;
  readonly thinkMs?: number;
  readonly iterations?: number;
  readonly player?: Level | 'random';
  readonly opponent?: Level | 'random';
  readonly set?: readonly string[];
  readonly playerEngine?: string;
  readonly opponentEngine?: string;
  readonly timeoutMs?: number;
  readonly json?: boolean;
}

export const DEFAULTS = { games: 10, seed: 1, level: 'hard', timeoutMs: 10_000 } as const;
