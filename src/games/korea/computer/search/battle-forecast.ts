import { chancesOf, DIE_FACES } from '../../rules/battles/combat.js';
import { findRetreats } from '../../rules/battles/retreats.js';
import { Field } from '../../rules/field.js';
import type { Retreat } from '../../rules/position.js';
import type { Enemy, Layout } from './layout.js';

/** A defender that retreats is counted as this share of a loss. */
const PUSHING_BACK = 0.05;
/** An attacker that must retreat is lost about this often, for want of a way out. */
const LOST_IN_RETREAT = 0.25;

/** An enemy's part in the battles. Each battle's totals are kept by one of its defenders. */
class Defender {
  /** Another defender in the same battle, which is nearer to the one with the totals. */
  leader: Defender = this;
  isEngaged = false;
  isDoubled = true;
  attack = 0;
  defence = 0;
  /** The attackers' factors, without the armour. */
  lightAttack = 0;
  attackersWorth = 0;
  attackersStay = 1;
  destroyed = 0;
  pushed = 0;

  constructor(
    readonly enemy: Enemy,
    readonly retreats: readonly Retreat['path'][],
  ) {}

  get battle(): Defender {
    return this.leader === this ? this : this.leader.battle;
  }

  reset(): void {
    this.leader = this;
    this.isEngaged = false;
    this.isDoubled = true;
    this.attack = this.defence = this.lightAttack = this.attackersWorth = 0;
    this.enemy.stays = this.enemy.survives = 1;
  }
}

/** Works out what a layout's own attacks are expected to gain, and who will be left. */
export class BattleForecast {
  readonly #defenders: readonly Defender[];

  constructor(private readonly layout: Layout) {
    const { field, enemies } = layout;
    const alone = new Field(field.theatre, { units: enemies.map(({ unit }) => unit), owners: field.owners });
    this.#defenders = enemies.map(
      (enemy) =>
        new Defender(
          enemy,
          findRetreats(alone, enemy.unit).map(({ path }) => path),
        ),
    );
  }

  /** Gives the expected gain, and sets each piece's `stays` and `survives`. */
  update(): number {
    this.#divide();
    this.#addUpFactors();
    let gain = 0;
    for (const battle of this.#defenders) if (battle.attack > 0) gain -= this.#fight(battle);
    for (const defender of this.#defenders) {
      if (!defender.isEngaged) continue;
      const { enemy, battle } = defender;
      const { destroyed, pushed } = battle;
      enemy.stays = 1 - destroyed - pushed;
      enemy.survives = this.#canRetreat(defender) ? 1 - destroyed : enemy.stays;
      gain += enemy.worth * (1 - enemy.survives + (enemy.survives - enemy.stays) * PUSHING_BACK);
    }
    for (const friend of this.layout.friends) {
      const { target } = friend.stance;
      friend.stays = target ? this.#of(target).battle.attackersStay : 1;
    }
    return gain;
  }

  #of({ index }: Enemy): Defender {
    return this.#defenders[index] as Defender;
  }

  /** An enemy in contact that nobody has as a target joins the battle of the first attacker that touches it. */
  #divide(): void {
    const { layout } = this;
    for (const defender of this.#defenders) defender.reset();
    for (const { stance } of layout.friends) if (stance.target) this.#of(stance.target).isEngaged = true;
    for (const { stance } of layout.friends) {
      if (!stance.target) continue;
      for (const enemy of layout.enemiesAt(stance.square).inContact) {
        const other = this.#of(enemy);
        if (stance.joins || !other.isEngaged) other.battle.leader = this.#of(stance.target).battle;
        other.isEngaged = true;
      }
    }
  }

  #addUpFactors(): void {
    const { layout } = this;
    for (const { stance, factor, worth } of layout.friends) {
      if (!stance.target) continue;
      const { battle } = this.#of(stance.target);
      battle.attack += factor;
      battle.attackersWorth += worth;
      if (factor === 1) battle.lightAttack++;
      for (const enemy of layout.enemiesAt(stance.square).inContact)
        if (this.#of(enemy).battle === battle) this.#of(enemy).isDoubled = false;
    }
    for (const defender of this.#defenders)
      if (defender.isEngaged) defender.battle.defence += defender.enemy.factor * (defender.isDoubled ? 2 : 1);
  }

  /** Gives the attackers' expected loss. */
  #fight(battle: Defender): number {
    const { attack, defence, lightAttack, attackersWorth } = battle;
    const { DE, DR, EX, AR, AE } = chancesOf({ attack, defence });
    // With no infantry to make up an odd figure, armour pays a factor too many.
    const owed = lightAttack === 0 ? defence + (defence % 2) : defence;
    const exchanged = Math.min(1, owed / attack);
    battle.destroyed = (DE + EX) / DIE_FACES;
    battle.pushed = DR / DIE_FACES;
    battle.attackersStay = (DE + DR + EX * (1 - exchanged ** 2)) / DIE_FACES;
    return (attackersWorth * (AE + AR * LOST_IN_RETREAT + EX * exchanged)) / DIE_FACES;
  }

  #canRetreat({ retreats }: Defender): boolean {
    const { cover, occupants } = this.layout;
    for (const [via, to] of retreats)
      if (cover[via] === 0 && cover[to] === 0 && occupants[via] === 0 && occupants[to] === 0) return true;
    return false;
  }
}
