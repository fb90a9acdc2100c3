import { chanceFrom } from '../../../kit/chance.js';
import type { Computer } from '../../../kit/computer.js';
import { Field } from '../rules/field.js';
import type { KoreaAction, KoreaView } from '../rules/position.js';
import { theatreFor } from '../scenarios/scenario-files.js';
import { decideAction } from './decide.js';
import { actAtRandom } from './random.js';

function atRandom(view: KoreaView, seed: number): KoreaAction {
  return actAtRandom(new Field(theatreFor(view.scenario), view), view, chanceFrom(seed, view.turn));
}

export const computer: Computer<KoreaAction, KoreaView> = {
  decide(views, thinking) {
    const view = views.at(-1);
    if (!view) throw new Error('The computer was given no view.');
    return decideAction(theatreFor(view.scenario), view, thinking);
  },
  atRandom,
};
