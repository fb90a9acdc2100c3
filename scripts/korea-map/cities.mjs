import { cheapestOf, distance, middleOf, SQUARES, sidesOf, spotOf } from './grid.mjs';
import { isCoast, KOREA } from './land.mjs';
import { bankOf, createRiverCheck } from './rivers.mjs';

/**
 * @typedef {object} Entry
 * @property {string} name As it was written in 1950.
 * @property {import('./grid.mjs').Place} at
 * @property {string[]} [aliases]
 * @property {number} [size] In squares.
 * @property {boolean} [isPort]
 * @property {string} [country]
 * @property {[river: string, side: string]} [bank]
 */
/** @typedef {{name: string, aliases: string[], owner: string | null, squares: number[]}} City */

/**
 * Model-recalled, and checked as docs/korea/map.md says.
 * @type {Entry[]}
 */
const GAZETTEER = [
  { name: 'Seoul', at: [37.57, 126.98], size: 4, bank: ['Han', 'right'] },
  {
    name: 'Pusan',
    at: [35.12, 129.04],
    aliases: ['Busan'],
    size: 3,
    isPort: true,
    bank: ['Naktong', 'left'],
  },
  { name: 'Inchon', at: [37.47, 126.64], aliases: ['Incheon'], size: 2, isPort: true, bank: ['Han', 'left'] },
  { name: 'Taegu', at: [35.87, 128.6], aliases: ['Daegu'], size: 2, bank: ['Naktong', 'left'] },
  { name: 'Taejon', at: [36.33, 127.43], aliases: ['Daejeon'], size: 2, bank: ['Kum', 'left'] },
  { name: 'Kaesong', at: [37.97, 126.55], aliases: ['Gaeseong'], bank: ['Imjin', 'right'] },
  { name: 'Chunchon', at: [37.88, 127.73], aliases: ['Chuncheon'] },
  { name: 'Kangnung', at: [37.75, 128.9], aliases: ['Gangneung'], isPort: true },
  { name: 'Wonju', at: [37.34, 127.95] },
  { name: 'Suwon', at: [37.27, 127.01] },
  { name: 'Andong', at: [36.57, 128.73], bank: ['Naktong', 'right'] },
  { name: 'Kumchon', at: [36.12, 128.11], aliases: ['Gimcheon', 'Kimchon'] },
  { name: 'Pohang', at: [36.03, 129.37], isPort: true },
  { name: 'Kunsan', at: [35.98, 126.71], aliases: ['Gunsan'], isPort: true, bank: ['Kum', 'left'] },
  { name: 'Chonju', at: [35.82, 127.15], aliases: ['Jeonju'] },
  { name: 'Masan', at: [35.2, 128.57], aliases: ['Changwon'], isPort: true },
  { name: 'Chinju', at: [35.19, 128.08], aliases: ['Jinju'] },
  { name: 'Kwangju', at: [35.16, 126.91], aliases: ['Gwangju'] },
  { name: 'Mokpo', at: [34.8, 126.39], isPort: true },
  { name: 'Yosu', at: [34.75, 127.73], aliases: ['Yeosu'], isPort: true },
  { name: 'Pyongyang', at: [39.03, 125.75], aliases: ['Pyeongyang'], size: 3, bank: ['Taedong', 'right'] },
  { name: 'Wonsan', at: [39.15, 127.44], size: 2, isPort: true },
  { name: 'Hungnam', at: [39.84, 127.62], aliases: ['Heungnam', 'Hamhung'], size: 2, isPort: true },
  { name: 'Chongjin', at: [41.79, 129.79], aliases: ['Cheongjin'], size: 2, isPort: true },
  { name: 'Sinuiju', at: [40.1, 124.4], bank: ['Yalu', 'left'] },
  { name: 'Chinnampo', at: [38.74, 125.41], aliases: ['Nampo'], isPort: true, bank: ['Taedong', 'right'] },
  { name: 'Haeju', at: [38.04, 125.71], isPort: true },
  { name: 'Sariwon', at: [38.51, 125.76] },
  { name: 'Chorwon', at: [38.25, 127.21], aliases: ['Cheorwon'], bank: ['Imjin', 'left'] },
  { name: 'Sinanju', at: [39.6, 125.61], aliases: ['Anju'], bank: ['Chongchon', 'left'] },
  { name: 'Huichon', at: [40.17, 126.28], aliases: ['Huicheon'], bank: ['Chongchon', 'right'] },
  { name: 'Kanggye', at: [40.97, 126.59], aliases: ['Ganggye'] },
  { name: 'Hyesanjin', at: [41.4, 128.18], aliases: ['Hyesan'], bank: ['Yalu', 'left'] },
  { name: 'Songjin', at: [40.67, 129.2], aliases: ['Kimchaek'], isPort: true },
  { name: 'Najin', at: [42.24, 130.29], aliases: ['Rajin', 'Rason', 'Rashin'], isPort: true },
  { name: 'Mukden', at: [41.8, 123.43], aliases: ['Shenyang'], size: 4, country: 'China' },
  { name: 'Antung', at: [40.13, 124.38], aliases: ['Dandong'], country: 'China', bank: ['Yalu', 'right'] },
  { name: 'Dairen', at: [38.92, 121.63], aliases: ['Dalian'], size: 2, isPort: true, country: 'China' },
  { name: 'Tunghwa', at: [41.73, 125.94], aliases: ['Tonghua'], country: 'China' },
  { name: 'Yenki', at: [42.9, 129.51], aliases: ['Yanji'], country: 'China' },
  { name: 'Fukuoka', at: [33.59, 130.4], aliases: ['Hakata'], size: 2, isPort: true, country: 'Japan' },
  { name: 'Sasebo', at: [33.17, 129.72], isPort: true, country: 'Japan' },
  { name: 'Hiroshima', at: [34.39, 132.46], isPort: true, country: 'Japan' },
];

const PARALLEL = 38;
/** A city moves no more squares than this to find its shore or its bank. */
const MOST_SHIFT = 2.5;
/** A coastal square counts as this much further away for an inland city, which must not become a port. */
const COAST_PENALTY = 0.8;

/** @type {(entry: Entry) => string | null} */
function ownerOf({ at: [latitude], country = KOREA }) {
  if (country === 'Japan') return null;
  return country === KOREA && latitude < PARALLEL ? 'blue' : 'red';
}

/**
 * Gives each city the nearest squares in its own country and on its own bank.
 * @type {(land: import('./land.mjs').Land, rivers: import('./rivers.mjs').River[]) => City[]}
 */
export function placeCities(land, rivers) {
  const isDivided = createRiverCheck(rivers);
  const taken = new Set();
  return GAZETTEER.map((entry) => {
    const { name, aliases = [], size = 1, isPort = false, country = KOREA, bank } = entry;
    const spot = spotOf(entry.at);
    const river = rivers.find((each) => each.name === bank?.[0]);
    const sites = SQUARES.filter((square) => distance(middleOf(square), spot) < MOST_SHIFT)
      .filter((square) => land[square] === country && !taken.has(square))
      .filter((square) => !river || bankOf(river, square) === bank?.[1]);
    const costOf = (/** @type {number} */ square) =>
      distance(middleOf(square), spot) + (!isPort && isCoast(land, square) ? COAST_PENALTY : 0);
    const squares = [cheapestOf(isPort ? sites.filter((square) => isCoast(land, square)) : sites, costOf)];
    while (squares.length < size) {
      const adjacent = squares.flatMap((from) => sidesOf(from).filter((to) => !isDivided(from, to)));
      squares.push(
        cheapestOf(
          adjacent.filter((square) => sites.includes(square) && !squares.includes(square)),
          costOf,
        ),
      );
    }
    for (const square of squares) taken.add(square);
    return { name, aliases, owner: ownerOf(entry), squares };
  });
}
