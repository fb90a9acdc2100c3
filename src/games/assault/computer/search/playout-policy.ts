import { adjacent, canLeap, decay, flipCell, NONE, packMove, steps, stepsToGoal, twoAway } from '../grid.js';
import { fightResult, TANK } from '../kinds.js';
import type { KindValues } from '../values.js';
import { type Board, goalsOf, opponentOf, type PlayerIndex } from './board.js';

/** How urgent each sort of move is, in the units of piece values. */
const URGENCY = {
  /** A playout makes only moves that are more urgent than this. */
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
  /** This breaks ties between ways to flee. */
  forward: 0.01,
  /** A run's urgency is multiplied by this when a defender is seen on its objective. */
  barred: 0.3,
};
/** A run or an intrusion is urgent within this many steps of an objective. */
const NEAR_GOAL = 3;

/**
 * Picks the one urgent move in a position, if there is any: a good fight, an escape, a block or a run.
 * Each side goes by the types that it has been shown, so a hidden sniper is still walked into.
 */
export class PlayoutPolicy {
  private best = NONE;
  private bestUrgency = 0;
  private player: PlayerIndex = 0;
  private own: Int8Array;
  private enemy: Int8Array;
  private ours: KindValues;
  private theirs: KindValues;

  constructor(private readonly board: Board) {
    [this.own, this.enemy] = board.armies;
    [this.ours, this.theirs] = board.kindValues();
  }

  choose(player: PlayerIndex): number {
    const { board } = this;
    const other = opponentOf(player);
    this.best = NONE;
    this.bestUrgency = URGENCY.least;
    this.player = player;
    this.own = board.armies[player];
    this.enemy = board.armies[other];
    this.ours = board.kindValues()[player];
    this.theirs = board.kindValues()[other];
    const holdsGoal = board.held(player) > 0;
    const enemyHoldsGoal = board.held(other) > 0;
    for (const from of board.pieces[player]) {
      const kind = this.own[from] ?? NONE;
      for (const to of adjacent(from)) {
        if (this.enemy[to] === NONE) continue;
        this.considerFight(kind, from, to, holdsGoal, enemyHoldsGoal);
        if (board.revealed[to]) this.considerEscape(kind, from, to);
      }
      if (kind === TANK) this.considerLeaps(from, holdsGoal, enemyHoldsGoal);
      this.considerRun(kind, from, holdsGoal);
    }
    for (const cell of board.pieces[other])
      if (this.toHomeGoal(cell) <= 2) this.considerBlocks(cell, enemyHoldsGoal);
    return this.best;
  }

  private offer(from: number, to: number, urgency: number): void {
    if (urgency <= this.bestUrgency) return;
    this.bestUrgency = urgency;
    this.best = packMove(from, to);
  }

  private toGoal(cell: number): number {
    return stepsToGoal(this.player === 0 ? cell : flipCell(cell));
  }

  private toHomeGoal(cell: number): number {
    return this.toGoal(flipCell(cell));
  }

  private isEmpty(cell: number): boolean {
    return this.own[cell] === NONE && this.enemy[cell] === NONE;
  }

  private isSeen(cell: number): boolean {
    for (const other of adjacent(cell)) if (this.own[other] !== NONE) return true;
    return false;
  }

  private killChance(kind: number, cell: number): number {
    if (!this.board.revealed[cell]) return this.ours.killRate[kind] ?? 0;
    return fightResult(kind, this.enemy[cell] ?? NONE) >= 0 ? 1 : 0;
  }

  private considerFight(
    kind: number,
    from: number,
    to: number,
    holdsGoal: boolean,
    enemyHoldsGoal: boolean,
  ): void {
    const { ours, theirs } = this;
    const enemyKind = this.enemy[to] ?? NONE;
    const known = this.board.revealed[to];
    const kills = this.killChance(kind, to);
    const lives = known ? Number(fightResult(kind, enemyKind) > 0) : (ours.survival[kind] ?? 0);
    const gain = known ? kills * (theirs.value[enemyKind] ?? 0) : (ours.blindGain[kind] ?? 0);
    let urgency = URGENCY.fight + gain - (1 - lives) * (ours.value[kind] ?? 0);
    urgency +=
      kills * decay(this.toHomeGoal(to)) * (URGENCY.stopIntruder + (enemyHoldsGoal ? URGENCY.stopHolder : 0));
    if (this.toGoal(from) === 0) urgency -= URGENCY.runToWin;
    else if (this.toGoal(to) === 0) urgency += lives * (holdsGoal ? URGENCY.win : URGENCY.takeGoal);
    this.offer(from, to, urgency);
  }

  private considerLeaps(from: number, holdsGoal: boolean, enemyHoldsGoal: boolean): void {
    for (const to of twoAway(from)) {
      if (this.enemy[to] === NONE || !canLeap(this.own, this.enemy, from, to)) continue;
      if (this.toGoal(to) === 0 || this.isSeen(to))
        this.considerFight(TANK, from, to, holdsGoal, enemyHoldsGoal);
    }
  }

  private considerEscape(kind: number, from: number, threat: number): void {
    const enemyKind = this.enemy[threat] ?? NONE;
    const result = fightResult(kind, enemyKind);
    if (result > 0 || this.toGoal(from) === 0) return;
    const loss = (this.ours.value[kind] ?? 0) - (result === 0 ? (this.theirs.value[enemyKind] ?? 0) : 0);
    for (const to of adjacent(from)) {
      if (steps(to, threat) > 1 && this.isEmpty(to))
        this.offer(from, to, URGENCY.flee * loss - URGENCY.forward * this.toGoal(to));
    }
  }

  private considerRun(kind: number, from: number, holdsGoal: boolean): void {
    const length = this.toGoal(from);
    if (length === 0 || length > (kind === TANK ? NEAR_GOAL + 1 : NEAR_GOAL)) return;
    for (const goal of goalsOf(this.player)) {
      if (this.own[goal] !== NONE || steps(from, goal) > length + 1) continue;
      // A defender that is out of sight is no reason to stay away.
      const barred = this.enemy[goal] !== NONE && this.isSeen(goal);
      const runUrgency =
        (holdsGoal ? URGENCY.runToWin : URGENCY.run) *
        (barred ? URGENCY.barred * this.killChance(kind, goal) : 1);
      for (const to of adjacent(from)) this.considerStep(from, to, goal, runUrgency, holdsGoal);
      if (kind !== TANK) continue;
      for (const to of twoAway(from)) {
        if (canLeap(this.own, this.enemy, from, to)) this.considerStep(from, to, goal, runUrgency, holdsGoal);
      }
    }
  }

  private considerStep(from: number, to: number, goal: number, runUrgency: number, holdsGoal: boolean): void {
    if (steps(to, goal) >= steps(from, goal) || !this.isEmpty(to)) return;
    if (to === goal) this.offer(from, to, holdsGoal ? 2 * URGENCY.win : URGENCY.takeGoal);
    else this.offer(from, to, runUrgency * decay(steps(to, goal)));
  }

  /** Considers moving onto each empty objective that an intruder is near. */
  private considerBlocks(intruder: number, enemyHoldsGoal: boolean): void {
    if (!this.isSeen(intruder)) return;
    for (const homeGoal of goalsOf(opponentOf(this.player))) {
      if (steps(intruder, homeGoal) > 2 || !this.isEmpty(homeGoal)) continue;
      const blockUrgency = URGENCY.block * (enemyHoldsGoal ? 2 : 1) * decay(steps(intruder, homeGoal));
      for (const from of adjacent(homeGoal)) {
        const kind = this.own[from] ?? NONE;
        if (kind !== NONE) this.offer(from, homeGoal, blockUrgency * this.killChance(kind, intruder));
      }
    }
  }
}
