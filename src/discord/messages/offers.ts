import { listOf } from '../../lib/text.js';
import type { OfferKind } from '../../matches/index.js';
import { OFFER_WORDS } from '../../matches/offers/open-offer.js';
import { type MatchSummary, playerAt } from '../../matches/summary.js';
import { type Action, action } from '../interactions/custom-ids.js';
import type { Message } from '../message.js';
import { button, buttonRow, type LabelledButton } from './components.js';
import { type Namer, opponentsOf } from './players.js';
import { textName, title } from './text.js';

/** In place of a reply, for a button that only leads to the question. */
export const ASK_FIRST = 'ask';

const OFFER_LABELS: Record<OfferKind, string> = {
  draw: 'draw',
  pause: 'pause',
  resume: 'resuming',
  extend: 'extension',
};

/** Reads on from "the offer", as in `of a draw` or `to play on`. */
export function describeOffer(kind: OfferKind): string {
  return OFFER_WORDS[kind].replace(/^a /, 'of a ');
}

function answerAction({ id, offer }: MatchSummary, reply: string): Action {
  return action('answer', id, String(offer?.number), reply);
}

export function offerButtons(match: MatchSummary, seat: string): LabelledButton[] {
  const { offer } = match;
  if (!offer) return [];
  if (offer.seat === seat) return [button('Take my offer back', answerAction(match, 'no'))];
  if (!playerAt(match, seat)?.isAsked) return [];
  const what = OFFER_LABELS[offer.kind];
  const accept = button(
    `Accept ${what}`,
    answerAction(match, offer.kind === 'draw' ? ASK_FIRST : 'yes'),
    'go',
  );
  const decline = button(`Decline ${what}`, answerAction(match, 'no'));
  // Accept draw never stands where another offer's Accept stood, nor where its own confirmation will.
  return offer.kind === 'draw' ? [decline, accept] : [accept, decline];
}

export function drawMessage(match: MatchSummary, seat: string): Message {
  const others = match.players.filter((player) => player.isAsked && !player.isSilent && player.seat !== seat);
  const when = others.length > 0 ? 'once the others have agreed too' : 'at once';
  return {
    content: `❓ Agree a draw in **${title(match)}** against ${opponentsOf(match, seat)}? The match ends ${when}.`,
    rows: [
      buttonRow(
        button('Yes, agree a draw', answerAction(match, 'yes'), 'danger'),
        button('Keep playing', action('board', match.id)),
      ),
    ],
  };
}

/** `you` is the reader's seat, if they have one. */
export function offerLine(match: MatchSummary, name: Namer, you: string | null): string | null {
  const offerer = match.offer && playerAt(match, match.offer.seat);
  if (!match.offer || !offerer) return null;
  return `✋ ${offerer.seat === you ? 'You offer' : `${name(offerer)} offers`} ${OFFER_WORDS[match.offer.kind]}.`;
}

/** Who must agree to an offer in a team match. It can run to many lines, so it is apart from `offerLine`. */
export function offerTerms({ offer, team, players }: MatchSummary): string | null {
  if (!offer || !team) return null;
  const asked = players.filter(({ isAsked }) => isAsked).map(textName);
  const who =
    offer.kind === 'draw' ? `Still to agree: ${listOf(asked)}.` : 'Anyone on the other side can agree.';
  return `${who} The offer lapses when the turn ends.`;
}

/** For whoever made an offer that came to nothing. */
export function closedOfferLine({ closedOffer }: MatchSummary, seat: string): string | null {
  if (closedOffer?.seat !== seat) return null;
  const outcome = closedOffer.outcome === 'declined' ? 'was declined' : 'has lapsed';
  return `✋ Your offer ${describeOffer(closedOffer.kind)} ${outcome}.`;
}
