import { Field } from '../rules/field.js';
import { distance, neighbours, type Square } from '../rules/map.js';
import { totalFactor, type Unit, type UnitId } from '../rules/units.js';
import type { Draft } from './draft.js';
import { type Attack, muster, type Offer } from './muster.js';
import { Offers } from './offers.js';
import type { Threat } from './threat.js';
import { Exits, worthOfWager } from './wager.js';

/** What a factor must earn by joining a battle that is already planned. */
const PRICE_OF_HELP = 0.005;
/** An attack opens squares next to the enemies this near to its defenders. */
const NEIGHBOURHOOD = 2;
const MOST_DEFENDERS = 4;
/** Of the usual: a side that has only a few turns to take its aims looks harder, or the defence would always win. */
const OVERSIGHT_WHEN_BEHIND = 0.15;

/** An attack, with the soak-off that it needs if it has one. */
interface Operation {
  readonly attacks: readonly Attack[];
  readonly worth: number;
}

/** Between the total worth and the worth for each factor used, since units run out. */
function urgencyOf({ attacks, worth }: Operation): number {
  return worth / Math.sqrt(totalFactor(attacks.flatMap(({ offers }) => offers.map(({ unit }) => unit))));
}

/** Plans a turn's attacks, the most profitable first. */
export class Offensive {
  readonly #offers: Offers;
  /** The enemy and the attackers so far. The other units may yet move, so they cut off no retreat. */
  readonly #firm: Field;
  readonly #attacked = new Set<UnitId>();
  readonly #contacts = new Map<Square, Unit[]>();
  readonly #exits = new Map<UnitId, Exits>();
  readonly #attacks: Attack[] = [];

  constructor(
    private readonly draft: Draft,
    threat: Threat,
  ) {
    this.#offers = new Offers(draft, threat);
    this.#firm = new Field(draft.field.theatre, { units: draft.enemies, owners: draft.field.owners });
  }

  launch(): void {
    const { draft } = this;
    const { field, stakes, style } = draft;
    const oversight =
      style.oversight * (stakes.isBehind && field.theatre.scenario.aims ? OVERSIGHT_WHEN_BEHIND : 1);
    const noticed = draft.enemies.filter(() => draft.chance() >= oversight);
    this.#strike(noticed);
    if (this.#attacks.length === 0 || draft.isHurried()) return;
    this.#offers.renew();
    this.#strike(noticed);
    for (const attack of [...this.#attacks]) this.#reinforce(attack);
  }

  #strike(targets: readonly Unit[]): void {
    const urgencies = new Map<Unit, number>();
    const review = (target: Unit): Operation | null => {
      const operation = this.#attacked.has(target.id) ? null : this.#bestAgainst(target);
      if (operation) urgencies.set(target, urgencyOf(operation));
      else urgencies.delete(target);
      return operation;
    };
    const foremost = (): Unit | undefined => [...urgencies].sort(([, one], [, other]) => other - one)[0]?.[0];
    for (const target of targets) review(target);
    // Each operation takes units from the others, so the foremost is worked out again before it is trusted.
    const reviewed = new Set<Unit>();
    for (let target = foremost(); target; target = foremost()) {
      const operation = review(target);
      if (!operation) continue;
      if (foremost() !== target && !reviewed.has(target) && !this.draft.isHurried()) {
        reviewed.add(target);
        continue;
      }
      if (!this.#commit(operation.attacks)) continue;
      reviewed.clear();
      const defenders = operation.attacks.flatMap((attack) => attack.defenders);
      for (const each of targets)
        if (defenders.some(({ at }) => distance(at, each.at) <= NEIGHBOURHOOD)) review(each);
    }
  }

  #bestAgainst(target: Unit): Operation | null {
    const { style } = this.draft;
    const ring = neighbours(target.at).filter((square) => this.#offers.at(square).length > 0);
    if (ring.length === 0) return null;
    const options = [this.#operation([target], [])];
    const groups = ring.map((square) => this.#unattackedAt(square).filter((enemy) => enemy !== target));
    const distinct = new Map(
      [...groups, [...new Set(groups.flat())]].map((group) => [
        group
          .map(({ id }) => id)
          .sort()
          .join(),
        group,
      ]),
    );
    for (const others of style.combines && !this.draft.isHurried() ? distinct.values() : []) {
      if (others.length === 0 || others.length >= MOST_DEFENDERS) continue;
      options.push(this.#operation([target, ...others], []), this.#operation([target], others));
    }
    const [best] = options.filter((each) => each !== null).sort((one, other) => other.worth - one.worth);
    return best && best.worth > 0 ? { ...best, worth: best.worth + Math.abs(this.draft.error()) } : null;
  }

  #operation(defenders: readonly Unit[], soaked: readonly Unit[]): Operation | null {
    const allowed = [...defenders, ...soaked];
    const soakOff = soaked.length > 0 ? this.#soakOff(soaked, allowed) : null;
    if (soaked.length > 0 && !soakOff) return null;
    const spent = soakOff?.offers[0]?.unit;
    const offers = this.#offersAround(defenders, allowed)
      .map((each) => (spent ? each.filter(({ unit }) => unit.id !== spent.id && unit.at !== spent.at) : each))
      .filter((each) => each.length > 0);
    const price = this.draft.style.thrift;
    const main = muster(this.draft, {
      defenders,
      exits: this.#exitsOf(defenders),
      offers,
      joined: [],
      price,
    });
    if (!main) return null;
    return { attacks: soakOff ? [main, soakOff] : [main], worth: main.worth + (soakOff?.worth ?? 0) };
  }

  /** The cheapest attack by one unit that keeps all of `defenders` busy. */
  #soakOff(defenders: readonly Unit[], allowed: readonly Unit[]): Attack | null {
    const { field, stakes, style } = this.draft;
    const attacks = this.#offersAround(defenders, allowed)
      .flatMap((offers) => offers.find(({ unit }) => unit.type !== 'ARM') ?? [])
      .filter(({ unit }) => defenders.every(({ at }) => distance(at, unit.at) === 1))
      .map((offer) => {
        const wager = { attackers: [offer.unit], defenders, trapped: [], footing: offer.footing };
        return {
          defenders,
          offers: [offer],
          worth: worthOfWager(field, stakes, wager) - offer.cost - style.thrift,
        };
      });
    return attacks.sort((one, other) => other.worth - one.worth)[0] ?? null;
  }

  #reinforce({ defenders, offers: joined }: Attack): void {
    const offers = this.#offersAround(defenders, defenders);
    const exits = this.#exitsOf(defenders);
    const attack = muster(this.draft, { defenders, exits, offers, joined, price: PRICE_OF_HELP });
    if (attack) this.#commit([{ ...attack, offers: attack.offers.slice(joined.length) }]);
  }

  /** From the squares next to `defenders` that oblige no attack but on `allowed`. */
  #offersAround(defenders: readonly Unit[], allowed: readonly Unit[]): Offer[][] {
    return [...new Set(defenders.flatMap(({ at }) => neighbours(at)))]
      .filter((square) => this.#unattackedAt(square).every((enemy) => allowed.includes(enemy)))
      .map((square) => this.#offers.at(square))
      .filter((offers) => offers.length > 0);
  }

  #unattackedAt(square: Square): Unit[] {
    const { field, side } = this.draft;
    const contacts =
      this.#contacts.get(square) ??
      field.enemiesBeside(side, square).filter(({ at }) => !field.theatre.map.crossesRiver(at, square));
    this.#contacts.set(square, contacts);
    return contacts.filter(({ id }) => !this.#attacked.has(id));
  }

  #exitsOf(defenders: readonly Unit[]): Exits[] {
    if (!this.draft.style.surrounds) return [];
    return defenders.map((defender) => {
      const exits = this.#exits.get(defender.id) ?? new Exits(this.#firm, defender);
      this.#exits.set(defender.id, exits);
      return exits;
    });
  }

  /** Makes all of the moves, or none if some unit finds its way barred. */
  #commit(attacks: readonly Attack[]): boolean {
    const isMade = this.draft.attempt(() => attacks.every((attack) => this.#deploy(attack)));
    if (!isMade) return false;
    for (const attack of attacks) {
      for (const { id } of attack.defenders) this.#attacked.add(id);
      for (const { unit } of attack.offers) this.#firm.put(unit);
      this.#attacks.push(attack);
    }
    this.#exits.clear();
    this.#offers.update();
    return true;
  }

  #deploy({ defenders, offers }: Attack): boolean {
    const { draft } = this;
    const named = new Set<Unit>();
    return offers.every((offer) => {
      const { id, at } = offer.unit;
      const unit = draft.field.unit(id);
      const beside = defenders.filter((defender) => distance(defender.at, at) === 1);
      const target = beside.find((defender) => !named.has(defender)) ?? beside[0];
      if (unit && target && draft.send(unit, at)) {
        named.add(target);
        if (draft.make({ kind: 'attack', unit: id, target: target.id })) return true;
      }
      this.#offers.withdraw(offer);
      return false;
    });
  }
}
