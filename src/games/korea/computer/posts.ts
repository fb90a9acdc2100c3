import type { Square } from '../rules/map.js';
import { isFriendlyPort } from '../rules/transfers.js';
import { factorOf, type Unit } from '../rules/units.js';
import { gapsIn, remotenessIn } from './bearings.js';
import { worthOfHolding } from './cities.js';
import type { Draft } from './draft.js';
import { worthOfUnit } from './stakes.js';
import { type Pressure, Threat } from './threat.js';

/** Marines in a port can land anywhere next turn. */
const READY_TO_SAIL = 0.15;
/** Keeps a unit from shuffling between squares that are as good as each other. */
const COST_OF_POINT = 0.001;
/** An unplanned attack, which a unit that ends in contact has to make. */
const COST_OF_CONTACT = 100;
/** How many cities a unit may take, one after another, in a turn. */
const MOST_LEGS = 3;

/** Judges the squares where a unit that does not attack could end its turn. */
export class Posting {
  readonly #remoteness: ReturnType<typeof remotenessIn>;

  constructor(
    private readonly draft: Draft,
    private readonly pressure: Pressure,
  ) {
    this.#remoteness = remotenessIn(draft);
  }

  /** The foremost go first, which clears the roads for the rest. */
  postAll(): void {
    const { draft } = this;
    const rank = ({ at, type }: Unit): number => this.#remoteness(at, type);
    for (const { id } of draft.freeUnits.sort((one, other) => rank(one) - rank(other))) {
      for (let leg = 0; leg < MOST_LEGS; leg++) {
        const [unit, { owners }] = [draft.field.unit(id), draft.field];
        if (!unit || unit.left === 0) break;
        const reach = draft.reach(unit);
        draft.send(
          unit,
          this.bestOf(unit, reach.squares, (square) => reach.effortTo(square) * COST_OF_POINT),
        );
        if (draft.field.owners === owners) break;
      }
    }
  }

  bestOf(unit: Unit, squares: readonly Square[], costOf: (square: Square) => number): Square {
    const { draft } = this;
    const { field, side, stakes, style } = draft;
    field.remove(unit);
    const threat = new Threat(field, side, this.pressure);
    const gaps = gapsIn(draft);
    const caution = stakes.hasReply ? style.caution * stakes.care * worthOfUnit(unit) : 0;
    // Air cavalry is never far from anywhere.
    const drive = style.drive * (unit.type === 'AIR' ? style.drive : factorOf(unit));
    const hopes = squares.map((square) => {
      const readiness = unit.type === 'MRN' && isFriendlyPort(field, side, square) ? READY_TO_SAIL : 0;
      const remoteness = readiness > 0 ? 0 : this.#remoteness(square, unit.type);
      const worth = worthOfHolding(draft, threat, square, unit) + (gaps.get(square) ?? 0) * style.screening;
      const contact = field.isInContact(side, square) ? COST_OF_CONTACT : 0;
      return worth + readiness - remoteness * drive - contact - costOf(square);
    });
    let best = { square: unit.at, worth: -Infinity };
    for (const [index, square] of squares.entries()) {
      const hope = hopes[index] ?? 0;
      // Risk only takes away, and it is the slow part to work out.
      if (hope + style.whim <= best.worth) continue;
      const worth = hope + draft.chance() * style.whim - threat.riskAt(square, unit) * caution;
      if (worth > best.worth) best = { square, worth };
    }
    field.put(unit);
    return best.square;
  }
}
