import { parseOrders } from '../../../src/games/company/input/notation.js';
import type { TurnEvent } from '../../../src/games/company/rules/events.js';
import { createRules } from '../../../src/games/company/rules/match.js';
import type { Finish } from '../../../src/games/company/rules/orders.js';
import type { Scenario } from '../../../src/games/company/rules/scenario.js';
import type { CompanyState, Force, Section } from '../../../src/games/company/rules/state.js';
import type { Side } from '../../../src/games/company/rules/troops.js';
import type { CompanyView } from '../../../src/games/company/rules/view.js';
import { scenarioSchema } from '../../../src/games/company/scenarios/index.js';
import { type Role, sideOfRole } from '../../../src/kit/roles.js';
import { must } from '../../support/games.js';
import { frozen } from './random-play.js';

/** Faces are listed for each kind of die. A list is used in order, and its last face then repeats. */
export type Faces = Partial<Record<`d${number}`, number | number[]>>;

/** A 2 misses all but the easiest shot, and a 1 passes a morale test, fails a save and lets the attacker start. */
function diceOf(faces: Faces) {
  const used: Record<number, number> = {};
  return (_number: number, sides: number) => {
    const list = [faces[`d${sides}`] ?? (sides === 10 ? 2 : 1)].flat();
    used[sides] = (used[sides] ?? 0) + 1;
    return list[Math.min(used[sides], list.length) - 1]!;
  };
}

/** Plays a match with typed orders and loaded dice. */
export class Skirmish {
  readonly rules;
  state: CompanyState;

  constructor(
    readonly scenario: Scenario,
    state?: CompanyState,
  ) {
    this.rules = createRules(() => scenario);
    this.state = frozen(state ?? this.rules.start(diceOf({})));
  }

  fork() {
    return new Skirmish(this.scenario, this.state);
  }

  #try(role: Role<Side>, text: string, finish?: Finish, faces: Faces = {}) {
    const reading = {
      scenario: this.scenario,
      side: sideOfRole(role),
      isSetup: this.state.stage === 'setup',
    };
    const orders = text ? must(parseOrders(reading, text)).orders : [];
    return this.rules.apply(this.state, role, { orders, finish }, diceOf(faces));
  }

  order(role: Role<Side>, text: string, finish?: Finish, faces?: Faces) {
    this.state = frozen(must(this.#try(role, text, finish, faces)));
    return this;
  }

  refusal(role: Role<Side>, text: string) {
    const outcome = this.#try(role, text);
    return outcome.ok ? 'allowed' : outcome.message;
  }

  turn(attacker = '', defender = '', faces: Faces = {}) {
    return this.order('attacker', attacker, 'ready').order('defender', defender, 'ready', faces);
  }

  roll(faces: Faces) {
    return this.turn('', '', faces);
  }

  editForce(side: Side, change: Partial<Force>) {
    const { forces } = this.state;
    this.state = frozen({ ...this.state, forces: { ...forces, [side]: { ...forces[side], ...change } } });
    return this;
  }

  edit(side: Side, id: string, change: Partial<Section>) {
    const sections = this.state.forces[side].sections.map((each) =>
      each.id === id ? { ...each, ...change } : each,
    );
    return this.editForce(side, { sections });
  }

  destroy(side: Side, ...ids: string[]) {
    for (const id of ids) this.edit(side, id, { hex: null, stands: [] });
    return this;
  }

  /** Keeps attacking sections that trail along from using up the loaded dice. */
  disarm(...ids: string[]) {
    for (const id of ids)
      this.edit('attacker', id, {
        stands: this.ours(id).stands.map((stand) => ({ ...stand, ammunition: 'out' })),
      });
    return this;
  }

  ours(id: string) {
    return this.state.forces.attacker.sections.find((section) => section.id === id)!;
  }

  theirs(id: string) {
    return this.state.forces.defender.sections.find((section) => section.id === id)!;
  }

  view(viewer: CompanyView['viewer'] = 'attacker') {
    return this.rules.view(this.state, viewer);
  }

  platoon(id = '1', viewer: Role<Side> = 'attacker') {
    return this.view(viewer).forces[0]!.platoons.find(({ plan }) => plan.id === id)!;
  }

  /** Lists the hexes of the viewer's fresh contacts. */
  contacts(viewer: Role<Side> = 'attacker') {
    return this.view(viewer).contacts.flatMap(({ hex, isStale }) => (isStale ? [] : hex));
  }

  events<Type extends TurnEvent['type']>(type: Type, side: Side = 'attacker') {
    return this.view('all').report.filter(
      (event): event is Extract<TurnEvent, { type: Type }> => event.type === type && event.side === side,
    );
  }

  get waitingOn() {
    return this.rules.progress(this.state).waitingOn;
  }
}

interface ForceOptions {
  /** Each starts in its side's corner, unless it says otherwise. */
  platoons?: Record<string, unknown>[];
  [key: string]: unknown;
}

export interface ScenarioOptions {
  /** This is the attacker's placement. Whatever it leaves out stays in the south-west corner. */
  ours?: string;
  /** This is the defender's placement. Its corner is the north-east. */
  theirs?: string;
  terrain?: Record<string, string[]>;
  roads?: string[];
  turns?: number;
  objectives?: Record<string, unknown>[];
  attacker?: ForceOptions;
  defender?: ForceOptions;
}

export function createScenario({
  terrain,
  roads,
  turns = 20,
  objectives = [{ hex: 'A1', points: 5 }],
  ...options
}: ScenarioOptions) {
  const forceOf = (corners: string[], { platoons = [{}], ...rest }: ForceOptions = {}) => ({
    hq: corners[0],
    zone: ['rows 1-13'],
    platoons: platoons.map((platoon, index) => ({ grade: 'Trained', at: corners[index + 1], ...platoon })),
    ...rest,
  });
  return scenarioSchema.parse({
    id: 'sketch',
    name: 'Sketch',
    briefing: 'A test.',
    turns,
    field: { columns: 13, rows: 13, base: 'open', terrain, roads },
    objectives,
    attacker: forceOf(['A13', 'A12', 'B13', 'A11'], options.attacker),
    defender: forceOf(['M1', 'M2', 'L1', 'M3'], options.defender),
  });
}

/** Starts turn 1 with one Trained platoon on each side, on open ground. */
export function skirmish(options: ScenarioOptions = {}) {
  return new Skirmish(createScenario(options)).turn(options.ours, options.theirs);
}

/** Finds the least natural roll with which an attacking section scores a hit. */
export function neededBy(start: Skirmish, section: string, attacker = '', defender = '') {
  return [2, 3, 4, 5, 6, 7, 8, 9, 10].find((d10) =>
    start
      .fork()
      .turn(attacker, defender, { d10 })
      .events('fire')
      .some((fire) => fire.section === section && fire.hits > 0),
  );
}
