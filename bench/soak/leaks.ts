import { formatSetup } from '../../src/games/assault/notation.js';
import { SIDES, type Side } from '../../src/games/assault/rules/board.js';
import { galleryOf, pictureFor } from './pictures.js';
import type { Pair } from './players.js';
import { digest, type Sent, WRITTEN_ARMY } from './wiretap.js';

export interface Heard extends Sent {
  /** Its match's last move had been tried when it was sent. */
  readonly afterLastMove: boolean;
}

/** Base64 of "interaction:", with which every interaction token of the sandbox begins. */
const INTERACTION_TOKEN = 'aW50ZXJhY3Rpb246';

function whatLeaks(sent: Heard, { battles, script }: Pair, viewer: Side | 'public'): string | null {
  const ownArmy = viewer === 'public' ? null : formatSetup(script.setups[viewer]);
  if (sent.seats.some((seat) => seat !== viewer)) return "a player's panel";
  if (sent.armies.some((army) => army !== ownArmy)) return 'an army';
  const final = battles.at(-1);
  // A match that never began is counted as stuck, and has no positions to compare with.
  if (!final) return null;
  if (sent.hasRecord && !sent.afterLastMove) return 'the record, before the end';
  const isEntitled = (picture: string): boolean =>
    sent.hasRecord ? picture === digest(pictureFor(final, 'all')) : galleryOf(battles)[viewer].has(picture);
  return sent.pictures.every(isEntitled) ? null : 'a picture that no view of theirs gives';
}

/** Refused and failed requests count too, since only luck kept them from being seen. */
export function findLeaks(heard: readonly Heard[], pairs: ReadonlyMap<number | null, Pair>): string[] {
  return heard.flatMap((sent) => {
    const pair = pairs.get(sent.matchId);
    const viewer =
      sent.audience === 'public' ? 'public' : SIDES.find((side) => pair?.users[side].id === sent.audience);
    if (!pair || !viewer) return [`${sent.audience} was sent part of a match that is not theirs`];
    const leak = whatLeaks(sent, pair, viewer);
    return leak ? [`#${sent.matchId}: ${viewer} was sent ${leak}`] : [];
  });
}

export function findLogLeaks(output: string, botToken: string): string[] {
  return output
    .split('\n')
    .filter((line) => line.includes(botToken) || line.includes(INTERACTION_TOKEN) || line.match(WRITTEN_ARMY))
    .map(() => 'The log holds a token or an army');
}
