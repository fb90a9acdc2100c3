import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { assault } from '../../../src/games/assault/index.js';
import { parseMove, parseSetup } from '../../../src/games/assault/input/notation.js';
import { packagePath } from '../../../src/lib/package-root.js';
import { SECOND } from '../../../src/lib/time.js';
import { createPool, type Pool } from '../../../src/matches/workers/pool.js';
import type { Task } from '../../../src/matches/workers/task.js';
import { type Message, textOf } from '../../../src/sandbox/index.js';
import { must } from '../../support/games.js';
import { EPHEMERAL, labelsOf, NORTH_ARMY, SOUTH_ARMY } from '../../support/table.js';
import { inlinePool, startWorld, temporaryFolder } from '../../support/world.js';
import { challenge, getReady } from './against-computer.js';

afterEach(() => vi.restoreAllMocks());

describe('a match against the computer', () => {
  it("brings the first panel up to date with the computer's opening turn, and needs no ping", async () => {
    const world = await startWorld({ frozen: true });
    const { alice, carol } = world.users;
    const options = { user: world.sandbox.botId, scenario: 'sherman', side: 'union' };
    await world.answer(alice.command(world.channel, 'shiloh challenge', options));
    const [board, panel] = alice.messages(world.channel);
    expect(world.host.views.summary(1)!.turn).toBe(1);
    expect(panel!.flags & EPHEMERAL).toBeTruthy();
    expect(textOf(panel!)).toMatch(/Your orders.*In their turn/s);
    expect(carol.messages(world.channel)).toEqual([board]);
    expect(labelsOf(board!)).toContain('My board');
    expect(alice.pings()).toEqual([]);
  });

  it('coaches a first match against easy, each tip once and until the next move', async () => {
    const replies = ['E9-E8', 'E8-E7', 'E7-E6', 'E6-D5', 'J9-J8', 'J8-J7', 'J7-J6', 'J6-J5', 'J5-J4'];
    vi.spyOn(assault.computer!, 'decide').mockImplementation(([view]) =>
      view!.stage === 'placement'
        ? { type: 'place', setup: must(parseSetup(NORTH_ARMY)) }
        : { type: 'move', ...must(parseMove(replies.shift()!)) },
    );
    const world = await startWorld();
    const { alice } = world.users;
    const tipsIn = ({ id }: Message) => textOf(alice.message(id)!).match(/(?<=💡 )\w+ \w+/g) ?? [];
    const begin = async () => {
      await challenge(world, alice, world.channel, 'easy');
      const panel = await world.answer(alice.command(world.channel, 'assault setup', { army: SOUTH_ARMY }));
      return tipsIn(await world.answer(alice.click(panel, 'Ready')));
    };
    const tips = [await begin()];
    for (const move of ['B2-B3', 'B3-B4', 'B4-C5', 'D2-D4', 'D4-D5', 'G2-G4', 'G4-G6', 'G6-F7', 'F7-F8']) {
      tips.push(tipsIn(await world.answer(alice.command(world.channel, 'assault move', { move }))));
    }
    expect(tips).toEqual([['Win by'], [], [], ['Your scout'], [], ['A sniper'], [], [], [], ['Your piece']]);
    expect(await begin()).toEqual([]);
  });

  it('pauses at once, and never takes a draw', async () => {
    const world = await startWorld();
    const { alice } = world.users;
    await getReady(world, alice, await challenge(world, alice, world.channel, 'hard'));
    const say = async (name: string) =>
      textOf(await world.answer(alice.command(world.channel, `assault ${name}`)));
    expect(await say('draw')).toContain('always plays on');
    expect(await say('pause')).toContain('Paused');
    expect(await say('resume')).toContain('Your move');
  });
});

describe('thinking', () => {
  /** A pool whose thoughts end only when the test lets them. */
  function heldPool() {
    const inner = inlinePool();
    const tasks: Task[] = [];
    let gate = Promise.resolve();
    let release = () => {};
    const pool: Pool = {
      size: 1,
      think: (task, signal) => {
        tasks.push(task);
        return gate.then(() => inner.think(task, signal));
      },
      close: async () => release(),
    };
    const hold = () => {
      gate = new Promise((resolve) => {
        release = resolve;
      });
    };
    return { pool, tasks, hold, release: () => release() };
  }

  it('goes on after a restart in mid-thought, and moves once', async () => {
    const { pool, hold } = heldPool();
    const world = await startWorld({ pool });
    const { alice } = world.users;
    await getReady(world, alice, await challenge(world, alice, world.channel));
    hold();
    const { message } = await alice.command(world.channel, 'assault move', { move: 'B2-B3' });
    expect(textOf(message!)).toContain('Normal computer is thinking');
    await world.restart();
    expect(world.host.views.summary(1)!.turn).toBe(2);
    expect(textOf(alice.message(message!.id)!)).toContain('Your move');
  });

  it('takes the full time alone and less under load, while people are still answered', async () => {
    const { pool, tasks, hold, release } = heldPool();
    const world = await startWorld({ pool, frozen: true });
    const players = Array.from({ length: 11 }, (_, count) =>
      world.sandbox.addUser({ name: `Player ${count}` }),
    );
    hold();
    for (const player of players) {
      const { acknowledged } = await player.command(player.dmChannelId, 'assault challenge');
      expect(acknowledged).toBe(true);
    }
    release();
    await world.settle();
    expect(tasks.map(({ thinking }) => thinking.budget).slice(0, 2)).toEqual([{ ms: 1000 }, { ms: 200 }]);
    expect(tasks).toHaveLength(11);
  });

  it('serves a second person next and in full, behind many matches of the first', async () => {
    const { pool, tasks, hold, release } = heldPool();
    const world = await startWorld({ pool, frozen: true });
    const { alice, bob } = world.users;
    hold();
    for (const player of [alice, alice, alice, alice, alice])
      await player.command(player.dmChannelId, 'assault challenge', { level: 'easy' });
    await bob.command(bob.dmChannelId, 'assault challenge', { level: 'hard' });
    release();
    await world.settle();
    expect(tasks.map(({ thinking }) => thinking.level).join(' ')).toBe('easy hard easy easy easy easy');
    expect(tasks.map(({ thinking }) => thinking.budget).slice(1, 3)).toEqual([{ ms: 1000 }, { ms: 500 }]);
  });

  it('survives the crash of a real worker', async () => {
    const folder = temporaryFolder();
    const workerFile = join(folder, 'worker.mjs');
    const crashed = JSON.stringify(join(folder, 'crashed'));
    writeFileSync(
      workerFile,
      `import { existsSync, writeFileSync } from 'node:fs';
       import think from '${pathToFileURL(packagePath('dist/src/matches/workers/worker.js'))}';
       export default (task) => {
         if (existsSync(${crashed})) return think(task);
         writeFileSync(${crashed}, '');
         process.exit(1);
       };`,
    );
    const world = await startWorld({ pool: createPool(workerFile) });
    world.expectsErrors = true;
    await challenge(world, world.users.alice, world.channel);
    expect(world.logs.map(({ msg }) => msg)).toEqual(['The computer could not move']);
    await world.wait(SECOND);
    expect(world.host.views.summary(1)!.players.map(({ waiting }) => waiting)).toEqual([true, false]);
  });
});
