import type { Game } from '../../games/game.js';
import type { View } from '../../games/rules.js';
import { animate } from '../../render/animation.js';
import { inHighContrast } from '../../render/contrast.js';
import type { Picture } from '../../render/picture.js';
import { Histories, type Transcript } from './histories.js';

const MATCHES_REMEMBERED = 16;

export interface StillOrder {
  readonly transcript: Transcript;
  readonly viewer: string;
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
    const views = this.#histories.viewsOf(game, transcript, viewer);
    const highlights = views.flatMap((view, each) => {
      const text = game.face.report(view);
      return text ? [{ turn: each, text }] : [];
    });
    return { view: viewAt(views, turn), highlights };
  }

  film({ transcript, highContrast }: FilmOrder): Promise<Uint8Array> {
    const game = this.#gameOf(transcript);
    const views = this.#histories.viewsOf(game, transcript, 'all');
    return animate(views.length, (turn): Picture => {
      const picture = game.face.picture(viewAt(views, turn));
      return highContrast ? inHighContrast(picture) : picture;
    });
  }

  #gameOf({ gameId }: Transcript): Game {
    const game = this.games.find(({ id }) => id === gameId);
    if (!game) throw new Error(`There is no game ${gameId}`);
    return game;
  }
}

function viewAt(views: readonly View[], turn: number): View {
  const view = views[turn];
  if (!view) throw new Error('The log stops short of that turn');
  return view;
}
