import type { GameId } from './games.js';
import { ENGINE, loadScriptedPlayers } from './players.js';

export type Target =
  /** The first player's least score. The row also misses if this share of its games or more are drawn. */
  | { readonly least: number; readonly drawsBelow?: number }
  /** The range for a side's score, whichever player has it. */
  | { readonly side: string; readonly least: number; readonly most: number };

export interface Row {
  readonly game: GameId;
  readonly scenario?: string;
  /** Two players, such as `hard:normal`. One written `hard@20ms` or `hard@500` has its own time or iterations. */
  readonly pairing: string;
  readonly games?: number;
  readonly target?: Target;
}

export const USUAL_GAMES = 200;

/** The scripted players that `hard` was first measured against. Any other is there to exploit it. */
const PARTNERS = ['rush', 'fortress', 'counter', 'stranger'];

async function listAssaultRows(): Promise<Row[]> {
  const row = (pairing: string, least: number): Row => ({
    game: 'assault',
    pairing,
    target: { least, drawsBelow: 0.1 },
  });
  const scripted = await loadScriptedPlayers('assault');
  return [
    row('normal:easy', 0.85),
    row('hard:normal', 0.8),
    ...scripted.map(({ name }) => row(`hard:${name}`, PARTNERS.includes(name) ? 0.95 : 0.88)),
    { game: 'assault', pairing: `hard:${ENGINE}`, target: { least: 0.75 } },
    { game: 'assault', pairing: 'hard@1000ms:hard@20ms', target: { least: 0.65 } },
  ];
}

function listStrengthRows(game: GameId, scenario: string, games?: number): Row[] {
  return [
    { game, scenario, games, pairing: 'normal:easy', target: { least: 0.6 } },
    { game, scenario, games, pairing: 'hard:normal', target: { least: 0.7 } },
  ];
}

function listScenarioRows(game: GameId, scenario: string, side: string, games?: number): Row[] {
  return [
    ...listStrengthRows(game, scenario, games),
    { game, scenario, games, pairing: 'hard:hard', target: { side, least: 0.4, most: 0.6 } },
  ];
}

const EVEN_FLEETS = { side: 'union', least: 0.45, most: 0.55 };
const FAIR_FIELD = { side: 'confederate', least: 0.35, most: 0.65 };

/** These are cut from Shiloh's fields. */
const FIELD_SCENARIOS = [
  'lyon',
  'nest',
  'wilson',
  'purdy',
  'prairie',
  'johnston',
  'hold',
  'respite',
  'shunpike',
  'devil',
  'battle',
  'two-days',
];

const OTHER_ROWS: readonly Row[] = [
  ...listStrengthRows('navy', 'even'),
  { game: 'navy', scenario: 'even', pairing: 'normal:normal', games: 400, target: EVEN_FLEETS },
  { game: 'navy', scenario: 'even', pairing: 'hard:hard', games: 400, target: EVEN_FLEETS },
  ...listStrengthRows('navy', 'original', 100),
  { game: 'navy', scenario: 'original', pairing: 'hard:hard', games: 100 },
  ...listScenarioRows('korea', 'pusan', 'blue', 100),
  ...listScenarioRows('korea', 'inchon', 'blue', 100),
  ...listScenarioRows('korea', 'war', 'blue', 100),
  ...listScenarioRows('shiloh', 'sherman', 'confederate', 100),
  ...listScenarioRows('shiloh', 'hornets', 'confederate', 100),
  ...listScenarioRows('shiloh', 'landing', 'confederate', 100),
  ...FIELD_SCENARIOS.flatMap((scenario): Row[] => [
    ...listScenarioRows('shiloh', scenario, 'confederate', 100),
    { game: 'shiloh', scenario, pairing: 'normal:normal', games: 100, target: FAIR_FIELD },
  ]),
  ...listScenarioRows('company', 'relay-hill', 'attacker', 100),
  ...listScenarioRows('company', 'the-bridge', 'attacker', 100),
  { game: 'company', scenario: 'the-bridge', pairing: 'normal:normal', games: 100 },
  ...listScenarioRows('company', 'hot-landing', 'attacker', 100),
  { game: 'company', scenario: 'hot-landing', pairing: 'normal:normal', games: 100 },
];

export async function listRows(game: GameId): Promise<Row[]> {
  return game === 'assault' ? listAssaultRows() : OTHER_ROWS.filter((row) => row.game === game);
}
