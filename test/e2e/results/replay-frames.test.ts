import { describe, expect, it } from 'vitest';
import { GAMES } from '../../../src/games/index.js';
import type { Game } from '../../../src/kit/game.js';
import { framesOf } from '../../../src/kit/records/replay.js';
import type { FrameView } from '../../../src/matches/replays/renderer.js';
import { textOf } from '../../../src/sandbox/index.js';
import { autoplay } from '../../support/autoplay.js';
import { must } from '../../support/games.js';
import { Lobby } from '../../support/lobby.js';
import { inlineReplayWorker } from '../../support/replay-worker.js';
import { labelsOf } from '../../support/table.js';
import { startWorld } from '../../support/world.js';

const TURNS = 3;

/** Orders that each game takes without ending the turn, for its first side and its second. */
const DRAFTS = {
  navy: ['orders', 'Hancock scout', 'Franklin scout'],
  korea: ['order', 'all attack; confirm', 'all attack; confirm'],
  shiloh: ['orders', 'Cleburne rest', 'Buckland rest'],
  company: ['orders', '1 hold F6', '1 hold F6'],
};

async function begun(game: Game) {
  const replayWorker = inlineReplayWorker();
  const frames: FrameView[] = [];
  const frame = async (order) => frames[frames.push(await replayWorker.frame(order)) - 1]!;
  const world = await startWorld({ frozen: true, replayWorker: { ...replayWorker, frame } });
  const { alice, bob } = world.users;
  const options = { user: bob.id, ...(game.sidesDiffer && { side: game.rules.seats[0] }) };
  const match = new Lobby(
    world,
    game.id,
    await world.answer(alice.command(world.channel, `${game.id} challenge`, options)),
  );
  await match.click(bob, match.opening, 'Accept');
  await autoplay(world, match.id, 0);

  async function draft() {
    if (!DRAFTS[game.id]) return;
    const [command, ...orders] = DRAFTS[game.id];
    const before = world.store.log.actions(match.id).length;
    for (const { userId, side } of match.info.players)
      await match.command(userId === alice.id ? alice : bob, command, {
        orders: orders[game.rules.seats.indexOf(side)],
      });
    return world.store.log.actions(match.id).length - before;
  }

  async function viewAt(viewer: string, turn: number | null) {
    const onlooker = { userId: alice.id, canSeeBoard: () => true };
    must(await world.host.replays.frame(match.id, onlooker, { viewer, turn }));
    return frames.at(-1)!.view;
  }

  const resign = async () => match.click(alice, await match.command(alice, 'resign'), /^Yes/);
  const published = () => must(game.replay(must(world.host.views.disclosure(match.id)).record));
  return { world, match, draft, viewAt, resign, published };
}

describe.each(GAMES)('the frames of $title', (game) => {
  it('are those of its record for every viewer, whatever was ordered in mid-turn', async () => {
    const { world, match, draft, viewAt, resign, published } = await begun(game);
    const drafted = [await draft()];
    for (let turn = 1; turn <= TURNS; turn++) {
      await autoplay(world, match.id, 1);
      await viewAt('public', null);
      drafted.push(await draft());
    }
    expect(drafted[0]).not.toBe(0);
    await resign();

    const replay = published();
    expect([replay.turns.length, framesOf(replay).length]).toEqual([TURNS + 1, TURNS + 2]);
    for (const viewer of game.hidesNothing ? ['public'] : ['all', 'public', ...game.rules.seats]) {
      for (const [turn, state] of replay.turns.entries())
        expect(await viewAt(viewer, turn)).toEqual(game.rules.view(state, viewer));
      expect(await viewAt(viewer, null)).toEqual(game.rules.view(replay.final, viewer));
    }
  }, 120_000);
});

describe('a turn of Korea that is partly played', () => {
  it('has a frame of its own, which Watch and End lead to', async () => {
    const korea = GAMES.find(({ id }) => id === 'korea')!;
    const { world, match, draft, viewAt, resign, published } = await begun(korea);
    const { dave } = world.users;
    const start = await viewAt('public', 0);
    await draft();
    const watching = await match.click(dave, match.board, 'Watch');
    expect(textOf(watching)).toContain("now, partway through Blue's turn 1");
    expect(await viewAt('public', null)).not.toEqual(start);
    expect(textOf(await match.click(dave, watching, '◀ Back'))).toContain('at the start');
    expect(await viewAt('public', 0)).toEqual(start);

    await resign();
    const first = await match.command(dave, 'replay');
    expect(textOf(first)).not.toContain('by resignation');
    const last = await match.click(dave, first, 'End');
    expect(textOf(last)).toMatch(/at the end\n.*by resignation/);
    expect(labelsOf(last, { enabledOnly: true })).not.toContain('Next ▶');
    expect(published().final.position.made).not.toEqual([]);
  }, 120_000);
});
