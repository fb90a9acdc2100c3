import { availableParallelism, cpus } from 'node:os';
import { Command, Option } from 'commander';
import { wholeNumber } from '../../src/cli/options.js';
import { measureClick } from './click.js';
import { type Figure, formatFigure, judged, noted } from './figure.js';
import { measureKorea } from './korea.js';
import { type LoadOptions, measureLoad } from './load.js';
import { measureMemory } from './memory.js';
import { measureNavy } from './navy.js';
import { measurePicture } from './picture.js';
import { measureStored } from './stored.js';

const ROWS = ['picture', 'navy', 'korea', 'click', 'load', 'stored', 'memory'] as const;
type Row = (typeof ROWS)[number];

const FULL_SIZE = { matches: 1000, rate: 100, seconds: 120, moves: 20_000, stored: 100_000 };

const options = new Command('bench')
  .description('Measure the speed and memory of the bot, and exit 1 if a figure misses its target.')
  .addOption(new Option('--only <rows...>', 'measure just these').choices(ROWS).default(ROWS, 'all'))
  .option('--matches <number>', 'matches being played', wholeNumber(10_000, 10), FULL_SIZE.matches)
  .option('--rate <number>', 'moves a second under load', wholeNumber(1000, 1), FULL_SIZE.rate)
  .option('--seconds <number>', 'how long the load lasts', wholeNumber(3600, 15), FULL_SIZE.seconds)
  .option(
    '--stored <number>',
    'stored matches, against a tenth as many',
    wholeNumber(1_000_000, 3000),
    FULL_SIZE.stored,
  )
  .option(
    '--moves <number>',
    'moves over which memory is watched',
    wholeNumber(1_000_000, 200),
    FULL_SIZE.moves,
  )
  .option('--typed', 'under load, type each move as one command instead of tapping')
  .option('--json', 'print the figures as JSON')
  .parse()
  .opts<LoadOptions & { only: readonly Row[]; stored: number; moves: number; json?: boolean }>();

const { only, matches, rate, seconds, stored, moves, json } = options;
const count = (number: number): string => number.toLocaleString('en');

async function pictureFigures(): Promise<Figure[]> {
  const { ms, baselineMs, timesFaster, bytes, baselineBytes, shareOfBytes, largestBytes, lowestPsnr } =
    measurePicture();
  return [
    noted('Time, median', ms, 'ms'),
    noted("The baseline's time", baselineMs, 'ms'),
    judged(noted('Faster by', timesFaster, '×'), 'at least', 8),
    noted('Size, median', bytes / 1000, 'KB'),
    noted("The baseline's size", baselineBytes / 1000, 'KB'),
    judged(noted('Size against the baseline', shareOfBytes, '×'), 'at most', 0.5),
    judged(noted('Size, largest', largestBytes / 1000, 'KB'), 'at most', 80),
    judged(noted('Likeness to the baseline (PSNR), worst board', lowestPsnr, 'dB'), 'at least', 35),
  ];
}

const MEASURES: Record<Row, readonly [title: string, measure: () => Promise<Figure[]>]> = {
  picture: ['A mid-game board, from view to bytes', pictureFigures],
  navy: ['A turn of Navy, with all its pictures', async () => measureNavy()],
  korea: ['A view of the full war in Korea', async () => measureKorea()],
  click: ['Click to new picture', measureClick],
  load: [
    `${rate} ${options.typed ? 'typed' : 'tapped'} moves a second across ${count(matches)} matches, for ${seconds} s`,
    () => measureLoad(options),
  ],
  stored: ['Stored open matches', () => measureStored(stored)],
  memory: [`Memory over ${count(moves)} moves`, () => measureMemory(matches, moves)],
};

// Exiting removes the databases, and each bot ends when it finds itself alone.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

const say = json ? console.error : console.log;
const machine = `Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}`;
const isFullSize = Object.entries(FULL_SIZE).every(([name, size]) => Reflect.get(options, name) === size);
say(machine);
const rows: { row: Row; title: string; figures: Figure[] }[] = [];
for (const row of ROWS.filter((each) => only.includes(each))) {
  const [title, measure] = MEASURES[row];
  say(`\n${title}`);
  const figures = await measure();
  for (const figure of figures) say(formatFigure(figure));
  rows.push({ row, title, figures });
}

const verdicts = rows.flatMap(({ figures }) => figures.flatMap(({ isMet }) => isMet ?? []));
const missed = verdicts.filter((isMet) => !isMet).length;
const caveat = isFullSize ? '' : ', but not at the sizes that they are set for';
say(`\n${verdicts.length - missed} of ${verdicts.length} targets met${caveat}.`);
if (json) console.log(JSON.stringify({ machine, isFullSize, missed, rows }, null, 2));
process.exitCode = missed > 0 ? 1 : 0;
