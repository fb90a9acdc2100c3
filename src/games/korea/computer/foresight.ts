import type { Chance } from '../../../kit/chance.js';
import { sumOf } from '../../../lib/numbers.js';
import { DIE_FACES } from '../rules/combat.js';
import { Field } from '../rules/field.js';
import { play } from '../rules/play.js';
import { type KoreaAction, type Move, moverOf, type Position } from '../rules/position.js';
import { retreatsOf } from '../rules/retreats.js';
import type { Theatre } from '../rules/theatre.js';
import { opposite, type Side } from '../rules/units.js';
import { Draft } from './draft.js';
import { planBlows } from './plan.js';
import { type Stakes, stakesOf } from './stakes.js';
import { RUTHLESS } from './style.js';
import { Pressure } from './threat.js';
import { worthOfWager } from './wager.js';

/** The enemy's next turn, and then the side's own. Each is less certain than the last. */
const WEIGHTS_OF_REPLIES = [-0.7, 0.5];
const WEIGHT_OF_CITIES = 0.15;

/** What a turn is expected to bring its side, and one way that it could come out. */
interface Trial {
  readonly worth: number;
  readonly after: Position;
}

function tryOut(
  theatre: Theatre,
  position: Position,
  moves: readonly Move[],
  stakes: Stakes,
  chance: Chance,
): Trial {
  const side = moverOf(position);
  const act = (from: Position, action: KoreaAction): Position => {
    const played = play(theatre, from, side, action, () => 1 + Math.floor(chance() * DIE_FACES));
    if (!played.ok) throw new Error(`The computer planned an illegal turn: ${played.message}`);
    return played.value;
  };
  const moved = act(position, { type: 'done', moves });
  const field = new Field(theatre, moved);
  const worth = sumOf(moved.battles, (battle) => {
    const [attackers, defenders] = [field.listed(battle.attackers), field.listed(battle.defenders)];
    const trapped = defenders.filter((unit) => retreatsOf(field, unit).length === 0);
    return worthOfWager(field, stakes, { attackers, defenders, trapped, footing: 0 });
  });
  return { worth, after: moved.phase === 'battles' ? act(moved, { type: 'pass' }) : moved };
}

function leadInCities(field: Field, side: Side, stakes: Stakes): number {
  const held = (owner: Side): number =>
    sumOf(field.citiesOf(owner), ({ index }) => stakes.cities[index] ?? 0);
  return held(side) - held(opposite(side));
}

/**
 * What a plan is worth once the enemy has hit back and been hit again. The dice decide where each turn
 * starts from, but a turn counts for what it was expected to bring, so that luck sways the sum less.
 */
export function foresee(
  theatre: Theatre,
  position: Position,
  moves: readonly Move[],
  chance: Chance,
  isLate: () => boolean,
): number {
  const side = moverOf(position);
  const stakes = { ...stakesOf(new Field(theatre, position), side, position.turn), care: 1 };
  // There is nobody to ask for an imagined retreat.
  let { worth, after } = tryOut(theatre, { ...position, asksRetreats: false }, moves, stakes, chance);
  for (const weight of WEIGHTS_OF_REPLIES) {
    if (after.result || isLate()) break;
    const reply = new Draft(new Field(theatre, after), moverOf(after), after.turn, RUTHLESS, chance, isLate);
    planBlows(reply, new Pressure(reply.field, reply.side));
    const trial = tryOut(theatre, after, reply.moves, stakes, chance);
    worth += trial.worth * weight;
    after = trial.after;
  }
  return worth + leadInCities(new Field(theatre, after), side, stakes) * WEIGHT_OF_CITIES;
}
