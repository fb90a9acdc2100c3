import { createRequire } from 'node:module';
import { geoPath } from 'd3-geo';
import { feature } from 'topojson-client';
import {
  distanceToLine,
  HEIGHT,
  middleOf,
  neighboursOf,
  pairsOf,
  parseSpots,
  projection,
  SQUARES,
  sidesOf,
  WIDTH,
} from './grid.mjs';

/** @typedef {import('./grid.mjs').Spot} Spot */
/** @typedef {(string | null)[]} Land The country of each square, or null for the ocean. */

export const KOREA = 'Korea';
const COUNTRIES = {
  'South Korea': KOREA,
  'North Korea': KOREA,
  China: 'China',
  Russia: 'Russia',
  Japan: 'Japan',
};
/** Each square is sampled this many times each way. */
const SAMPLES = 8;
const LAND_SHARE = 0.5;

/** Waters that are narrower than a square, but that ships used. */
const CHANNELS = ['38.70 125.10, 38.69 125.38', '34.00 130.80, 33.93 131.10'].map(parseSpots);
const CHANNEL_HALF_WIDTH = 0.55;

/** @type {(shape: import('d3-geo').GeoPermissibleObjects) => Spot[][]} */
function ringsOf(shape) {
  /** @type {Spot[][]} */
  const rings = [];
  const ignore = () => {};
  geoPath(projection, {
    moveTo: (x, y) => rings.push([[x, y]]),
    lineTo: (x, y) => rings.at(-1)?.push([x, y]),
    closePath: () => rings.at(-1)?.push(...(rings.at(-1) ?? []).slice(0, 1)),
    beginPath: ignore,
    arc: ignore,
  })(shape);
  return rings;
}

/**
 * Adds the share of each square that lies inside the rings.
 * @type {(cover: Float64Array, rings: Spot[][]) => void}
 */
function addCover(cover, rings) {
  const edges = rings
    .flatMap(pairsOf)
    .filter(([from, to]) => Math.max(from[1], to[1]) >= 0 && Math.min(from[1], to[1]) <= HEIGHT);
  /** @type {number[][]} */
  const crossings = Array.from({ length: HEIGHT * SAMPLES }, () => []);
  for (const [from, to] of edges) {
    const [top, bottom] = [Math.min(from[1], to[1]), Math.max(from[1], to[1])];
    for (let line = Math.ceil(top * SAMPLES - 0.5); (line + 0.5) / SAMPLES < bottom; line++) {
      const share = ((line + 0.5) / SAMPLES - from[1]) / (to[1] - from[1]);
      crossings[line]?.push(from[0] + share * (to[0] - from[0]));
    }
  }
  for (const [line, found] of crossings.entries()) {
    const spans = pairsOf(found.sort((west, east) => west - east)).filter((_, index) => index % 2 === 0);
    for (const [west, east] of spans) {
      for (let column = Math.max(0, Math.floor(west)); column < Math.min(WIDTH, east); column++) {
        const square = Math.floor(line / SAMPLES) * WIDTH + column;
        cover[square] =
          (cover[square] ?? 0) + (Math.min(east, column + 1) - Math.max(west, column)) / SAMPLES;
      }
    }
  }
}

/** @type {() => Map<string, Float64Array>} */
function coverByCountry() {
  const world = createRequire(import.meta.url)('world-atlas/countries-10m.json');
  const covers = new Map();
  for (const [name, country] of Object.entries(COUNTRIES)) {
    const geometry = world.objects.countries.geometries.find(
      (/** @type {{properties: {name: string}}} */ { properties }) => properties.name === name,
    );
    if (!covers.has(country)) covers.set(country, new Float64Array(SQUARES.length));
    addCover(covers.get(country), ringsOf(feature(world, geometry)));
  }
  return covers;
}

/**
 * A bay whose mouth is narrower than a square would be a lake with beaches, so it is filled in.
 * @type {(land: Land) => Land}
 */
function withoutLakes(land) {
  const ocean = new Set(SQUARES.filter((square) => !land[square] && sidesOf(square).length < 4));
  for (const square of ocean) for (const next of sidesOf(square)) if (!land[next]) ocean.add(next);
  return land.map((country, square) =>
    ocean.has(square)
      ? null
      : (country ?? land[neighboursOf(square).find((next) => land[next]) ?? square] ?? null),
  );
}

/**
 * Coasts and borders, from Natural Earth.
 * @type {() => Land}
 */
export function buildLand() {
  const covers = [...coverByCountry()];
  const land = SQUARES.map((square) => {
    const shares = covers.map(([, cover]) => cover[square] ?? 0);
    if (shares.reduce((sum, share) => sum + share) < LAND_SHARE) return null;
    if (CHANNELS.some((line) => distanceToLine(middleOf(square), line) < CHANNEL_HALF_WIDTH)) return null;
    return covers[shares.indexOf(Math.max(...shares))]?.[0] ?? null;
  });
  return withoutLakes(land);
}

/** @type {(land: Land, square: number) => boolean} */
export const isCoast = (land, square) => neighboursOf(square).some((next) => !land[next]);
