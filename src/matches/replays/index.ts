import type { Picture } from '../../kit/render/picture.js';
import { sideOfRole } from '../../kit/roles.js';
import { allow, type Checked, refuse } from '../../lib/checked.js';
import type { Venue } from '../../store/tables/addresses.js';
import { NO_SUCH_MATCH } from '../change.js';
import type { Context } from '../context.js';
import { infoOf, type MatchInfo, playerIn } from '../info.js';
import { Match } from '../match.js';
import { displayOf } from '../people/display.js';
import { noteWitness } from '../teams/witnesses.js';
import type { Still, Studio } from './projector.js';
import { transcriptOf } from './transcript.js';

export const MOST_FILMS_WAITING = 8;

/** A person who wants to look. */
export interface Onlooker {
  readonly userId: string;
  canSeeBoard(venue: Venue): boolean;
}

/** One turn of a match as one viewer had it, for the onlooker's eyes only. */
export interface Frame extends Omit<Still, 'view'> {
  readonly info: MatchInfo;
  readonly viewer: string;
  /** All that this onlooker may look through. */
  readonly viewers: readonly string[];
  readonly lines: readonly string[];
  readonly picture: Picture;
}

/** Whose eyes a person may borrow. The first is the one that they get by default. */
export function viewersFor(info: MatchInfo, onlooker: Onlooker): string[] {
  const player = playerIn(info, onlooker.userId);
  if (!player && !onlooker.canSeeBoard(info.venue)) return [];
  if (info.game.hidesNothing) return ['public'];
  if (info.stage === 'over')
    return [...new Set(['all', ...info.game.rules.seats, 'public', player?.role ?? 'all'])];
  if (player) return [player.role, 'public'];
  return info.isExhibition ? ['all', 'public'] : ['public'];
}

/** A button can name posts that its presser no longer holds, and then gives their present view of that side. */
function viewerMeant(
  { game }: MatchInfo,
  viewers: readonly string[],
  asked: string | null,
): string | undefined {
  if (asked === null || game.hidesNothing) return viewers[0];
  return viewers.includes(asked) ? asked : viewers.find((each) => sideOfRole(each) === sideOfRole(asked));
}

/** Looking back over a match, turn by turn or as a film. */
export class Replays {
  readonly #films = new Map<string, { readonly gif: Promise<Uint8Array>; readonly userId: string }>();

  constructor(
    private readonly context: Context,
    private readonly studio: Studio,
  ) {}

  /** `viewer` and `turn` may be null, for the onlooker's own view and the last frame. */
  async frame(
    matchId: number,
    onlooker: Onlooker,
    asked: { readonly viewer: string | null; readonly turn: number | null },
  ): Promise<Checked<Frame>> {
    const admitted = this.#admit(matchId, onlooker);
    if (!admitted.ok) return admitted;
    const { match, info, viewers } = admitted.value;
    const viewer = viewerMeant(info, viewers, asked.viewer);
    if (viewer === undefined) return refuse('That view stays hidden from you until the match is over.');
    if (viewer === 'all') noteWitness(match, onlooker.userId, viewer);
    const order = { transcript: transcriptOf(match), viewer, turn: asked.turn ?? Infinity };
    const { view, ...still } = await this.studio.still(order);
    const { ui } = info.game;
    return allow({ ...still, info, viewer, viewers, lines: ui.summary(view), picture: ui.picture(view) });
  }

  /** Refuses at once, or gives the GIF to wait for. Films are made one at a time. */
  film(matchId: number, onlooker: Onlooker): Checked<{ info: MatchInfo; gif: Promise<Uint8Array> }> {
    const admitted = this.#admit(matchId, onlooker);
    if (!admitted.ok) return admitted;
    const { match, info } = admitted.value;
    if (info.stage !== 'over')
      return refuse('The film shows everything, so it waits until the match is over.');
    const { highContrast } = displayOf(this.context, onlooker.userId);
    const key = `${matchId} ${highContrast}`;
    const underWay = this.#films.get(key);
    if (underWay) return allow({ info, gif: underWay.gif });
    const waiting = [...this.#films.values()];
    if (waiting.some(({ userId }) => userId === onlooker.userId))
      return refuse('I am still making your last film. Ask again when it has come.');
    if (this.#films.size >= MOST_FILMS_WAITING)
      return refuse(
        `I am making ${MOST_FILMS_WAITING} films already, which is the limit. Try again in a minute.`,
      );

    const order = { transcript: transcriptOf(match), highContrast };
    const gif = Promise.allSettled(waiting.map((film) => film.gif)).then(() => this.studio.film(order));
    this.#films.set(key, { gif, userId: onlooker.userId });
    void Promise.allSettled([gif]).then(() => this.#films.delete(key));
    return allow({ info, gif });
  }

  close(): Promise<void> {
    return this.studio.close();
  }

  #admit(matchId: number, onlooker: Onlooker): Checked<{ match: Match; info: MatchInfo; viewers: string[] }> {
    const match = Match.load(this.context, matchId);
    const info = match && infoOf(match);
    const viewers = info ? viewersFor(info, onlooker) : [];
    if (!match || !info || viewers.length === 0) return NO_SUCH_MATCH;
    if (info.stage === 'challenge') return refuse('That match has not begun.');
    if (info.stage === 'void') return refuse('That match was called off, so nothing of it is shown.');
    return allow({ match, info, viewers });
  }
}
