import { describe, expect, it } from 'vitest';
import { startLesson } from '../../support/learner.js';

describe('the lesson in War in Korea', () => {
  it('leads back from other screens and moves, with confirm-attacks on', async () => {
    const learner = await startLesson('korea');
    learner.world.host.profiles.changeSettings(learner.user.id, { confirmAttacks: true });
    for (const label of ['All infantry', 'To Masan', 'Confirm']) await learner.tap(label);
    expect(await learner.tap('Moves done')).toContain('Not yet');
    for (const label of ['All armour', 'To Pusan', 'Map…']) await learner.tap(label);
    await learner.follow();
    expect(learner.text).toContain('Red 1 cut off');
  });

  it('takes other orders only if the later steps still win', async () => {
    const learner = await startLesson('korea');
    const type = (orders: string) => learner.command('korea order', { orders });
    // From there the others would not get round Red's flank.
    expect(await type('1 to Taegu; 2,3 to Pohang; done')).toContain('Not yet');
    expect(await type('infantry to Taegu; done')).toContain('4/8');
    await learner.follow();
    expect(learner.text).toContain('You have won');
  });
});
