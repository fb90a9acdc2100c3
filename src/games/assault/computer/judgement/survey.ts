import type { Beliefs } from '../beliefs/beliefs.js';
import { CELL_COUNT, CELLS, fading, GOALS, NONE, near, POSTS, steps, stepsToPost } from '../grid.js';
import { KINDS, SNIPER, TANK } from '../kinds.js';
import { armyWorth, total } from '../worth.js';
import { Duels } from './duels.js';

/** An enemy that is in sight, or whose place is fairly sure. */
export interface Contact {
  readonly cell: number;
  /** From 1 on an objective, fading with the steps that it still needs. */
  readonly menace: number;
  /** The objective that it is nearest to. */
  readonly post: number;
  /** The own piece best placed to stop it, or `NONE`. */
  readonly stopper: number;
}

/** The steps that a lost fight for an objective is reckoned to cost. */
const DETOUR = 4;
const FAIRLY_SURE = 0.4;
const CALM_MOVES_UNTIL_UNHURRIED = 100;
const QUIET_MOVES_UNTIL_STALE = 60;

/** What every move of one turn is judged against, worked out once. */
export class Survey {
  readonly duels: Duels;
  /** Own cells, the one that is fewest moves from a free objective first. */
  readonly runners: number[];
  readonly freeGoals: number[];
  readonly contacts: Contact[] = [];
  /** For each post: how thinly it is held, and how hard it is pressed for that. */
  readonly thinness: number[];
  readonly alarm: number[];
  /** How many own pieces are on or beside each cell. */
  readonly watchers: number[] = CELLS.map(() => 0);
  /** Enemies whose kind and place are both fairly sure, wherever they are. */
  readonly quarries: { readonly cell: number; readonly kind: number }[] = [];
  /** From 0 just after a fight to 2 once a draw is in sight. */
  readonly staleness: number;
  /** One number for each of `SITUATIONS`. */
  readonly situation: number[];

  constructor(readonly beliefs: Beliefs) {
    const { own, ownLeft, enemyLeft } = beliefs.now;
    this.duels = new Duels(beliefs);
    this.freeGoals = GOALS.filter((goal) => own[goal] === NONE);
    const pieces = CELLS.filter((cell) => own[cell] !== NONE);
    const needs = CELLS.map((cell) => (own[cell] === NONE ? 0 : this.movesToGoal(cell)));
    this.runners = pieces.sort((a, b) => (needs[a] ?? 0) - (needs[b] ?? 0));
    for (const cell of pieces) {
      this.watchers[cell] = (this.watchers[cell] ?? 0) + 1;
      for (const other of near(cell)) this.watchers[other] = (this.watchers[other] ?? 0) + 1;
    }
    this.findContacts();
    this.findQuarries();
    this.staleness = Math.min(2, beliefs.quietMoves / QUIET_MOVES_UNTIL_STALE);
    this.thinness = POSTS.map((post) => 1 / (0.5 + this.defenceOf(post)));
    this.alarm = this.pressures().map((pressure, at) => pressure * (this.thinness[at] ?? 0));

    const [ours, theirs] = [
      armyWorth(ownLeft, this.duels.ownWorth),
      armyWorth(enemyLeft, this.duels.enemyWorth),
    ];
    const race = total(this.runners.slice(0, 2).map((cell) => needs[cell] ?? 0));
    const [menace = 0, nextMenace = 0] = this.contacts.map((each) => each.menace).sort((a, b) => b - a);
    this.situation = [
      1,
      (2 * (ours - theirs)) / (ours + theirs + 1),
      1 - (total(ownLeft) + total(enemyLeft)) / 25,
      Math.sqrt(menace) / 2 + Math.sqrt(nextMenace),
      Math.max(0, 1 - race / 10),
      this.staleness,
      Math.min(1, beliefs.calmMoves / CALM_MOVES_UNTIL_UNHURRIED) ** 2,
    ];
  }

  /** The steps to a free objective, with more for one whose holder would win the fight. */
  routeLength(kind: number, cell: number): number {
    let shortest = Number.POSITIVE_INFINITY;
    for (const goal of this.freeGoals) {
      shortest = Math.min(shortest, steps(cell, goal) + DETOUR * this.duels.of(kind, goal).dies);
    }
    return Number.isFinite(shortest) ? shortest : 0;
  }

  /** How much of a guard each kind is: a sniper stops anything, once. */
  guardStrength(kind: number): number {
    return kind === SNIPER ? 1 : 0.2 + (this.duels.ownMight[kind] ?? 0) ** 2;
  }

  private movesToGoal(cell: number): number {
    if (GOALS.includes(cell)) return 0;
    const kind = this.beliefs.now.own[cell] ?? NONE;
    // A sniper never survives a fight, so it is the last choice for a race.
    return this.routeLength(kind, cell) * (kind === TANK ? 0.7 : 1) + (kind === SNIPER ? 2 : 0);
  }

  private findContacts(): void {
    const { own, enemy } = this.beliefs.now;
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      const crowd = Math.min(1, this.duels.crowd[cell] ?? 0);
      if (enemy[cell] === NONE && (crowd < FAIRLY_SURE || stepsToPost(cell) > 5)) continue;
      const length = stepsToPost(cell);
      const fast = this.duels.chanceOf(TANK, cell) > 0.5;
      let [stopper, best] = [NONE, 0];
      for (const piece of this.runners) {
        const promise = this.duels.of(own[piece] ?? NONE, cell).kills ** 2 * fading(steps(piece, cell));
        if (promise > best) [stopper, best] = [piece, promise];
      }
      const post = POSTS.find((each) => steps(each, cell) === length) ?? cell;
      this.contacts.push({
        cell,
        menace: crowd * fading(fast ? Math.ceil(length / 2) : length),
        post,
        stopper,
      });
    }
  }

  private findQuarries(): void {
    for (const { what, where } of this.beliefs.tracks) {
      const kind = what.findIndex((chance) => chance > 1 - FAIRLY_SURE);
      if (kind !== NONE) this.quarries.push({ kind, cell: where.indexOf(Math.max(...where)) });
    }
  }

  private defenceOf(post: number): number {
    const { own } = this.beliefs.now;
    let defence = 0;
    for (const cell of this.runners)
      defence += this.guardStrength(own[cell] ?? NONE) * fading(steps(cell, post));
    return defence;
  }

  /** For each post, the enemy force that may be near it. */
  private pressures(): number[] {
    const { duels } = this;
    const pressures = POSTS.map(() => 0);
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      if (duels.crowd[cell] === 0 || stepsToPost(cell) > 6) continue;
      let force = 0;
      for (const kind of KINDS) force += duels.chanceOf(kind, cell) * (0.5 + (duels.enemyMight[kind] ?? 0));
      POSTS.forEach((post, at) => {
        pressures[at] = (pressures[at] ?? 0) + force * fading(steps(cell, post));
      });
    }
    return pressures;
  }
}
