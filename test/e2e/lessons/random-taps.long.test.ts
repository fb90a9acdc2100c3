import { expect, it } from 'vitest';
import { GAMES } from '../../../src/games/index.js';
import { seededRandom } from '../../support/games.js';
import { startLesson } from '../../support/learner.js';
import { expectOneScreen, textInView } from '../../support/screens.js';

const MOST_TAPS = 600;
const RUNS = GAMES.flatMap(({ id, lesson }) => (lesson ? [1, 2].map((seed) => ({ id, seed })) : []));

it.each(RUNS)(
  'someone who often taps at random still wins the lesson in $id (seed $seed)',
  async ({ id, seed }) => {
    const learner = await startLesson(id);
    const random = seededRandom(seed);
    learner.world.host.profiles.changeSettings(learner.user.id, { confirmAttacks: seed === 2 });
    for (let taps = 0; learner.step && taps < MOST_TAPS; taps++) {
      const named = learner.named.flatMap((name) => learner.find(name) ?? []);
      const any = learner.choices.filter(({ label }) => label !== 'Leave' && label !== 'Restart');
      const choices = named.length > 0 && random(3) > 0 ? named : any;
      await learner.tap(choices[random(choices.length)]!);
      expectOneScreen(learner.panel);
      expect(textInView(learner.panel)).toContain(learner.step ?? 'You have won');
      expect(learner.find('Map'), learner.text).toBeUndefined();
    }
    expect(learner.text).toContain('You have won');
  },
);
