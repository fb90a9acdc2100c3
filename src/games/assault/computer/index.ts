import type { Computer } from '../../computer.js';
import type { AssaultAction } from '../rules/match.js';
import { type AssaultView, sideOf } from '../rules/view.js';
import { chooseArmy } from './armies.js';
import { Beliefs } from './beliefs/beliefs.js';
import { chanceFrom, whim } from './chance.js';
import { hexOf, originOf, targetOf } from './grid.js';
import { bestOf, judge } from './judgement/judge.js';
import { Survey } from './judgement/survey.js';
import { EASY, NORMAL } from './judgement/weights.js';
import { observe } from './observation.js';

const WHIMS = { easy: 1, normal: 0.3, hard: 0.1 };

export const computer: Computer<AssaultAction, AssaultView> = {
  decide(views, { level, seed }) {
    const latest = views.at(-1);
    const side = latest && sideOf(latest.viewer);
    if (!latest || !side) throw new Error('The computer needs a view of its own seat');
    if (latest.stage === 'placement') return { type: 'place', setup: chooseArmy(chanceFrom(seed)) };
    const chance = chanceFrom(seed, latest.ply + 1);
    const recalled = level === 'hard' ? views.filter((view) => view.stage !== 'placement') : [latest];
    const beliefs = new Beliefs(observe(recalled[0] ?? latest, side));
    for (const view of recalled.slice(1)) beliefs.update(observe(view, side));
    const options = judge(new Survey(beliefs), level === 'easy' ? EASY : NORMAL);
    const { move } = bestOf(
      options.map((each) => ({ ...each, score: each.score + WHIMS[level] * whim(chance) })),
    );
    return { type: 'move', from: hexOf(originOf(move), side), to: hexOf(targetOf(move), side) };
  },
};
