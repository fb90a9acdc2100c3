import { fading, NONE, near, stepsToGoal, stepsToPost, turned } from '../grid.js';
import { outcome, SCOUT, SNIPER, TANK } from '../kinds.js';
import { type Board, type Player, rival } from './board.js';
import { measureRace } from './race.js';
import { AT, TERMS, WEIGHTS_PER_TERM } from './terms.js';

/** Guarding, and how far the army has come. */
function measureDeployment(terms: Float64Array, board: Board, player: Player): void {
  const own = board.armies[player];
  const { might } = board.appraised()[player];
  let progress = 0;
  let mightyProgress = 0;
  let sniperProgress = 0;
  let siege = 0;
  let mannedPosts = 0;
  let guardStrength = 0;
  for (const cell of board.pieces[player]) {
    const kind = own[cell] ?? NONE;
    const upright = player === 0 ? cell : turned(cell);
    const toGoal = stepsToGoal(upright);
    const toPost = stepsToPost(upright);
    const force = (might[kind] ?? 0) * (might[kind] ?? 0);
    progress += 9 - toGoal;
    mightyProgress += (9 - toGoal) * force;
    if (kind === SNIPER) sniperProgress += 9 - toGoal;
    siege += force * fading(toGoal);
    if (toPost === 0) mannedPosts++;
    guardStrength += (kind === SNIPER ? 1 : force) * fading(toPost);
  }
  terms[AT.progress] = progress / 9;
  terms[AT.mightyProgress] = mightyProgress / 9;
  terms[AT.sniperProgress] = sniperProgress / 9;
  terms[AT.siege] = siege;
  terms[AT.mannedPosts] = mannedPosts;
  terms[AT.guardStrength] = guardStrength;
}

/** Concealment, and the other side's scouting: what has been given away, and what that puts at risk. */
function measureSecrets(terms: Float64Array, board: Board, player: Player): void {
  const own = board.armies[player];
  const enemy = board.armies[rival(player)];
  const ours = board.appraised()[player];
  const theirs = board.appraised()[rival(player)];
  let revealedPieces = 0;
  let revealedSnipers = 0;
  let revealedMight = 0;
  let knownPrey = 0;
  let unknownPrey = 0;
  for (const cell of board.pieces[player]) {
    const kind = own[cell] ?? NONE;
    if (board.revealed[cell]) {
      revealedPieces++;
      if (kind === SNIPER) revealedSnipers++;
      revealedMight += (ours.might[kind] ?? 0) * (ours.might[kind] ?? 0);
    }
    for (const other of near(cell)) {
      const foe = enemy[other] ?? NONE;
      if (foe === NONE || outcome(kind, foe) < 0) continue;
      const profit = (theirs.worth[foe] ?? 0) - (outcome(kind, foe) === 0 ? (ours.worth[kind] ?? 0) : 0);
      if (board.revealed[other]) knownPrey = Math.max(knownPrey, profit);
      else unknownPrey = Math.max(unknownPrey, profit);
    }
  }
  terms[AT.revealedPieces] = revealedPieces;
  terms[AT.revealedSnipers] = revealedSnipers;
  terms[AT.revealedMight] = revealedMight;
  terms[AT.knownPrey] = knownPrey;
  terms[AT.unknownPrey] = unknownPrey;
}

function measureArmy(terms: Float64Array, board: Board, player: Player): void {
  const left = board.left[player];
  const { worth } = board.appraised()[player];
  const { best } = board.appraised()[rival(player)];
  let sum = 0;
  let unmatched = 0;
  for (let kind = 0; kind < left.length; kind++) {
    sum += (left[kind] ?? 0) * (worth[kind] ?? 0);
    if (kind < best) unmatched += left[kind] ?? 0;
  }
  terms[AT.standing] = 1;
  terms[AT.worth] = sum / 10;
  terms[AT.unmatched] = unmatched;
  terms[AT.pieces] = board.pieces[player].length / 10;
  terms[AT.snipers] = left[SNIPER] ?? 0;
  terms[AT.scouts] = left[SCOUT] ?? 0;
  terms[AT.tanks] = left[TANK] ?? 0;
}

/** Fills `terms` with one number for each of `TERMS`. */
export function measure(terms: Float64Array, board: Board, player: Player): void {
  measureArmy(terms, board, player);
  measureDeployment(terms, board, player);
  measureSecrets(terms, board, player);
  measureRace(terms, board, player);
}

/** From 0 with full armies to 1 with none. */
export function lateness(board: Board): number {
  return 1 - (board.pieces[0].length + board.pieces[1].length) / 40;
}

const terms = new Float64Array(TERMS.length);

/** The prospects of the side to move, from -1 to 1. `weights` lists `TermWeights` in the order of `TERMS`. */
export function evaluate(board: Board, toMove: Player, weights: Float64Array): number {
  const late = lateness(board);
  let sum = 0;
  for (let waiting = 0; waiting < 2; waiting++) {
    measure(terms, board, waiting ? rival(toMove) : toMove);
    for (let term = 0, at = waiting; term < terms.length; term++, at += WEIGHTS_PER_TERM) {
      sum += (terms[term] ?? 0) * ((weights[at] ?? 0) + late * (weights[at + 2] ?? 0));
    }
  }
  return Math.tanh(sum);
}
