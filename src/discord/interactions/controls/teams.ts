import { NO_SUCH_MATCH } from '../../../matches/change.js';
import { type MatchInfo, playerIn } from '../../../matches/info.js';
import { LONGEST_LETTER } from '../../../matches/limits.js';
import { modalOf } from '../../messages/components.js';
import { IN_REPLY, lettersMessage } from '../../messages/letters.js';
import { vacanciesMessage, verdictMessage } from '../../messages/teams.js';
import { boardLink, lines } from '../../messages/text.js';
import type { Action } from '../custom-ids.js';
import { answerAside, showModal } from '../private-reply.js';
import { updatePublicly } from '../public-answers.js';
import { type Request, refusalText } from '../request.js';
import { echoOf, overPanel, showOutcome } from './match.js';

const LETTER_FORM = {
  title: 'Message your side',
  label: 'The enemy and the channel will not see it',
  hint: 'Keep together, and fire on the nearest.',
  text: '',
};

export function vacancies(request: Request, { matchId }: Action): Promise<void> {
  const info = request.host.views.info(matchId);
  if (!info) return request.refuse(NO_SUCH_MATCH);
  const posts = request.host.replacements.vacancies(matchId, request.user.id);
  return posts.ok ? request.say(vacanciesMessage(info, posts.value)) : request.refuse(posts);
}

export function volunteer(
  request: Request,
  { matchId }: Action,
  [role = '']: readonly string[],
): Promise<void> {
  const { host, user } = request;
  const outcome = host.replacements.volunteer(matchId, user, role);
  if (!outcome.ok) return request.refuse(outcome);
  if (outcome.value === 'seated') return request.showBoard(matchId, '🫡 You have taken over.');
  return request.say({
    content: 'I have asked the players. If one of them accepts, your board will come by DM.',
  });
}

export async function admit(request: Request, { matchId, args: [id, reply] }: Action): Promise<void> {
  const { host, user, interaction } = request;
  const isAccepted = reply === 'yes';
  const answered = host.replacements.answer(matchId, user.id, Number(id), isAccepted);
  const info = host.views.info(matchId);
  if (!answered.ok || !info) return request.refuseAside(answered.ok ? NO_SUCH_MATCH : answered);
  await updatePublicly(interaction, verdictMessage(info, answered.value, isAccepted));
}

export function standDown(request: Request, { matchId }: Action): Promise<void> {
  const left = request.host.replacements.standDown(matchId, request.user.id);
  const info = request.host.views.info(matchId);
  if (!left.ok || !info) return showOutcome(request, matchId, left);
  return request.say({
    content: `You have left ${boardLink(info)}. **Take over** on its board brings you back, while there is room on your side.`,
  });
}

/** A typed command holds a mention as an id, which would mean nothing to its readers. */
function withNames(info: MatchInfo | null, text: string): string {
  return text.replace(/<@!?(\d+)>/g, (mention, id) => (info && playerIn(info, id)?.name) ?? mention);
}

/** The button opens a form, which comes back here with its text. */
export function write(request: Request, does: Action, [text]: readonly string[]): Promise<void> {
  const { host, user, interaction } = request;
  if (text === undefined) return showModal(interaction, modalOf(does, LETTER_FORM, LONGEST_LETTER));
  const sent = host.letters.send(
    does.matchId,
    user.id,
    withNames(host.views.info(does.matchId), text),
    interaction.id,
  );
  const echo = sent.ok ? null : echoOf(request, [text]);
  if (does.args[0] !== IN_REPLY) return showOutcome(request, does.matchId, sent, echo);
  return answerAside(interaction, sent.ok ? 'Sent to your side.' : lines(refusalText(sent), echo));
}

export function letters(request: Request, { matchId, args: [before] }: Action): Promise<void> {
  const read = request.host.letters.read(matchId, request.user.id);
  if (!read.ok) return request.refuse(read);
  return overPanel(request, matchId, (info) => lettersMessage(info, read.value, Number(before) || Infinity));
}
