import { learnerSeatOf } from '../../../matches/lessons/identity.js';
import { lessonGoneMessage, lessonLeftMessage } from '../../messages/private/lesson.js';
import type { Action, Verb } from '../custom-ids.js';
import type { Request } from '../request.js';
import { UNKNOWN_CONTROL } from './match.js';
import { noteButtonTap } from './press.js';

/** These work in a lesson as they do in any match. */
const USUAL_VERBS: readonly Verb[] = ['press', 'board', 'edit-text', 'rules', 'settings'];

export function learn(request: Request, { args: [gameId] }: Action): Promise<void> {
  const { host, user, interaction } = request;
  const game = host.games.find(({ id }) => id === gameId);
  if (!game) return request.refuse(UNKNOWN_CONTROL);
  const started = host.lessons.start(game, user, interaction.channelId ?? '');
  if (!started.ok) return request.refuse(started);
  noteButtonTap(request, started.value, 'learn');
  return request.showBoard(started.value);
}

/** Answers what goes otherwise in a lesson than in a match. Returns null for anything else. */
export function answerInLesson(request: Request, { verb, matchId, args }: Action): Promise<void> | null {
  const { host, user } = request;
  if (matchId === 0) return null;
  const stored = host.lessons.find(matchId, user.id);
  // A deleted lesson is known only by the seat that its controls name.
  const game = host.games.find((each) =>
    stored ? each.id === stored.gameId : args[0] === learnerSeatOf(each),
  );
  if (!game) return null;
  if (verb === 'resign' || verb === 'resign-confirmed') {
    const isGone = !stored || host.lessons.leave(matchId, user.id);
    return isGone ? request.say(lessonLeftMessage(game)) : request.showBoard(matchId);
  }
  if (!stored?.isPlayable) return request.say(lessonGoneMessage(game));
  return USUAL_VERBS.includes(verb) ? null : request.showBoard(matchId, '🙂 That is for whole matches.');
}
