import { GAMES } from '../../../src/games/index.js';
import type { Soak } from '../soak.js';
import { COUNTS, type Findings } from './findings.js';

/** Each row's figures, by the names under which the soak counts them. */
const COUNTED_ROWS: readonly (readonly [label: string, ...names: string[]])[] = [
  [
    'Double taps; lost answers sent again; late forms; outdated taps',
    'double tap',
    'lost answer, sent again',
    'late form',
    'outdated tap',
  ],
  [
    'SIGKILLs; those as Discord took a message; restarts after 5 minutes',
    'SIGKILL',
    'SIGKILL as Discord took a message',
    'restart after 5 minutes',
  ],
  [
    'Outages of 25 minutes: REST; the server; the bot removed',
    'outage of REST',
    'outage of the server',
    'bot removed',
  ],
  ['429s; 5xx; resets; time-outs', '429', '5xx', 'reset', 'time-out'],
  ['Replayed events; dropped gateways', 'replayed event', 'dropped gateway'],
  ['Boards deleted; threads archived; DMs closed', 'board deleted', 'thread archived', 'DMs closed'],
];

/** docs/reliability.md quotes the main rows of this table. */
export function formatReport(soak: Soak, findings: Findings, minutes: number): string {
  const { tables, counts, runs } = soak;
  const counted = (name: string): number => counts.get(name) ?? 0;
  const stored = (from: string, ...values: string[]): number =>
    soak.read((database) =>
      Number(
        database
          .prepare(`SELECT count(*) FROM ${from}`)
          .pluck()
          .get(...values),
      ),
    );
  const ofKind = (kind: string): number => tables.filter(({ plan }) => plan.kind === kind).length;
  const titles = GAMES.map(({ title }) => title).join('; ');
  const rows: [string, ...number[]][] = [
    ['Errors logged by the bot', runs.flatMap(({ errors }) => errors).length],
    [`Matches of ${titles}`, ...GAMES.map((game) => tables.filter(({ plan }) => plan.game === game).length)],
    [
      'Those that were rated',
      ...GAMES.map(({ id }) =>
        stored('matches WHERE game = ? AND id IN (SELECT matchId FROM ratingChanges)', id),
      ),
    ],
    [
      'Between two people; against the computer; in teams',
      ...['two people', 'against the computer', 'teams'].map(ofKind),
    ],
    [
      'Resigned; drawn by agreement; played to the end',
      stored("matches WHERE reason = 'resignation'"),
      stored("matches WHERE reason = 'agreement'"),
      stored("matches WHERE stage = 'over' AND reason NOT IN ('resignation', 'agreement', 'timeout')"),
    ],
    [
      'Tournaments played to their winner; their matches',
      stored("tournaments WHERE reason = 'complete'"),
      stored('matches WHERE tournamentId NOT NULL'),
    ],
    ['Taps and commands; actions', counted('taps and commands'), stored('actions')],
    [
      "The computer's actions; marched moves; take-overs",
      stored("actions WHERE origin LIKE 'computer%'"),
      stored("actions JOIN matches ON id = matchId WHERE game = 'assault' AND actions.origin IS NULL"),
      counted('take-over'),
    ],
    ...COUNTED_ROWS.map(([label, ...names]): [string, ...number[]] => [label, ...names.map(counted)]),
  ];
  return [
    '| Figure | Value |',
    '| --- | --- |',
    `| Lost, doubled, leaked, stuck, wrongful | **${COUNTS.map((count) => findings[count].length).join(', ')}** |`,
    ...rows.map(
      ([label, ...values]) => `| ${label} | ${values.map((each) => each.toLocaleString('en')).join('; ')} |`,
    ),
    `| Time | ${minutes.toFixed(1)} min |`,
  ].join('\n');
}
