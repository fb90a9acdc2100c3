import { type Order, SUPPORTS, VERBS } from '../../../src/games/company/rules/orders.js';
import type { CompanyState } from '../../../src/games/company/rules/state.js';
import { SIDES, type Side } from '../../../src/games/company/rules/troops.js';
import { rules, SCENARIO_NAMES, scenarios } from '../../../src/games/company/scenarios/index.js';
import { chanceFrom } from '../../../src/kit/chance.js';
import { gridOf } from '../../../src/kit/hex/grid.js';
import type { Role } from '../../../src/kit/roles.js';

export const SCENARIOS = Object.keys(SCENARIO_NAMES);

export function frozen<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) frozen(part);
  return Object.freeze(value);
}

export function rolesOf(state: CompanyState, side: Side) {
  return Object.keys(state.forces[side].posts).map((post): Role<Side> => `${side}.${post}`);
}

/** Plays any order at all from any post, legal or not, aimed near the objectives so that there is fighting. */
export class RandomMatch {
  state: CompanyState;
  readonly chance;
  readonly dice;

  constructor(
    readonly scenario: string,
    seed: number,
  ) {
    this.chance = chanceFrom(seed);
    const [faces, roller] = [[] as number[], chanceFrom(seed, 1)];
    this.dice = (number: number, sides: number) => {
      while (faces.length <= number) faces.push(roller());
      return Math.floor(faces[number]! * sides) + 1;
    };
    this.state = frozen(rules.start(this.dice, rules.version, { scenario }));
  }

  pick<T>(items: readonly T[]) {
    return items[Math.floor(this.chance() * items.length)]!;
  }

  order(side: Side): Order {
    const { field, objectives, forces } = scenarios.get(this.scenario);
    const { id: platoon, sections } = this.pick(forces[side].platoons);
    const section = this.pick(sections).id;
    if (this.state.stage === 'setup')
      return {
        type: 'place',
        unit: this.pick([platoon, section]),
        hex: this.pick(forces[side].zone) ?? 'A1',
      };
    const hex = this.pick(gridOf(field).within(this.pick(objectives).hex, this.pick([0, 1, 3])));
    const mission = { verb: this.pick([...VERBS, 'seize', 'seize'] as const), hex };
    const maybe = <T>(value: T) => (this.chance() < 0.8 ? value : null);
    return this.pick<Order>([
      { type: 'mission', platoon, mission },
      { type: 'mission', platoon, mission: maybe(mission) },
      { type: 'support', support: this.pick(SUPPORTS), hex: maybe(hex) },
      { type: 'request', platoon, mission: maybe(mission) },
      { type: 'answer', platoon, isApproved: this.chance() < 0.6 },
      { type: 'goal', section, hex: maybe(hex) },
      { type: this.pick(['waypoint', 'target'] as const), platoon, hex: maybe(hex) },
      this.pick<Order>([
        { type: 'fire', platoon, fire: this.pick(['free', 'ambush'] as const) },
        { type: 'reset', platoon },
      ]),
    ]);
  }

  act(role: Role<Side>, action: Parameters<typeof rules.apply>[2]) {
    const next = rules.apply(this.state, role, action, this.dice);
    if (next.ok) this.state = frozen(next.value);
    return next;
  }

  plan(side: Side, tries = 14) {
    for (let count = 0; count < tries; count++)
      this.act(this.pick([side, side, this.pick(rolesOf(this.state, side))]), { orders: [this.order(side)] });
  }

  commit() {
    for (const side of SIDES) this.act(side, { orders: [], finish: 'ready' });
  }

  /** Returns the state at the start of play and after each turn. */
  playOut() {
    const states: CompanyState[] = [];
    while (this.state.stage !== 'over' && states.length < 50) {
      for (const side of SIDES) this.plan(side);
      this.commit();
      states.push(this.state);
    }
    return states;
  }
}
