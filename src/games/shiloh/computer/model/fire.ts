import {
  ENFILADED,
  fatigueModifierOf,
  NIGHT,
  ROUTING_MARGIN,
  SPREADING_BONUS,
} from '../../rules/combat/morale.js';
import { ENFILADE, MOST_FACTOR } from '../../rules/combat/targeting.js';
import type { Side } from '../../rules/sides.js';
import { FATIGUE, POINTS_PER_GUN } from '../../rules/units.js';
import { averageFireOf } from '../estimates.js';
import type { SightLine } from './map.js';
import {
  DRAW,
  draw,
  enemiesOf,
  faces,
  firstAt,
  holdsEnemy,
  type Model,
  type Piece,
  piecesOf,
  rollDie,
  takeLoss,
} from './state.js';

/** Guns that have lost their crew score only if they are then captured, which happens about this often. */
const CAPTURE_CHANCE = 0.5;

/** The steps of a turn that end with morale checks. */
export const PHASE = { defensive: 0, offensive: 1, melee: 2 } as const;

function isBlocked(model: Model, { between }: SightLine): boolean {
  for (const pair of between) if (firstAt(model, pair[0]) && firstAt(model, pair[1])) return true;
  return false;
}

/** Finds the nearest enemy hex that a piece could fire at as it faces. */
export function findTarget(model: Model, piece: Piece): SightLine | null {
  const reach = Math.min(model.isNight ? 1 : Infinity, piece.traits.fireValues.length - 1);
  for (const line of piece.site.sightLines) {
    if (line.range > reach) break;
    if (
      (line.facings >> piece.facing) & 1 &&
      holdsEnemy(model, line.to, piece.side) &&
      !isBlocked(model, line)
    )
      return line;
  }
  return null;
}

/** Fire does its average damage, which makes playouts less noisy. `share` is what is left after any halving. */
function shoot(model: Model, firer: Piece, line: SightLine, share: number): void {
  let target = firstAt(model, line.to);
  if (!target) return;
  for (let other = target.next; other; other = other.next)
    if (other.strength > target.strength) target = other;
  const { isGuns, fireValues, fireModifier } = firer.traits;
  const firing = isGuns ? firer.strength / POINTS_PER_GUN : firer.strength;
  const factor = Math.min(MOST_FACTOR, Math.floor(firing * (fireValues[line.range] ?? 0) * share));
  if (factor < 1) return;
  const isEnfiladed = !faces(target, line.facingsBack) || !(target.isDeployed || target.traits.isCavalry);
  const hitsCrew = target.traits.isGuns && !isGuns;
  const modifier =
    line.to.cover -
    Math.max(0, line.to.height - firer.site.height) +
    (isEnfiladed ? ENFILADE : 0) +
    (hitsCrew ? 1 : 0) +
    fatigueModifierOf(firer) +
    fireModifier;
  const { loss, fatigueChance, checkChance } = averageFireOf(model.tables, factor, modifier);
  target.noCheckChance *= 1 - (target.fatigue === FATIGUE.most ? fatigueChance : checkChance);
  target.fatigue = Math.min(FATIGUE.most, target.fatigue + fatigueChance);
  target.isEnfiladed ||= isEnfiladed;
  target.isFixed = false;
  target.isResting = false;
  if (hitsCrew) target.crew -= loss;
  else takeLoss(model, target, loss);
  if (hitsCrew && target.crew < 0.5) {
    model.balance -= (target.side === 'union' ? 1 : -1) * (1 - CAPTURE_CHANCE) * target.strength;
    takeLoss(model, target, target.strength);
  }
}

/** Returns whether the piece routed. */
function testMorale(model: Model, piece: Piece, roll: number, canRout: boolean): boolean {
  const isDisrupted = piece.condition === 'disrupted';
  const morale =
    piece.traits.morale -
    (isDisrupted ? 1 : 0) +
    (fatigueModifierOf(piece) || (piece.fatigue >= FATIGUE.medium ? -1 : 0)) +
    (model.isNight ? NIGHT : 0) +
    (piece.isEnfiladed ? ENFILADED : 0);
  if (roll <= morale) return false;
  const routs = canRout && (isDisrupted || roll - morale >= ROUTING_MARGIN);
  piece.condition = routs ? 'routed' : 'disrupted';
  return routs;
}

export function checkMorale(model: Model, pieces: readonly Piece[], phase: number): void {
  const routed: Piece[] = [];
  for (const piece of pieces) {
    const { id } = piece.traits;
    if (piece.noCheckChance === 1 || piece.strength === 0 || piece.condition === 'routed') continue;
    if (draw(model, id, DRAW.check + phase) < piece.noCheckChance) continue;
    if (testMorale(model, piece, rollDie(model, id, DRAW.morale + phase), phase !== PHASE.defensive))
      routed.push(piece);
  }
  const checked: Piece[] = [];
  for (const { site } of routed)
    for (const friend of pieces) {
      if (friend.strength === 0 || friend.condition === 'routed') continue;
      if (friend.site.distanceTo(site) > 1 || checked.includes(friend)) continue;
      checked.push(friend);
      const roll = rollDie(model, friend.traits.id, DRAW.spread + phase) - SPREADING_BONUS;
      if (testMorale(model, friend, roll, true)) routed.push(friend);
    }
  for (const piece of pieces) {
    piece.noCheckChance = 1;
    piece.isEnfiladed = false;
  }
}

export function resolveFire(model: Model, side: Side, phase: number): void {
  const isOffensive = phase === PHASE.offensive;
  for (const piece of piecesOf(model, side)) {
    if (piece.strength === 0 || !piece.isDeployed || piece.condition === 'routed') continue;
    if (isOffensive && (piece.isResting || !piece.traits.firesInAttack)) continue;
    const line = findTarget(model, piece);
    const share = (piece.condition === 'good' ? 1 : 0.5) * (isOffensive && piece.hasMoved ? 0.5 : 1);
    if (line) shoot(model, piece, line, share);
  }
  checkMorale(model, enemiesOf(model, side), phase);
}
