import { parseAnswer } from '../../games/assault/computer/protocol.js';
import type { Budget, Level } from '../../games/computer.js';
import type { Game } from '../../games/game.js';
import { GAMES } from '../../games/index.js';
import { quote } from '../../games/quote.js';
import { UsageError } from '../usage-error.js';
import { USUAL_ITERATIONS } from './budget-options.js';
import { DEFAULTS, type SelfplayOptions } from './defaults.js';
import { type AnswerParser, ExternalPlayer } from './external.js';
import { playSeries } from './match.js';
import { computerPlayer, type Player } from './player.js';
import { progressBar } from './progress.js';
import { formatSummary, summarise } from './summary.js';

/** The games that have an engine protocol. */
const ANSWER_PARSERS: Readonly<Record<string, AnswerParser>> = { assault: parseAnswer };

function budgetOf({ iterations, thinkMs }: SelfplayOptions): Budget {
  if (iterations === undefined && thinkMs !== undefined) return { ms: thinkMs };
  return { iterations: iterations ?? USUAL_ITERATIONS };
}

function playerOf(
  game: Game,
  options: SelfplayOptions,
  level: Level = DEFAULTS.level,
  command?: string,
): Player {
  if (command === undefined) {
    if (!game.computer) throw new UsageError(`${game.title} has no computer player.`);
    return computerPlayer(game.computer, level, budgetOf(options));
  }
  const parse = ANSWER_PARSERS[game.id];
  if (!parse)
    throw new UsageError(`${game.title} has no engine protocol, so only its own levels can play it.`);
  return new ExternalPlayer(command, parse, options.timeoutMs ?? DEFAULTS.timeoutMs);
}

export async function selfplay(id: string, options: SelfplayOptions = {}): Promise<void> {
  const game = GAMES.find((each) => each.id === id.trim().toLowerCase());
  if (!game) {
    throw new UsageError(
      `There is no game ${quote(id)}. Choose ${GAMES.map((each) => each.id).join(' or ')}.`,
    );
  }
  const { games = DEFAULTS.games, seed = DEFAULTS.seed } = options;
  const pairing = [
    playerOf(game, options, options.player, options.playerEngine),
    playerOf(game, options, options.opponent, options.opponentEngine),
  ] as const;

  const bar = progressBar(games);
  const outcomes = await playSeries(game, pairing, { games, seed }, bar.show).finally(bar.clear);
  const summary = summarise(
    outcomes,
    game.rules.seats,
    pairing.map(({ name }) => name),
  );
  console.log(
    options.json ? JSON.stringify({ game: game.id, seed, ...summary }, null, 2) : formatSummary(summary),
  );
}
