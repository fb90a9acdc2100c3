import { z } from 'zod';
import { plainWords } from '../../kit/typed/letters.js';
import type { Input } from '../../kit/ui/panel.js';
import type { SeatRow } from '../../store/tables/matches.js';

/** Shorter text is as quick to type again, and must not replace a longer one. */
const FEWEST_KEPT_WORDS = 3;

const takenSchema = z.object({
  requestId: z.string(),
  /** The hashes of its text, and of any other text that would only repeat it. */
  hashes: z.array(z.string()),
  formId: z.string().optional(),
  /** An order changed the seat's orders or played them. A request is an offer or a message. */
  kind: z.enum(['typed order', 'tapped order', 'look', 'request']),
});
export type TakenInput = z.infer<typeof takenSchema>;

const schema = z.object({
  /** The last input that was taken, and before it a few whose answers were lost. */
  taken: z.array(takenSchema).optional(),
  /** The last input, whatever came of it, if it was a tap on a button. */
  tap: z
    .object({
      requestId: z.string(),
      messageId: z.string(),
      places: z.array(z.string()).default([]),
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

/** One tap reads and writes these several times, so they are parsed once for each load of the seat. */
const parsed = new WeakMap<SeatRow, { readonly json: string | null; readonly inputs: RecentInputs }>();

function parseInputs(json: string | null): RecentInputs {
  try {
    return json === null ? {} : schema.parse(JSON.parse(json));
  } catch {
    return {};
  }
}

export function recentInputsOf(seat: SeatRow): RecentInputs {
  const known = parsed.get(seat);
  if (known?.json === seat.inputs) return known.inputs;
  const inputs = parseInputs(seat.inputs);
  parsed.set(seat, { json: seat.inputs, inputs });
  return inputs;
}

/** A part given as undefined is forgotten. */
export function noteInputs(seat: SeatRow, changes: RecentInputs): void {
  const inputs = { ...recentInputsOf(seat), ...changes };
  const json = JSON.stringify(inputs);
  seat.inputs = json === '{}' ? null : json;
  parsed.set(seat, { json: seat.inputs, inputs });
}

/** Keeps refused text for its writer to edit. */
export function keepText(seat: SeatRow, { id, values: [text = ''] }: Input): void {
  if (plainWords(text).length >= FEWEST_KEPT_WORDS) noteInputs(seat, { kept: { inputId: id, text } });
}

export function dropKeptText(seat: SeatRow): void {
  if (recentInputsOf(seat).kept) noteInputs(seat, { kept: undefined });
}
