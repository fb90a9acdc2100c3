import { expect, it } from 'vitest';
import { GAMES } from '../../../src/games/index.js';
import { startLesson } from '../../support/learner.js';
import { expectOneScreen, textInView } from '../../support/screens.js';

it.each(GAMES.filter(({ lesson }) => lesson))(
  'the lesson in $title is won by the labels that its steps name, with each step in view under the picture',
  async ({ id, lesson }) => {
    const learner = await startLesson(id);
    await learner.follow(() => {
      expectOneScreen(learner.panel);
      expect(textInView(learner.panel)).toContain(learner.step ?? lesson!.closing);
      expect(learner.choices.map(({ label }) => label)).not.toContain('Map');
      expect(learner.text).not.toMatch(/🚫|🙂|💡|<t:|then press Ready/);
    });
    expect(learner.panel.attachments).toHaveLength(1);
    expect(learner.choices.map(({ label }) => label)).toEqual(['◀ Home', 'Play the computer']);
    const sent = learner.world.requests.filter(
      ({ method, path }) => method === 'POST' && /channels/.test(path),
    );
    expect(sent).toEqual([]);
  },
);
