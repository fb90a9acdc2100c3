import type { APIButtonComponent } from 'discord.js';
import { listOf } from '../../lib/text.js';
import type { OfferKind } from '../../matches/index.js';
import { type MatchInfo, playerAt } from '../../matches/info.js';
import { describeOffer, OFFER_WORDS } from '../../matches/open-offer.js';
import { type Action, action } from '../interactions/custom-ids.js';
import type { Message } from '../message.js';
import { button, buttonRow } from './components.js';
import { type Namer, opponentsOf } from './players.js';
import { title } from './text.js';

/** In place of a reply, for a button that only leads to the question. */
export const ASK_FIRST = 'ask';

const OFFER_LABELS: Record<OfferKind, string> = {
  draw: 'draw',
  pause: 'pause',
  resume: 'resuming',
  extend: 'extension',
};

function answerAction({ id, offer }: MatchInfo, reply: string): Action {
  return action('answer', id, String(offer?.number), reply);
}

export function offerButtons(info: MatchInfo, seat: string): APIButtonComponent[] {
  const { offer } = info;
  if (!offer) return [];
  if (offer.seat === seat) return [button('Take my offer back', answerAction(info, 'no'))];
  if (!playerAt(info, seat)?.isAsked) return [];
  const what = OFFER_LABELS[offer.kind];
  const accept = button(
    `Accept ${what}`,
    answerAction(info, offer.kind === 'draw' ? ASK_FIRST : 'yes'),
    'go',
  );
  const decline = button(`Decline ${what}`, answerAction(info, 'no'));
  // Accept draw never stands where another offer's Accept stood, nor where its own confirmation will.
  return offer.kind === 'draw' ? [decline, accept] : [accept, decline];
}

export function drawMessage(info: MatchInfo, seat: string): Message {
  const others = info.players.filter((player) => player.isAsked && !player.isSilent && player.seat !== seat);
  const when = others.length > 0 ? 'once the others have agreed too' : 'at once';
  return {
    content: `❓ Agree a draw in **${title(info)}** against ${opponentsOf(info, seat)}? The match ends ${when}.`,
    rows: [
      buttonRow(
        button('Yes, agree a draw', answerAction(info, 'yes'), 'danger'),
        button('Keep playing', action('board', info.id)),
      ),
    ],
  };
}

/** `you` is the reader's seat, if they have one. */
export function offerLine(info: MatchInfo, name: Namer, you: string | null): string | null {
  const offerer = info.offer && playerAt(info, info.offer.seat);
  if (!info.offer || !offerer) return null;
  const asked = info.players.filter(({ isAsked }) => isAsked).map(name);
  const quorum =
    info.offer.kind === 'draw' ? `Still to agree: ${listOf(asked)}.` : 'Anyone on the other side can agree.';
  const offer = `✋ ${offerer.seat === you ? 'You offer' : `${name(offerer)} offers`} ${OFFER_WORDS[info.offer.kind]}.`;
  return info.team ? `${offer} ${quorum} It lapses when the turn ends.` : offer;
}

/** For whoever made an offer that came to nothing. */
export function closedOfferLine({ closedOffer }: MatchInfo, seat: string): string | null {
  if (closedOffer?.seat !== seat) return null;
  const outcome = closedOffer.outcome === 'declined' ? 'was declined' : 'has lapsed';
  return `✋ Your offer ${describeOffer(closedOffer.kind)} ${outcome}.`;
}
