// A whole Assault engine with no dependencies: it marches on the objectives and avoids fights that it knows
// it would lose. Try it with
//   assault-bot selfplay assault --player-engine "node examples/engine.mjs" --opponent easy
import { createInterface } from 'node:readline';

const SETUP = '3I SC 4G TK 2I 3I TK 5G SC 2I 4I 1I SN 2G SN 3G SN 1I 1G 4I';
const RANKS = ['5G', '4G', '3G', '2G', '1G', 'TK', '4I', '3I', '2I', '1I', 'SC', 'SN'];
const COLUMNS = 'ABCDEFGHIJ';
const OBJECTIVES = { south: ['B10', 'D10', 'F10', 'H10', 'J10'], north: ['A1', 'C1', 'E1', 'G1', 'I1'] };
const HEXES = [...COLUMNS].flatMap((column) => Array.from({ length: 10 }, (_, row) => `${column}${row + 1}`));

/** Columns B, D, F, H and J sit half a hex higher, so `y` counts half-hexes. */
function pointOf(hex) {
  const x = COLUMNS.indexOf(hex[0]);
  return { x, y: 2 * Number(hex.slice(1)) + (x % 2) };
}

function distance(from, to) {
  const [a, b] = [pointOf(from), pointOf(to)];
  const across = Math.abs(a.x - b.x);
  return across + Math.max(0, (Math.abs(a.y - b.y) - across) / 2);
}

function chooseMove({ viewer, pieces }) {
  const own = pieces[viewer];
  const enemy = pieces[viewer === 'south' ? 'north' : 'south'];
  const free = OBJECTIVES[viewer].filter((hex) => !(hex in own));
  const stepsLeft = (hex) => Math.min(...free.map((objective) => distance(hex, objective)));

  const score = (from, to) => {
    if (OBJECTIVES[viewer].includes(from)) return -100;
    const rank = RANKS.indexOf(own[from]);
    // A type is null until it is learned.
    if (enemy[to] && RANKS.indexOf(enemy[to]) < rank && own[from] !== 'SN') return -50;
    const fight = to in enemy ? 15 : 0;
    return fight + (stepsLeft(from) - stepsLeft(to)) * (25 - rank - stepsLeft(from));
  };

  const moves = Object.keys(own).flatMap((from) =>
    HEXES.filter((to) => distance(from, to) === 1 && !(to in own)).map((to) => ({
      from,
      to,
      score: score(from, to),
    })),
  );
  const best = moves.reduce((a, b) => (b.score > a.score ? b : a));
  return `${best.from}-${best.to}`;
}

for await (const line of createInterface({ input: process.stdin })) {
  if (!line.trim()) continue;
  const { type, view } = JSON.parse(line);
  if (type === 'setup') console.log(JSON.stringify({ setup: SETUP }));
  else if (view.toMove === view.viewer) console.log(JSON.stringify({ move: chooseMove(view) }));
}
