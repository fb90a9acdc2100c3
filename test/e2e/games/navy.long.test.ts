import { describe, expect, it } from 'vitest';
import { navy } from '../../../src/games/navy/index.js';
import { SHIPS } from '../../../src/games/navy/rules/fleets.js';
import { MINUTE } from '../../../src/lib/time.js';
import { textOf } from '../../../src/sandbox/index.js';
import { match } from '../../games/navy/support.js';
import { must } from '../../support/games.js';
import { crowd, muster } from '../../support/lobby.js';
import { EPHEMERAL } from '../../support/table.js';
import { startWorld } from '../../support/world.js';

const ROLES = navy.teams.postsOf({}).map(({ side, id }) => `${side}.${id}`);

/** A commander's part of a recorded turn, as the original's players wrote it. */
function letterOf(role, turn) {
  const own = Object.entries(turn).filter(([name]) => `${SHIPS[name].side}.${SHIPS[name].post}` === role);
  return own.map(([name, orders]) => `Captain Smith, ${name}\n(${orders})`).join('\n');
}

describe('Navy over the wire', () => {
  it('is played to its end by eight people, with a restart in the middle of a turn', {
    timeout: 300_000,
  }, async () => {
    const world = await startWorld({ frozen: true });
    const people = crowd(world, 8);
    const holdings = Object.fromEntries(ROLES.map((role, place) => [role, people[place]]));
    const lobby = await muster(world, 'navy', holdings);
    const states = match('normal', 'easy', 3);
    const final = states.at(-1);
    const halfway = Math.floor(final.history.length / 2);

    for (const [number, turn] of final.history.entries()) {
      const awaited = navy.rules.progress(states[number]).waitingOn;
      for (const [place, role] of (number % 2 ? awaited : awaited.toReversed()).entries()) {
        const panel = await lobby.command(holdings[role], 'orders', {
          orders: letterOf(role, turn) || undefined,
        });
        expect(panel.flags & EPHEMERAL).toBe(EPHEMERAL);
        if (number === halfway && place === 3) await world.restart();
        expect(lobby.info.turn).toBe(number);
        await lobby.click(holdings[role], panel, 'Ready');
        await world.wait(MINUTE);
      }
    }

    expect(lobby.info).toMatchObject({ stage: 'over', turn: final.history.length });
    const file = world.requests.flatMap(({ files }) => files).find(({ name }) => name.endsWith('.json'));
    expect(must(navy.replay(JSON.parse(String(file.data)))).final).toEqual(final);
    const sinkings = states.map((state) => navy.ui.report(navy.rules.view(state, 'public'))).filter(Boolean);
    const posted = lobby.thread.map(textOf).join('\n');
    for (const line of sinkings.slice(0, -1)) expect(posted).toContain(line);
    expect(posted).not.toMatch(/Move [A-Y]\d/);
  });
});
