import { maxBy } from 'es-toolkit/array/maxBy';
import { RetreatRoutes } from '../../input/routes/retreat-routes.js';
import { Field } from '../../rules/field.js';
import { distance, neighbours, type Square } from '../../rules/map.js';
import { totalFactor, type Unit, type UnitId } from '../../rules/units.js';
import type { Threat } from '../threat.js';
import type { TurnPlan } from '../turn-plan.js';
import { expectedWorthOf } from './battle-worth.js';
import { Candidates } from './candidates.js';
import { type Attack, type Candidate, chooseAttackers } from './choose-attackers.js';

/** A factor must earn this much to join a battle that is already planned. */
const LEAST_GAIN_OF_REINFORCING = 0.005;
/** An attack frees squares beside the enemies within this distance of its defenders, so those are reviewed again. */
const NEIGHBOURHOOD = 2;
const MOST_DEFENDERS = 4;
/** A side that is behind on a scenario's aims misses fewer targets, or the defender would always win. */
const MISS_FACTOR_WHEN_BEHIND = 0.15;

/**
 * An attack, with its soak-off if it needs one. A soak-off is a one-unit attack on the neighbours, which keeps
 * them out of the main battle.
 */
interface AttackOption {
  readonly attacks: readonly Attack[];
  readonly worth: number;
}

/** Units run out, so this is a compromise between total worth and worth for each factor used. */
function priorityOf({ attacks, worth }: AttackOption): number {
  return (
    worth / Math.sqrt(totalFactor(attacks.flatMap(({ candidates }) => candidates.map(({ unit }) => unit))))
  );
}

/** Plans a turn's attacks, the most profitable first. */
export class AttackPlanner {
  readonly #candidates: Candidates;
  /** Holds the enemy and the attackers so far. The other units may yet move, so they cut off no retreat. */
  readonly #fixedUnits: Field;
  readonly #attacked = new Set<UnitId>();
  readonly #contacts = new Map<Square, Unit[]>();
  readonly #retreatRoutes = new Map<UnitId, RetreatRoutes>();
  readonly #attacks: Attack[] = [];

  constructor(
    private readonly plan: TurnPlan,
    threat: Threat,
  ) {
    this.#candidates = new Candidates(plan, threat);
    this.#fixedUnits = new Field(plan.field.theatre, { units: plan.enemies, owners: plan.field.owners });
  }

  planAttacks(): void {
    const { plan } = this;
    const { field, priorities, style } = plan;
    const missedTargetShare =
      style.missedTargetShare *
      (priorities.isBehind && field.theatre.scenario.aims ? MISS_FACTOR_WHEN_BEHIND : 1);
    const noticed = plan.enemies.filter(() => plan.chance() >= missedTargetShare);
    this.#attackTargets(noticed);
    if (this.#attacks.length === 0 || plan.isHurried()) return;
    this.#candidates.renew();
    this.#attackTargets(noticed);
    for (const attack of [...this.#attacks]) this.#reinforce(attack);
  }

  #attackTargets(targets: readonly Unit[]): void {
    const priorityByTarget = new Map<Unit, number>();
    const review = (target: Unit): AttackOption | null => {
      const option = this.#attacked.has(target.id) ? null : this.#bestAgainst(target);
      if (option) priorityByTarget.set(target, priorityOf(option));
      else priorityByTarget.delete(target);
      return option;
    };
    const topTarget = (): Unit | undefined => maxBy([...priorityByTarget], ([, priority]) => priority)?.[0];
    for (const target of targets) review(target);
    // Each attack takes units from the others, so the top target is reviewed again before it is attacked.
    const reviewed = new Set<Unit>();
    for (let target = topTarget(); target; target = topTarget()) {
      const option = review(target);
      if (!option) continue;
      if (topTarget() !== target && !reviewed.has(target) && !this.plan.isHurried()) {
        reviewed.add(target);
        continue;
      }
      if (!this.#commit(option.attacks)) continue;
      reviewed.clear();
      const defenders = option.attacks.flatMap((attack) => attack.defenders);
      for (const each of targets)
        if (defenders.some(({ at }) => distance(at, each.at) <= NEIGHBOURHOOD)) review(each);
    }
  }

  #bestAgainst(target: Unit): AttackOption | null {
    const { style } = this.plan;
    const ring = neighbours(target.at).filter((square) => this.#candidates.at(square).length > 0);
    if (ring.length === 0) return null;
    const options = [this.#buildOption([target], [])];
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
    for (const others of style.attacksGroups && !this.plan.isHurried() ? distinct.values() : []) {
      if (others.length === 0 || others.length >= MOST_DEFENDERS) continue;
      options.push(this.#buildOption([target, ...others], []), this.#buildOption([target], others));
    }
    const [best] = options.filter((each) => each !== null).sort((one, other) => other.worth - one.worth);
    return best && best.worth > 0 ? { ...best, worth: best.worth + Math.abs(this.plan.drawNoise()) } : null;
  }

  #buildOption(defenders: readonly Unit[], soaked: readonly Unit[]): AttackOption | null {
    const allowed = [...defenders, ...soaked];
    const soakOff = soaked.length > 0 ? this.#soakOff(soaked, allowed) : null;
    if (soaked.length > 0 && !soakOff) return null;
    const spent = soakOff?.candidates[0]?.unit;
    const candidates = this.#candidatesAround(defenders, allowed)
      .map((each) => (spent ? each.filter(({ unit }) => unit.id !== spent.id && unit.at !== spent.at) : each))
      .filter((each) => each.length > 0);
    const leastGain = this.plan.style.leastGainPerFactor;
    const main = chooseAttackers(this.plan, {
      defenders,
      retreatRoutes: this.#retreatRoutesOf(defenders),
      candidates,
      joined: [],
      leastGain,
    });
    if (!main) return null;
    return { attacks: soakOff ? [main, soakOff] : [main], worth: main.worth + (soakOff?.worth ?? 0) };
  }

  /** Finds the cheapest attack by one unit that engages all of `defenders`. */
  #soakOff(defenders: readonly Unit[], allowed: readonly Unit[]): Attack | null {
    const { field, priorities, style } = this.plan;
    const attacks = this.#candidatesAround(defenders, allowed)
      .flatMap((candidates) => candidates.find(({ unit }) => unit.type !== 'ARM') ?? [])
      .filter(({ unit }) => defenders.every(({ at }) => distance(at, unit.at) === 1))
      .map((candidate) => {
        const battle = {
          attackers: [candidate.unit],
          defenders,
          trapped: [],
          holdingWorth: candidate.holdingWorth,
        };
        return {
          defenders,
          candidates: [candidate],
          worth: expectedWorthOf(field, priorities, battle) - candidate.cost - style.leastGainPerFactor,
        };
      });
    return maxBy(attacks, ({ worth }) => worth) ?? null;
  }

  #reinforce({ defenders, candidates: joined }: Attack): void {
    const candidates = this.#candidatesAround(defenders, defenders);
    const retreatRoutes = this.#retreatRoutesOf(defenders);
    const attack = chooseAttackers(this.plan, {
      defenders,
      retreatRoutes,
      candidates,
      joined,
      leastGain: LEAST_GAIN_OF_REINFORCING,
    });
    if (attack) this.#commit([{ ...attack, candidates: attack.candidates.slice(joined.length) }]);
  }

  /** Lists the candidates on each square that is next to `defenders` and in contact with nobody but `allowed`. */
  #candidatesAround(defenders: readonly Unit[], allowed: readonly Unit[]): Candidate[][] {
    return [...new Set(defenders.flatMap(({ at }) => neighbours(at)))]
      .filter((square) => this.#unattackedAt(square).every((enemy) => allowed.includes(enemy)))
      .map((square) => this.#candidates.at(square))
      .filter((candidates) => candidates.length > 0);
  }

  #unattackedAt(square: Square): Unit[] {
    const { field, side } = this.plan;
    const contacts =
      this.#contacts.get(square) ??
      field.enemiesBeside(side, square).filter(({ at }) => !field.theatre.map.crossesRiver(at, square));
    this.#contacts.set(square, contacts);
    return contacts.filter(({ id }) => !this.#attacked.has(id));
  }

  #retreatRoutesOf(defenders: readonly Unit[]): RetreatRoutes[] {
    if (!this.plan.style.cutsOffRetreats) return [];
    return defenders.map((defender) => {
      const retreatRoutes =
        this.#retreatRoutes.get(defender.id) ?? new RetreatRoutes(this.#fixedUnits, defender);
      this.#retreatRoutes.set(defender.id, retreatRoutes);
      return retreatRoutes;
    });
  }

  /** Makes all of the moves, or none if some unit finds its way barred. */
  #commit(attacks: readonly Attack[]): boolean {
    const isMade = this.plan.attempt(() => attacks.every((attack) => this.#deploy(attack)));
    if (!isMade) return false;
    for (const attack of attacks) {
      for (const { id } of attack.defenders) this.#attacked.add(id);
      for (const { unit } of attack.candidates) this.#fixedUnits.put(unit);
      this.#attacks.push(attack);
    }
    this.#retreatRoutes.clear();
    this.#candidates.update();
    return true;
  }

  #deploy({ defenders, candidates }: Attack): boolean {
    const { plan } = this;
    const named = new Set<Unit>();
    return candidates.every((candidate) => {
      const { id, at } = candidate.unit;
      const unit = plan.field.unit(id);
      const beside = defenders.filter((defender) => distance(defender.at, at) === 1);
      const target = beside.find((defender) => !named.has(defender)) ?? beside[0];
      if (unit && target && plan.send(unit, at)) {
        named.add(target);
        if (plan.make({ kind: 'attack', unit: id, target: target.id })) return true;
      }
      this.#candidates.withdraw(candidate);
      return false;
    });
  }
}
