import { adjacent, decay, flipCell, NONE, stepsToGoal, stepsToHomeGoal } from '../grid.js';
import { fightResult, SCOUT, SNIPER, TANK } from '../kinds.js';
import { type Board, opponentOf, type PlayerIndex } from './board.js';
import { measureRace } from './race.js';
import { INDEX, TERMS, WEIGHTS_PER_TERM } from './terms.js';

/** Measures how far the army has advanced, and how well it guards. */
function measureDeployment(terms: Float64Array, board: Board, player: PlayerIndex): void {
  const own = board.armies[player];
  const { survival } = board.kindValues()[player];
  let progress = 0;
  let strongProgress = 0;
  let sniperProgress = 0;
  let strengthNearGoals = 0;
  let mannedHomeGoals = 0;
  let guardStrength = 0;
  for (const cell of board.pieces[player]) {
    const kind = own[cell] ?? NONE;
    const upright = player === 0 ? cell : flipCell(cell);
    const toGoal = stepsToGoal(upright);
    const toHomeGoal = stepsToHomeGoal(upright);
    const strength = (survival[kind] ?? 0) * (survival[kind] ?? 0);
    progress += 9 - toGoal;
    strongProgress += (9 - toGoal) * strength;
    if (kind === SNIPER) sniperProgress += 9 - toGoal;
    strengthNearGoals += strength * decay(toGoal);
    if (toHomeGoal === 0) mannedHomeGoals++;
    guardStrength += (kind === SNIPER ? 1 : strength) * decay(toHomeGoal);
  }
  terms[INDEX.progress] = progress / 9;
  terms[INDEX.strongProgress] = strongProgress / 9;
  terms[INDEX.sniperProgress] = sniperProgress / 9;
  terms[INDEX.strengthNearGoals] = strengthNearGoals;
  terms[INDEX.mannedHomeGoals] = mannedHomeGoals;
  terms[INDEX.guardStrength] = guardStrength;
}

/** Measures which pieces the other side has identified, and the best attack on an adjacent enemy. */
function measureExposure(terms: Float64Array, board: Board, player: PlayerIndex): void {
  const own = board.armies[player];
  const enemy = board.armies[opponentOf(player)];
  const ours = board.kindValues()[player];
  const theirs = board.kindValues()[opponentOf(player)];
  let revealedPieces = 0;
  let revealedSnipers = 0;
  let revealedStrength = 0;
  let knownTarget = 0;
  let unknownTarget = 0;
  for (const cell of board.pieces[player]) {
    const kind = own[cell] ?? NONE;
    if (board.revealed[cell]) {
      revealedPieces++;
      if (kind === SNIPER) revealedSnipers++;
      revealedStrength += (ours.survival[kind] ?? 0) * (ours.survival[kind] ?? 0);
    }
    for (const other of adjacent(cell)) {
      const foe = enemy[other] ?? NONE;
      if (foe === NONE || fightResult(kind, foe) < 0) continue;
      const profit = (theirs.value[foe] ?? 0) - (fightResult(kind, foe) === 0 ? (ours.value[kind] ?? 0) : 0);
      if (board.revealed[other]) knownTarget = Math.max(knownTarget, profit);
      else unknownTarget = Math.max(unknownTarget, profit);
    }
  }
  terms[INDEX.revealedPieces] = revealedPieces;
  terms[INDEX.revealedSnipers] = revealedSnipers;
  terms[INDEX.revealedStrength] = revealedStrength;
  terms[INDEX.knownTarget] = knownTarget;
  terms[INDEX.unknownTarget] = unknownTarget;
}

function measureArmy(terms: Float64Array, board: Board, player: PlayerIndex): void {
  const left = board.left[player];
  const { value } = board.kindValues()[player];
  const { best } = board.kindValues()[opponentOf(player)];
  let sum = 0;
  let outranking = 0;
  for (let kind = 0; kind < left.length; kind++) {
    sum += (left[kind] ?? 0) * (value[kind] ?? 0);
    if (kind < best) outranking += left[kind] ?? 0;
  }
  terms[INDEX.bias] = 1;
  terms[INDEX.value] = sum / 10;
  terms[INDEX.outranking] = outranking;
  terms[INDEX.pieces] = board.pieces[player].length / 10;
  terms[INDEX.snipers] = left[SNIPER] ?? 0;
  terms[INDEX.scouts] = left[SCOUT] ?? 0;
  terms[INDEX.tanks] = left[TANK] ?? 0;
}

/** Fills `terms` with one number for each of `TERMS`. */
export function measureTerms(terms: Float64Array, board: Board, player: PlayerIndex): void {
  measureArmy(terms, board, player);
  measureDeployment(terms, board, player);
  measureExposure(terms, board, player);
  measureRace(terms, board, player);
}

/** Gives 0 with full armies, rising to 1 with none. */
export function lateness(board: Board): number {
  return 1 - (board.pieces[0].length + board.pieces[1].length) / 40;
}

const terms = new Float64Array(TERMS.length);

/** Scores a board for the side to move, from -1 to 1. `weights` lists `TermWeights` in the order of `TERMS`. */
export function evaluate(board: Board, toMove: PlayerIndex, weights: Float64Array): number {
  const late = lateness(board);
  let sum = 0;
  for (let waiting = 0; waiting < 2; waiting++) {
    measureTerms(terms, board, waiting ? opponentOf(toMove) : toMove);
    for (let term = 0, at = waiting; term < terms.length; term++, at += WEIGHTS_PER_TERM) {
      sum += (terms[term] ?? 0) * ((weights[at] ?? 0) + late * (weights[at + 2] ?? 0));
    }
  }
  return Math.tanh(sum);
}
