import { sumBy } from 'es-toolkit/math/sumBy';
import type { Chance } from '../../../kit/chance.js';
import { DIE_FACES } from '../rules/battles/combat.js';
import { findRetreats } from '../rules/battles/retreats.js';
import { Field } from '../rules/field.js';
import { play } from '../rules/play.js';
import { type KoreaAction, type Move, moverOf, type Position } from '../rules/position.js';
import type { Theatre } from '../rules/theatre.js';
import { opposite, type Side } from '../rules/units.js';
import { expectedWorthOf } from './attack/battle-worth.js';
import { assessPriorities, type Priorities } from './priorities.js';
import { planCitiesAndAttacks } from './steps.js';
import { LOOKAHEAD_STYLE } from './style.js';
import { EnemyStrength } from './threat.js';
import { TurnPlan } from './turn-plan.js';

/** These weigh the enemy's next turn and then the side's own, which is less certain. */
const WEIGHTS_OF_REPLIES = [-0.7, 0.5];
const WEIGHT_OF_CITIES = 0.15;

/** A turn's expected gain for its side, and one position that it could lead to. */
interface SimulatedTurn {
  readonly worth: number;
  readonly after: Position;
}

function simulateTurn(
  theatre: Theatre,
  position: Position,
  moves: readonly Move[],
  priorities: Priorities,
  chance: Chance,
): SimulatedTurn {
  const side = moverOf(position);
  const act = (from: Position, action: KoreaAction): Position => {
    const played = play(theatre, from, side, action, () => 1 + Math.floor(chance() * DIE_FACES));
    if (!played.ok) throw new Error(`The computer planned an illegal turn: ${played.message}`);
    return played.value;
  };
  const moved = act(position, { type: 'done', moves });
  const field = new Field(theatre, moved);
  const worth = sumBy(moved.battles, (battle) => {
    const [attackers, defenders] = [field.listed(battle.attackers), field.listed(battle.defenders)];
    const trapped = defenders.filter((unit) => findRetreats(field, unit).length === 0);
    return expectedWorthOf(field, priorities, { attackers, defenders, trapped, holdingWorth: 0 });
  });
  return { worth, after: moved.phase === 'battles' ? act(moved, { type: 'pass' }) : moved };
}

function leadInCities(field: Field, side: Side, priorities: Priorities): number {
  const held = (owner: Side): number =>
    sumBy(field.citiesOf(owner), ({ index }) => priorities.cities[index] ?? 0);
  return held(side) - held(opposite(side));
}

/**
 * Scores a plan by simulating it, the enemy's reply and the side's next attacks. Dice decide the position that
 * each turn starts from, but a turn scores its expected gain, so that luck matters less.
 */
export function scoreByLookahead(
  theatre: Theatre,
  position: Position,
  moves: readonly Move[],
  chance: Chance,
  isLate: () => boolean,
): number {
  const side = moverOf(position);
  const priorities = {
    ...assessPriorities(new Field(theatre, position), side, position.turn),
    lossWeight: 1,
  };
  // Simulated retreats take the default.
  let { worth, after } = simulateTurn(
    theatre,
    { ...position, asksRetreats: false },
    moves,
    priorities,
    chance,
  );
  for (const weight of WEIGHTS_OF_REPLIES) {
    if (after.result || isLate()) break;
    const reply = new TurnPlan(
      new Field(theatre, after),
      moverOf(after),
      after.turn,
      LOOKAHEAD_STYLE,
      chance,
      isLate,
    );
    planCitiesAndAttacks(reply, new EnemyStrength(reply.field, reply.side));
    const simulated = simulateTurn(theatre, after, reply.moves, priorities, chance);
    worth += simulated.worth * weight;
    after = simulated.after;
  }
  return worth + leadInCities(new Field(theatre, after), side, priorities) * WEIGHT_OF_CITIES;
}
