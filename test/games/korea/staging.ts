import { parseAction } from '../../../src/games/korea/input/notation.js';
import { Field } from '../../../src/games/korea/rules/field.js';
import { buildMap, type MapData, type Point, squareAt } from '../../../src/games/korea/rules/map.js';
import { createRules, type KoreaState } from '../../../src/games/korea/rules/match.js';
import { awaitedIn, type KoreaAction } from '../../../src/games/korea/rules/position.js';
import { buildTheatre, type Scenario } from '../../../src/games/korea/rules/theatre.js';
import {
  bySide,
  formatSquare,
  idOf,
  type Side,
  type UnitType,
} from '../../../src/games/korea/rules/units.js';
import type { Checked } from '../../../src/lib/checked.js';
import { must } from '../../support/games.js';

export const PLAIN = Array.from({ length: 14 }, () => '.'.repeat(30));

/** Runs down the whole plain between x and the column to its west. */
export function riverWestOf(x: number) {
  return [{ name: 'Test', corners: [[x, 0] as Point, [x, PLAIN.length] as Point] }];
}

export function city(name: string, owner: Side | null, ...squares: Point[]) {
  return { name, owner, squares };
}

export function refusalOf(checked: Checked<unknown>) {
  if (checked.ok) throw new Error('It was allowed');
  return checked;
}

interface Setting extends Partial<MapData>, Partial<Pick<Scenario, 'turnLimit' | 'aims' | 'area'>> {
  /** Such as `INF 3,4; ARM 5,4`, numbered from 1. */
  blue: string;
  red?: string;
  rolls?: number[];
  asks?: boolean;
}

export function armyOf(written: string) {
  return written.split('; ').map((unit) => {
    const [type, x, y] = unit.split(/[ ,]/);
    return { type: type as UnitType, at: squareAt(Number(x), Number(y)) };
  });
}

/** A match on a tiny map, played in the record's notation with loaded dice. */
export class Stage {
  readonly theatre;
  readonly rules;
  state: KoreaState;
  readonly #dice;

  constructor({
    blue,
    red = 'INF 30,13',
    rolls = [],
    asks = false,
    turnLimit = 50,
    aims = null,
    area = null,
    ...data
  }: Setting) {
    const map = buildMap({ terrain: PLAIN, ...data });
    const owners = map.cities.map(({ owner }) => owner);
    const armies = bySide((side) => armyOf({ blue, red }[side]));
    this.theatre = buildTheatre(map, {
      id: 'test',
      title: 'Test',
      briefing: '',
      turnLimit,
      aims,
      area,
      owners,
      armies,
    });
    this.rules = createRules(
      () => this.theatre,
      () => this.theatre.scenario.id,
    );
    this.#dice = (number: number) => rolls[number] ?? rolls.at(-1) ?? 1;
    this.state = this.rules.start(this.#dice, 1, { 'ask-retreats': asks });
  }

  get position() {
    return this.state.position;
  }

  get field() {
    return new Field(this.theatre, this.position);
  }

  get awaited() {
    return awaitedIn(this.position);
  }

  attempt(action: string | KoreaAction, side = this.awaited ?? 'blue') {
    const parsed = typeof action === 'string' ? must(parseAction(action, this.position, side)) : action;
    return this.rules.apply(this.state, side, parsed, this.#dice);
  }

  play(...actions: (string | KoreaAction)[]) {
    for (const action of actions) this.state = must(this.attempt(action));
    return this;
  }

  refusal(action: string | KoreaAction, side?: Side) {
    return refusalOf(this.attempt(action, side));
  }

  unit(side: Side, number: number) {
    return this.field.unit(idOf(side, number));
  }

  /** Null once it is gone. */
  square(side: Side, number: number) {
    const unit = this.unit(side, number);
    return unit ? formatSquare(unit.at) : null;
  }

  controller(name: string) {
    return this.field.controllerOf(this.theatre.cities.find((each) => each.name === name)!);
  }
}
