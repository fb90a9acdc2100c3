import { z } from 'zod';
import { SHIP_NAMES } from '../rules/fleets.js';
import { ARCS, isSquare } from '../rules/sea.js';
import type { NavyView } from '../rules/view.js';

export const ZOOMS = ['whole', 'close'] as const;

const shipSchema = z.enum(SHIP_NAMES);
const squareSchema = z.string().refine(isSquare);

const taskSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('fire'), arc: z.enum(ARCS), target: shipSchema }),
  z.object({ kind: z.literal('repair'), target: shipSchema }),
  z.object({ kind: z.literal('scout') }),
]);

export const ordersSchema = z.partialRecord(
  shipSchema,
  z.object({ path: z.array(squareSchema).readonly(), task: taskSchema.nullable() }),
);

const uiStateSchema = z.object({
  /** The turn that this state is for. Only `goals` outlasts it. */
  turn: z.number().catch(0),
  /** Null shows the whole fleet. */
  picked: shipSchema.nullable().catch(null),
  /** The page of text that is open in place of the chart. */
  reading: z
    .object({ text: z.enum(['report', 'list']), page: z.number() })
    .nullable()
    .catch(null),
  /** Null frames the action, however much of the sea that takes. */
  zoom: z.enum(ZOOMS).nullable().catch(null),
  /** Ready was pressed with a shot ordered, and waits for Confirm. Any other input withdraws it. */
  isConfirming: z.boolean().catch(false),
  /** The orders that each change replaced, oldest first. */
  undo: z.array(ordersSchema).catch([]),
  /** The squares that ships were sent to and cannot reach in one turn. */
  goals: z.partialRecord(shipSchema, squareSchema).catch({}),
});

export type UiState = z.infer<typeof uiStateSchema>;

export function parseUiState(stored: unknown): UiState {
  return uiStateSchema.parse(typeof stored === 'object' && !Array.isArray(stored) ? { ...stored } : {});
}

/** Starts a new turn on the fleet's screen, and unpicks a ship that the player no longer commands. */
export function refreshUiState(view: NavyView, uiState: UiState): UiState {
  if (uiState.turn !== view.turn) return { ...parseUiState(null), turn: view.turn, goals: uiState.goals };
  return uiState.picked && !view.commands.includes(uiState.picked) ? { ...uiState, picked: null } : uiState;
}

/** Shows the chart, with no ship picked. */
export function onFleetScreen(uiState: UiState): UiState {
  return { ...uiState, picked: null, reading: null };
}
