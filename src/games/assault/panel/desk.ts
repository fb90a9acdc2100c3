import { z } from 'zod';
import type { Pressed } from '../../game.js';
import type { Checked } from '../../rules.js';
import { HEXES, type Hex } from '../rules/board.js';
import type { AssaultAction } from '../rules/match.js';
import { countLeft, PIECE_TYPES } from '../rules/pieces.js';
import { type Draft, EMPTY_DRAFT } from '../setups.js';

export interface Desk {
  readonly draft: Draft;
  /** The draft's indexes in the order that they were placed by hand, or null outside that mode. */
  readonly byHand: readonly number[] | null;
  /** The draft that placing by hand replaced, which Back restores. */
  readonly setAside: Draft;
  readonly picked: Hex | null;
}

export type Outcome = Checked<Pressed<AssaultAction, Desk>>;

const CLEAN_DESK: Desk = { draft: EMPTY_DRAFT, byHand: null, setAside: EMPTY_DRAFT, picked: null };

const draftSchema = z
  .array(z.enum(PIECE_TYPES).nullable())
  .length(EMPTY_DRAFT.length)
  .refine((draft) => PIECE_TYPES.every((type) => countLeft(type, draft) >= 0));

const schema = z.object({
  draft: draftSchema,
  setAside: draftSchema,
  byHand: z.array(z.int().min(0).lt(EMPTY_DRAFT.length)).nullable(),
  picked: z.enum(HEXES).nullable(),
});

export function parseDesk(stored: unknown): Desk {
  return schema.safeParse(stored).data ?? CLEAN_DESK;
}
