import type { Weights } from './features.js';

/** `easy` advances with whatever it moved last, attacks readily, and does not guard. */
export const EASY_WEIGHTS: Weights = {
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

/** `normal` fights when the odds are good, steps out of danger, and meets intruders. */
export const NORMAL_WEIGHTS: Weights = {
  attack: [1, 0, 0, 0, 0, 2],
  attackGain: [3],
  attackLoss: [-2.5],
  attackOnIntruder: [6],
  attackOnHolder: [6],
  entersRiskExposed: [-2],
  leavesRiskExposed: [2],
  entersRiskHidden: [-0.8],
  leavesRiskHidden: [0.5],
  makesThreat: [0.5],
  nearsWeakerEnemy: [1],
  sniperNearsTarget: [1],
  advance: [0.8, 0, 1, 0, 0, 2],
  advanceStrong: [1.5],
  advanceSniper: [-0.5],
  advanceSecond: [0.5],
  advanceDeep: [1],
  advancePartner: [2],
  takesGoal: [2],
  leavesGoal: [-8],
  winsNow: [30],
  threatensWin: [3],
  mansHomeGoal: [1],
  coversHomeGoals: [1.5],
  guardsEndangeredGoal: [2],
  interceptorCloses: [4],
  interceptorHeadsOff: [2],
  undoes: [-2],
  revisitsCell: [-1],
};
