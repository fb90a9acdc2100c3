import type { City } from '../../rules/map.js';
import { SIDES } from '../../rules/units.js';
import type { Priorities } from '../priorities.js';
import type { EnemyReach } from './enemy-reach.js';
import type { Enemy, Layout } from './layout.js';

/** How cities are weighed at one stage of a match. */
interface Stage {
  readonly worthOfAims: number;
  /** How far each city's forecast is drawn towards an even chance, since later turns may undo it. */
  readonly doubt: number;
  /** The weight of control after this turn. The rest goes to control after the enemy's next. */
  readonly weightOfNow: number;
}

/** These are indexed by the half-turns that follow this one. */
const LAST_STAGES: readonly Stage[] = [
  { worthOfAims: 130, doubt: 0.01, weightOfNow: 0 },
  { worthOfAims: 130, doubt: 0.04, weightOfNow: 0 },
  { worthOfAims: 40, doubt: 0.15, weightOfNow: 0.55 },
  { worthOfAims: 23, doubt: 0.3, weightOfNow: 0.75 },
  { worthOfAims: 16, doubt: 0.4, weightOfNow: 0.75 },
];
const EARLY_STAGE: Stage = { worthOfAims: 13, doubt: 0.5, weightOfNow: 0.75 };
/** These multiply the worth of a city that is no aim, in a scenario with aims and in one without. */
const CITY_WEIGHTS = { besideAims: 0.08, inWar: 0.5 };

/** The chances that each side controls a city. What is left is the chance that neither does. */
interface Control {
  ours: number;
  theirs: number;
}

interface Outlook {
  readonly city: City;
  readonly garrison: readonly Enemy[];
  readonly isAim: boolean;
  /** After this turn's battles, and after the enemy's next turn. */
  readonly now: Control;
  readonly next: Control;
}

/** The chance that at least this many of some independent things happen. */
function chanceOfAtLeast(count: number, chances: readonly number[], from = 0): number {
  const chance = chances[from];
  if (count === 0 || chance === undefined) return Number(count === 0);
  return (
    chance * chanceOfAtLeast(count - 1, chances, from + 1) +
    (1 - chance) * chanceOfAtLeast(count, chances, from + 1)
  );
}

/** Estimates who will control each city, and what that is worth. */
export class CityForecast {
  readonly #outlooks: readonly Outlook[];
  readonly #stage: Stage;

  constructor(
    private readonly layout: Layout,
    private readonly reach: EnemyReach,
    private readonly priorities: Priorities,
    turn: number,
  ) {
    const { cities, scenario } = layout.field.theatre;
    this.#outlooks = cities.map((city) => ({
      city,
      garrison: layout.enemies.filter(({ unit }) => city.squares.includes(unit.at)),
      isAim: scenario.aims?.cities.includes(city.index) ?? false,
      now: { ours: 0, theirs: 0 },
      next: { ours: 0, theirs: 0 },
    }));
    this.#stage = LAST_STAGES[scenario.turnLimit * SIDES.length - turn - 1] ?? EARLY_STAGE;
  }

  /** Reads the other forecasts, so it must follow them. */
  update(): number {
    const { side, field } = this.layout;
    const { aims } = field.theatre.scenario;
    const { worthOfAims, doubt, weightOfNow } = this.#stage;
    const chances: number[] = [];
    let worth = 0;
    for (const outlook of this.#outlooks) {
      this.#forecast(outlook);
      const { city, isAim, now, next } = outlook;
      const ours = now.ours * weightOfNow + next.ours * (1 - weightOfNow);
      const theirs = now.theirs * weightOfNow + next.theirs * (1 - weightOfNow);
      if (isAim) chances.push((aims?.side === side ? ours : theirs) * (1 - doubt) + doubt / 2);
      else worth += (ours - theirs) * (this.priorities.cities[city.index] ?? 0);
    }
    if (!aims) return worth * CITY_WEIGHTS.inWar;
    return (
      worth * CITY_WEIGHTS.besideAims +
      chanceOfAtLeast(aims.atLeast, chances) * worthOfAims * (aims.side === side ? 1 : -1)
    );
  }

  #forecast({ city, garrison, now, next }: Outlook): void {
    const { layout, reach } = this;
    let isEntered = false,
      weLeave = 1,
      theyLeave = 1,
      allDislodged = 1,
      anyDislodged = 0;
    for (const square of city.squares) {
      const friend = layout.friendAt(square);
      if (!friend) continue;
      isEntered = true;
      weLeave *= 1 - friend.stays;
      allDislodged *= friend.dislodged;
      anyDislodged = Math.max(anyDislodged, friend.dislodged);
    }
    for (const { stays } of garrison) theyLeave *= 1 - stays;
    if (isEntered) {
      now.ours = garrison.length > 0 ? Math.min(1 - weLeave, theyLeave) : 1;
      now.theirs = Math.min(weLeave, 1 - theyLeave);
    } else {
      const owner = garrison[0]?.unit.side ?? layout.field.owners[city.index];
      now.ours = Number(owner === layout.side);
      now.theirs = owner ? 1 - now.ours : 0;
    }
    next.ours = now.ours;
    next.theirs = now.theirs;
    if (!this.priorities.enemyMovesAgain || now.theirs === 1) return;
    // Nobody advances after a battle, so a city with a friend on every square cannot be entered next turn.
    let enters = 0,
      remains = 0;
    for (const square of city.squares) {
      if (layout.occupants[square] !== 0) continue;
      const chance = Math.min(1, reach.strengthOf(reach.marchersAt(square) | reach.raidersAt(square)));
      enters = Math.max(enters, chance);
      remains = Math.max(remains, isEntered && layout.cover[square] !== 0 ? chance * anyDislodged : chance);
    }
    const lostIfEmpty = weLeave * (isEntered ? 1 : enters);
    next.ours *= 1 - lostIfEmpty - (1 - weLeave) * remains;
    next.theirs += (1 - now.theirs) * (lostIfEmpty + (1 - weLeave) * enters * allDislodged);
  }
}
