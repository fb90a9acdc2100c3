import { createHash } from 'node:crypto';
import { allow, type Checked } from '../../lib/checked.js';
import { MINUTE } from '../../lib/time.js';
import type { SeatRow } from '../../store/tables/matches.js';
import { REQUEST_LIFE_MS } from '../limits.js';
import type { Match } from '../match.js';
import { noteInputs, recentInputsOf, type TakenInput } from './recent-inputs.js';

const MOST_REMEMBERED = 4;

/** How long after a lost answer the same input is taken for a repeat. A later tap is made on a board that has been read. */
const REPEAT_WITHIN_MS: Record<TakenInput['kind'], number> = {
  'typed order': REQUEST_LIFE_MS,
  'tapped order': MINUTE,
  look: MINUTE,
  request: 10 * MINUTE,
};

/** The words of an input. A form is named, since the same text means something else in each. */
export interface InputWords {
  readonly text: string;
  readonly formId?: string;
  /** Other texts that would only be a repeat of it. */
  readonly alike?: readonly string[];
}

function hash(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

function mayBeRepeated({ context }: Match, { requestId, kind }: TakenInput): boolean {
  const request = context.store.requests.get(requestId);
  return request?.answeredAt === null && context.now() - request.at < REPEAT_WITHIN_MS[kind];
}

export function noteTaken(
  match: Match,
  seat: SeatRow,
  requestId: string,
  { text, formId, alike = [] }: InputWords,
  kind: TakenInput['kind'],
): void {
  // Whoever gives a new order has moved on from the last, and may mean its words again.
  const isOutdated = (earlier: TakenInput): boolean =>
    earlier.kind === 'look' || (earlier.kind.endsWith('order') && kind.endsWith('order'));
  const earlier = (recentInputsOf(seat).taken ?? []).filter(
    (each) => !isOutdated(each) && mayBeRepeated(match, each),
  );
  noteInputs(seat, {
    taken: [...earlier, { requestId, hashes: [text, ...alike].map(hash), formId, kind }].slice(
      -MOST_REMEMBERED,
    ),
  });
}

/**
 * The input that this one repeats, if that said the same and its answer is not known to have arrived.
 * The answer to this one is then awaited in its place.
 */
export function claimRepeat(
  match: Match,
  seat: SeatRow,
  requestId: string,
  { text, formId }: InputWords,
): TakenInput | null {
  const { taken = [] } = recentInputsOf(seat);
  const saysTheSame = (each: TakenInput): boolean =>
    each.hashes.includes(hash(text)) && (!formId || !each.formId || each.formId === formId);
  const first = taken.find((each) => saysTheSame(each) && mayBeRepeated(match, each));
  if (first)
    noteInputs(seat, { taken: taken.map((each) => (each === first ? { ...each, requestId } : each)) });
  return first ?? null;
}

/** For an offer or a message. A repeat after a lost answer succeeds, and does nothing. */
export function doOnce(
  match: Match,
  seat: SeatRow,
  requestId: string,
  text: string,
  work: () => Checked<null>,
): Checked<null> {
  if (claimRepeat(match, seat, requestId, { text })) return allow(null);
  const outcome = work();
  if (outcome.ok) noteTaken(match, seat, requestId, { text }, 'request');
  return outcome;
}
