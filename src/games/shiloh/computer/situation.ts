import type { Chance } from '../../../kit/chance.js';
import { cornerToward } from '../../../kit/hex/directions.js';
import { distance, type Hex } from '../../../kit/hex/hex.js';
import { roundOf } from '../../../kit/sides.js';
import { least } from '../../../lib/numbers.js';
import { type Board, type Piece, troopsOf } from '../rules/board.js';
import { leaderOf } from '../rules/commands.js';
import { Lookout } from '../rules/lookout.js';
import { boardOf } from '../rules/preview.js';
import type { Tables } from '../rules/scenario.js';
import { enemyOf, type Side } from '../rules/sides.js';
import { CONTACT_RANGE } from '../rules/sight.js';
import { isTroops } from '../rules/units.js';
import type { Contact, Counter, ShilohView } from '../rules/view-types.js';
import type { Temper } from './temper.js';

/** What a "?" is taken for. */
const GUESSED_STRENGTH = 18;
/** A wagon or a lone leader scores nothing, but is missed. */
const BAGGAGE_WORTH = 4;

/** What a side believes at the start of its turn. */
export interface Situation {
  readonly view: ShilohView;
  readonly side: Side;
  readonly temper: Temper;
  readonly tables: Tables;
  readonly chance: Chance;
  /** Its own units and leaders, and `foes`. Each brigade is moved on it once its order is chosen. */
  readonly board: Board;
  /** Enemy troops that are seen, guessed at or remembered. */
  readonly foes: readonly Piece[];
  readonly lookout: Lookout;
  /** The points to be had just by entering a hex. */
  readonly spoils: Map<Hex, number>;
  /** The regiments that are already told to storm each hex. */
  readonly stormers: Map<Hex, Piece[]>;
  /** The brigades that have yet to choose their orders, and could begin an assault. */
  readonly undecided: Set<string>;
  /** This one included. */
  readonly turnsLeft: number;
}

function guessAt(view: ShilohView, { hex, side }: Contact): Counter {
  const friends = view.units.filter(({ own }) => own);
  const nearest = least(friends, (friend) => distance(hex, friend.hex));
  return {
    ...{ side, hex, kind: 'infantry', formation: 'line', condition: 'good', fatigue: 0, isUncrewed: false },
    ...{ name: null, command: null, quality: null, weapon: null, own: null },
    facing: cornerToward(hex, nearest?.hex ?? hex),
    strength: GUESSED_STRENGTH,
    isExact: false,
  };
}

/** Enemy troops that were lately seen where the side cannot now look. `past` is newest first. */
function recall(view: ShilohView, past: readonly ShilohView[]): Counter[] {
  const checked = new Set(view.sight);
  const met = new Set(view.units.map(({ name }) => name));
  const recalled: Counter[] = [];
  for (const { units, sight } of past) {
    const foes = units.filter((unit) => !unit.own && isTroops(unit));
    recalled.push(...foes.filter(({ hex, name }) => !checked.has(hex) && (name === null || !met.has(name))));
    for (const { name } of foes) met.add(name);
    for (const hex of sight ?? []) checked.add(hex);
  }
  // So near a friend, anyone who was still there would show as a "?".
  const isSensed = (hex: Hex): boolean =>
    view.units.some((unit) => unit.own && distance(unit.hex, hex) <= CONTACT_RANGE);
  return recalled.filter(({ hex }) => !isSensed(hex) || view.contacts.some((mark) => mark.hex === hex));
}

function spoilsOf(view: ShilohView, enemy: Side): Map<Hex, number> {
  const spoils = new Map<Hex, number>();
  const add = (hex: Hex, points: number): unknown => spoils.set(hex, (spoils.get(hex) ?? 0) + points);
  for (const unit of view.units)
    if (unit.side === enemy && !isTroops(unit)) add(unit.hex, unit.strength || BAGGAGE_WORTH);
  for (const leader of view.leaders) if (leader.side === enemy) add(leader.hex, BAGGAGE_WORTH);
  return spoils;
}

export function situationOf(
  view: ShilohView,
  earlier: readonly ShilohView[],
  mind: Pick<Situation, 'side' | 'temper' | 'tables' | 'chance'>,
): Situation {
  const { side, temper } = mind;
  const enemy = enemyOf(side);
  const recalled = recall(view, earlier.toReversed().slice(0, temper.memory));
  const guessed = view.contacts
    .filter((contact) => !recalled.some(({ hex }) => hex === contact.hex))
    .map((contact) => guessAt(view, contact));
  // Trial moves must capture nothing, so what could be captured is left off the board, and counted as spoils.
  const board = boardOf({
    ...view,
    units: [...view.units.filter((unit) => unit.own || isTroops(unit)), ...recalled, ...guessed],
    leaders: view.leaders.filter(({ own }) => own),
    objectives: [],
  });
  board.pools[enemy] = Infinity;
  const foes = troopsOf(board, enemy);
  return {
    ...mind,
    view,
    board,
    foes,
    lookout: new Lookout(board, side, new Set(foes.map(({ hex }) => hex))),
    spoils: spoilsOf(view, enemy),
    stormers: new Map(),
    undecided: new Set(
      view.commands
        .filter(({ name, isFixed }) => !isFixed && !leaderOf(board.leaders, name)?.hasFailed)
        .map(({ name }) => name),
    ),
    turnsLeft: view.setting.turns - roundOf(view.turn) + 1,
  };
}

/** How far the nearest enemy that is not in flight is. */
export function gapAt({ foes }: Situation, hex: Hex): number {
  let gap = Infinity;
  for (const foe of foes) if (foe.condition !== 'routed') gap = Math.min(gap, distance(hex, foe.hex));
  return gap;
}
