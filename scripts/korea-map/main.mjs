// Writes assets/korea/map.json, or the file that is named.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { placeCities } from './cities.mjs';
import { bendsOf, HEIGHT, pointOf, SQUARES, WIDTH } from './grid.mjs';
import { buildLand, KOREA } from './land.mjs';
import { placeMountains } from './mountains.mjs';
import { traceRivers } from './rivers.mjs';
import { layRoads } from './roads.mjs';

/** @type {(letterOf: (square: number) => string) => string[]} */
const rowsOf = (letterOf) =>
  Array.from({ length: HEIGHT }, (_, y) =>
    SQUARES.slice(y * WIDTH, (y + 1) * WIDTH)
      .map(letterOf)
      .join(''),
  );

const land = buildLand();
const rivers = traceRivers(land);
const cities = placeCities(land, rivers);
const mountains = placeMountains(land);
/** @type {Record<string, string>} */
const COUNTRY_LETTERS = { [KOREA]: 'K', China: 'C', Russia: 'S', Japan: 'J' };

const map = {
  credit:
    'Made by scripts/korea-map. Coasts and borders: Natural Earth (public domain). The rest is model-drawn.',
  terrain: rowsOf((square) => (land[square] ? (mountains.has(square) ? '^' : '.') : '~')),
  countries: rowsOf((square) => COUNTRY_LETTERS[land[square] ?? ''] ?? '~'),
  cities: cities.map((city) => ({ ...city, squares: city.squares.map(pointOf) })),
  rivers: rivers.map(({ name, corners }) => ({ name, corners: bendsOf(corners) })),
  roads: layRoads(land, rivers, cities).map(bendsOf),
};

const formatter = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');
const text = execFileSync(process.execPath, [formatter, 'format', '--stdin-file-path=map.json'], {
  cwd: new URL('../..', import.meta.url),
  input: JSON.stringify(map),
});
writeFileSync(process.argv[2] ?? new URL('../../assets/korea/map.json', import.meta.url), text);
