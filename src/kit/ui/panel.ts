import { refuse } from '../../lib/checked.js';
import type { Picture } from '../render/picture.js';

/** Made only by a game's declared controls. */
export type InputId = string & { readonly isDeclared: true };

interface Control {
  /** Comes back as `Input.id`. At most 60 characters, and nothing that the viewer may not see. */
  readonly input: InputId;
  /** Harmless on a panel drawn for an earlier step, so it is not turned down there. */
  readonly anyStep?: boolean;
  readonly disabled?: boolean;
}

export interface Button extends Control {
  readonly label: string;
  readonly tone?: 'plain' | 'primary' | 'go' | 'danger';
}

export interface MenuOption {
  readonly value: string;
  readonly label: string;
  readonly description?: string;
}

export interface Menu extends Control {
  readonly placeholder: string;
  readonly options: readonly MenuOption[];
  /** How many options must be chosen. One by default. */
  readonly picks?: number;
}

/** With the host's own row, this is all that a phone shows under a picture. */
export const MOST_ROWS = 4;

/** Discord's limits. */
export const MOST_BUTTONS_A_ROW = 5;
export const MOST_OPTIONS = 25;
/** This limit holds for a menu's option, and for its description. */
export const LONGEST_LABEL = 100;

/** More than this wraps, and pushes the picture off the screen. */
export const BUTTONS_ACROSS_A_PHONE = 3;

export const NO_SUCH_CONTROL = refuse('That is not on offer now. This is the board as it stands.');

export type Row = Menu | readonly Button[];

export function isMenu(row: Row): row is Menu {
  return 'options' in row;
}

/** A player's private screen. `phone.ts` says how much fits on one. */
export interface Panel {
  /** Null for a list or report, which is a page of its own. */
  readonly picture: Picture | null;
  /** The answer to the last tap, the most important first. What does not fit under the picture goes above it. */
  readonly lines: readonly string[];
  /** These are always in view, just above the controls, even if the picture must make way. */
  readonly warnings?: readonly string[];
  /** At most `MOST_ROWS`, none of them wider than a phone. The host adds a row of its own. */
  readonly rows: readonly Row[];
  /** Goes in the host's row. */
  readonly aside?: Button;
}

/** A longer text about a view, such as the account of a turn. */
export interface TextPage {
  /** One or two words, for its button. */
  readonly title: string;
  readonly lines: readonly string[];
}

export type CameraMove = 'left' | 'up' | 'down' | 'right' | 'in' | 'out';

/** A part of the map, for someone who watches or replays a match. */
export interface Look {
  readonly picture: Picture;
  /** The camera after each move, or null where it can go no further. A camera has at most 16 characters, and no colon. */
  readonly moves: Readonly<Record<CameraMove, string | null>>;
}

/** A box to type or paste into. Its text counts only for the position at which it was opened. */
export interface Form extends Pick<Control, 'input'> {
  readonly title: string;
  readonly label: string;
  readonly hint: string;
  readonly text: string;
  /** It can be sent with all of its text deleted. */
  readonly mayBeEmpty?: boolean;
}

/** A press, a choice or typed text. It comes from outside, so any of it may be wrong. */
export interface Input {
  readonly id: string;
  readonly values: readonly string[];
}

export function inRowsOf<T>(size: number, items: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, row) =>
    items.slice(row * size, (row + 1) * size),
  );
}
