import { canLeap, fading, NONE, near, packMove, steps, stepsToGoal, turned, twoAway } from '../grid.js';
import { outcome, TANK } from '../kinds.js';
import type { Appraisal } from '../worth.js';
import { type Board, goalsOf, type Player, rival } from './board.js';

/** How much each kind of move calls to be made, in worth. */
const URGES = {
  /** A move with no more urge than this is not urgent. */
  least: 0.5,
  fight: 0.4,
  stopIntruder: 2,
  stopHolder: 3,
  takeGoal: 0.8,
  win: 50,
  run: 0.5,
  runToWin: 3,
  block: 1.5,
  flee: 0.6,
  /** Breaks ties between ways to flee. */
  forward: 0.01,
  /** What is left of a run when a defender is seen on its objective. */
  barred: 0.3,
};
/** A run or an intrusion is urgent within this many steps of an objective. */
const NEAR_GOAL = 3;

/**
 * Picks the one urgent move in a position, if there is any: a good fight, an escape, a block or a run.
 * Each side goes by the types that it has been shown, so a hidden sniper is still walked into.
 */
export class Reflex {
  private best = NONE;
  private strongest = 0;
  private player: Player = 0;
  private own: Int8Array;
  private enemy: Int8Array;
  private ours: Appraisal;
  private theirs: Appraisal;

  constructor(private readonly board: Board) {
    [this.own, this.enemy] = board.armies;
    [this.ours, this.theirs] = board.appraised();
  }

  choose(player: Player): number {
    const { board } = this;
    const other = rival(player);
    this.best = NONE;
    this.strongest = URGES.least;
    this.player = player;
    this.own = board.armies[player];
    this.enemy = board.armies[other];
    this.ours = board.appraised()[player];
    this.theirs = board.appraised()[other];
    const holding = board.held(player) > 0;
    const breached = board.held(other) > 0;
    for (const from of board.pieces[player]) {
      const kind = this.own[from] ?? NONE;
      for (const to of near(from)) {
        if (this.enemy[to] === NONE) continue;
        this.weighFight(kind, from, to, holding, breached);
        if (board.revealed[to]) this.weighFlight(kind, from, to);
      }
      if (kind === TANK) this.weighLeaps(from, holding, breached);
      this.weighRun(kind, from, holding);
    }
    for (const cell of board.pieces[other]) if (this.toPost(cell) <= 2) this.weighBlocks(cell, breached);
    return this.best;
  }

  private offer(from: number, to: number, urge: number): void {
    if (urge <= this.strongest) return;
    this.strongest = urge;
    this.best = packMove(from, to);
  }

  private toGoal(cell: number): number {
    return stepsToGoal(this.player === 0 ? cell : turned(cell));
  }

  private toPost(cell: number): number {
    return this.toGoal(turned(cell));
  }

  private isEmpty(cell: number): boolean {
    return this.own[cell] === NONE && this.enemy[cell] === NONE;
  }

  private isSeen(cell: number): boolean {
    for (const other of near(cell)) if (this.own[other] !== NONE) return true;
    return false;
  }

  private killChance(kind: number, cell: number): number {
    if (!this.board.revealed[cell]) return this.ours.deadliness[kind] ?? 0;
    return outcome(kind, this.enemy[cell] ?? NONE) >= 0 ? 1 : 0;
  }

  private weighFight(kind: number, from: number, to: number, holding: boolean, breached: boolean): void {
    const { ours, theirs } = this;
    const foe = this.enemy[to] ?? NONE;
    const known = this.board.revealed[to];
    const kills = this.killChance(kind, to);
    const lives = known ? Number(outcome(kind, foe) > 0) : (ours.might[kind] ?? 0);
    const gain = known ? kills * (theirs.worth[foe] ?? 0) : (ours.blindGain[kind] ?? 0);
    let urge = URGES.fight + gain - (1 - lives) * (ours.worth[kind] ?? 0);
    urge += kills * fading(this.toPost(to)) * (URGES.stopIntruder + (breached ? URGES.stopHolder : 0));
    if (this.toGoal(from) === 0) urge -= URGES.runToWin;
    else if (this.toGoal(to) === 0) urge += lives * (holding ? URGES.win : URGES.takeGoal);
    this.offer(from, to, urge);
  }

  private weighLeaps(from: number, holding: boolean, breached: boolean): void {
    for (const to of twoAway(from)) {
      if (this.enemy[to] === NONE || !canLeap(this.own, this.enemy, from, to)) continue;
      if (this.toGoal(to) === 0 || this.isSeen(to)) this.weighFight(TANK, from, to, holding, breached);
    }
  }

  private weighFlight(kind: number, from: number, threat: number): void {
    const foe = this.enemy[threat] ?? NONE;
    const result = outcome(kind, foe);
    if (result > 0 || this.toGoal(from) === 0) return;
    const loss = (this.ours.worth[kind] ?? 0) - (result === 0 ? (this.theirs.worth[foe] ?? 0) : 0);
    for (const to of near(from)) {
      if (steps(to, threat) > 1 && this.isEmpty(to))
        this.offer(from, to, URGES.flee * loss - URGES.forward * this.toGoal(to));
    }
  }

  private weighRun(kind: number, from: number, holding: boolean): void {
    const length = this.toGoal(from);
    if (length === 0 || length > (kind === TANK ? NEAR_GOAL + 1 : NEAR_GOAL)) return;
    for (const goal of goalsOf(this.player)) {
      if (this.own[goal] !== NONE || steps(from, goal) > length + 1) continue;
      // A defender that is out of sight is no reason to stay away.
      const barred = this.enemy[goal] !== NONE && this.isSeen(goal);
      const zeal =
        (holding ? URGES.runToWin : URGES.run) * (barred ? URGES.barred * this.killChance(kind, goal) : 1);
      for (const to of near(from)) this.weighStep(from, to, goal, zeal, holding);
      if (kind !== TANK) continue;
      for (const to of twoAway(from)) {
        if (canLeap(this.own, this.enemy, from, to)) this.weighStep(from, to, goal, zeal, holding);
      }
    }
  }

  private weighStep(from: number, to: number, goal: number, zeal: number, holding: boolean): void {
    if (steps(to, goal) >= steps(from, goal) || !this.isEmpty(to)) return;
    if (to === goal) this.offer(from, to, holding ? 2 * URGES.win : URGES.takeGoal);
    else this.offer(from, to, zeal * fading(steps(to, goal)));
  }

  /** Stands on the empty objective that an intruder makes for, or beside it. */
  private weighBlocks(intruder: number, breached: boolean): void {
    if (!this.isSeen(intruder)) return;
    for (const post of goalsOf(rival(this.player))) {
      if (steps(intruder, post) > 2 || !this.isEmpty(post)) continue;
      const alarm = URGES.block * (breached ? 2 : 1) * fading(steps(intruder, post));
      for (const from of near(post)) {
        const kind = this.own[from] ?? NONE;
        if (kind !== NONE) this.offer(from, post, alarm * this.killChance(kind, intruder));
      }
    }
  }
}
