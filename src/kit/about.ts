import { readFileSync } from 'node:fs';
import { formatRefusal } from '../lib/checked.js';
import { oncePer } from '../lib/memo.js';
import { packagePath } from '../lib/package-root.js';
import type { Game } from './game.js';
import { usualSettingsOf } from './options.js';
import type { Picture } from './render/picture.js';
import type { HiddenState } from './rules.js';

function loadSample(game: Game): HiddenState {
  const { about, rules, options } = game;
  if (!about.sample) return rules.start(() => 1, rules.version, usualSettingsOf(options));
  const replayed = game.replay(JSON.parse(readFileSync(packagePath('assets', about.sample), 'utf8')));
  if (!replayed.ok) throw new Error(`${about.sample} cannot be replayed. ${formatRefusal(replayed)}`);
  return replayed.value.final;
}

/** The game being played, as its first side sees it. It is drawn once. */
export const drawSample = oncePer((game: Game): Picture => {
  const { rules, ui } = game;
  return ui.picture(rules.view(loadSample(game), rules.seats[0] ?? 'public'));
});
