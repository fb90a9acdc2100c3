import { decideAction } from '../../../../src/games/korea/computer/decide.js';
import { computer } from '../../../../src/games/korea/computer/index.js';
import { Field } from '../../../../src/games/korea/rules/field.js';
import { buildMap, type MapData, squareAt } from '../../../../src/games/korea/rules/map.js';
import { play, startingPosition } from '../../../../src/games/korea/rules/play.js';
import { awaitedIn, type KoreaAction, type Position } from '../../../../src/games/korea/rules/position.js';
import { buildTheatre, type Theatre } from '../../../../src/games/korea/rules/theatre.js';
import type { Side, UnitType } from '../../../../src/games/korea/rules/units.js';
import { theatreFor } from '../../../../src/games/korea/scenarios/scenario-files.js';
import { chanceFrom } from '../../../../src/kit/chance.js';
import type { Level } from '../../../../src/kit/computer.js';

const TYPES: Record<string, UnitType> = { i: 'INF', t: 'ARM', a: 'AIR', m: 'MRN' };

interface Extras extends Omit<MapData, 'terrain'> {
  readonly aims?: { side: Side; cities: number[]; atLeast: number };
  readonly turnLimit?: number;
}

/** Terrain as on the map, with units on open land: I, T, A and M are Blue's infantry, armour, air and marines, and Red's are in lower case. */
export function sketch(rows: string[], { aims, turnLimit = 20, ...features }: Extras = {}) {
  const map = buildMap({ ...features, terrain: rows.map((row) => row.replace(/[a-z]/gi, '.')) });
  const armyOf = (letters: RegExp) =>
    rows.flatMap((row, y) =>
      [...row.matchAll(letters)].map((found) => ({
        type: TYPES[found[0].toLowerCase()]!,
        at: squareAt(found.index + 1, y),
      })),
    );
  const theatre = buildTheatre(map, {
    id: 'sketch',
    title: 'Sketch',
    briefing: '',
    turnLimit,
    area: null,
    aims: aims ?? null,
    owners: map.cities.map(({ owner }) => owner),
    armies: { blue: armyOf(/[A-Z]/g), red: armyOf(/[a-z]/g) },
  });
  return { theatre, position: startingPosition(theatre, true) };
}

export function act(theatre: Theatre, position: Position, action: KoreaAction, roll = () => 1): Position {
  const played = play(theatre, position, awaitedIn(position)!, action, roll);
  if (!played.ok) throw new Error(played.message);
  return played.value;
}

/** The computer's next action, and where it leaves things. */
export function decided(
  { theatre, position }: { theatre: Theatre; position: Position },
  level: Level = 'hard',
  iterations = 20,
) {
  const action = decideAction(theatre, position, { level, seed: 1, budget: { iterations } });
  const after = act(theatre, position, action);
  const moves = action.type === 'done' ? (action.moves ?? []) : [];
  return { theatre, position: after, action, moves, field: new Field(theatre, after) };
}

type Strength = Level | 'random';

/** Plays a real scenario, and throws at the first action that the rules refuse. */
export function playOut(scenario: string, players: Record<Side, Strength>, seed: number, turns = Infinity) {
  const theatre = theatreFor(scenario);
  const chance = chanceFrom(seed);
  const actions: KoreaAction[] = [];
  let position = startingPosition(theatre, seed % 2 === 0);
  for (let side = awaitedIn(position); side && position.turn < turns; side = awaitedIn(position)) {
    const [level, view] = [players[side], { ...position, viewer: side }];
    const action =
      level === 'random'
        ? computer.atRandom(view, seed + actions.length)
        : computer.decide([view], { level, seed, budget: { iterations: 20 } });
    actions.push(action);
    position = act(theatre, position, action, () => 1 + Math.floor(chance() * 6));
  }
  return { position, actions };
}
