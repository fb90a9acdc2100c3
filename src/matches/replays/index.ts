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
import { FairQueue } from '../workers/fair-shares.js';
import { readMatchLog } from './match-log.js';
import type { FrameView, ReplayWorker } from './renderer.js';

export const MOST_GIFS_WAITING = 8;
/** A person has one GIF at a time, so no one person's long match delays another's. */
const GIFS_AT_ONCE = 2;

/** A player or spectator who asks for a replay. */
export interface Onlooker {
  readonly userId: string;
  canSeeBoard(venue: Venue): boolean;
}

/** One turn of a match as one viewer had it, for the onlooker's eyes only. */
export interface Frame extends Omit<FrameView, 'view'> {
  readonly info: MatchInfo;
  readonly viewer: string;
  /** Every viewpoint that this onlooker may choose. */
  readonly viewers: readonly string[];
  readonly lines: readonly string[];
  readonly picture: Picture;
}

/** The viewpoints that this person may replay from. The first is the default. */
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
function chooseViewer(
  { game }: MatchInfo,
  viewers: readonly string[],
  asked: string | null,
): string | undefined {
  if (asked === null || game.hidesNothing) return viewers[0];
  return viewers.includes(asked) ? asked : viewers.find((each) => sideOfRole(each) === sideOfRole(asked));
}

/** Replays of a match, turn by turn or as a GIF. */
export class Replays {
  readonly #gifs = new Map<string, { readonly gif: Promise<Uint8Array>; readonly userId: string }>();
  readonly #frameQueue = new FairQueue(1);
  readonly #gifQueue = new FairQueue(GIFS_AT_ONCE);

  constructor(
    private readonly context: Context,
    private readonly replayWorker: ReplayWorker,
  ) {}

  /** `viewer` and `turn` may be null, for the onlooker's own view and the last frame. */
  async frame(
    matchId: number,
    onlooker: Onlooker,
    asked: { readonly viewer: string | null; readonly turn: number | null },
  ): Promise<Checked<Frame>> {
    const access = this.#checkAccess(matchId, onlooker);
    if (!access.ok) return access;
    const { match, info, viewers } = access.value;
    const viewer = chooseViewer(info, viewers, asked.viewer);
    if (viewer === undefined) return refuse('That view stays hidden from you until the match is over.');
    if (viewer === 'all') noteWitness(match, onlooker.userId, viewer);
    const request = { log: readMatchLog(match), viewer, turn: asked.turn ?? Infinity };
    const { view, ...frame } = await this.#frameQueue.run(onlooker.userId, () =>
      this.replayWorker.frame(request),
    );
    const { ui } = info.game;
    return allow({ ...frame, info, viewer, viewers, lines: ui.summary(view), picture: ui.picture(view) });
  }

  /** Refuses at once, or gives the GIF to wait for. */
  gif(matchId: number, onlooker: Onlooker): Checked<{ info: MatchInfo; gif: Promise<Uint8Array> }> {
    const access = this.#checkAccess(matchId, onlooker);
    if (!access.ok) return access;
    const { match, info } = access.value;
    if (info.stage !== 'over')
      return refuse('The film shows everything, so it waits until the match is over.');
    const { highContrast } = displayOf(this.context, onlooker.userId);
    const key = `${matchId} ${highContrast}`;
    const underWay = this.#gifs.get(key);
    if (underWay) return allow({ info, gif: underWay.gif });
    const waiting = [...this.#gifs.values()];
    if (waiting.some(({ userId }) => userId === onlooker.userId))
      return refuse('I am still making your last film. Ask again when it has come.');
    if (this.#gifs.size >= MOST_GIFS_WAITING)
      return refuse(
        `I am making ${MOST_GIFS_WAITING} films already, which is the limit. Try again in a minute.`,
      );

    const request = { log: readMatchLog(match), highContrast };
    const gif = this.#gifQueue.run(onlooker.userId, () => this.replayWorker.gif(request));
    this.#gifs.set(key, { gif, userId: onlooker.userId });
    void Promise.allSettled([gif]).then(() => this.#gifs.delete(key));
    return allow({ info, gif });
  }

  close(): Promise<void> {
    return this.replayWorker.close();
  }

  #checkAccess(
    matchId: number,
    onlooker: Onlooker,
  ): Checked<{ match: Match; info: MatchInfo; viewers: string[] }> {
    const match = Match.load(this.context, matchId);
    const info = match && infoOf(match);
    const viewers = info ? viewersFor(info, onlooker) : [];
    if (!match || !info || viewers.length === 0) return NO_SUCH_MATCH;
    if (info.stage === 'challenge') return refuse('That match has not begun.');
    if (info.stage === 'void') return refuse('That match was called off, so nothing of it is shown.');
    return allow({ match, info, viewers });
  }
}
