import { expect, it } from 'vitest';
import { framesOf } from '../../../src/kit/records/replay.js';
import { Match } from '../../../src/matches/match.js';
import { readMatchLog } from '../../../src/matches/replays/match-log.js';
import { TimelineCache } from '../../../src/matches/replays/timelines.js';
import { type Duel, startDuel } from '../../support/duel.js';
import { must } from '../../support/games.js';

const load = ({ world, id }: Duel) =>
  Match.load({ store: world.store, games: world.host.games } as never, id)!;

/** Plays through the host's own keeper of the state, since Discord would only slow it down. */
function play(duel: Duel, actionFor: (view: never) => unknown) {
  duel.world.store.transaction(() => {
    const { state, seats } = load(duel);
    const { role } = seats.find(({ userId }) => userId === duel.player.id)!;
    must(state.apply(role, actionFor(state.viewOf(role) as never), { requestId: null, at: 0 }));
  });
}

it("leaves nothing of Korea's cancelled moves in the record, and little in the log", async () => {
  const duel = await startDuel('korea', { againstPerson: true, terms: { scenario: 'war' } });
  const { store } = duel.world;
  const { game } = duel.info;
  const timelines = new TimelineCache(1);
  const frames = () => framesOf(timelines.replay(game, readMatchLog(load(duel)), 'public'));
  await duel.type('all to Seoul; confirm');
  const move = JSON.parse(store.log.actions(duel.id)[0]!.action);
  await duel.type('cancel all');
  for (let pair = 0; pair < 40; pair++) {
    const moves = move.moves.slice(0, pair + 5);
    play(duel, () => ({ type: 'move', moves }));
    expect(frames().at(-1)).toEqual(load(duel).state.viewOf('public'));
    play(duel, () => ({ type: 'cancel', count: moves.length }));
  }
  play(duel, () => move);
  play(duel, () => ({ type: 'cancel', count: 3 }));
  expect(store.log.length(duel.id)).toBeLessThan(10);

  const record = game.toRecord(load(duel).state.current) as { actions: string[] };
  expect(record.actions.map((written) => written.split(';').length)).toEqual([move.moves.length - 3]);
  const recorded = framesOf(must(game.replay(record))).map((state) => game.rules.view(state, 'public'));
  expect(frames()).toEqual(recorded);
  expect(recorded.at(-1)).toEqual(load(duel).state.viewOf('public'));
});

it.each([
  ['navy', () => ({ ready: true }), () => ({ ready: false })],
  ['shiloh', () => ({ type: 'draft', orders: [] }), () => ({ type: 'draft', orders: [] })],
  ['company', () => ({ orders: [], finish: 'ready' }), () => ({ orders: [], resumes: true })],
] as const)('keeps the log of %s short while a player goes back and forth', async (game, forth, back) => {
  const duel = await startDuel(game, { againstPerson: true });
  const { log } = duel.world.store;
  const before = log.length(duel.id);
  for (let pair = 0; pair < 30; pair++) for (const action of [forth, back]) play(duel, action);
  play(duel, forth);
  expect(log.length(duel.id) - before).toBeLessThan(10);
  const kept = load(duel).state.current;
  log.saveSnapshot(duel.id, '', '');
  expect(load(duel).state.current).toEqual(kept);
});
