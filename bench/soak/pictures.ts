import { drawBattle, drawMuster, drawPlacement } from '../../src/games/assault/picture/index.js';
import type { Hex, Side } from '../../src/games/assault/rules/board.js';
import { type Battle, battleView } from '../../src/games/assault/rules/match.js';
import type { Viewer } from '../../src/games/assault/rules/view.js';
import { EMPTY_DRAFT } from '../../src/games/assault/setups.js';
import type { Picture } from '../../src/render/picture.js';
import { digest } from './wiretap.js';

export function pictureFor(battle: Battle, viewer: Viewer): Buffer {
  return drawBattle(battleView(battle, viewer)).png;
}

function* publicPictures(battles: readonly Battle[]): Generator<Picture> {
  for (const south of [false, true]) {
    for (const north of [false, true])
      yield drawMuster({ stage: 'placement', viewer: 'public', ready: { south, north }, army: null });
  }
  for (const battle of battles) yield drawBattle(battleView(battle, 'public'));
}

/** A player has picked the piece that they last moved, or the one that they will move next. */
function* privatePictures(battles: readonly Battle[], side: Side): Generator<Picture> {
  const final = battles.at(-1);
  if (!final) return;
  yield drawPlacement({ side, army: EMPTY_DRAFT, next: null, ready: false });
  for (const ready of [false, true])
    yield drawPlacement({ side, army: final.setups[side], next: null, ready });
  let lastMoved: Hex | null = null;
  for (const [ply, battle] of battles.entries()) {
    const view = battleView(battle, side);
    const isStillThere = lastMoved && view.pieces[side][lastMoved] && !view.result;
    yield drawBattle(view, isStillThere ? lastMoved : null);
    const move = view.toMove === side && final.moves[ply];
    if (!move) continue;
    yield drawBattle(view, move.from);
    lastMoved = move.to;
  }
}

export type Gallery = Record<Side | 'public', ReadonlySet<string>>;

const galleries = new WeakMap<readonly Battle[], Gallery>();

/** Digests of every picture that each viewer is entitled to while a match is played. */
export function galleryOf(battles: readonly Battle[]): Gallery {
  const digests = (pictures: Iterable<Picture>): Set<string> =>
    new Set(Array.from(pictures, ({ png }) => digest(png)));
  const gallery = galleries.get(battles) ?? {
    public: digests(publicPictures(battles)),
    south: digests(privatePictures(battles, 'south')),
    north: digests(privatePictures(battles, 'north')),
  };
  galleries.set(battles, gallery);
  return gallery;
}
