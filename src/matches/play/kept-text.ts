import { plainWords } from '../../kit/typed/letters.js';
import type { Input } from '../../kit/ui/panel.js';
import type { SeatRow } from '../../store/tables/matches.js';
import { noteInputs } from './recent-inputs.js';

/** Less is as quick to type again, and must not push out a longer text. */
const FEWEST_WORDS = 3;

/** Keeps refused text for its writer to edit. */
export function keepText(seat: SeatRow, { id, values: [text = ''] }: Input): void {
  if (plainWords(text).length >= FEWEST_WORDS) noteInputs(seat, { kept: { inputId: id, text } });
}

export function dropKeptText(seat: SeatRow): void {
  noteInputs(seat, { kept: undefined });
}
