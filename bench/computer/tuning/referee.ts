import {
  adjacent,
  CELL_COUNT,
  cellOf,
  flipCell,
  NONE,
  originOf,
  packMove,
  targetOf,
} from '../../../src/games/assault/computer/grid.js';
import { computeSight, kindOf, SCOUT, UNKNOWN } from '../../../src/games/assault/computer/kinds.js';
import type { Observation, ObservedMove } from '../../../src/games/assault/computer/observation.js';
import {
  Board,
  DRAWN,
  type Ending,
  opponentOf,
  type PlayerIndex,
} from '../../../src/games/assault/computer/search/board.js';
import { HOME_HEXES } from '../../../src/games/assault/rules/board.js';
import type { Setup } from '../../../src/games/assault/rules/pieces.js';
import { QUIET_MOVE_LIMIT } from '../../../src/games/assault/rules/position.js';

const PLAYERS = [0, 1] as const;

function upright(cell: number, player: PlayerIndex): number {
  return player === 0 || cell === NONE ? cell : flipCell(cell);
}

/**
 * Plays the rules on the search's fast board, since tuning needs more matches than the real rules can play in
 * time.
 */
export class Referee {
  readonly board = new Board();
  observations: readonly [Observation, Observation];
  private ply = 0;
  private quietMoves = 0;
  private readonly shown = new Uint8Array(CELL_COUNT);
  private sights: readonly [Uint8Array, Uint8Array];

  constructor(
    setups: readonly [Setup, Setup],
    public toMove: PlayerIndex,
  ) {
    for (const player of PLAYERS) {
      HOME_HEXES.south.forEach((hex, place) => {
        this.board.put(
          player,
          upright(cellOf(hex, 'south'), player),
          kindOf(setups[player][place] ?? null),
          false,
        );
      });
    }
    this.sights = this.updateSight();
    this.observations = [this.observe(0, null), this.observe(1, null)];
  }

  ending(): Ending {
    return this.board.ending() ?? (this.quietMoves >= QUIET_MOVE_LIMIT ? DRAWN : null);
  }

  /** Takes the move as its player sees the board. */
  play(move: number): void {
    const { board, toMove: mover, sights: before } = this;
    const [from, to] = [upright(originOf(move), mover), upright(targetOf(move), mover)];
    const [attacker, defender] = [
      board.armies[mover][from] ?? NONE,
      board.armies[opponentOf(mover)][to] ?? NONE,
    ];
    const fought = defender !== NONE;
    board.play(mover, packMove(from, to));
    this.shown[to] = fought ? 1 : (this.shown[from] ?? 0);
    this.ply++;
    this.quietMoves = fought ? 0 : this.quietMoves + 1;
    this.toMove = opponentOf(mover);
    this.sights = this.updateSight();
    const seenBy = (player: PlayerIndex): Observation => {
      const mine = player === mover;
      return this.observe(player, {
        mine,
        from: upright(mine || before[player][from] ? from : NONE, player),
        to: upright(mine || fought || this.sights[player][to] ? to : NONE, player),
        ownFighter: fought ? (mine ? attacker : defender) : NONE,
        enemyFighter: fought ? (mine ? defender : attacker) : NONE,
      });
    };
    this.observations = [seenBy(0), seenBy(1)];
  }

  private updateSight(): [Uint8Array, Uint8Array] {
    const { armies, pieces } = this.board;
    const sights: [Uint8Array, Uint8Array] = [computeSight(armies[0]), computeSight(armies[1])];
    for (const player of PLAYERS) {
      for (const cell of pieces[player]) {
        if (!sights[opponentOf(player)][cell]) this.shown[cell] = 0;
        else if (adjacent(cell).some((other) => armies[opponentOf(player)][other] === SCOUT))
          this.shown[cell] = 1;
      }
    }
    return sights;
  }

  private observe(player: PlayerIndex, last: ObservedMove | null): Observation {
    const { armies, pieces, left } = this.board;
    const other = opponentOf(player);
    const own = player === 0 ? armies[0].slice() : armies[1].slice().reverse();
    const enemy = new Int8Array(CELL_COUNT).fill(NONE);
    for (const cell of pieces[other]) {
      if (!this.sights[player][cell]) continue;
      enemy[upright(cell, player)] = this.shown[cell] ? (armies[other][cell] ?? NONE) : UNKNOWN;
    }
    return { ply: this.ply, own, enemy, ownLeft: [...left[player]], enemyLeft: [...left[other]], last };
  }
}
