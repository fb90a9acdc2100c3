import { createHash } from 'node:crypto';
import { distanceToLine, middleOf, parseSpots, SQUARE_KM, SQUARES, sidesOf } from './grid.mjs';

/** Model-drawn: each range's width in kilometres, and its crest. */
const RANGES = {
  Taebaek: [44, '38.9 127.6, 38.6 128.0, 38.12 128.35, 37.75 128.5, 37.4 128.8, 37.1 128.95, 36.75 129.15'],
  'South Taebaek': [20, '36.75 129.15, 36.4 129.12, 36.15 129.05'],
  Sobaek: [27, '37.05 128.8, 36.92 128.42, 36.78 128.1, 36.54 127.9, 36.3 127.95'],
  'South Sobaek': [32, '36.02 127.9, 35.85 127.75, 35.6 127.62, 35.33 127.65, 35.15 127.58'],
  Kaya: [18, '35.88 127.95, 35.8 128.14'],
  Palgong: [14, '36.05 128.65, 36.15 128.95'],
  Yongnam: [18, '35.7 129.0, 35.45 129.03'],
  Sobuk: [12, '35.22 128.36, 35.14 128.42'],
  Noryong: [15, '35.95 127.38, 35.6 127.15, 35.45 126.88'],
  Mudung: [14, '35.12 127.05, 34.98 127.25'],
  Charyong: [19, '37.65 128.4, 37.3 128.12'],
  'West Charyong': [12, '36.95 127.4, 36.65 127.05, 36.4 126.8'],
  Kwangju: [25, '38.45 127.85, 38.15 127.5, 37.9 127.38'],
  Masingnyong: [28, '39.3 126.95, 38.95 127.0, 38.6 126.7, 38.15 126.62'],
  Myorak: [17, '38.65 126.55, 38.35 126.15, 38.2 125.85'],
  Onjin: [24, '39.05 126.75, 38.85 126.3'],
  Kuwol: [14, '38.52 125.25, 38.3 125.2'],
  Nangnim: [54, '41.3 127.2, 40.7 126.95, 40.2 126.95, 39.7 126.85, 39.35 126.8'],
  Myohyang: [24, '40.2 126.7, 39.98 126.35, 39.8 126.12'],
  Chogyuryong: [32, '40.7 126.7, 40.4 126.05, 40.2 125.5, 40.05 125.0'],
  Kangnam: [24, '41.45 127.0, 41.1 126.75, 40.7 126.05, 40.45 125.45'],
  Kaema: [60, '41.1 127.5, 40.8 127.7, 40.9 128.4'],
  Pujollyong: [36, '40.25 127.2, 40.4 127.8, 40.65 128.4'],
  Hamgyong: [46, '40.85 128.7, 41.3 129.05, 41.75 129.25, 42.15 129.6'],
  'North Hamgyong': [22, '42.15 129.7, 42.5 130.05'],
  Paektu: [52, '42.25 127.95, 42.0 128.08, 41.6 128.55, 41.1 128.8'],
  Changpai: [48, '42.75 128.9, 42.3 128.3, 41.85 127.5, 41.6 126.5, 41.15 125.6, 40.85 124.8'],
  Lungkang: [36, '42.8 127.0, 42.25 126.2, 41.9 125.3, 41.35 124.6'],
  Chienshan: [36, '41.15 124.3, 40.75 123.4, 40.2 122.8, 39.9 122.5'],
  Laoyeh: [34, '43.2 130.3, 43.05 131.1'],
  Jehol: [70, '41.9 120.5, 41.1 119.7, 40.55 118.7, 40.7 117.3, 40.5 116.2'],
  'North Jehol': [70, '42.6 117.4, 41.7 117.9, 41.3 116.3'],
  Iwulu: [22, '41.95 121.9, 41.5 121.55'],
  Taishan: [48, '36.3 117.15, 36.25 118.1, 35.9 118.7'],
  Shantung: [22, '37.3 120.4, 37.2 121.1, 37.22 121.75'],
  Halla: [17, '33.36 126.45, 33.38 126.62'],
  Chugoku: [36, '34.3 131.4, 34.6 132.15, 35.0 132.9, 35.2 133.9'],
  Shikoku: [32, '33.5 132.75, 33.8 133.3, 33.85 134.1'],
  Kyushu: [28, '33.5 130.85, 33.2 131.25, 32.9 131.3'],
};

/** How far, in squares, the edge of a range may differ from its line. */
const ROUGHNESS = 0.9;
const BYTE_VALUES = 256;

/** @type {(square: number) => number} */
const noiseAt = (square) =>
  ROUGHNESS * (createHash('sha256').update(String(square)).digest().readUInt8() / BYTE_VALUES - 0.5);

/** @type {(land: import('./land.mjs').Land) => Set<number>} */
export function placeMountains(land) {
  const ranges = Object.values(RANGES).map(([width, crest]) => ({
    reach: Number(width) / SQUARE_KM / 2,
    crest: parseSpots(String(crest)),
  }));
  const inland = SQUARES.filter((square) => land[square] && sidesOf(square).every((next) => land[next]));
  return new Set(
    inland.filter((square) => {
      const depths = ranges.map(({ reach, crest }) => reach - distanceToLine(middleOf(square), crest));
      return Math.max(...depths) > noiseAt(square);
    }),
  );
}
