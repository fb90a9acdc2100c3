import { writeFileSync } from 'node:fs';
import { GAMES } from '../games/index.js';
import type { Game } from '../kit/game.js';
import { parseSettings } from '../kit/options.js';
import { framesOf, type Replay } from '../kit/records/replay.js';
import { animate } from '../kit/render/encoding/gif.js';
import { roleOf } from '../kit/roles.js';
import type { HiddenState } from '../kit/rules.js';
import { formatRefusal } from '../lib/checked.js';
import { quote } from '../lib/text.js';
import { readJsonFile } from './json-file.js';
import { UsageError } from './usage-error.js';

export interface ViewOptions {
  readonly as: string;
  readonly at?: number;
  readonly json?: boolean;
  readonly png?: string;
  readonly gif?: string;
}

/** In a team game, each post is a viewer too. A record names its options at the top, or under `settings`. */
function listViewers({ rules, teams, options = [] }: Game, record: { settings?: object }): string[] {
  const settings = parseSettings(options, { ...record, ...record.settings });
  const posts = settings.ok ? (teams?.postsOf(settings.value) ?? []) : [];
  return [...rules.seats, 'public', 'all', ...posts.map(roleOf)];
}

function readRecord(path: string): { game: Game; replay: Replay<HiddenState>; viewers: string[] } {
  const record = readJsonFile(path);
  const named = typeof record === 'object' && record !== null && 'game' in record ? record.game : null;
  const game = GAMES.find(({ id }) => typeof named === 'string' && id === named.trim().toLowerCase());
  if (!game)
    throw new UsageError(
      `${path} is not a record: its "game" must be ${GAMES.map(({ id }) => `"${id}"`).join(' or ')}.`,
    );
  const replay = game.replay(record);
  if (!replay.ok) throw new UsageError(`${path}: ${formatRefusal(replay)}`);
  return { game, replay: replay.value, viewers: listViewers(game, record as object) };
}

function write(path: string, bytes: Uint8Array): void {
  try {
    writeFileSync(path, bytes);
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${(error as Error).message}`);
  }
}

export async function view(path: string, options: ViewOptions): Promise<void> {
  const { game, replay, viewers } = readRecord(path);
  const viewer = options.as.trim().toLowerCase();
  if (!viewers.includes(viewer))
    throw new UsageError(`--as must be one of ${viewers.join(', ')}, not ${quote(options.as)}.`);
  const state = options.at === undefined ? replay.final : replay.turns[options.at];
  if (!state) throw new UsageError(`--at must be from 0 to ${replay.turns.length - 1} for this record.`);

  const seen = game.rules.view(state, viewer);
  if (options.png !== undefined) write(options.png, game.ui.picture(seen).png);
  if (options.gif !== undefined) {
    const states = options.at === undefined ? framesOf(replay) : replay.turns.slice(0, options.at + 1);
    write(
      options.gif,
      await animate(states.length, (at) => game.ui.picture(game.rules.view(states[at] ?? state, viewer))),
    );
  }
  if (options.json) console.log(JSON.stringify(seen, null, 2));
  else if (options.png === undefined && options.gif === undefined) console.log(game.ui.plainText(seen));
}
