import { isAbandoned } from '../../../kit/rules.js';
import { columnOf, formatOdds } from '../rules/battles/combat.js';
import { oddsOfBattle } from '../rules/battles/division.js';
import type { Field } from '../rules/field.js';
import {
  type Battle,
  battleNumbers,
  type KoreaView,
  type MadeMove,
  moverOf,
  numberFought,
  roundOf,
  type TurnSummary,
} from '../rules/position.js';
import { numberOf, SIDE_NAMES, type UnitId } from '../rules/units.js';
import type { BattleSite, DrawnBattle, MapContent, Route } from './content.js';

export function routesOf(made: readonly MadeMove[]): Route[] {
  return made.flatMap(({ move, before }) => {
    if (move.kind === 'attack') return [];
    return [[before.at, ...(move.kind === 'march' ? move.path : [move.to])]];
  });
}

/** At 1-1 or worse the attackers fail at least half the time. */
export function hasPoorOdds(field: Field, battle: Battle): boolean {
  return columnOf(oddsOfBattle(field, battle)) < 1;
}

export function sitesOf(turn: Pick<TurnSummary, 'turn' | 'fought'>): BattleSite[] {
  return numberFought(turn.fought).map(({ at, number, outcome }) => ({
    square: at,
    attacker: moverOf(turn),
    number,
    result: outcome,
  }));
}

/** The cities that changed hands in the last of these turns. */
export function takenIn(turns: readonly TurnSummary[]): number[] {
  return turns.at(-1)?.taken.map(({ city }) => city) ?? [];
}

export function drawnBattles(
  field: Field,
  turn: Pick<KoreaView, 'battles' | 'fought'>,
  current?: Battle,
): DrawnBattle[] {
  const numbers = battleNumbers(turn);
  const squaresOf = (ids: readonly UnitId[]): number[] => field.listed(ids).map(({ at }) => at);
  return turn.battles.map((battle, index) => ({
    number: numbers[index] ?? 0,
    odds: formatOdds(oddsOfBattle(field, battle)),
    attackers: squaresOf(battle.attackers),
    defenders: squaresOf(battle.defenders),
    isCurrent: battle === current,
    hasPoorOdds: hasPoorOdds(field, battle),
  }));
}

function headerOf({ theatre }: Field, view: KoreaView): string {
  const { title, turnLimit } = theatre.scenario;
  if (view.result)
    return `${title}: ${view.result.winner ? `${SIDE_NAMES[view.result.winner]} wins` : isAbandoned(view.result) ? 'abandoned' : 'a draw'}`;
  return `Turn ${roundOf(view)} of ${turnLimit}: ${SIDE_NAMES[moverOf(view)]} ${view.phase === 'moves' ? 'moves' : 'attacks'}`;
}

/** What everyone sees. `field` may be ahead of the view, as it is in a preview. */
export function mapContentOf(field: Field, view: KoreaView, picked: readonly UnitId[] = []): MapContent {
  const { map, scenario } = field.theatre;
  const isMoving = view.phase === 'moves' && !view.result;
  const isUntouched = view.phase === 'moves' && view.made.length === 0;
  return {
    header: headerOf(field, view),
    area: scenario.area ?? undefined,
    units: field.units.map(({ id, side, type, at, hasMoved }) => ({
      side,
      type,
      number: numberOf(id),
      square: at,
      hasMoved: isMoving && hasMoved,
      mustAttack: isMoving && side === moverOf(view) && field.isInContact(side, at),
      isPicked: picked.includes(id),
    })),
    cities: map.cities.map((city) => ({
      owner: field.owners[city.index] ?? null,
      isContested: field.isContested(city),
      isAim: scenario.aims?.cities.includes(city.index) ?? false,
    })),
    battles: drawnBattles(field, view),
    named: isUntouched ? takenIn(view.accounts) : [],
    sites: sitesOf((isUntouched && view.accounts.at(-1)) || view),
  };
}
