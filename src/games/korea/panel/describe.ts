import { countOf } from '../../plural.js';
import { someOf } from '../../text.js';
import { isEnemyOn } from '../orders/destination.js';
import type { Order } from '../orders/order.js';
import { FATES, type Fate, type Progress } from '../orders/task.js';
import { placeOf } from '../picture/places.js';
import { columnOf, formatOdds } from '../rules/combat.js';
import { oddsOfBattle } from '../rules/division.js';
import type { Field } from '../rules/field.js';
import type { Battle } from '../rules/position.js';
import { formatSquare, KINDS, nameOfId, sideOfId, UNIT_TYPES, type Unit } from '../rules/units.js';
import { briefGroup, sidedGroup } from '../words.js';

const MOST_ODDS_NAMED = 8;

export function whereIs({ at }: Unit): string {
  return `${formatSquare(at)}, ${placeOf(at)}`;
}

export function describeMix(units: readonly Unit[]): string {
  return UNIT_TYPES.map((type) => ({ type, count: units.filter((unit) => unit.type === type).length }))
    .filter(({ count }) => count > 0)
    .map(({ type, count }) => `${count} ${KINDS[type].name}`)
    .join(', ');
}

function describeGoal({ theatre }: Field, { goal, stance }: Order): string {
  const verb = stance === 'attack' ? 'attack' : 'to';
  switch (goal.kind) {
    case 'city':
      return `${verb} ${theatre.map.cities[goal.city]?.name}`;
    case 'square':
      return `${verb} ${formatSquare(goal.square)}`;
    case 'path':
      return `to ${formatSquare(goal.path.at(-1) ?? 0)}`;
    case 'enemy':
      return `${verb} ${nameOfId(goal.enemy)}`;
    case 'front':
      return stance === 'attack' ? 'attack at 3-1 or better' : 'to the front';
    default:
      return 'withdraw';
  }
}

export function describeOrder(field: Field, order: Order): string {
  return `${briefGroup(order.units)} ${describeGoal(field, order)}${order.by === 'land' ? '' : ` by ${order.by}`}`;
}

const FATE_WORDS: Record<Fate, string> = {
  attacking: 'attacking',
  arrived: 'arriving',
  facing: 'facing the enemy',
  marching: 'on the way',
  embarking: 'to sail later, from a port',
  waiting: 'waiting for the rest, as the odds are poor',
  blocked: 'unable to get nearer',
};

function describeArrival(field: Field, { goal, units }: Order): string {
  if (goal.kind === 'away') return 'out of contact';
  const isHeld = goal.kind === 'city' && isEnemyOn(field, sideOfId(units[0] ?? 0), goal);
  return isHeld ? 'stopping short of the enemy there (only an attack drives it out)' : FATE_WORDS.arrived;
}

export function describeProgress(field: Field, { order, units, turnsLeft }: Progress): string {
  const parts = FATES.flatMap((fate) => {
    const count = units[fate]?.length ?? 0;
    const time = fate === 'marching' && turnsLeft > 0 ? ` (about ${countOf(turnsLeft, 'more turn')})` : '';
    const share = count === order.units.length ? '' : `${count} `;
    const isBaulked =
      order.stance === 'attack' && !units.attacking && (fate === 'facing' || fate === 'blocked');
    const words = fate === 'arrived' ? describeArrival(field, order) : FATE_WORDS[fate];
    return count > 0 ? [`${share}${words}${time}${isBaulked ? ' (no good attack this turn)' : ''}`] : [];
  });
  return `**${describeOrder(field, order)}**: ${parts.join(', ')}.`;
}

export function describeBattle(field: Field, battle: Battle): string {
  return `${formatOdds(oddsOfBattle(field, battle))} · ${briefGroup(battle.attackers)} v ${sidedGroup(battle.defenders)}`;
}

/** The battles that the moves so far would lead to. */
export function describeForecast(field: Field, battles: readonly Battle[]): string[] {
  if (battles.length === 0) return [];
  const odds = battles.map((battle) => oddsOfBattle(field, battle));
  const risked = battles
    .filter((battle) => columnOf(oddsOfBattle(field, battle)) < 1)
    .flatMap(({ attackers }) => attackers);
  const warning = risked.length > 0 ? ` ⚠️ Poor odds for ${sidedGroup(risked)}.` : '';
  return [
    `⚔️ ${countOf(battles.length, 'battle')} to come: ${someOf(odds.map(formatOdds), MOST_ODDS_NAMED)}.${warning}`,
  ];
}
