import { type Refusal, refuse } from '../../../../lib/checked.js';
import { countOf } from '../../../../lib/text.js';
import { factorOf, nameOf, totalFactor, type Unit, type UnitType } from '../units.js';

export const EXCHANGE_RULE = 16;
/** Of units with the same factor, the least mobile are lost first. */
const LOSS_ORDER: Record<UnitType, number> = { INF: 0, ARM: 1, MRN: 2, AIR: 3 };

/** The losses must reach what is owed, and stop there. */
export function whyNotLosses(losses: readonly Unit[], owed: number): Refusal | null {
  const paid = totalFactor(losses);
  if (paid < owed) {
    const given = losses.length > 0 ? losses.map(nameOf).join(', ') : 'nothing';
    return refuse(
      `The exchange costs ${countOf(owed, 'factor')}, and losing ${given} pays ${paid}.`,
      EXCHANGE_RULE,
    );
  }
  const [strongest] = losses.toSorted((one, other) => factorOf(other) - factorOf(one));
  return strongest && paid - factorOf(strongest) >= owed
    ? refuse(
        `The exchange costs only ${countOf(owed, 'factor')}, so ${nameOf(strongest)} need not be lost.`,
        EXCHANGE_RULE,
      )
    : null;
}

/** Pays no more than it must, and keeps as much armour as it can. `owed` is at most the attackers' total. */
export function defaultLosses(attackers: readonly Unit[], owed: number): Unit[] {
  const cheapestFirst = attackers.toSorted((one, other) => LOSS_ORDER[one.type] - LOSS_ORDER[other.type]);
  const light = cheapestFirst.filter(({ type }) => type !== 'ARM');
  const armour = cheapestFirst.filter(({ type }) => type === 'ARM');
  const heavy = armour.slice(0, Math.ceil(Math.max(0, owed - light.length) / 2));
  return [...light.slice(0, Math.max(0, owed - totalFactor(heavy))), ...heavy];
}
