import type { BoardFocus } from '../../../kit/hex/picture/scene.js';
import type { Fire, Melee } from '../rules/events.js';
import type { Counter, Plan } from '../rules/view-types.js';

/** What a panel adds to a view. Commands are those of the viewer's side. */
export interface Marks extends BoardFocus {
  /** A brigade, senior leader or wagon: it is lit, its plan is stressed and its units get cards. */
  readonly picked?: string | null;
  readonly plans?: readonly Plan[] | null;
  /** These are lit, and every other unit fades. */
  readonly highlight?: { readonly label: string; readonly units: readonly Counter[] } | null;
  /** Drawn in place of the last turn's fighting. */
  readonly fight?: Fire | Melee | null;
}
