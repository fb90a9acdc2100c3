import { expect, it } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { SCREEN_HEIGHT } from '../../src/kit/ui/phone.js';
import { startLesson } from '../support/learner.js';
import { openPhone } from '../support/phone.js';

it.each(GAMES.filter(({ lesson }) => lesson))(
  'each screen of the lesson in $title fits a phone',
  async ({ id }) => {
    const learner = await startLesson(id);
    const phone = await openPhone(learner.world.sandbox, learner.user);
    let count = 0;
    await learner.follow(async () => {
      const { span, wrappedRows, cutLabels } = await phone.measure(learner.panel, `lesson-${id}-${++count}`);
      expect(span, learner.text).toBeLessThanOrEqual(SCREEN_HEIGHT);
      expect([wrappedRows, cutLabels], learner.text).toEqual([0, []]);
    });
  },
);
