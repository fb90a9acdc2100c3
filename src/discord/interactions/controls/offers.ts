import { playerIn } from '../../../matches/info.js';
import { OFFER_KINDS } from '../../../matches/offers.js';
import { ASK_FIRST, drawMessage } from '../../messages/offers.js';
import type { Action } from '../custom-ids.js';
import type { Request } from '../request.js';
import { overPanel, showOutcome, UNKNOWN_CONTROL } from './match.js';

/** The number of the draw offer that waits for this player, if a tap of theirs would agree to it. */
function drawTapped({ host, user, interaction }: Request, matchId: number): number | null {
  const info = interaction.isButton() ? host.views.info(matchId) : null;
  return info?.offer?.kind === 'draw' && playerIn(info, user.id)?.isAsked ? info.offer.number : null;
}

export function offer(request: Request, { matchId, args }: Action): Promise<void> {
  const { host, user, interaction } = request;
  const kind = OFFER_KINDS.find((known) => known === args[0]);
  if (!kind) return request.refuse(UNKNOWN_CONTROL);
  if (kind === 'draw' && drawTapped(request, matchId) !== null)
    return overPanel(request, matchId, drawMessage);
  return showOutcome(request, matchId, host.turns.offer(matchId, user.id, kind, interaction.id));
}

export function answer(request: Request, { matchId, args: [number, reply] }: Action): Promise<void> {
  const { host, user } = request;
  if (reply === ASK_FIRST && drawTapped(request, matchId) === Number(number))
    return overPanel(request, matchId, drawMessage);
  return showOutcome(
    request,
    matchId,
    host.turns.answer(matchId, user.id, Number(number), reply === 'yes' || reply === ASK_FIRST),
  );
}
