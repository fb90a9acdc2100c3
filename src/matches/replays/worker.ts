import { loadedGames, loadGame } from '../../games/on-demand.js';
import { type FrameRequest, type FrameView, type GifRequest, ReplayRenderer } from './renderer.js';

const renderer = new ReplayRenderer(loadedGames);

export async function frame(request: FrameRequest): Promise<FrameView> {
  await loadGame(request.log.gameId);
  return renderer.frame(request);
}

export async function gif(request: GifRequest): Promise<Uint8Array> {
  await loadGame(request.log.gameId);
  return renderer.gif(request);
}
