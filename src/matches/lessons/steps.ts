import { type LessonProgress, lessonProgressOf } from '../../kit/lesson.js';
import { allow, type Checked, formatRefusal } from '../../lib/checked.js';
import type { SeatRow } from '../../store/tables/matches.js';
import type { Match } from '../match.js';
import { act } from '../play/act.js';
import { uiStateOf, viewOf } from '../play/seat-view.js';
import { OFF_THE_LESSON } from '../refusals.js';

/** Null unless the match is a lesson that is under way. */
export function lessonProgressIn(match: Match, seat: SeatRow): LessonProgress | null {
  if (!match.lesson || !match.isUnderWay) return null;
  return lessonProgressOf(match.lesson, match.row.turn, viewOf(match, seat.role), uiStateOf(match, seat));
}

/** Only what the present step asks for may be played, so that the lesson ends in a win. Drafts are free. */
export function checkKeepsToLesson(
  match: Match,
  seat: SeatRow,
  action: unknown,
  isPublic: () => boolean,
): Checked<null> {
  const step = lessonProgressIn(match, seat)?.step;
  if (!step || !isPublic()) return allow(null);
  const isAsked = action !== undefined && step.allows?.(action, viewOf(match, seat.role));
  return isAsked ? allow(null) : OFF_THE_LESSON;
}

/** Plays the other side of a lesson at once, so that no worker is needed. */
export function replyInLesson(match: Match): void {
  const { lesson } = match;
  const seat = match.seats.find(({ level }) => level !== null);
  while (lesson && match.isUnderWay && seat?.waiting) {
    const acted = act(match, seat, lesson.reply(viewOf(match, seat.role)), null);
    if (!acted.ok) throw new Error(`A lesson's reply was refused: ${formatRefusal(acted)}`);
  }
}
