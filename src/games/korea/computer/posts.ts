import type { Square } from '../rules/map.js';
import { isFriendlyPort } from '../rules/transfers.js';
import { factorOf, type Unit } from '../rules/units.js';
import { worthOfHolding } from './cities.js';
import type { Draft } from './draft.js';
import { frontOf } from './front.js';
import { Gaps } from './gaps.js';
import { type Remoteness, remotenessIn } from './objectives.js';
import { worthOfUnit } from './stakes.js';
import { Stations, type Summons } from './stations.js';
import { type Advance, advanceOf, type Pressure, Threat } from './threat.js';

/** Marines in a port can land anywhere next turn. */
const READY_TO_SAIL = 0.15;
/** Air cavalry is never far from anywhere, so it feels this much of the pull of an objective. */
const DRIVE_OF_AIR = 0.25;
/** Keeps a unit from shuffling between squares that are as good as each other. */
const COST_OF_POINT = 0.001;
/** An unplanned attack, which a unit that ends in contact has to make. */
const COST_OF_CONTACT = 100;
/** How many cities a unit may take, one after another, in a turn. */
const MOST_LEGS = 3;
/** The front is surveyed at most this often in a turn, so a large army is posted a few units at a time. */
const MOST_SURVEYS = 20;
const HURRIED_SURVEYS = 4;

/** The front as it would be without some units. */
interface Survey {
  readonly advance: Advance;
  readonly gaps: Gaps;
}

/** Judges the squares where a unit that does not attack could end its turn. */
export class Posting {
  readonly #remoteness: Remoteness;

  constructor(
    private readonly draft: Draft,
    private readonly pressure: Pressure,
  ) {
    this.#remoteness = remotenessIn(draft);
  }

  /** The foremost go first, which clears the roads for the rest. */
  postAll(): void {
    const rank = ({ at, type }: Unit): number => this.#remoteness(at, type);
    const waiting = this.draft.freeUnits
      .filter(({ left }) => left > 0)
      .sort((one, other) => rank(one) - rank(other));
    const count = waiting.length;
    const front = frontOf(this.draft);
    const stations = front && new Stations(this.draft, front);
    while (waiting.length > 0) {
      const batch = waiting.splice(
        0,
        Math.ceil(count / (this.draft.isHurried() ? HURRIED_SURVEYS : MOST_SURVEYS)),
      );
      const survey = this.#surveyWithout(batch);
      for (const unit of batch) {
        const square = this.#post(unit, survey, stations?.summon(unit) ?? null);
        survey.gaps.close(square);
        stations?.settle(square);
      }
    }
  }

  bestOf(unit: Unit, squares: readonly Square[]): Square {
    return this.#best(unit, squares, this.#surveyWithout([unit]), null, () => 0);
  }

  #surveyWithout(units: readonly Unit[]): Survey {
    const { field, side } = this.draft;
    for (const unit of units) field.remove(unit);
    const survey = { advance: advanceOf(field, side), gaps: new Gaps(this.draft) };
    for (const unit of units) field.put(unit);
    return survey;
  }

  /** Gives the square where it ends. A unit that takes a city may go on with the points that it has left. */
  #post(unit: Unit, survey: Survey, summons: Summons | null, legs = MOST_LEGS): Square {
    const { draft } = this;
    const [reach, { owners }] = [draft.reach(unit), draft.field];
    draft.send(
      unit,
      this.#best(unit, reach.squares, survey, summons, (square) => reach.effortTo(square) * COST_OF_POINT),
    );
    const moved = draft.field.unit(unit.id) ?? unit;
    return draft.field.owners !== owners && moved.left > 0 && legs > 1
      ? this.#post(moved, survey, summons, legs - 1)
      : moved.at;
  }

  #best(
    unit: Unit,
    squares: readonly Square[],
    survey: Survey,
    summons: Summons | null,
    costOf: (square: Square) => number,
  ): Square {
    const { draft } = this;
    const { field, side, stakes, style } = draft;
    field.remove(unit);
    const threat = new Threat(field, side, this.pressure, survey.advance);
    const gaps = survey.gaps.worths();
    const caution = stakes.hasReply
      ? style.caution * stakes.care * worthOfUnit(unit) * (summons?.caution ?? 1)
      : 0;
    const drive = style.drive * (unit.type === 'AIR' ? DRIVE_OF_AIR : factorOf(unit));
    const duty = draft.duties.get(unit.id) ?? 0;
    // The cities behind a unit of the line look open only because it has been lifted out of that line.
    const holding = (square: Square): number =>
      duty > 0 && !stakes.isLastTurn ? 0 : worthOfHolding(draft, threat, square, unit);
    const hopes = squares.map((square) => {
      const isEmbarked = unit.type === 'MRN' && isFriendlyPort(field, side, square);
      const progress = isEmbarked
        ? READY_TO_SAIL
        : (summons?.worthAt(square) ?? -this.#remoteness(square, unit.type) * drive);
      const defence =
        holding(square) + (gaps.get(square) ?? 0) * style.screening + (square === unit.at ? duty : 0);
      return defence + progress - costOf(square) - (field.isInContact(side, square) ? COST_OF_CONTACT : 0);
    });
    let best = { square: unit.at, worth: -Infinity };
    const consider = (index: number): void => {
      const [square, hope] = [squares[index], hopes[index] ?? 0];
      // Risk only takes away, and it is the slow part to work out.
      if (square === undefined || hope + style.whim <= best.worth) return;
      const worth = hope + draft.chance() * style.whim - threat.riskAt(square, unit) * caution;
      if (worth > best.worth) best = { square, worth };
    };
    consider(hopes.indexOf(hopes.reduce((most, hope) => Math.max(most, hope), -Infinity)));
    for (let index = 0; index < squares.length; index++) consider(index);
    field.put(unit);
    return best.square;
  }
}
