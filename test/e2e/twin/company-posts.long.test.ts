import { describe, expect, it } from 'vitest';
import { company } from '../../../src/games/company/index.js';
import { type Message, textOf } from '../../../src/sandbox/index.js';
import { crowd, muster } from '../../support/lobby.js';
import { companyInputs, HIDDEN_PLACEMENTS, HIDDEN_TURNS, SCREENS, turnedFor, typist } from './company.js';
import { visitScreens } from './screens.js';
import { playTwins, type Twin, type TwinScript } from './twin.js';

const postsOf = (scenario: string) =>
  company.teams!.postsOf({ scenario }).map(({ side, id }) => `${side}.${id}`);

/** The observer has one post, a teammate the rest of that side, and the opponent the other side. */
async function seatTeams({ world, seat, observer, opponent, confidants }: Twin, scenario: string) {
  const [side, post] = seat.split('.');
  const [mate] = crowd(world, 3).slice(2);
  const enemy = `${side === 'attacker' ? 'defender' : 'attacker'}.co`;
  const others = postsOf(scenario).filter((role) => role.startsWith(side!) && role !== seat);
  const holdings = {
    [enemy]: opponent,
    [seat]: observer,
    ...Object.fromEntries(others.map((role) => [role, mate!])),
  };
  await muster(world, 'company', holdings, { options: { scenario, pace: 'daily' } });
  confidants.push(mate!);
  const commander = post === 'co' ? observer : mate!;
  return { commander, mate: mate!, post: post! };
}

/** A secret order that was refused would leave nothing to hide. */
async function taken(answer: Promise<Message>) {
  expect(textOf(await answer)).toMatch(/^Taken: /m);
}

/** The enemy's orders differ throughout. For a leader, so does all that his own side keeps from him. */
const battle: TwinScript = {
  inputs: companyInputs,
  async play(twin) {
    const { variant, opponent, look, pry } = twin;
    const type = typist(twin);
    const { commander, mate, post } = await seatTeams(twin, 'relay-hill');
    const [own, other] = post === 'p1' ? ['1', '2'] : ['2', '1'];
    await taken(type(opponent, `1 at B1; ${HIDDEN_PLACEMENTS[variant]}; ready`));
    await type(commander, '1 at B11; 2 at J11; hq at E11; ready');
    for (const [turn, hidden] of HIDDEN_TURNS.entries()) {
      const isLast = turn === HIDDEN_TURNS.length - 1;
      // Any sooner, and the platoon would be broken before its last orders.
      if (turn === HIDDEN_TURNS.length - 2) await taken(type(commander, '1 seize B6'));
      if (post !== 'co') {
        const [wish, target] = [
          ['hold A11', 'K5'],
          ['seize F6', 'K6'],
        ][variant]!;
        await taken(type(mate, `${other} ask ${wish}; ${other} target ${target}`));
        if (isLast)
          await taken(type(mate, [`${own} hold F9; scan K1`, `${own} seize F6; scan A11`][variant]!));
      }
      await look();
      if (hidden[variant]) await taken(type(opponent, hidden[variant]));
      await type(opponent, 'ready');
      await type(commander, 'ready');
    }
    await visitScreens(twin, 'company', SCREENS);
    await pry();
  },
};

/** Any scenario's first two turns, with orders that move nothing. */
const opening = (scenario: string): TwinScript => ({
  settings: { scenario },
  inputs: companyInputs,
  async play(twin) {
    const { world, variant, opponent, look } = twin;
    const type = (user: typeof opponent, orders: string) =>
      world.answer(user.command(world.channel, 'company orders', { orders, match: '1' }));
    const { commander, mate, post } = await seatTeams(twin, scenario);
    for (let step = 0; step < 2; step++) {
      for (const user of [opponent, commander]) await type(user, 'ready');
      for (const user of post === 'co' ? [opponent] : [opponent, mate])
        await taken(type(user, `${post === 'p1' ? 2 : 1} ask ${['hold A12', 'seize A11'][variant]}`));
      await look();
    }
  },
});

describe('two team matches that differ only in what one post cannot see', () => {
  it.each(postsOf('relay-hill'))('look the same to %s and to the public, through a fight', async (role) => {
    const { first, second, reallyDiffer } = await playTwins(company, role, battle);
    expect(second).toEqual(first);
    expect(reallyDiffer).toBe(true);
    expect(first.join()).toContain('turn 5 of 8');
    if (!role.endsWith('p2')) expect(first.join()).toMatch(/fired on|assault on|lost \d stand/);
    expect(first.join()).not.toContain(turnedFor(role, 'Hold F9'));
  });

  const otherPosts = ['the-bridge', 'hot-landing'].flatMap((scenario) =>
    postsOf(scenario)
      .filter((role) => !postsOf('relay-hill').includes(role))
      .map((role) => [role, scenario] as const),
  );
  it.each(otherPosts)('look the same to %s in %s', async (role, scenario) => {
    const { first, second, reallyDiffer } = await playTwins(company, role, opening(scenario));
    expect(second).toEqual(first);
    expect(reallyDiffer).toBe(true);
    expect(first.join()).toContain('turn 2 of');
  });
});
