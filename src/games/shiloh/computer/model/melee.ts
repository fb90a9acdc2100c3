import { clamp, least, sumOf } from '../../../../lib/numbers.js';
import { MELEE_FATIGUE } from '../../rules/combat/melee.js';
import { DIFFERENTIALS, FLANK, OVERRUN_ODDS, POINTS_PER_STEP } from '../../rules/combat/melee-odds.js';
import type { Side } from '../../rules/sides.js';
import { FATIGUE, POINTS_PER_GUN } from '../../rules/units.js';
import { checkMorale, PHASE } from './fire.js';
import type { Site } from './map.js';
import {
  DRAW,
  enemiesOf,
  faces,
  firstAt,
  hasRoom,
  holdsEnemy,
  isInEnemyZone,
  type Model,
  movePiece,
  objectiveAt,
  type Piece,
  piecesOf,
  rollDie,
  takeLoss,
} from './state.js';

/** Routed defenders count this share, and so do isolated ones. */
const WEAKENED = 1 / 4;
/** After the first turn, a melee is fought only at this differential or better. */
const LEAST_DIFFERENTIAL = { usual: 2, objective: 0 } as const;

const strengthOf = ({ strength }: Piece): number => strength;
const meleeStrengthOf = ({ strength, traits }: Piece): number =>
  traits.isGuns ? strength / POINTS_PER_GUN : strength;
const defenceOf = (piece: Piece): number =>
  meleeStrengthOf(piece) *
  (piece.condition === 'routed' ? WEAKENED : 1) *
  (piece.traits.isIsolated ? WEAKENED : 1);

function computeDifferential(site: Site, attackers: readonly Piece[], defenders: readonly Piece[]): number {
  const isFaced = site.exits.some(
    ({ to, facings }) =>
      attackers.some((attacker) => attacker.site === to) && defenders.some((piece) => faces(piece, facings)),
  );
  const sum =
    Math.trunc((sumOf(attackers, strengthOf) - sumOf(defenders, defenceOf)) / POINTS_PER_STEP) +
    site.cover -
    Number(attackers.some((attacker) => attacker.site.height < site.height)) +
    Number(defenders.every(({ condition }) => condition !== 'good')) +
    (isFaced ? 0 : FLANK);
  return clamp(sum, DIFFERENTIALS.lowest, DIFFERENTIALS.highest);
}

function shareLoss(model: Model, pieces: readonly Piece[], points: number): void {
  for (const piece of pieces) {
    takeLoss(model, piece, points / pieces.length);
    piece.fatigue = Math.min(FATIGUE.most, piece.fatigue + MELEE_FATIGUE);
    piece.isFixed = false;
    if (piece.condition === 'good') piece.condition = 'disrupted';
  }
}

function retreat(model: Model, piece: Piece, attackers: readonly Piece[]): void {
  const { side } = piece;
  const isOpen = (to: Site): boolean =>
    firstAt(model, to)
      ? !holdsEnemy(model, to, side) && hasRoom(model, piece, to)
      : !isInEnemyZone(model, to, side);
  const exit = least(piece.site.exits, ({ to }) =>
    isOpen(to) ? -sumOf(attackers, ({ site }) => site.distanceTo(to)) : Infinity,
  );
  if (exit && !(piece.traits.isGuns && piece.isDeployed)) movePiece(model, piece, exit.to);
  else takeLoss(model, piece, piece.strength);
  piece.noCheckChance = 0;
}

/** Returns whether the hex was cleared. */
function fight(model: Model, site: Site, attackers: readonly Piece[], isOrdered: boolean): boolean {
  const defenders: Piece[] = [];
  for (let piece = firstAt(model, site); piece; piece = piece.next) defenders.push(piece);
  if (sumOf(attackers, strengthOf) >= OVERRUN_ODDS * sumOf(defenders, meleeStrengthOf)) {
    shareLoss(model, attackers, 0);
    shareLoss(model, defenders, Infinity);
    return true;
  }
  const differential = computeDifferential(site, attackers, defenders);
  if (!isOrdered && differential < LEAST_DIFFERENTIAL[objectiveAt(model, site) ? 'objective' : 'usual'])
    return false;
  const roll = rollDie(model, site.index, DRAW.melee) + rollDie(model, site.index, DRAW.melee + 1);
  const { attackerLoss, defenderLoss, loser } = model.tables.melee(differential, roll);
  shareLoss(model, attackers, attackerLoss);
  shareLoss(model, defenders, defenderLoss);
  if (loser === 'defender')
    for (const piece of defenders) if (piece.strength > 0) retreat(model, piece, attackers);
  return firstAt(model, site) === null;
}

function attack(model: Model, site: Site, attackers: readonly Piece[], isOrdered: boolean): void {
  if (firstAt(model, site) && !fight(model, site, attackers, isOrdered)) return;
  for (const piece of attackers)
    if (piece.strength > 0 && hasRoom(model, piece, site)) movePiece(model, piece, site);
}

/** Melees that were not ordered are called off at poor odds. */
export function resolveMelees(model: Model, side: Side, isOrdered: boolean): void {
  const pieces = piecesOf(model, side);
  let hasFought = false;
  for (const { meleeTarget: site } of pieces) {
    if (!site) continue;
    const attackers: Piece[] = [];
    for (const piece of pieces) {
      if (piece.meleeTarget !== site) continue;
      piece.meleeTarget = null;
      if (piece.strength > 0 && piece.condition === 'good') attackers.push(piece);
    }
    if (attackers.length === 0 || firstAt(model, site)?.side === side) continue;
    attack(model, site, attackers, isOrdered);
    hasFought = true;
  }
  if (hasFought) checkMorale(model, enemiesOf(model, side), PHASE.melee);
}
