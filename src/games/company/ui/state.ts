import { z } from 'zod';
import { hexSchema } from '../../../kit/hex/schemas.js';
import type { Reading } from '../input/names.js';
import { FINISHES } from '../rules/orders.js';
import type { CompanyView, ForceView, PlatoonView } from '../rules/view.js';

const schema = z.object({
  /** The platoon whose screen is open. */
  platoon: z.string().nullable(),
  /** An order that lacks only its hex, such as `1 seize`, and the hex that is marked for it. */
  picking: z.object({ order: z.string(), cursor: hexSchema }).nullable(),
  /** The page of the report that is open. */
  report: z.int().nullable(),
  isZoomed: z.boolean(),
  /** How the turn is to be finished, once the player has confirmed its attacks. */
  confirming: z.enum(FINISHES).nullable().default(null),
});

/** Only which screen is open: orders are held by the rules as soon as they are given. */
export type UiState = Readonly<z.infer<typeof schema>>;

export const CLEAN_UI_STATE: UiState = {
  platoon: null,
  picking: null,
  report: null,
  isZoomed: false,
  confirming: null,
};

export function parseUiState(stored: unknown): UiState {
  return schema.safeParse(stored).data ?? CLEAN_UI_STATE;
}

/** A player's view, with what every screen wants to know of it. */
export interface Post {
  readonly view: CompanyView;
  readonly force: ForceView;
  readonly isCommander: boolean;
  /** Orders can still be given. */
  readonly isOpen: boolean;
  /** The platoon of a leader who has just one. */
  readonly only: PlatoonView | undefined;
}

export function postOf(view: CompanyView): Post {
  const [force] = view.forces;
  if (!force || view.viewer === 'all') throw new Error('Only a player has a panel');
  return {
    view,
    force,
    isCommander: force.support !== null,
    isOpen: view.stage !== 'over' && !force.isSubmitted,
    only: force.platoons.length === 1 ? force.platoons[0] : undefined,
  };
}

export function readingOf({ view, force, only }: Post): Reading {
  return { scenario: view.scenario, side: force.side, isSetup: view.stage === 'setup', usual: only?.plan };
}
