import { type Refusal, refuse } from '../../../../lib/checked.js';
import { endTurn } from '../ending.js';
import type { Field } from '../field.js';
import { type Battle, battleNumbers, defenderOf, moverOf, type Position, type Retreat } from '../position.js';
import { nameOfId, type Side, type UnitId } from '../units.js';
import { combatResultOf, needsDie } from './combat.js';
import { oddsOfBattle } from './division.js';
import { defaultLosses, EXCHANGE_RULE, whyNotLosses } from './exchange.js';
import { defaultRetreats, findRetreats, RETREAT_RULE, whyNotRetreat } from './retreats.js';

/** Plays one action of the battle phase on a field, and whatever follows from it without a choice. */
export class BattlePhase {
  constructor(
    private readonly field: Field,
    private position: Position,
    private readonly roll: () => number,
  ) {}

  fight(battle: Battle): void {
    const { field, position } = this;
    const { attackers, defenders } = battle;
    const odds = oddsOfBattle(field, battle);
    const die = needsDie(odds) ? this.roll() : null;
    const outcome = combatResultOf(odds, die ?? 1);
    const at = field.listed(defenders)[0]?.at ?? 0;
    const number = battleNumbers(position)[position.battles.indexOf(battle)];
    const outOfOrder = number === position.fought.length + 1 ? {} : { number };
    this.#update({
      battles: position.battles.filter((other) => other !== battle),
      fought: [...position.fought, { attackers, defenders, at, odds, die, outcome, lost: [], ...outOfOrder }],
    });
    if (outcome === 'AR') this.#awaitRetreats(moverOf(position), attackers);
    else if (outcome === 'DR') this.#awaitRetreats(defenderOf(position), defenders);
    else this.#eliminate(outcome === 'AE' ? attackers : defenders);
    if (outcome === 'EX') this.#awaitLosses(attackers, odds.defence, odds.attack);
    else this.#updateOwners();
  }

  retreat(retreats: readonly Retreat[]): Refusal | null {
    const { choice } = this.position;
    if (choice?.kind !== 'retreat') return refuse('No unit has to retreat now.', RETREAT_RULE);
    const waiting = new Set(choice.units);
    for (const { unit: id, path } of retreats) {
      const unit = waiting.delete(id) ? this.field.unit(id) : undefined;
      if (!unit) return refuse(`${nameOfId(id)} is not one of the units that must retreat.`, RETREAT_RULE);
      const refusal = whyNotRetreat(this.field, unit, path);
      if (refusal) return refusal;
      this.field.travel(unit, path);
    }
    this.#awaitRetreats(choice.side, [...waiting]);
    this.#updateOwners();
    return null;
  }

  lose(ids: readonly UnitId[]): Refusal | null {
    const { choice } = this.position;
    if (choice?.kind !== 'exchange') return refuse('No exchange has to be paid for now.', EXCHANGE_RULE);
    const nonAttacker = ids.find((id) => !choice.units.includes(id));
    if (nonAttacker !== undefined)
      return refuse(`${nameOfId(nonAttacker)} did not attack in this battle.`, EXCHANGE_RULE);
    const losses = [...new Set(ids)];
    const refusal = whyNotLosses(this.field.listed(losses), choice.owed);
    if (!refusal) this.#pay(losses);
    return refusal;
  }

  accept(): void {
    const { choice } = this.position;
    if (choice?.kind === 'retreat') this.retreat(defaultRetreats(this.field, choice.units));
    if (choice?.kind === 'exchange')
      this.#pay(defaultLosses(this.field.listed(choice.units), choice.owed).map(({ id }) => id));
  }

  /** Goes on until somebody has a choice to make, or the turn is over. */
  finish(): Position {
    for (;;) {
      const { choice, battles, byDefault, asksRetreats } = this.position;
      const [mover, [next]] = [moverOf(this.position), battles];
      if (choice) {
        if (!byDefault.includes(choice.side) && (choice.side === mover || asksRetreats)) break;
        this.accept();
      } else if (!next) return endTurn(this.field, this.position);
      else if (byDefault.includes(mover)) this.fight(next);
      else break;
    }
    return { ...this.position, units: this.field.units, owners: this.field.owners };
  }

  #update(change: Partial<Position>): void {
    this.position = { ...this.position, ...change };
  }

  /** A unit with no retreat may be freed by a friend's, so units are lost only when none of them can move. */
  #awaitRetreats(side: Side, units: readonly UnitId[]): void {
    const canRetreat = this.field.listed(units).some((unit) => findRetreats(this.field, unit).length > 0);
    this.#update({ choice: canRetreat ? { kind: 'retreat', side, units } : null });
    if (!canRetreat) this.#eliminate(units);
  }

  #awaitLosses(units: readonly UnitId[], owed: number, total: number): void {
    const isEveryoneLost =
      total <= owed || defaultLosses(this.field.listed(units), owed).length === units.length;
    if (isEveryoneLost) this.#pay(units);
    else this.#update({ choice: { kind: 'exchange', side: moverOf(this.position), units, owed } });
  }

  #pay(losses: readonly UnitId[]): void {
    this.#eliminate(losses);
    this.#update({ choice: null });
    this.#updateOwners();
  }

  #eliminate(ids: readonly UnitId[]): void {
    for (const unit of this.field.listed(ids)) this.field.remove(unit);
    const { fought } = this.position;
    const last = fought.at(-1);
    if (last) this.#update({ fought: fought.with(-1, { ...last, lost: [...last.lost, ...ids] }) });
  }

  #updateOwners(): void {
    for (const city of this.field.theatre.cities) this.field.updateOwner(city);
  }
}
