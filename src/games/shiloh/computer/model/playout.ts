import { roundOf } from '../../../../kit/sides.js';
import { isNight } from '../../rules/board.js';
import { enemyOf, moverOf, type Side } from '../../rules/sides.js';
import { PHASE, resolveFire } from './fire.js';
import { resolveMelees } from './melee.js';
import { moveSide } from './movement.js';
import { DRAW, holdsEnemy, type Model, piecesOf, rollDie } from './state.js';

function recover(model: Model, side: Side): void {
  for (const piece of piecesOf(model, side)) {
    if (piece.isResting) piece.fatigue = Math.max(0, piece.fatigue - 1);
    if (piece.strength === 0 || piece.condition === 'good') continue;
    const { id, command, quality } = piece.traits;
    const roll = rollDie(model, id, DRAW.recovery);
    if (piece.condition === 'disrupted') {
      if (roll <= command) piece.condition = 'good';
    } else if (roll <= (model.isNight ? Math.ceil(quality / 2) : quality)) {
      if (!piece.site.exits.some(({ to }) => holdsEnemy(model, to, side))) piece.condition = 'disrupted';
    }
  }
}

/** Plays up to `turns` half-turns, and returns how many. In the first, the pieces have already moved. */
export function playOut(model: Model, turns: number): number {
  let played = 0;
  for (; played < turns && roundOf(model.turn) <= model.setting.turns; played++, model.turn++) {
    const side = moverOf(model.turn);
    model.isNight = isNight(model);
    if (played > 0) {
      recover(model, side);
      moveSide(model, side);
    }
    resolveFire(model, enemyOf(side), PHASE.defensive);
    resolveFire(model, side, PHASE.offensive);
    resolveMelees(model, side, played === 0);
  }
  return played;
}
