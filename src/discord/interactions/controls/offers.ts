import { OFFER_KINDS } from '../../../matches/offers/index.js';
import { playerIn } from '../../../matches/summary.js';
import { ASK_FIRST, drawMessage } from '../../messages/offers.js';
import type { Action } from '../custom-ids.js';
import type { Request } from '../request.js';
import { showOverPanel, showResult, UNKNOWN_CONTROL } from './match.js';

/** The number of the draw offer that waits for this player, if a tap of theirs would agree to it. */
function drawTapped({ host, user, interaction }: Request, matchId: number): number | null {
  const match = interaction.isButton() ? host.views.summary(matchId) : null;
  return match?.offer?.kind === 'draw' && playerIn(match, user.id)?.isAsked ? match.offer.number : null;
}

export function offer(request: Request, { matchId, args }: Action): Promise<void> {
  const kind = OFFER_KINDS.find((known) => known === args[0]);
  if (!kind) return request.refuse(UNKNOWN_CONTROL);
  if (kind === 'draw' && drawTapped(request, matchId) !== null)
    return showOverPanel(request, matchId, drawMessage);
  return showResult(request, matchId, request.execute(matchId, { type: 'offer', kind }));
}

export function answer(request: Request, { matchId, args: [number, reply] }: Action): Promise<void> {
  if (reply === ASK_FIRST && drawTapped(request, matchId) === Number(number))
    return showOverPanel(request, matchId, drawMessage);
  const isAccepted = reply === 'yes' || reply === ASK_FIRST;
  return showResult(
    request,
    matchId,
    request.execute(matchId, { type: 'answer-offer', number: Number(number), isAccepted }),
  );
}
