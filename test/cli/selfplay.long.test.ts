import { describe, expect, it, vi } from 'vitest';
import { selfplay } from '../../src/cli/selfplay/index.js';
import { playSeries } from '../../src/cli/selfplay/match.js';
import type { SelfplayOptions } from '../../src/cli/selfplay/options.js';
import type { Player } from '../../src/cli/selfplay/player.js';
import { progressBar } from '../../src/cli/selfplay/progress.js';
import { computeInterval, type Summary } from '../../src/cli/selfplay/summary.js';
import { UsageError } from '../../src/cli/usage-error.js';
import { rules } from '../../src/games/assault/rules/match.js';
import { packagePath } from '../../src/lib/package-root.js';
import { SETUP } from '../games/assault/staging.js';

async function printed(options: SelfplayOptions) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    await selfplay('assault', { games: 2, iterations: 10, ...options });
    return log.mock.calls.join('\n');
  } finally {
    log.mockRestore();
  }
}

const results = async (options: SelfplayOptions): Promise<Summary> =>
  JSON.parse(await printed({ ...options, json: true }));
const node = (args: string) => `"${process.execPath}" ${args}`;

describe('selfplay', () => {
  it('counts wins by side and by player, the same on every run of a seed', async () => {
    const options = { games: 3, seed: 9, player: 'hard', opponent: 'easy' } as const;
    const summary = await results(options);
    const { games, wins, draws, players, endings, lengths } = summary;
    expect([games, Object.keys(wins), wins.south! + wins.north! + draws]).toEqual([3, ['south', 'north'], 3]);
    expect(players.map(({ name }) => name)).toEqual(['hard', 'easy']);
    expect(players[0]!.score).toBeGreaterThan(0.5);
    expect(players[0]!.score + players[1]!.score).toBeCloseTo(1);
    expect(Object.values(endings).reduce((a, b) => a + b)).toBe(3);
    expect(lengths.min).toBeGreaterThan(10);
    expect(await results(options)).toEqual(summary);
    expect((await results({ ...options, games: 1, seed: 10 })).lengths.min).not.toBeOneOf([
      lengths.min,
      lengths.median,
      lengths.max,
    ]);
  });

  it('swaps the players within a pair of games, and keeps the seed of each side unless they are alike', async () => {
    const panelContexts: string[][] = [];
    const quitter = (name: string): Player => ({
      name,
      takeSeat(seat, seed) {
        panelContexts.push([name, `${seat} ${seed}`]);
        return { act: () => ({ forfeit: { reason: 'silence', message: '' } }) };
      },
    });
    await playSeries({ rules }, [quitter('a'), quitter('b')], { games: 4, seed: 1 });
    expect(panelContexts.map(([name]) => name).join('')).toBe('abbaabba');
    const seeds = panelContexts.map(([, seed]) => seed);
    expect(seeds.slice(2, 4)).toEqual(seeds.slice(0, 2));
    expect(new Set(seeds).size).toBe(4);

    panelContexts.length = 0;
    await playSeries({ rules }, [quitter('a'), quitter('a')], { games: 4, seed: 1 });
    expect(new Set(panelContexts.map(([, seed]) => seed)).size).toBe(8);
  });

  it('plays the example engine to the end, and prints the results as text', async () => {
    const text = await printed({
      playerEngine: node(`"${packagePath('examples/engine.mjs')}"`),
      opponent: 'easy',
    });
    expect(text).toMatch(
      /^Games +2\nPlayer +\d\.\d{3} \(95%: .*engine\.mjs"\nOpponent .*easy\nDraws .*\nWins +south/,
    );
    expect(text).toMatch(/Endings +objectives 2\nLength +min \d+, median/);
    expect(text).not.toContain('Forfeit');
  });

  it.each([
    ['crash', 'process.exit(3)', 'exited with code 3'],
    ['illegal', 'console.log(`hello`)', 'is not JSON'],
    ['illegal', 'console.log(JSON.stringify({ setup: `5G` }))', 'An army is 20 pieces'],
    [
      'illegal',
      `for (const each of [{ setup: \`${SETUP}\` }, { move: \`E5-E6\` }]) console.log(JSON.stringify(each))`,
      'no piece on E5',
    ],
    ['silence', 'setInterval(() => {}, 1000)', 'no answer within 50 ms'],
  ])('forfeits the game for %s: %s', async (reason, script, message) => {
    const timeoutMs = reason === 'silence' ? 50 : 30_000;
    const summary = await results({ player: 'easy', opponentEngine: node(`-e '${script}'`), timeoutMs });
    expect([summary.players[0]!.wins, summary.endings]).toEqual([2, { [reason]: 2 }]);
    expect(summary.forfeits[1]).toMatchObject({ game: 2, message: expect.stringContaining(message) });
  });

  it('refuses an unknown game, and an engine that cannot start', async () => {
    await expect(selfplay('chess')).rejects.toThrow(UsageError);
    await expect(printed({ playerEngine: packagePath('no-such-engine') })).rejects.toThrow(
      /Cannot start the engine/,
    );
    await expect(printed({ playerEngine: ' ' })).rejects.toThrow(UsageError);
  });
});

it("gives Wilson's interval", () => {
  expect(computeInterval(0.5, 100)).toEqual([0.404, 0.596]);
  expect(computeInterval(1, 10)).toEqual([0.722, 1]);
});

it('draws a progress bar only at a terminal, once the run has gone on a while', () => {
  const drawn = (isTTY: boolean, elapsed: number) => {
    const [written, times] = [[] as string[], [0, elapsed]];
    progressBar(10, { isTTY, write: (text) => written.push(text) }, () => times.shift()!).show(5);
    return written.join('');
  };
  expect(drawn(true, 4000)).toContain('[############------------] 5/10 games, 4 s left');
  expect([drawn(true, 10), drawn(false, 4000)]).toEqual(['', '']);
});
