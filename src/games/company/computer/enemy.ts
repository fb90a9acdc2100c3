import { gridOf } from '../../../kit/hex/grid.js';
import type { Hex } from '../../../kit/hex/hex.js';
import { sumOf } from '../../../lib/numbers.js';
import { movementOf } from '../rules/map/marches.js';
import { findRoute } from '../rules/map/routes.js';
import { coverAt } from '../rules/map/terrain.js';
import type { PlatoonPlan } from '../rules/scenario.js';
import { type Kind, opposite, type Side, type Weapon } from '../rules/troops.js';
import { wouldScan, wouldSpot } from '../rules/turn/spotting.js';
import type { CompanyView, Contact } from '../rules/view.js';
import type { Fighter } from './odds.js';

/** A threat is an enemy section that is seen, remembered or guessed at. */
export interface Threat extends Fighter {
  readonly hex: Hex;
  readonly stands: number;
  /** This many such sections are expected in the hex. It is 1 for a section in view. */
  readonly likelihood: number;
  readonly isSeen: boolean;
  readonly cover: number;
  readonly isStationary: boolean;
}

const STANDS_TO_A_SECTION = 2;
/** A sighting's likelihood is multiplied by this each turn. */
const SIGHTING_DECAY = 0.6;
/** A hidden section is this many times likelier to be on an objective than in any one hex beside it. */
const OBJECTIVE_WEIGHT = 6;
const ASSUMED_WEAPONS: Record<Kind, readonly Weapon[]> = {
  infantry: ['rifle', 'rifle'],
  tank: ['gun'],
  truck: [],
};

/** Enemy platoons cannot be told apart, so each is assumed to be the middle one of its kind in the scenario. */
export function typicalEnemy({ scenario }: CompanyView, side: Side, kind: Kind = 'infantry'): Fighter {
  const { platoons } = scenario.forces[opposite(side)];
  const alike = platoons.filter(({ type }) => type === (kind === 'tank' ? 'tanks' : 'infantry'));
  const plan = (alike[Math.floor(alike.length / 2)] ?? platoons[0]) as PlatoonPlan;
  return { plan, kind, weapons: ASSUMED_WEAPONS[kind] };
}

function ownHexes({ forces }: CompanyView): Hex[] {
  return forces
    .flatMap(({ platoons }) => platoons.flatMap(({ sections }) => sections))
    .flatMap(({ hex }) => hex ?? []);
}

function isLikelyDugIn({ scenario }: CompanyView, side: Side, hex: Hex): boolean {
  const { isDugIn, zone } = scenario.forces[opposite(side)];
  return isDugIn && zone.includes(hex);
}

function wouldBeSeen(
  view: CompanyView,
  observers: readonly Hex[],
  side: Side,
  hex: Hex,
  kind: Kind,
): boolean {
  const { field, report } = view;
  const isHiding = kind === 'infantry' && coverAt(field, hex, isLikelyDugIn(view, side, hex)) < 0;
  return (
    observers.some((from) => wouldSpot(field, from, hex, isHiding)) ||
    report.some((event) => event.type === 'scan' && wouldScan(field, event.hex, { hex, kind }))
  );
}

/** Counts the enemy stands of a kind that should be on the map by the end of this turn. */
function countEnemyStands(views: readonly CompanyView[], view: CompanyView, side: Side, kind: Kind): number {
  const present = view.scenario.forces[opposite(side)].platoons
    .filter(({ entry }) => entry.by !== 'road' || entry.turn <= view.turn + 1)
    .flatMap(({ sections }) => sections);
  const lost = sumOf(
    views.flatMap(({ report }) => report),
    (event) => (event.type === 'loss' && event.side !== side && event.kind === kind ? event.stands : 0),
  );
  return sumOf(present, (section) => (section.kind === kind ? section.weapons.length : 0)) - lost;
}

/** Every bombardment is heard, so the count is sure. It includes one that has been called and has yet to land. */
export function countEnemyBombardments(views: readonly CompanyView[], side: Side): number {
  const { scenario } = views.at(-1) as CompanyView;
  const fallen = views
    .flatMap(({ report }) => report)
    .filter((event) => event.type === 'bombardment' && event.side !== side);
  return scenario.forces[opposite(side)].bombardments - fallen.length;
}

interface Guess {
  readonly hex: Hex;
  readonly weight: number;
}

/** Unseen troops are expected around each objective, or as far along the way to it as they can have come. */
function guessHiddenHexes(
  view: CompanyView,
  side: Side,
  kind: Kind,
  isClear: (hex: Hex) => boolean,
): Guess[] {
  const { field, scenario, objectives, turn } = view;
  const { plan } = typicalEnemy(view, side, kind);
  const { entry } = plan;
  const isGarrison = kind === 'infantry' && scenario.forces[opposite(side)].isDugIn;
  return objectives.flatMap(({ hex: aim, points, holder }): Guess[] => {
    if (isGarrison || entry.by === 'shuttle' || (kind === 'infantry' && holder === opposite(side))) {
      const radius = entry.by === 'shuttle' ? 0 : 1;
      const around = gridOf(field).within(aim, radius);
      const shares = OBJECTIVE_WEIGHT + around.length - 1;
      const guesses = around
        .filter((hex) => !isClear(hex))
        .map((hex) => ({ hex, weight: (points * (hex === aim ? OBJECTIVE_WEIGHT : 1)) / shares }));
      if (isGarrison || entry.by === 'shuttle' || guesses.length > 0) return guesses;
    }
    const turns = turn + 1 - (entry.by === 'road' ? entry.turn - 1 : 0);
    const way = [entry.hex, ...findRoute(field, kind, entry.hex, aim)];
    const hex = way.slice(0, turns * movementOf(plan, kind, 'seize')).findLast((each) => !isClear(each));
    return hex ? [{ hex, weight: points }] : [];
  });
}

function threatFromContact(
  view: CompanyView,
  side: Side,
  contact: Contact,
  age: number,
  hasStayed: boolean,
): Threat {
  const { hex, kind, stands } = contact;
  const typical = typicalEnemy(view, side, kind);
  const isDugIn = kind === 'infantry' && isLikelyDugIn(view, side, hex);
  const isOnObjective = view.objectives.some((objective) => objective.hex === hex);
  return {
    ...typical,
    weapons: typical.weapons.slice(0, stands),
    hex,
    stands,
    likelihood: SIGHTING_DECAY ** age,
    isSeen: age === 0,
    cover: coverAt(view.field, hex, isDugIn),
    isStationary: isDugIn || hasStayed || isOnObjective,
  };
}

/** Combines current contacts, recent ones, and guesses about the rest of the enemy. */
export function estimateThreats(
  views: readonly CompanyView[],
  side: Side,
  turnsRemembered: number,
): Threat[] {
  const view = views.at(-1) as CompanyView;
  const observers = ownHexes(view);
  const before = views.at(-2)?.contacts ?? [];
  const threats: Threat[] = [];
  for (const kind of ['infantry', 'tank', 'truck'] as const) {
    const isClear = (hex: Hex): boolean =>
      threats.some((threat) => threat.hex === hex) || wouldBeSeen(view, observers, side, hex, kind);
    let unseen = countEnemyStands(views, view, side, kind);
    for (const [age, { contacts }] of views
      .slice(-1 - turnsRemembered)
      .reverse()
      .entries()) {
      const standing = contacts.filter((each) => each.kind === kind && (age === 0 || !isClear(each.hex)));
      for (const contact of standing) {
        if (unseen <= 0 && (age > 0 || contact.isStale)) continue;
        const hasStayed = before.some(({ hex }) => hex === contact.hex);
        const threat = threatFromContact(view, side, contact, age + Number(contact.isStale), hasStayed);
        threats.push(threat);
        unseen -= threat.stands * threat.likelihood;
      }
    }
    if (kind === 'truck' || unseen <= 0) continue;
    const stands = kind === 'tank' ? 1 : STANDS_TO_A_SECTION;
    const guesses = guessHiddenHexes(view, side, kind, isClear);
    // Troops that are not where they were looked for may be anywhere, so the other places gain only so much.
    const whole =
      (sumOf(view.objectives, ({ points }) => points) + sumOf(guesses, ({ weight }) => weight)) / 2;
    for (const { hex, weight } of guesses) {
      const guess = threatFromContact(view, side, { hex, kind, stands, isStale: true, seenBy: [] }, 1, false);
      threats.push({ ...guess, likelihood: (unseen / stands) * (weight / whole) });
    }
  }
  return threats;
}
