import { z } from 'zod';
import type { PlayerContext, Pressed } from '../../game.js';
import { hexSchema } from '../../hexes/files/schemas.js';
import { allow, type Checked } from '../../rules.js';
import { ORDER_KINDS, type ShilohAction } from '../rules/orders.js';
import type { CommandView, ShilohView } from '../rules/view-types.js';

const schema = z.object({
  screen: z.enum(['map', 'command', 'hex', 'confirm', 'look', 'list', 'workings', 'organisations']),
  /** The name of the command in hand. */
  picked: z.string().nullable(),
  /** The order whose hex is being chosen. */
  kind: z.enum(ORDER_KINDS),
  cursor: hexSchema.nullable(),
  isZoomed: z.boolean(),
  highlight: z.string().nullable(),
  /** The list that is open. */
  list: z.string(),
  page: z.int(),
  /** The place of the open working among the view's fights. */
  fight: z.int(),
});

export type Desk = Readonly<z.infer<typeof schema>>;
export type Outcome = Checked<Pressed<ShilohAction, Desk>>;

/** Everything that a press is judged by. */
export interface Sitting {
  readonly view: ShilohView;
  readonly desk: Desk;
  readonly player: PlayerContext;
}

const CLEAN_DESK: Desk = {
  screen: 'map',
  picked: null,
  kind: 'advance',
  cursor: null,
  isZoomed: false,
  highlight: null,
  list: '',
  page: 0,
  fight: 0,
};

export function parseDesk(stored: unknown): Desk {
  return schema.safeParse(stored).data ?? CLEAN_DESK;
}

export function onTheMap(desk: Desk): Desk {
  return { ...desk, screen: 'map', picked: null };
}

/** For a press that only changes what the player is looking at. */
export function show(desk: Desk, change: Partial<Desk>): Outcome {
  return allow({ desk: { ...desk, ...change } });
}

export function commandNamed({ commands }: ShilohView, name: string | null): CommandView | undefined {
  return commands.find((command) => command.name === name);
}
