import { type Chance, drawIndex, oneOf } from '../../../../kit/chance.js';
import { least, sumOf } from '../../../../lib/numbers.js';
import { TURNS_TO_DIG_IN } from '../../rules/forces.js';
import type { Scenario } from '../../rules/scenario.js';
import { opposite, type Side } from '../../rules/troops.js';
import { THRESHOLDS } from '../../rules/turn/morale.js';
import { CLOSE_RANGE, wouldScan } from '../../rules/turn/spotting.js';
import { PINNING_RANGE } from '../../rules/turn/upkeep.js';
import type { CompanyView, Contact } from '../../rules/view.js';
import { createTeam, type Group, type Team, type Unit } from '../model/battle.js';
import {
  apart,
  costOf,
  postsAround,
  rangeTo,
  stepToward,
  type Tile,
  tileAt,
  tilesOf,
  tilesWithin,
} from '../model/board.js';
import { CAUSE_BITS, countThresholds, failsThreshold } from '../model/morale.js';
import { forceOf } from '../situation.js';

/** An objective's appeal to a platoon is multiplied by this for each turn of marching. */
const APPEAL_PER_TURN = 0.25;
/** It is multiplied by this for each hex by which the platoon came nearer last turn. */
const APPEAL_PER_HEX_GAINED = 1.6;
/** A garrison starts on any objective, instead of its default one, with this chance. */
const OTHER_POST_CHANCE = 0.2;
/** These costs, in hexes, decide which section a contact is. */
const MATCH_COSTS = { hexTooFar: 3, standGained: 4, standLost: 1.5, notArrived: 12, noise: 0.8 };

/** Holds what the side could see at the end of a turn. */
export interface Observation {
  readonly view: CompanyView;
  /** A tile has 1 if troops in the open would be seen there, and 2 if hiding infantry would too. */
  readonly watched: Uint8Array;
}

/** A track is one guess at the enemy's state, which is kept in the team's `start` fields. */
export interface Track {
  readonly team: Team;
  readonly holders: (Side | null)[];
}

export function observe(view: CompanyView): Observation {
  const { field, report } = view;
  const occupied = forceOf(view)
    .platoons.flatMap(({ sections }) => sections)
    .flatMap(({ hex }) => (hex ? tileAt(field, hex) : []));
  const sight = new Set(view.sight);
  const scan = report.find((event) => event.type === 'scan')?.hex;
  const watched = Uint8Array.from(tilesOf(field), (tile) => {
    if (scan && wouldScan(field, scan, { hex: tile.hex, kind: 'infantry' })) return 2;
    if (!sight.has(tile.hex)) return 0;
    return occupied.some((own) => rangeTo(own, tile) <= CLOSE_RANGE) ? 2 : 1;
  });
  return { view, watched };
}

function standsOf({ start, group }: Unit): number {
  return Math.ceil(start.health / group.strength);
}

function setStands(unit: Unit, stands: number): void {
  if (stands !== standsOf(unit)) unit.start.health = stands * unit.group.strength;
  if (stands === 0) unit.start.tile = null;
}

export function chooseLandingNear(objective: Tile, chance: Chance): Tile {
  const open = tilesOf(objective.field).filter(({ isOpen }) => isOpen);
  const wanted = 2 + 2 * chance();
  return least(open, (tile) => Math.abs(apart(tile, objective) - wanted) + chance()) ?? objective;
}

/** While tracking, a unit's `tile` is where it stood a turn ago. */
export function guessObjective(scenario: Scenario, group: Group, chance: Chance): number {
  const units = group.units.filter(({ start }) => start.tile);
  const { entry } = group.plan;
  const weights = scenario.objectives.map(({ hex, points }) => {
    const tile = tileAt(scenario.field, hex);
    if (units.length === 0)
      return entry.by === 'shuttle' ? points : points / (1 + apart(tileAt(scenario.field, entry.hex), tile));
    const now = sumOf(units, ({ start }) => apart(start.tile ?? tile, tile)) / units.length;
    const before = sumOf(units, (unit) => apart(unit.tile, tile)) / units.length;
    const isGarrison = now <= CLOSE_RANGE && units.some(({ start }) => start.digging >= TURNS_TO_DIG_IN);
    return (
      points *
      APPEAL_PER_TURN ** (now / group.speed - 2 * Number(isGarrison)) *
      APPEAL_PER_HEX_GAINED ** (before - now)
    );
  });
  return drawIndex(weights, chance);
}

function objectiveTileOf(scenario: Scenario, { objective }: Group): Tile {
  return tileAt(scenario.field, scenario.objectives[objective]?.hex ?? 'A1');
}

function putAround({ units, isTank }: Group, centre: Tile, chance: Chance, zone?: readonly string[]): void {
  const posts = postsAround(centre, isTank).filter(({ hex }) => zone?.includes(hex) ?? true);
  for (const unit of units) {
    unit.tile = (unit.slot > 0 && posts[Math.floor(chance() * 2 * units.length) % posts.length]) || centre;
    unit.start.tile = unit.tile;
  }
}

function placeTeam(scenario: Scenario, side: Side, chance: Chance): Team {
  const team = createTeam(scenario, side);
  const { zone, isDugIn } = scenario.forces[side];
  let landings = 0;
  for (const group of team.groups) {
    const { entry, type } = group.plan;
    if (entry.by === 'placement') {
      const posts = scenario.objectives.filter(({ hex }) => zone.includes(hex));
      const isElsewhere = posts.length > 0 && chance() < OTHER_POST_CHANCE;
      const usual = tileAt(scenario.field, isElsewhere ? oneOf(posts, chance).hex : entry.hex);
      const near = tilesWithin(usual, isDugIn && type !== 'hq' ? 0 : 2).filter(({ hex }) =>
        zone.includes(hex),
      );
      putAround(group, oneOf(near, chance), chance, zone);
      for (const { start } of group.units) start.digging = isDugIn ? TURNS_TO_DIG_IN : 0;
    } else group.start.arrivesIn = entry.by === 'road' ? entry.turn : type === 'hq' ? 1 : ++landings;
    group.objective = guessObjective(scenario, group, chance);
  }
  return team;
}

/** Moves each platoon for a turn as if nothing stopped it. */
function advance(scenario: Scenario, team: Team, turn: number, landing: Tile | null, chance: Chance): void {
  for (const group of team.groups) {
    const { plan, isTank, start, units } = group;
    const objective = objectiveTileOf(scenario, group);
    if (start.arrivesIn === turn) {
      const { entry } = plan;
      const centre =
        entry.by === 'shuttle'
          ? (landing ?? chooseLandingNear(objective, chance))
          : tileAt(scenario.field, entry.hex);
      putAround(group, centre, chance);
      start.arrivesIn = 0;
    }
    for (const unit of units) {
      let at = unit.start.tile;
      if (!at) continue;
      unit.tile = at;
      if (start.isBroken || (unit.start.digging >= TURNS_TO_DIG_IN && apart(at, objective) <= CLOSE_RANGE))
        continue;
      const short = plan.type === 'hq' ? 3 : Math.min(1, unit.slot);
      for (let left = group.speed; apart(at, objective) > short; ) {
        const next = stepToward(at, objective, isTank);
        left -= costOf(next, isTank);
        if (left < 0) break;
        at = next;
      }
      unit.start.tile = at;
    }
  }
}

/** Measures, in hexes, how badly a place fits where a unit was and where it was going. */
function misfitOf(unit: Unit, tile: Tile): number {
  const { start, group } = unit;
  if (!start.tile) return MATCH_COSTS.notArrived;
  const moved = apart(unit.tile, tile);
  return (apart(start.tile, tile) + moved) / 2 + MATCH_COSTS.hexTooFar * Math.max(0, moved - group.speed - 1);
}

/** Puts a unit on each contact, the best fits first, and returns those units. */
function matchContacts(units: readonly Unit[], { view }: Observation, chance: Chance): Set<Unit> {
  const pairs: { contact: Contact; tile: Tile; unit: Unit; cost: number }[] = [];
  for (const contact of view.contacts) {
    if (contact.isStale || contact.kind === 'truck') continue;
    const tile = tileAt(view.field, contact.hex);
    for (const unit of units) {
      if (unit.group.isTank !== (contact.kind === 'tank') || unit.group.start.arrivesIn > 0) continue;
      if (contact.stands * unit.group.strength * unit.group.units.length > unit.group.wholeHealth) continue;
      const gained = contact.stands - standsOf(unit);
      const change = gained > 0 ? gained * MATCH_COSTS.standGained : -gained * MATCH_COSTS.standLost;
      pairs.push({ contact, tile, unit, cost: misfitOf(unit, tile) + change + MATCH_COSTS.noise * chance() });
    }
  }
  const [matched, found] = [new Set<Unit>(), new Set<Contact>()];
  for (const { contact, tile, unit } of pairs.sort((one, other) => one.cost - other.cost)) {
    if (matched.has(unit) || found.has(contact)) continue;
    matched.add(unit);
    found.add(contact);
    unit.start.tile = tile;
    setStands(unit, contact.stands);
    if (contact.seenBy.length === 0) unit.start.exposedUntil = view.turn + 1;
  }
  return matched;
}

/** Moves a unit that was not seen to the likeliest place where it would not have been. */
function hide(unit: Unit, { watched }: Observation, chance: Chance): void {
  const { start, group } = unit;
  const isUnseen = (tile: Tile): boolean => {
    const isHiding =
      !group.isTank && (tile.cover < 0 || (tile === unit.tile && start.digging >= TURNS_TO_DIG_IN));
    return (watched[tile.index] as number) <= Number(isHiding) && costOf(tile, group.isTank) < Infinity;
  };
  if (!start.tile || isUnseen(start.tile)) return;
  start.tile =
    least(tilesOf(unit.tile.field), (tile) =>
      isUnseen(tile) ? misfitOf(unit, tile) + chance() : Infinity,
    ) ?? null;
}

function applyLosses(units: readonly Unit[], { view }: Observation, side: Side): void {
  for (const event of view.report) {
    if (event.type !== 'loss' || event.side !== side || event.kind === 'truck') continue;
    const tile = tileAt(view.field, event.hex);
    for (let stand = 0; stand < event.stands; stand++) {
      const unit = least(units, (each) =>
        each.start.tile && each.group.isTank === (event.kind === 'tank')
          ? misfitOf(each, tile) +
            each.start.health / each.group.wholeHealth +
            Number(each.group.plan.type === 'hq')
          : Infinity,
      );
      if (!unit) continue;
      unit.start.tile = tile;
      unit.start.tested |= 1 << CAUSE_BITS['loses a stand'];
      setStands(unit, standsOf(unit) - 1);
    }
  }
}

/** Applies what the turn's fire and assaults show of the units that were seen. */
function applyFighting(seen: readonly Unit[], { view }: Observation, side: Side): void {
  const { report, turn, field } = view;
  const unitsAt = (hex: string): Unit[] => seen.filter(({ start }) => start.tile?.hex === hex);
  for (const event of report) {
    if (event.type === 'fire' && event.side === side) {
      for (const { start } of unitsAt(event.from)) start.exposedUntil = turn + 1;
    } else if (event.type === 'fire') {
      const [unit] = unitsAt(event.hex);
      if (!unit) continue;
      const { start, group } = unit;
      const hasLost = report.some(
        ({ type, ...other }) => type === 'loss' && 'hex' in other && other.hex === event.hex,
      );
      if (!hasLost)
        start.health = Math.max(start.health - event.hits, (standsOf(unit) - 1) * group.strength + 1);
      start.tested |= 1 << CAUSE_BITS['fired on'];
      start.isPinned ||= apart(tileAt(field, event.from), tileAt(field, event.hex)) <= PINNING_RANGE;
      if (start.digging < TURNS_TO_DIG_IN) start.digging = 0;
    } else if (event.type === 'assault' && event.isWon === (event.side !== side)) {
      const tile = tileAt(field, event.hex);
      for (const { start, tile: before } of seen) {
        const wasIn = event.isWon ? before === tile : event.from.includes(start.tile?.hex ?? '');
        if (wasIn) start.shakenUntil = turn + 1;
      }
    }
  }
}

/** Nobody is told that an enemy platoon has broken, so its tests are rolled here, and undone if it fires. */
function guessMorale(group: Group, turn: number, chance: Chance): void {
  const { units, start, plan, team } = group;
  if (plan.type === 'hq') return;
  if (group.tests > 1) {
    const homeward = team.side === 'defender' ? -1 : 1;
    const rowOf = (tile: Tile): number => Math.floor(tile.index / tile.field.columns);
    if (units.some((unit) => unit.start.exposedUntil > turn)) start.isBroken = false;
    else if (units.some(({ start, tile }) => start.tile && homeward * (rowOf(start.tile) - rowOf(tile)) > 1))
      start.isBroken = true;
  }
  const reached = countThresholds(
    group,
    sumOf(units, (unit) => unit.start.health),
  );
  for (; group.tests < reached; group.tests++)
    start.isBroken ||=
      THRESHOLDS[group.tests]?.breaks === true && failsThreshold(group, group.tests, chance());
}

function applyObservation({ team, holders }: Track, observation: Observation, chance: Chance): void {
  const { view, watched } = observation;
  const units = team.groups.flatMap((group) => group.units);
  for (const { start } of units) start.isPinned = false;
  applyLosses(units, observation, team.side);
  const standsLeft = sumOf(units, standsOf);
  const seen = matchContacts(units, observation, chance);
  const unseen = units.filter((unit) => unit.start.tile && !seen.has(unit));
  // A stand that turns up again was taken from the wrong section.
  for (let extra = sumOf(units, standsOf) - standsLeft; extra > 0; extra--) {
    const unit = least(unseen, ({ start }) => start.health || Infinity);
    if (unit) setStands(unit, standsOf(unit) - 1);
  }
  for (const unit of unseen) hide(unit, observation, chance);
  for (const { start, tile } of units) {
    if (view.turn > 0) start.digging = start.tile === tile ? start.digging + 1 : 0;
  }
  applyFighting([...seen], observation, team.side);
  for (const [index, { hex, holder }] of view.objectives.entries()) {
    const tile = tileAt(view.field, hex);
    if (holder === team.side || watched[tile.index] === 2) holders[index] = holder;
    else if (unseen.some(({ start, group }) => start.tile === tile && !group.isTank))
      holders[index] = team.side;
    else if (holders[index] !== team.side) holders[index] = holder;
  }
}

/** Guesses where the enemy is by following it through the match, and correcting that by each turn's view. */
export function trackEnemy(observations: readonly Observation[], chance: Chance): Track {
  const { view } = observations.at(-1) as Observation;
  const { scenario, field } = view;
  const side = opposite(forceOf(view).side);
  const track = {
    team: placeTeam(scenario, side, chance),
    holders: scenario.objectives.map(({ holder }) => holder),
  };
  for (let turn = 0; turn <= view.turn; turn++) {
    const observation = observations.find((each) => each.view.turn === turn);
    const landing = observation?.view.report.find((event) => event.type === 'landing' && event.side === side);
    const landedAt = landing?.type === 'landing' && landing.hex ? tileAt(field, landing.hex) : null;
    if (turn > 0) advance(scenario, track.team, turn, landedAt, chance);
    if (observation) applyObservation(track, observation, chance);
    for (const group of track.team.groups) {
      guessMorale(group, turn, chance);
      group.objective = guessObjective(scenario, group, chance);
    }
  }
  return track;
}
