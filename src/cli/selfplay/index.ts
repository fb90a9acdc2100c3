import { GAMES } from '../../games/index.js';
import type { Budget, Level } from '../../kit/computer.js';
import type { Game } from '../../kit/game.js';
import { parseSettings } from '../../kit/options.js';
import type { Settings } from '../../kit/rules.js';
import { quote } from '../../lib/text.js';
import { UsageError } from '../usage-error.js';
import { ExternalPlayer } from './external.js';
import { playSeries } from './match.js';
import { DEFAULTS, type SelfplayOptions, USUAL_ITERATIONS } from './options.js';
import { computerPlayer, type Player, randomPlayer } from './player.js';
import { progressBar } from './progress.js';
import { formatSummary, summarise } from './summary.js';

function chooseBudget({ iterations, thinkMs }: SelfplayOptions): Budget {
  if (iterations === undefined && thinkMs !== undefined) return { ms: thinkMs };
  return { iterations: iterations ?? USUAL_ITERATIONS };
}

function createPlayer(
  game: Game,
  options: SelfplayOptions,
  level: Level | 'random' = DEFAULTS.level,
  command?: string,
): Player {
  if (command === undefined) {
    if (!game.computer) throw new UsageError(`${game.title} has no computer player.`);
    if (level !== 'random') return computerPlayer(game.computer, level, chooseBudget(options));
    return randomPlayer(game.computer);
  }
  const parse = game.computer?.parseAnswer;
  if (!parse)
    throw new UsageError(`${game.title} has no engine protocol, so only its own levels can play it.`);
  return new ExternalPlayer(command, parse, options.timeoutMs ?? DEFAULTS.timeoutMs);
}

function parseSetOptions({ title, options = [] }: Game, pairs: readonly string[]): Settings {
  const given = pairs.map((pair) => pair.split('=').map((part) => part.trim().toLowerCase()));
  const names = options.map(({ name }) => name);
  for (const [name = '', value] of given) {
    if (names.includes(name) && value) continue;
    const known =
      names.length > 0 ? `Write name=value, with one of ${names.join(', ')}.` : `${title} has no options.`;
    throw new UsageError(`--set cannot take ${quote(name)}. ${known}`);
  }
  const settings = parseSettings(options, Object.fromEntries(given));
  if (!settings.ok) throw new UsageError(settings.message);
  return settings.value;
}

export async function selfplay(id: string, options: SelfplayOptions = {}): Promise<void> {
  const game = GAMES.find((each) => each.id === id.trim().toLowerCase());
  if (!game) {
    throw new UsageError(
      `There is no game ${quote(id)}. Choose ${GAMES.map((each) => each.id).join(' or ')}.`,
    );
  }
  const { games = DEFAULTS.games, seed = DEFAULTS.seed } = options;
  const settings = parseSetOptions(game, options.set ?? []);
  const pairing = [
    createPlayer(game, options, options.player, options.playerEngine),
    createPlayer(game, options, options.opponent, options.opponentEngine),
  ] as const;

  const bar = progressBar(games);
  const matches = await playSeries(game, pairing, { games, seed, settings }, bar.show).finally(bar.clear);
  const summary = summarise(
    matches,
    game.rules.seats,
    pairing.map(({ name }) => name),
  );
  console.log(
    options.json
      ? JSON.stringify({ game: game.id, seed, ...(game.options && { settings }), ...summary }, null, 2)
      : formatSummary(summary),
  );
}
