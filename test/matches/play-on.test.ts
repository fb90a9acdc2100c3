import { expect, it, vi } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { shiloh } from '../../src/games/shiloh/index.js';
import type { Game } from '../../src/kit/game.js';
import { framesOf } from '../../src/kit/records/replay.js';
import type { View } from '../../src/kit/rules.js';
import { allow } from '../../src/lib/checked.js';
import { unpack } from '../../src/lib/packing.js';
import { DAY } from '../../src/lib/time.js';
import { MOST_PLAYED_ON_A_DAY } from '../../src/matches/limits.js';
import { must } from '../support/games.js';
import { startHost } from '../support/hosted-match.js';

const ONLOOKER = { userId: 'alice', canSeeBoard: () => true };
const BOTH_SIDES = { practice: 'both-sides', guildId: null, pace: 'untimed' } as const;

function start() {
  const started = startHost({ hasNewSeeds: true });
  const { host, requester } = started;

  function act(id: number, userId: string, actionFor: (view: View) => unknown) {
    const press = vi
      .spyOn(host.views.summary(id)!.game.ui, 'press')
      .mockImplementation((view, uiState) => allow({ uiState, action: actionFor(view) }));
    const sender = requester(userId);
    const input = { id: '', values: [] };
    const pressed = host.execute(id, sender, { type: 'press', step: null, source: { kind: 'menu' }, input });
    press.mockRestore();
    must(pressed);
  }

  return {
    ...started,
    act,
    /** Every awaited person does what the computer would. */
    playTo(id: number, until: number) {
      for (;;) {
        const { game, stage, turn, players } = host.views.summary(id)!;
        if (stage === 'play' && turn >= until) return;
        const thinking = { level: 'easy', seed: turn, budget: { iterations: 5 } } as const;
        act(id, players.find(({ waiting }) => waiting)!.userId!, (view) =>
          game.computer!.decide([view], thinking),
        );
      }
    },
    end: (id: number) => must(host.execute(id, requester('alice'), { type: 'resign', stage: 'play' })),
    async playOn(id: number, turn: number, terms: object = BOTH_SIDES) {
      const { requestId, ...challenger } = requester('alice');
      const usual = { pace: 'daily', guildId: 'server', channelId: 'channel', wantsThread: false } as const;
      const challenge = { ...usual, requestId, challenger, invitedId: null, level: null, ...terms };
      return must(await host.replays.playOn(id, ONLOOKER, turn, challenge)).id;
    },
    recordOf: (id: number) => must(host.views.disclosure(id)).record,
  };
}

function statesOf(game: Game, record: unknown) {
  return framesOf(must(game.replay(record)));
}

it.each(GAMES.map((game) => [game.id, game] as const))(
  'plays %s on, and on again, without its sources',
  async (_, game) => {
    const { host, database, challenge, playTo, end, playOn, recordOf } = start();
    const { id } = challenge({
      game,
      ...BOTH_SIDES,
      settings: game.id === 'korea' ? { scenario: 'inchon' } : {},
    });
    playTo(id, 2);
    end(id);
    const second = await playOn(id, 1);
    playTo(second, 3);
    end(second);
    const third = await playOn(second, 2);
    const [first, middle] = [id, second].map((each) => statesOf(game, recordOf(each)));
    database.prepare('DELETE FROM matches WHERE id < ?').run(third);
    playTo(third, 3);
    end(third);

    const record = recordOf(third);
    const last = statesOf(game, record);
    expect(middle!.slice(0, 2)).toEqual(first!.slice(0, 2));
    expect(last.slice(0, 3)).toEqual(middle!.slice(0, 3));
    expect({ ...record, ...game.toRecord(last.at(-1)!) }).toEqual(record);
    const frame = must(await host.replays.frame(third, ONLOOKER, { viewer: 'all', turn: 3 }));
    expect(frame.picture.description).toEqual(game.ui.picture(game.rules.view(last[3]!, 'all')).description);
    database.exec('UPDATE secrets SET snapshot = NULL');
    expect(recordOf(third)).toEqual(record);
  },
);

it('rolls fresh dice, keeps the rules version, and drops a draft that was given out of turn', async () => {
  const { store, database, startSetup, act, playTo, end, playOn, host } = start();
  const { id, summary } = startSetup({ game: shiloh });
  const idle = summary().players.find(({ waiting }) => !waiting)!;
  const thinking = { level: 'easy', seed: 0, budget: { iterations: 5 } } as const;
  act(id, idle.userId!, (view) => ({ ...shiloh.computer!.decide([view], thinking), type: 'draft' }));
  playTo(id, 1);
  const draftsIn = (match: number) => /"drafts":(\{\}|.)/.exec(store.log.secret(match)!.snapshot!)![1];
  expect(draftsIn(id)).not.toBe('{}');
  end(id);
  database.exec('UPDATE matches SET rulesVersion = 0');
  const second = await playOn(id, 1);
  expect(draftsIn(second)).toBe('{}');
  expect(store.log.secret(second)!.seed).not.toEqual(store.log.secret(id)!.seed);
  expect(store.matches.get(second)!.rulesVersion).toBe(0);
  database.exec('UPDATE secrets SET snapshot = NULL');
  must(host.views.privateBoard(second, 'alice'));
  expect(draftsIn(second)).toBe('{}');
});

it('plays on from a team match as one against one, and names none of its players', async () => {
  const { host, store, database, startTeams, act, playTo, playOn, end, recordOf } = start();
  const teams = startTeams();
  for (const { role, userId } of teams.summary().players) {
    const move = { role, action: { ready: true }, stage: 'play', turn: 0, actionCount: 0 } as const;
    if (userId) act(teams.id, userId, () => move.action);
    else must(host.execute(teams.id, 'system', { type: 'computer-move', ...move }));
  }
  must(teams.send('carol', { type: 'resign', stage: 'play' }));
  const id = await playOn(teams.id, 1);
  database.prepare('DELETE FROM matches WHERE id = ?').run(teams.id);
  playTo(id, 2);
  end(id);
  const { logs, state, uiStates } = store.log.savedPosition(id)!;
  expect(JSON.stringify([recordOf(id), unpack(logs), unpack(state!), uiStates])).not.toMatch(/bob|carol/);
});

it('limits how many copies one person makes in a day', async () => {
  const { startBattle, end, playOn, wait } = start();
  const { id } = startBattle();
  end(id);
  for (let made = 0; made < MOST_PLAYED_ON_A_DAY; made++) end(await playOn(id, 0));
  await expect(playOn(id, 0)).rejects.toThrow('which is the limit');
  wait(DAY);
  await playOn(id, 0);
});

it('counts neither in a profile, nor as a first match that uses up the tips', async () => {
  const { host, store, challenge, playTo, end, playOn } = start();
  const { id } = challenge(BOTH_SIDES);
  playTo(id, 2);
  end(id);
  end(await playOn(id, 2, { level: 'normal' }));
  expect(host.ratings.resultsOf('alice')).toEqual([]);
  expect(store.matches.seatOf(challenge({ level: 'normal' }).id, 'alice')!.tips).not.toBeNull();
});
