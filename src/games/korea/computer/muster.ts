import { distance, type Square } from '../rules/map.js';
import { factorOf, type Unit, type UnitId } from '../rules/units.js';
import type { Draft } from './draft.js';
import { type Exits, worthOfWager } from './wager.js';

/** A unit that could attack from a square. */
export interface Offer {
  /** As it would stand there. */
  readonly unit: Unit;
  /** What its going there costs, apart from the battle. */
  readonly cost: number;
  readonly footing: number;
}

export interface Attack {
  readonly defenders: readonly Unit[];
  readonly offers: readonly Offer[];
  readonly worth: number;
}

interface Call {
  readonly defenders: readonly Unit[];
  /** One for each defender, or none if retreats are not considered. */
  readonly exits: readonly Exits[];
  /** For each square that may be used, cheapest first. */
  readonly offers: readonly (readonly Offer[])[];
  /** Those already in the battle. */
  readonly joined: readonly Offer[];
  /** Charged for each factor that joins. */
  readonly price: number;
}

/** Which factor is wanted of each attacker in turn, with the last repeated. Infantry first pays for an exchange. */
const USUAL_MIX = [1, 2];
const MIXES = [[1], USUAL_MIX, [2]];
const MOST_ATTACKERS = 10;
/** These rank the next attacker. Only whole attacks are judged by the table. */
const FOR_NEW_DEFENDER = 1;
const FOR_WANTED_FACTOR = 0.5;
const FOR_DRY_GROUND = 0.4;
const FOR_CLOSING_ALL_EXITS = 0.4;

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** What an attacker on a square does to each defender. */
interface Bearing {
  readonly touches: number;
  readonly touchesDry: number;
  readonly closes: readonly number[];
}

function bearingOf({ field }: Draft, { defenders, exits }: Call, square: Square): Bearing {
  let [touches, touchesDry] = [0, 0];
  for (const [index, { at }] of defenders.entries()) {
    if (distance(at, square) > 1) continue;
    touches |= 1 << index;
    if (!field.theatre.map.crossesRiver(at, square)) touchesDry |= 1 << index;
  }
  return { touches, touchesDry, closes: exits.map((each) => each.closedFrom(square)) };
}

/** Adds attackers one at a time, and yields each attack on the way that takes on every defender. */
function* gather(
  draft: Draft,
  call: Call,
  bearings: readonly Bearing[],
  mix: readonly number[],
): Generator<Attack> {
  const { defenders, exits, joined, price } = call;
  const taken: Offer[] = [];
  const [takenUnits, takenSquares] = [new Set<UnitId>(), new Set<Square>()];
  const isFree = ({ unit }: Offer): boolean => !takenUnits.has(unit.id);
  const open = exits.map(({ all }) => all);
  let [touched, touchedDry, cost, footing] = [0, 0, 0, 0];
  const take = (offer: Offer, { touches, touchesDry, closes }: Bearing): void => {
    taken.push(offer);
    takenUnits.add(offer.unit.id);
    takenSquares.add(offer.unit.at);
    touched |= touches;
    touchedDry |= touchesDry;
    footing += offer.footing;
    for (const [index, closed] of closes.entries()) open[index] = (open[index] ?? 0) & ~closed;
  };
  const meritOf = ({ touches, touchesDry, closes }: Bearing): number =>
    countBits(touches & ~touched) * FOR_NEW_DEFENDER +
    countBits(touchesDry & ~touchedDry) * FOR_DRY_GROUND +
    closes.reduce((sum, closed, index) => {
      const left = open[index] ?? 0;
      return sum + (left === 0 ? 0 : (countBits(left & closed) / countBits(left)) * FOR_CLOSING_ALL_EXITS);
    }, 0);
  for (const offer of joined) take(offer, bearingOf(draft, call, offer.unit.at));
  while (taken.length <= MOST_ATTACKERS) {
    if (countBits(touched) === defenders.length) {
      const attackers = taken.map(({ unit }) => unit);
      const trapped = defenders.filter((_, index) => open[index] === 0);
      const worth = worthOfWager(draft.field, draft.stakes, { attackers, defenders, trapped, footing });
      yield { defenders, offers: [...taken], worth: worth - cost };
    }
    const wanted = mix[taken.length] ?? mix.at(-1);
    const isSuited = (offer: Offer): boolean => factorOf(offer.unit) === wanted && isFree(offer);
    let best: { offer: Offer; bearing: Bearing; merit: number } | null = null;
    for (const [index, bearing] of bearings.entries()) {
      const offers = call.offers[index] ?? [];
      const first = offers.find(isFree);
      if (!first || takenSquares.has(first.unit.at)) continue;
      const suited = offers.find(isSuited);
      const offer = suited && suited.cost < first.cost + FOR_WANTED_FACTOR ? suited : first;
      const merit =
        meritOf(bearing) + offer.footing - offer.cost + (offer === suited ? FOR_WANTED_FACTOR : 0);
      if (!best || merit > best.merit) best = { offer, bearing, merit };
    }
    if (!best) return;
    take(best.offer, best.bearing);
    cost += best.offer.cost + factorOf(best.offer.unit) * price;
  }
}

/** The best attack that the offers allow, which may be a losing one. Null if they allow none. */
export function muster(draft: Draft, call: Call): Attack | null {
  const bearings = call.offers.map(([first]) => bearingOf(draft, call, first?.unit.at ?? 0));
  const hasArmour = call.offers.some((offers) => offers.some(({ unit }) => unit.type === 'ARM'));
  let best: Attack | null = null;
  for (const mix of hasArmour && !draft.isHurried() ? MIXES : [USUAL_MIX]) {
    for (const attack of gather(draft, call, bearings, mix))
      if (!best || attack.worth > best.worth) best = attack;
  }
  return best;
}
