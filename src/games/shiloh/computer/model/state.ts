import { CORNERS } from '../../../../kit/hex/directions.js';
import { gridOf } from '../../../../kit/hex/grid.js';
import { oncePerKey } from '../../../../lib/memo.js';
import { commanderOf } from '../../rules/army/leadership.js';
import { type Board, DIE, leadersAt } from '../../rules/board.js';
import { QUALITY_MODIFIERS } from '../../rules/combat/targeting.js';
import { valueAt, WEAPONS } from '../../rules/combat/weapons.js';
import type { Setting, Tables } from '../../rules/scenario.js';
import type { Side } from '../../rules/sides.js';
import {
  type Condition,
  gunsOf,
  isDeployed,
  STACKING_LIMIT,
  type Unit,
  valueOfRating,
  type Weapon,
} from '../../rules/units.js';
import { type Site, siteOf } from './map.js';

/** An enemy brigadier is taken to have this adjusted rating. */
const USUAL_COMMAND = 4;

/** What does not change about a unit during a playout. */
export interface Traits {
  /** It keys the unit's dice, so that it has the same luck whichever order is being tried. */
  readonly id: number;
  /** Units of a brigade share this number. */
  readonly brigade: number;
  readonly isGuns: boolean;
  readonly isCavalry: boolean;
  readonly isIsolated: boolean;
  readonly quality: number;
  /** Its quality, changed by a leader and by its ammunition. */
  readonly morale: number;
  /** The highest roll on which it recovers from disruption. */
  readonly command: number;
  readonly fireModifier: number;
  /** The fire value of a strength point at each range, from 0. */
  readonly fireValues: readonly number[];
  readonly firesInAttack: boolean;
}

/** A regiment or a crewed battery. Its strength can be a fraction, since fire does its average damage. */
export interface Piece {
  readonly traits: Traits;
  readonly side: Side;
  site: Site;
  facing: number;
  strength: number;
  crew: number;
  fatigue: number;
  condition: Condition;
  isDeployed: boolean;
  isFixed: boolean;
  hasMoved: boolean;
  isResting: boolean;
  goal: Site;
  meleeTarget: Site | null;
  /** The chance that this phase has not forced a morale check. */
  noCheckChance: number;
  isEnfiladed: boolean;
  /** The next piece in the same hex. */
  next: Piece | null;
}

export interface ModelObjective {
  readonly site: Site;
  readonly points: number;
  holder: Side;
}

/**
 * A simplified battle that plays about a hundred times as fast as the rules. It has no fog, leaders, wagons or
 * arrivals. Lost pieces stay in their side's list, with no strength.
 */
export interface Model {
  readonly setting: Setting;
  readonly tables: Tables;
  readonly confederate: readonly Piece[];
  readonly union: readonly Piece[];
  readonly objectives: readonly ModelObjective[];
  /** The first piece in each hex. */
  readonly stacks: (Piece | null)[];
  readonly seed: number;
  turn: number;
  isNight: boolean;
  /** The Union's losses less the Confederates', since the playout began. */
  balance: number;
}

const fireValuesOf = oncePerKey((weapons: typeof WEAPONS, weapon: Weapon): number[] =>
  Array.from({ length: weapons[weapon].range + 1 }, (_, range) => valueAt(weapon, range)),
);

export function createTraits(board: Board, unit: Unit, id: number, brigade: number): Traits {
  const isGuns = unit.kind === 'artillery';
  const quality = valueOfRating(unit.quality);
  const isLed = leadersAt(board, unit.hex, unit.side).length > 0;
  const canFire = unit.ammunition !== 'out' && (!isGuns || board.pools[unit.side] > 0);
  return {
    id,
    brigade,
    isGuns,
    isCavalry: unit.kind === 'cavalry',
    isIsolated: unit.isIsolated,
    quality,
    morale: quality + Number(isLed) - Number(unit.ammunition !== 'full'),
    command: commanderOf(board.leaders, unit)?.adjusted ?? USUAL_COMMAND,
    fireModifier: !isGuns && board.options['quality-fire'] ? QUALITY_MODIFIERS[unit.quality] : 0,
    fireValues: unit.weapon && canFire ? fireValuesOf(WEAPONS, unit.weapon) : [],
    firesInAttack: unit.ammunition === 'full',
  };
}

export function createPiece({ setting, turn }: Board, unit: Unit, traits: Traits, goal: Site): Piece {
  return {
    traits,
    side: unit.side,
    site: siteOf(setting.field, unit.hex),
    facing: CORNERS.indexOf(unit.facing),
    strength: unit.strength,
    crew: gunsOf(unit) - unit.crewLost,
    fatigue: unit.fatigue,
    condition: unit.condition,
    isDeployed: isDeployed(unit),
    isFixed: false,
    hasMoved: unit.movedOn === turn,
    isResting: false,
    goal,
    meleeTarget: null,
    noCheckChance: 1,
    isEnfiladed: false,
    next: null,
  };
}

/** What a playout starts from. */
export interface Start extends Pick<Model, 'setting' | 'tables' | 'objectives' | 'turn'> {
  readonly pieces: readonly Piece[];
}

export function createModel({ setting, tables, objectives, turn, pieces }: Start, seed: number): Model {
  const confederate: Piece[] = [];
  const union: Piece[] = [];
  const model: Model = {
    setting,
    tables,
    confederate,
    union,
    objectives: objectives.map(({ site, points, holder }) => ({ site, points, holder })),
    stacks: new Array(gridOf(setting.field).hexes.length).fill(null),
    seed,
    turn,
    isNight: false,
    balance: 0,
  };
  for (const original of pieces) {
    const piece = { ...original };
    (piece.side === 'union' ? union : confederate).push(piece);
    place(model, piece, piece.site);
  }
  return model;
}

export function piecesOf(model: Model, side: Side): readonly Piece[] {
  return side === 'union' ? model.union : model.confederate;
}

export function enemiesOf(model: Model, side: Side): readonly Piece[] {
  return side === 'union' ? model.confederate : model.union;
}

export function firstAt(model: Model, site: Site): Piece | null {
  return model.stacks[site.index] ?? null;
}

export function holdsEnemy(model: Model, site: Site, side: Side): boolean {
  const first = firstAt(model, site);
  return first !== null && first.side !== side;
}

export function hasRoom(model: Model, piece: Piece, site: Site): boolean {
  let strength = piece.strength;
  for (let other = firstAt(model, site); other; other = other.next) strength += other.strength;
  return strength <= STACKING_LIMIT;
}

/** Whether the piece has a field of fire, and faces one of these ways. */
export function faces(piece: Piece, facings: number): boolean {
  return (
    ((facings >> piece.facing) & 1) === 1 &&
    piece.condition !== 'routed' &&
    (piece.isDeployed || !piece.traits.isGuns)
  );
}

export function isInEnemyZone(model: Model, site: Site, side: Side): boolean {
  for (const { to, facingsBack } of site.exits)
    for (let other = firstAt(model, to); other && other.side !== side; other = other.next)
      if (faces(other, facingsBack)) return true;
  return false;
}

export function objectiveAt(model: Model, site: Site): ModelObjective | null {
  for (const objective of model.objectives) if (objective.site === site) return objective;
  return null;
}

function place(model: Model, piece: Piece, site: Site): void {
  piece.site = site;
  piece.next = firstAt(model, site);
  model.stacks[site.index] = piece;
  const objective = objectiveAt(model, site);
  if (objective && piece.condition !== 'routed') objective.holder = piece.side;
}

function lift(model: Model, piece: Piece): void {
  if (firstAt(model, piece.site) === piece) model.stacks[piece.site.index] = piece.next;
  for (let other = firstAt(model, piece.site); other; other = other.next)
    if (other.next === piece) other.next = piece.next;
}

export function movePiece(model: Model, piece: Piece, site: Site): void {
  lift(model, piece);
  place(model, piece, site);
  piece.hasMoved = true;
}

/** A piece left with less than half a point is lost. */
export function takeLoss(model: Model, piece: Piece, points: number): void {
  const lost = piece.strength - points < 0.5 ? piece.strength : points;
  model.balance += piece.side === 'union' ? lost : -lost;
  piece.strength -= lost;
  if (piece.strength === 0) lift(model, piece);
}

/** Each thing that is left to chance in a turn has its own draw. */
export const DRAW = { check: 0, morale: 3, spread: 6, melee: 9, recovery: 11, boldness: 12 } as const;

/** Gives a number from 0 to 1 that depends only on the playout's seed, the turn and the arguments. */
export function draw({ seed, turn }: Model, id: number, purpose: number): number {
  let bits = Math.imul(seed ^ ((id << 12) | (turn << 4) | purpose), 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return (bits >>> 8) / 2 ** 24;
}

export function rollDie(model: Model, id: number, purpose: number): number {
  return 1 + Math.floor(DIE * draw(model, id, purpose));
}
