import type { Beliefs } from '../beliefs/beliefs.js';
import { CELL_COUNT } from '../grid.js';
import { KIND_COUNT, outcome } from '../kinds.js';
import { appraise } from '../worth.js';

/** What an own kind can expect of a fight with whatever stands on a cell, if anything does. */
export interface Duel {
  readonly kills: number;
  readonly dies: number;
  /** In worth. */
  readonly gain: number;
  readonly loss: number;
  /** What an enemy that knows the kind gains by attacking, since it attacks only at a profit. */
  readonly punishment: number;
  /** What is gained when the enemy attacks blind, as its stronger pieces are apt to. */
  readonly ambush: number;
}

const NO_DUEL: Duel = { kills: 0, dies: 0, gain: 0, loss: 0, punishment: 0, ambush: 0 };
const NEGLIGIBLE = 0.02;

/** The beliefs, turned from pieces into odds for each cell. */
export class Duels {
  readonly ownWorth: Float64Array;
  readonly enemyWorth: Float64Array;
  readonly ownMight: Float64Array;
  readonly enemyMight: Float64Array;
  /** The expected number of enemies on each cell. */
  readonly crowd = new Float64Array(CELL_COUNT);
  private readonly kinds = new Float64Array(CELL_COUNT * KIND_COUNT);
  private readonly known: (Duel | undefined)[] = new Array(CELL_COUNT * KIND_COUNT);

  constructor({ now, tracks }: Beliefs) {
    ({ worth: this.ownWorth, might: this.ownMight } = appraise(now.ownLeft, now.enemyLeft));
    ({ worth: this.enemyWorth, might: this.enemyMight } = appraise(now.enemyLeft, now.ownLeft));
    for (const { where, what } of tracks) {
      for (let cell = 0; cell < CELL_COUNT; cell++) {
        const here = where[cell] ?? 0;
        if (here < NEGLIGIBLE) continue;
        this.crowd[cell] = (this.crowd[cell] ?? 0) + here;
        for (let kind = 0, at = cell * KIND_COUNT; kind < KIND_COUNT; kind++, at++) {
          this.kinds[at] = (this.kinds[at] ?? 0) + here * (what[kind] ?? 0);
        }
      }
    }
  }

  /** The chance that an enemy of this kind stands on the cell. */
  chanceOf(kind: number, cell: number): number {
    return (this.kinds[cell * KIND_COUNT + kind] ?? 0) / Math.max(1, this.crowd[cell] ?? 0);
  }

  of(kind: number, cell: number): Duel {
    if (this.crowd[cell] === 0) return NO_DUEL;
    const duel = this.known[cell * KIND_COUNT + kind] ?? this.reckon(kind, cell);
    this.known[cell * KIND_COUNT + kind] = duel;
    return duel;
  }

  private reckon(kind: number, cell: number): Duel {
    const worth = this.ownWorth[kind] ?? 0;
    let kills = 0;
    let dies = 0;
    let gain = 0;
    let punishment = 0;
    let ambush = 0;
    for (let other = 0; other < KIND_COUNT; other++) {
      const chance = this.chanceOf(other, cell);
      if (chance === 0) continue;
      const result = outcome(kind, other);
      const taken = result >= 0 ? (this.enemyWorth[other] ?? 0) : 0;
      const net = taken - (result <= 0 ? worth : 0);
      if (result >= 0) kills += chance;
      if (result <= 0) dies += chance;
      gain += chance * taken;
      punishment += chance * Math.max(0, -net);
      ambush += chance * net * (this.enemyMight[other] ?? 0);
    }
    return { kills, dies, gain, loss: dies * worth, punishment, ambush };
  }
}
