import { z } from 'zod';
import { hexSchema } from '../../../kit/hex/schemas.js';
import type { ParseContext } from '../input/names.js';
import { FINISHES } from '../rules/orders.js';
import type { CompanyView, ForceView, PlatoonView } from '../rules/view.js';

const schema = z.object({
  /** This platoon's screen is open. */
  platoon: z.string().nullable(),
  /** The player is picking a hex to complete this order, such as `1 seize`. */
  picking: z.object({ order: z.string(), cursor: hexSchema }).nullable(),
  /** This page of the report is open. */
  report: z.int().nullable(),
  isZoomed: z.boolean(),
  /** The turn will be finished in this way once the player confirms its attacks. */
  confirming: z.enum(FINISHES).nullable().default(null),
});

/** This holds only which screen is open. Orders go into the match's state as soon as they are given. */
export type UiState = Readonly<z.infer<typeof schema>>;

export const INITIAL_UI_STATE: UiState = {
  platoon: null,
  picking: null,
  report: null,
  isZoomed: false,
  confirming: null,
};

export function parseUiState(stored: unknown): UiState {
  return schema.safeParse(stored).data ?? INITIAL_UI_STATE;
}

/** Adds to a player's view the facts that every screen needs. */
export interface PlayerView {
  readonly view: CompanyView;
  readonly force: ForceView;
  readonly isCommander: boolean;
  /** Orders can still be given. */
  readonly isOpen: boolean;
  /** This is set for a leader of exactly one platoon. */
  readonly onlyPlatoon: PlatoonView | undefined;
}

export function playerViewOf(view: CompanyView): PlayerView {
  const [force] = view.forces;
  if (!force || view.viewer === 'all') throw new Error('Only a player has a panel');
  return {
    view,
    force,
    isCommander: force.support !== null,
    isOpen: view.stage !== 'over' && !force.isSubmitted,
    onlyPlatoon: force.platoons.length === 1 ? force.platoons[0] : undefined,
  };
}

export function parseContextOf({ view, force, onlyPlatoon }: PlayerView): ParseContext {
  return {
    scenario: view.scenario,
    side: force.side,
    isSetup: view.stage === 'setup',
    defaultPlatoon: onlyPlatoon?.plan,
  };
}
