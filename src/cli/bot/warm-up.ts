import { drawSample } from '../../kit/about.js';
import type { Game } from '../../kit/game.js';
import { usualSettingsOf } from '../../kit/options.js';
import { diceOf } from '../../matches/play/dice.js';

async function drawFirstPictures(game: Game): Promise<void> {
  const { rules, ui, options } = game;
  const state = rules.start(diceOf(Buffer.alloc(32)), rules.version, usualSettingsOf(options));
  await ui.picture(rules.view(state, 'public')).encode();
  await drawSample(game).encode();
}

/** Loads each game's maps and tables while the bot logs in, so that no request holds the event loop to do it. */
export async function warmUp(games: readonly Game[]): Promise<void> {
  // A game that fails here leaves the others working, and its fault is reported when somebody plays it.
  for (const game of games) await drawFirstPictures(game).catch(() => {});
}
