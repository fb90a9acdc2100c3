import { describe, expect, it } from 'vitest';
import { startLesson } from '../../support/learner.js';

describe('the lesson in Shiloh', () => {
  it('leads back from other screens and orders, with confirm-attacks on', async () => {
    const learner = await startLesson('shiloh');
    learner.world.host.profiles.changeSettings(learner.user.id, { confirmAttacks: true });
    await learner.command('shiloh orders', { orders: 'Cleburne advance E4 face SW; Gibson assault E2' });
    await learner.tap('Ready');
    expect(await learner.tap('Confirm')).toContain('Not yet');
    await learner.tap('Look');
    await learner.follow();
    expect(learner.text).toContain('You have won');
  });

  it('takes other orders that serve, and disrupts Buckland only from his flank', async () => {
    const learner = await startLesson('shiloh');
    const play = (orders: string) => learner.command('shiloh orders', { orders: `${orders}; ready` });
    expect(await play('all advance E4')).toContain('Not yet');
    expect(await play('Cleburne advance the church')).toContain('4/8');
    expect(learner.text).not.toContain('disrupted');
    expect(await play('Gibson advance C2; Cleburne rest')).toContain('Not yet');
    expect(await play('Gibson march C2')).toContain('1 of theirs disrupted');
    expect(await play('Gibson assault the church')).toContain('You have won');
  });
});
