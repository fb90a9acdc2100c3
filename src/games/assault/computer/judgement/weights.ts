import type { Weights } from './features.js';

/** Charges ahead with whatever it moved last, likes a fight, and forgets its own objectives. */
export const EASY: Weights = {
  attack: [2],
  attackGain: [0.8],
  attackLoss: [-0.5],
  attackOnHolder: [3],
  advance: [2, 0, 0, 0, 0, 2],
  advanceDeep: [1.5],
  takesGoal: [2],
  leavesGoal: [-8],
  winsNow: [30],
  samePiece: [1.5],
  undoes: [-3],
};

/** Fights when the odds are good, steps out of danger, and meets intruders. */
export const NORMAL: Weights = {
  attack: [1, 0, 0, 0, 0, 2],
  attackGain: [3],
  attackLoss: [-2.5],
  attackOnIntruder: [6],
  attackOnHolder: [6],
  entersPunishment: [-2],
  leavesPunishment: [2],
  entersRisk: [-0.8],
  leavesRisk: [0.5],
  makesThreat: [0.5],
  nearsPrey: [1],
  sniperStalks: [1],
  advance: [0.8, 0, 1, 0, 0, 2],
  advanceMighty: [1.5],
  advanceSniper: [-0.5],
  advanceSecond: [0.5],
  advanceDeep: [1],
  advancePartner: [2],
  takesGoal: [2],
  leavesGoal: [-8],
  winsNow: [30],
  threatensWin: [3],
  mansPost: [1],
  watchesPosts: [1.5],
  guardsPressedPost: [2],
  stopperCloses: [4],
  stopperHeadsOff: [2],
  undoes: [-2],
  retreads: [-1],
};
