import { gridOf } from '../../../kit/hex/grid.js';
import { type Hex, inBoardOrder } from '../../../kit/hex/hex.js';
import { isNight, zoneOf } from './board.js';
import { commandsOf } from './commands.js';
import { type Acquaintance, counterOf, inMapOrder, leaderCounterOf } from './counters.js';
import type { BattleEvent, Party } from './events.js';
import type { Logged } from './position.js';
import type { Scenario } from './scenario.js';
import { objectivesOf, scoreOf } from './score.js';
import { bySide, enemyOf, moverOf, SIDES, type Side, sideOf } from './sides.js';
import { contactsOf, sightOf } from './sight.js';
import type { ShilohState } from './state.js';
import type { ShilohView, Viewer } from './view-types.js';

function owns(viewer: Viewer, side: Side): boolean {
  return viewer === 'all' || viewer === side;
}

/** Under extreme fog, a working would give away the enemy's strength, weapon and quality. */
function throughFog({ event, masked = [] }: Logged, viewer: Viewer): BattleEvent {
  const mask = (party: Party): Party =>
    !owns(viewer, party.side) && masked.includes(party.name ?? '') ? { ...party, name: null } : party;
  switch (event.type) {
    case 'fire': {
      const working = owns(viewer, event.firer.side) ? event.working : null;
      return { ...event, firer: mask(event.firer), target: mask(event.target), working };
    }
    case 'melee': {
      const working = viewer === 'all' ? event.working : null;
      return {
        ...event,
        attackers: event.attackers.map(mask),
        defenders: event.defenders.map(mask),
        working,
      };
    }
    case 'objective':
      return event;
    default:
      return { ...event, who: mask(event.who) };
  }
}

/** The public knows of each side just what its enemy does, since whoever is seen or sensed knows it. */
export function viewOf(
  { position, options, result }: ShilohState,
  scenario: Scenario,
  viewer: Viewer,
): ShilohView {
  const { setting } = scenario;
  const { turn, units, leaders } = position;
  const grid = gridOf(setting.field);
  const forces = { setting, turn, units, leaders };
  const own = SIDES.filter((side) => owns(viewer, side));
  const sights = bySide((side) => (owns(viewer, enemyOf(side)) ? new Set<Hex>() : sightOf(forces, side)));
  const isFoggy = options['extreme-fog'];
  const zones = bySide((side) => zoneOf(grid, isFoggy ? units.filter((unit) => unit.side === side) : []));

  const isKnown = ({ side, hex }: { side: Side; hex: Hex }): boolean =>
    owns(viewer, side) || sights[enemyOf(side)].has(hex);
  const acquaintance = ({ side, hex }: { side: Side; hex: Hex }): Acquaintance => {
    if (owns(viewer, side)) return 'own';
    if (!isFoggy) return 'plain';
    return zones[enemyOf(side)].has(hex) ? 'close' : 'distant';
  };
  const contacts = SIDES.filter((side) => !owns(viewer, side)).flatMap((side) =>
    contactsOf(forces, enemyOf(side), sights[enemyOf(side)]).map((hex) => ({ hex, side })),
  );
  const player = sideOf(viewer);
  const judge = result ? 'all' : viewer;
  const heard = position.log.filter(({ audience }) => audience.includes(viewer));
  return {
    viewer,
    setting,
    options,
    turn,
    toMove: result ? null : moverOf(turn),
    isNight: isNight(forces),
    result,
    units: units
      .filter(isKnown)
      .map((unit) => counterOf(unit, acquaintance(unit)))
      .sort(inMapOrder),
    leaders: leaders
      .filter(isKnown)
      .map((leader) => leaderCounterOf(leader, acquaintance(leader)))
      .sort(inMapOrder),
    contacts: contacts.sort((one, other) => inBoardOrder(one.hex, other.hex)),
    sight: player && grid.hexes.filter((hex) => sights[player].has(hex)),
    objectives: objectivesOf(position, scenario, judge),
    score: scoreOf(position, scenario, judge),
    commands: own.flatMap((side) => commandsOf(position, side)),
    awaited: position.awaited.filter(({ side }) => owns(viewer, side)),
    pools: Object.fromEntries(own.map((side) => [side, position.pools[side]])),
    casualties: position.casualties,
    events: heard.map((logged) => (isFoggy ? throughFog(logged, viewer) : logged.event)),
  };
}
