import type { BoardFocus } from '../../../kit/hex/picture/scene.js';
import type { Fire, Melee } from '../rules/events.js';
import type { Counter, Plan } from '../rules/view/types.js';

/** What a panel adds to a view. Commands are those of the viewer's side. */
export interface Marks extends BoardFocus {
  /** The selected brigade, senior leader or wagon. It is highlighted with its plan, and its units get cards. */
  readonly picked?: string | null;
  readonly plans?: readonly Plan[] | null;
  /** These units are highlighted, and every other unit fades. */
  readonly highlight?: { readonly label: string; readonly units: readonly Counter[] } | null;
  /** This fight is drawn in place of the last turn's fighting. */
  readonly fight?: Fire | Melee | null;
}
