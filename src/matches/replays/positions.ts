import type { Game } from '../../kit/game.js';
import type { HiddenState } from '../../kit/rules.js';
import { pack } from '../../lib/packing.js';
import type { SavedPosition } from '../../store/tables/log.js';
import { replayCopied, withoutDrafts } from '../play/start.js';
import type { MatchLog } from './timelines.js';

/** All that a new match needs to play on after this many turns. Null if play had ended by then. For a worker. */
export function savePosition(game: Game, log: MatchLog, turn: number): SavedPosition | null {
  const { rules, ui } = game;
  const own = { seed: Buffer.from(log.seed).toString('hex'), actions: log.actions };
  const logs = [...(log.copied ?? []), own];
  // What a side has noticed so far, such as the enemies that it last saw, is in its UI state.
  const uiStates = new Map(rules.seats.map((side) => [side, ui.parseUiState(null)]));
  let before: HiddenState | null = null;
  for (const { state, index, played } of replayCopied(game, { ...log, copied: logs })) {
    const progress = rules.progress(state);
    if (before && rules.progress(before).turn !== progress.turn)
      for (const [side, uiState] of uiStates)
        uiStates.set(side, ui.observe(rules.view(before, side), rules.view(state, side), uiState).uiState);
    before = state;
    if (progress.stage !== 'play' || progress.turn !== turn) continue;
    const copied = logs
      .slice(0, index + 1)
      .map((each, place) => (place < index ? each : { ...each, actions: each.actions.slice(0, played) }));
    return {
      logs: pack(JSON.stringify(copied)),
      stateVersion: rules.stateVersion,
      state: pack(JSON.stringify(withoutDrafts(game, state))),
      uiStates: JSON.stringify(Object.fromEntries(uiStates)),
    };
  }
  return null;
}
