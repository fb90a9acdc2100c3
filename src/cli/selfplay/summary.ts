import type { Outcome } from './match.js';

export interface Standing {
  readonly name: string;
  readonly wins: number;
  readonly losses: number;
  /** A win counts 1 and a draw a half, over the games played. */
  readonly score: number;
  readonly interval: readonly [number, number];
}

export interface Summary {
  readonly games: number;
  readonly wins: Record<string, number>;
  readonly draws: number;
  readonly players: readonly Standing[];
  readonly endings: Record<string, number>;
  readonly lengths: Record<'min' | 'median' | 'mean' | 'max', number>;
  readonly forfeits: readonly { readonly game: number; readonly player: string; readonly message: string }[];
}

const Z_95 = 1.96;
const FORFEITS_SHOWN = 10;

function rounded(number: number, digits: number): number {
  return Number(number.toFixed(digits));
}

/** Wilson's interval, which holds up near 0 and 1. Draws only make it cautious. */
export function intervalOf(score: number, games: number): [number, number] {
  const weight = Z_95 ** 2 / games;
  const centre = (score + weight / 2) / (1 + weight);
  const reach = Math.sqrt(weight * score * (1 - score) + weight ** 2 / 4) / (1 + weight);
  return [rounded(Math.max(0, centre - reach), 3), rounded(Math.min(1, centre + reach), 3)];
}

function lengthsOf(outcomes: readonly Outcome[]): Summary['lengths'] {
  const turns = outcomes.map((outcome) => outcome.turns).sort((a, b) => a - b);
  const middle = (turns.length - 1) / 2;
  return {
    min: turns[0] ?? 0,
    median: ((turns[Math.floor(middle)] ?? 0) + (turns[Math.ceil(middle)] ?? 0)) / 2,
    mean: rounded(turns.reduce((sum, each) => sum + each, 0) / turns.length, 1),
    max: turns.at(-1) ?? 0,
  };
}

export function summarise(
  outcomes: readonly Outcome[],
  seats: readonly string[],
  names: readonly string[],
): Summary {
  const games = outcomes.length;
  const count = (test: (outcome: Outcome) => boolean): number => outcomes.filter(test).length;
  const draws = count(({ winner }) => winner === null);
  const reasons = [...new Set(outcomes.map(({ reason }) => reason))].sort();
  return {
    games,
    wins: Object.fromEntries(seats.map((seat) => [seat, count((outcome) => outcome.seat === seat)])),
    draws,
    players: names.map((name, index) => {
      const wins = count(({ winner }) => winner === index);
      const score = (wins + draws / 2) / games;
      return {
        name,
        wins,
        losses: games - wins - draws,
        score: rounded(score, 3),
        interval: intervalOf(score, games),
      };
    }),
    endings: Object.fromEntries(
      reasons.map((reason) => [reason, count((outcome) => outcome.reason === reason)]),
    ),
    lengths: lengthsOf(outcomes),
    forfeits: outcomes.flatMap(({ fault, winner }, at) =>
      fault === null ? [] : [{ game: at + 1, player: names[winner === 0 ? 1 : 0] ?? '', message: fault }],
    ),
  };
}

export function formatScore({ score, interval: [low, high] }: Standing): string {
  return `${score.toFixed(3)} (95%: ${low.toFixed(3)} to ${high.toFixed(3)})`;
}

export function formatSummary({ games, wins, draws, players, endings, lengths, forfeits }: Summary): string {
  const list = (counts: Record<string, number>): string =>
    Object.entries(counts)
      .map(([name, amount]) => `${name} ${amount}`)
      .join(', ');
  const rows = [
    ['Games', String(games)],
    ...players.map((each, index) => [
      index === 0 ? 'Player' : 'Opponent',
      `${formatScore(each)}, won ${each.wins}, lost ${each.losses}: ${each.name}`,
    ]),
    ['Draws', String(draws)],
    ['Wins', list(wins)],
    ['Endings', list(endings)],
    ['Length', list(lengths)],
    ...forfeits
      .slice(0, FORFEITS_SHOWN)
      .map(({ game, player, message }) => ['Forfeit', `game ${game}, ${player}: ${message}`]),
  ];
  if (forfeits.length > FORFEITS_SHOWN)
    rows.push(['', `and ${forfeits.length - FORFEITS_SHOWN} more, which --json lists`]);
  return rows.map(([label = '', text]) => `${label.padEnd(10)}${text}`).join('\n');
}
