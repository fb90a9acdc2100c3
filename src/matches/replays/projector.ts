import type { Game } from '../../kit/game.js';
import { framesOf } from '../../kit/records/replay.js';
import { animate } from '../../kit/render/animation.js';
import { inHighContrast } from '../../kit/render/contrast.js';
import type { Picture } from '../../kit/render/picture.js';
import type { View } from '../../kit/rules.js';
import { Histories, type Transcript } from './histories.js';

const MATCHES_REMEMBERED = 16;

export interface StillOrder {
  readonly transcript: Transcript;
  readonly viewer: string;
  /** Any number beyond the last frame gives that frame. */
  readonly turn: number;
}

export interface FilmOrder {
  readonly transcript: Transcript;
  readonly highContrast: boolean;
}

export interface Highlight {
  readonly turn: number;
  readonly text: string;
}

export interface Still {
  readonly view: View;
  /** The frame's number. It is one more than the turns played if the match has since moved on or been ended. */
  readonly turn: number;
  readonly lastTurn: number;
  /** The turns of the whole match that made news, as the same viewer saw them. */
  readonly highlights: readonly Highlight[];
}

/** The work of looking back at a match, which is too slow for the event loop. */
export interface Studio {
  still(order: StillOrder): Promise<Still>;
  /** A GIF with the fog lifted. */
  film(order: FilmOrder): Promise<Uint8Array>;
  close(): Promise<void>;
}

/** Does that work on whichever thread calls it. */
export class Projector {
  readonly #histories = new Histories(MATCHES_REMEMBERED);

  constructor(private readonly games: readonly Game[]) {}

  async still({ transcript, viewer, turn }: StillOrder): Promise<Still> {
    const game = this.#gameOf(transcript);
    const replay = this.#histories.replay(game, transcript, viewer);
    const highlights = replay.turns.flatMap((view, each) => {
      const text = game.ui.report(view);
      return text ? [{ turn: each, text }] : [];
    });
    const views = framesOf(replay);
    const lastTurn = views.length - 1;
    return { view: views[turn] ?? replay.final, turn: Math.min(turn, lastTurn), lastTurn, highlights };
  }

  film({ transcript, highContrast }: FilmOrder): Promise<Uint8Array> {
    const game = this.#gameOf(transcript);
    const replay = this.#histories.replay(game, transcript, 'all');
    const views = framesOf(replay);
    return animate(views.length, (turn): Picture => {
      const picture = game.ui.picture(views[turn] ?? replay.final);
      return highContrast ? inHighContrast(picture) : picture;
    });
  }

  #gameOf({ gameId }: Transcript): Game {
    const game = this.games.find(({ id }) => id === gameId);
    if (!game) throw new Error(`There is no game ${gameId}`);
    return game;
  }
}
