import { z } from 'zod';
import type { SeatRow } from '../../store/tables/matches.js';

const takenSchema = z.object({
  requestId: z.string(),
  /** Of what it said, and of the word that would say the same by itself. */
  hashes: z.array(z.string()),
  formId: z.string().optional(),
  /** An order changed the seat's orders or played them. A request is an offer or a message. */
  kind: z.enum(['typed order', 'tapped order', 'look', 'request']),
});
export type Taken = z.infer<typeof takenSchema>;

const schema = z.object({
  /** The last input that was taken, and before it a few whose answers were lost. */
  taken: z.array(takenSchema).optional(),
  /** The last input, whatever came of it, if it was a tap on a button. */
  tap: z
    .object({
      requestId: z.string(),
      messageId: z.string(),
      place: z.string(),
      inputId: z.string(),
      turn: z.number(),
      wasPublic: z.boolean(),
    })
    .optional(),
  /** Typed text that was refused, whole or in part. */
  kept: z.object({ inputId: z.string(), text: z.string() }).optional(),
  /** The deadline that the seat last missed, in clock time. */
  missedAt: z.number().optional(),
});

/** What the host remembers of a seat's own inputs. It is for that seat alone. */
export type RecentInputs = z.infer<typeof schema>;

export function recentInputsOf({ inputs }: SeatRow): RecentInputs {
  try {
    return inputs === null ? {} : schema.parse(JSON.parse(inputs));
  } catch {
    return {};
  }
}

/** A part given as undefined is forgotten. */
export function noteInputs(seat: SeatRow, changes: RecentInputs): void {
  const json = JSON.stringify({ ...recentInputsOf(seat), ...changes });
  seat.inputs = json === '{}' ? null : json;
}
