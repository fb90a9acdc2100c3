import { parseSetup } from '../../../src/games/assault/input/notation.js';
import { NAMED_SETUPS, varySetup } from '../../../src/games/assault/input/setups.js';
import {
  distance,
  entriesOf,
  type Hex,
  OBJECTIVES,
  opposite,
  type Side,
} from '../../../src/games/assault/rules/board.js';
import { legalMoves, type Move } from '../../../src/games/assault/rules/moves.js';
import {
  countLeft,
  fightBetween,
  PIECE_TYPES,
  type PieceType,
  type Setup,
} from '../../../src/games/assault/rules/pieces.js';
import { forcesOf, type Sighting } from '../../../src/games/assault/rules/view.js';
import { type Chance, oneOf } from '../../../src/kit/chance.js';

// Nothing is tuned against this player, so it shows how the computer fares against a style that it has not met.
// It looks one move ahead, assigns strikers and guards, and shares no code with the computer but `Chance`.

const VALUE: Record<PieceType, number> = {
  '5G': 14,
  '4G': 10,
  '3G': 7.5,
  '2G': 6,
  '1G': 5,
  TK: 4.5,
  '4I': 3,
  '3I': 2.4,
  '2I': 1.8,
  '1I': 1.3,
  SC: 1.5,
  SN: 5,
};
const STRIKERS = 3;
const ALARM_RANGE = 4;

export function strangerSetup(chance: Chance): Setup {
  const setup = parseSetup(oneOf(NAMED_SETUPS, chance).written);
  if (!setup.ok) throw new Error(setup.message);
  return varySetup(setup.value, (bound) => Math.floor(chance() * bound));
}

function nearest(from: Hex, hexes: readonly Hex[]): number {
  return Math.min(...hexes.map((hex) => distance(from, hex)));
}

function computeOdds(view: Sighting, enemy: Side) {
  const accounted = [...view.lost[enemy], ...Object.values(view.pieces[enemy])];
  const pool = PIECE_TYPES.flatMap((type) => Array<PieceType>(countLeft(type, accounted)).fill(type));
  return (mine: PieceType, theirs: PieceType | null) => {
    const odds = { profit: 0, harm: 0, kills: 0, lives: 0 };
    const suspects = theirs ? [theirs] : pool;
    for (const suspect of suspects) {
      const { survivor } = fightBetween(mine, suspect);
      const profit =
        (survivor === 'defender' ? 0 : VALUE[suspect]) - (survivor === 'attacker' ? 0 : VALUE[mine]);
      odds.profit += profit / suspects.length;
      odds.harm += Math.max(0, -profit) / suspects.length;
      odds.kills += Number(survivor !== 'defender') / suspects.length;
      odds.lives += Number(survivor === 'attacker') / suspects.length;
    }
    return odds;
  };
}

export function strangerMove(view: Sighting, side: Side, chance: Chance): Move {
  const enemy = opposite(side);
  const odds = computeOdds(view, enemy);
  const foes = entriesOf(view.pieces[enemy]);
  const own = entriesOf(view.pieces[side]).flatMap(([hex, type]) => (type ? [{ hex, type }] : []));
  const [goals, homeGoals] = [OBJECTIVES[side], OBJECTIVES[enemy]];
  const free = goals.filter((hex) => view.pieces[side][hex] === undefined);
  const holding = free.length < goals.length;

  const fitness = new Map(
    own.map(({ hex, type }) => [
      hex,
      7 * odds(type, null).lives - nearest(hex, free) - 2 * Number(homeGoals.includes(hex)),
    ]),
  );
  const strikers = [...fitness]
    .filter(([hex]) => !goals.includes(hex))
    .sort(([, a], [, b]) => b - a)
    .slice(0, STRIKERS)
    .map(([hex]) => hex);
  const duties = foes
    .filter(([hex]) => nearest(hex, homeGoals) <= ALARM_RANGE)
    .map(([intruder, foe]) => {
      const cost = ({ hex, type }: (typeof own)[number]): number =>
        distance(hex, intruder) + 7 * (1 - odds(type, foe).kills) - odds(type, foe).profit / 5;
      const guard = own.reduce((a, b) => (cost(b) < cost(a) ? b : a));
      return {
        intruder,
        guard: guard.hex,
        urgency: (6 - nearest(intruder, homeGoals)) * odds(guard.type, foe).kills,
      };
    });

  const risk = (type: PieceType, hex: Hex): number => {
    const threats = foes.filter(
      ([other, foe]) => other !== hex && distance(other, hex) <= (foe === 'TK' ? 2 : 1),
    );
    return Math.max(0, ...threats.map(([, foe]) => odds(type, foe).harm * (foe ? 0.8 : 0.35)));
  };

  const score = ({ from, to }: Move): number => {
    const type = view.pieces[side][from];
    if (!type || goals.includes(from)) return -50;
    const target = view.pieces[enemy][to];
    const fight = target === undefined ? null : odds(type, target);
    const lives = fight?.lives ?? 1;
    let points = risk(type, from) - lives * risk(type, to);
    if (fight)
      points +=
        1 + view.quietMoves / 20 + fight.profit + fight.kills * 2 * Math.max(0, 4 - nearest(to, homeGoals));
    if (goals.includes(to)) points += lives * (holding ? 200 : 4);
    const drive = strikers.includes(from) ? 1.2 + Number(holding) : 0.2;
    points += drive * Math.min(1.5, nearest(from, free) - nearest(to, free));
    points += 0.6 * (Number(homeGoals.includes(to)) - Number(homeGoals.includes(from)));
    for (const { intruder, guard, urgency } of duties) {
      if (guard === from) points += 0.6 * urgency * (distance(from, intruder) - distance(to, intruder));
    }
    return points;
  };

  const scored = legalMoves(forcesOf(view, side)).map((move) => ({
    move,
    points: score(move) + 0.3 * chance(),
  }));
  return scored.reduce((a, b) => (b.points > a.points ? b : a)).move;
}
