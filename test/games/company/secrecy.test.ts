import { describe, expect, it } from 'vitest';
import { isDugIn, sectionsOnMap } from '../../../src/games/company/rules/forces.js';
import { coverAt, sightFrom } from '../../../src/games/company/rules/map/terrain.js';
import type { CompanyState } from '../../../src/games/company/rules/state.js';
import { opposite, SIDES, type Side } from '../../../src/games/company/rules/troops.js';
import type { CompanyView } from '../../../src/games/company/rules/view.js';
import { rules, scenarios } from '../../../src/games/company/scenarios/index.js';
import { distance } from '../../../src/kit/hex/hex.js';
import { RandomMatch, rolesOf, SCENARIOS } from './random-play.js';
import { skirmish } from './skirmish.js';

/** These cover each scenario's setup and every turn of play, for each side. */
const moments = SCENARIOS.flatMap((id) =>
  [1, 2].flatMap((seed) => {
    const match = new RandomMatch(id, seed);
    return [match.state, ...match.playOut().slice(0, -1)].flatMap((state) =>
      SIDES.map((side) => ({ id, state, side })),
    );
  }),
);

/** The scenario is left out, since it is the same for everyone and slow to compare. */
function seenBy(state: CompanyState, viewer: CompanyView['viewer']) {
  return JSON.stringify({ ...rules.view(state, viewer), scenario: null, field: null });
}

const outsiders = (state: CompanyState, side: Side) =>
  ['public', opposite(side), ...rolesOf(state, opposite(side))] as const;

function resumed({ id, state }: (typeof moments)[number]) {
  return Object.assign(new RandomMatch(id, state.turn), { state });
}

describe('what each post can know', () => {
  it("a side's orders change nothing for any enemy post, for the public, or in who is awaited", () => {
    for (const moment of moments) {
      const { state, side } = moment;
      const match = resumed(moment);
      match.plan(side);
      expect(rules.progress(match.state)).toEqual(rules.progress(state));
      for (const viewer of outsiders(state, side))
        expect(seenBy(match.state, viewer)).toBe(seenBy(state, viewer));
    }
  });

  it("a leader learns nothing of support calls, other platoons' orders, or a mission in transit", () => {
    let hidden = 0;
    for (const moment of moments.filter(({ state }) => state.stage === 'play')) {
      const { state, side } = moment;
      for (const leader of rolesOf(state, side).slice(1)) {
        const match = resumed(moment);
        const own = rules.view(state, leader).forces[0]!.platoons;
        for (let count = 0; count < 12; count++) {
          const order = match.order(side);
          const platoon = own.find(({ plan }) =>
            'section' in order
              ? plan.sections.some(({ id }) => id === order.section)
              : 'platoon' in order && plan.id === order.platoon,
          );
          const isInTransit = order.type === 'mission' && platoon?.isInTouch === false && !platoon.request;
          if ((!platoon || isInTransit) && match.act(side, { orders: [order] }).ok && isInTransit) hidden++;
        }
        expect(seenBy(match.state, leader)).toBe(seenBy(state, leader));
      }
    }
    expect(hidden).toBeGreaterThan(20);
  });

  it('no view or refusal depends on where the enemy really is, its condition, or the order of its sections', () => {
    for (const moment of moments) {
      const { state, side } = moment;
      const enemy = state.forces[opposite(side)];
      const isEnemys = ({ event }: CompanyState['happenings'][number]) => event.side !== side;
      const scrambled = {
        ...state,
        rolled: 0,
        holders: state.holders.map(() => opposite(side)),
        happenings: [
          ...state.happenings.filter(isEnemys).reverse(),
          ...state.happenings.filter((each) => !isEnemys(each)),
        ],
        forces: {
          ...state.forces,
          [enemy.side]: { ...enemy, sections: [], sightings: [], incoming: 'A1', scans: 9 },
        },
      };
      const match = resumed(moment);
      expect(seenBy(scrambled, 'public')).toBe(seenBy(state, 'public'));
      for (const role of [side, ...rolesOf(state, side)]) {
        expect(seenBy(scrambled, role)).toBe(seenBy(state, role));
        const action = { orders: [match.order(side)] };
        const [real, other] = [state, scrambled].map((each) => rules.apply(each, role, action, match.dice));
        expect(other!.ok || other!.message).toBe(real!.ok || real!.message);
      }
    }
  });

  it("a post's fresh contacts are just those that its own platoons spot, and the commander's scan", () => {
    for (const { id, state, side } of moments.filter((moment) => moment.state.stage === 'play')) {
      const { field } = scenarios.get(id);
      for (const role of rolesOf(state, side)) {
        const { forces, contacts } = rules.view(state, role);
        const observers = forces[0]!.platoons.flatMap(({ sections }) =>
          sections.flatMap(({ hex }) => hex ?? []),
        );
        const spotted = sectionsOnMap(state.forces[opposite(side)]).filter((enemy) => {
          const isQuiet = (enemy.firedIn ?? -9) < state.turn - 1;
          const hides = enemy.kind === 'infantry' && isQuiet && coverAt(field, enemy.hex, isDugIn(enemy)) < 0;
          const isSeen = observers.some(
            (observer) =>
              sightFrom(field, observer).has(enemy.hex) && (!hides || distance(observer, enemy.hex) <= 2),
          );
          return isSeen || (enemy.isScanned && role.endsWith('.co'));
        });
        expect(contacts.flatMap(({ hex, isStale }) => (isStale ? [] : hex)).sort()).toEqual(
          spotted.map(({ hex }) => hex).sort(),
        );
      }
    }
  });

  it('no report names an enemy platoon or section, and the public learns only what cannot be hidden', () => {
    for (const { state, side } of moments) {
      for (const event of outsiders(state, side).flatMap((viewer) => rules.view(state, viewer).report)) {
        const names = event as { section?: string; platoon?: string; target?: string };
        expect(
          event.side === side ? (names.section ?? names.platoon ?? null) : (names.target ?? null),
        ).toBeNull();
      }
      const { report, score, forces, contacts } = rules.view(state, 'public');
      expect([score, forces, contacts]).toEqual([null, [], []]);
      for (const { type } of report)
        expect(['landing', 'bombardment', 'air', 'assault', 'objective']).toContain(type);
    }
  });

  it('the leader of a destroyed platoon is awaited like any other', () => {
    const start = skirmish({ attacker: { platoons: [{}, {}] } });
    expect(start.fork().destroy('attacker', '1a', '1b', '1c').turn().waitingOn).toEqual(
      start.turn().waitingOn,
    );
  });

  it('a blind strike, a route and a retreat tell nothing of an enemy that nobody has spotted', () => {
    const [empty, occupied] = ['1a M2', '1a G7'].map((theirs) =>
      skirmish({ terrain: { buildings: ['G7'] }, attacker: { bombardments: 1 }, ours: '1a C7', theirs })
        .turn('bombard G7', '1 ambush')
        .roll({ d10: [8, 8, 8, 2] })
        .turn('1 hold C7')
        .order('attacker', 'hq travel M5'),
    );
    expect(occupied!.theirs('1a').stands).toHaveLength(1);
    expect(occupied!.view()).toEqual(empty!.view());

    const fled = ['1a M2', '1a A8'].map((hidden) =>
      skirmish({ terrain: { buildings: ['A8'] }, ours: '1b D7', theirs: `1b F7; ${hidden}` })
        .turn('', '1 ambush', { d6: [6, 1] })
        .ours('1b'),
    );
    expect(fled[0]!.trail).toEqual(['D7']);
    expect(fled[1]!.hex).toBe(fled[0]!.hex);
  });
});
