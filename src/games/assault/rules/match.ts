import type { Rules } from '../../../kit/rules.js';
import { allow, type Checked, refuse } from '../../../lib/checked.js';
import { bySide, type HexMap, SIDES, type Side, sideOf } from './board.js';
import { updateMarkers } from './markers.js';
import type { Move } from './moves.js';
import { checkSetup, type Setup } from './pieces.js';
import { type Position, play, startingPosition } from './position.js';
import {
  type AssaultView,
  type BattleView,
  type Marker,
  type PastFight,
  sightingOf,
  type Viewer,
} from './view.js';

const RULES_VERSION = 1;

interface Placement {
  readonly stage: 'placement';
  readonly rulesVersion: number;
  readonly first: Side;
  readonly setups: Record<Side, Setup | null>;
}

export interface Battle {
  readonly stage: 'battle';
  readonly rulesVersion: number;
  readonly first: Side;
  readonly setups: Record<Side, Setup>;
  readonly moves: readonly Move[];
  readonly position: Position;
  readonly markers: Record<Side, HexMap<Marker>>;
  readonly fights: readonly PastFight[];
}

export type AssaultState = Placement | Battle;

export type AssaultAction =
  | { readonly type: 'place'; readonly setup: Setup }
  | { readonly type: 'withdraw' }
  | ({ readonly type: 'move' } & Move);

export const ARMIES_ARE_SET = refuse('The battle has begun, so the armies stay as they were placed.', 7);
export const STILL_PLACING = refuse('Nothing moves until both armies are placed and Ready.', 7);

export function startBattle(setups: Record<Side, Setup>, first: Side, rulesVersion = RULES_VERSION): Battle {
  const position = startingPosition(setups, first);
  return {
    stage: 'battle',
    rulesVersion,
    first,
    setups,
    moves: [],
    position,
    markers: { south: {}, north: {} },
    fights: [],
  };
}

export function playMove(battle: Battle, side: Side, { from, to }: Move): Checked<Battle> {
  const played = play(battle.position, side, { from, to });
  if (!played.ok) return played;
  const position = played.value;
  const markers = bySide((viewer) =>
    updateMarkers(
      battle.markers[viewer],
      viewer,
      sightingOf(battle.position, viewer),
      sightingOf(position, viewer),
    ),
  );
  const seen = position.last?.fight && sightingOf(position, 'public').last;
  const fights = seen?.fight
    ? [...battle.fights, { ...seen, fight: seen.fight, ply: position.ply }]
    : battle.fights;
  const moves = [...battle.moves, { from, to }];
  return allow({ ...battle, moves, position, markers, fights });
}

export function battleView(battle: Battle, viewer: Viewer): BattleView {
  const side = sideOf(viewer);
  return {
    ...sightingOf(battle.position, viewer),
    stage: 'battle',
    lastSeen: side ? battle.markers[side] : {},
    fights: battle.fights,
    earlierFight: battle.fights.findLast(({ ply }) => ply < battle.position.ply) ?? null,
    fightSites: battle.fights.flatMap(({ to }) => to ?? []),
  };
}

function place(state: Placement, side: Side, setup: Setup | null): AssaultState {
  const setups = { ...state.setups, [side]: setup };
  const { south, north } = setups;
  return south && north
    ? startBattle({ south, north }, state.first, state.rulesVersion)
    : { ...state, setups };
}

export const rules: Rules<Side, AssaultState, AssaultAction, AssaultView> = {
  version: RULES_VERSION,
  stateVersion: 4,
  seats: SIDES,

  start(dice, rulesVersion = RULES_VERSION) {
    const first = dice(0, 2) === 1 ? 'south' : 'north';
    return { stage: 'placement', rulesVersion, first, setups: { south: null, north: null } };
  },

  apply(state, side, action) {
    if (action.type === 'move')
      return state.stage === 'battle' ? playMove(state, side, action) : STILL_PLACING;
    if (state.stage === 'battle') return ARMIES_ARE_SET;
    if (action.type === 'withdraw') return allow(place(state, side, null));
    const setup = checkSetup(action.setup);
    return setup.ok ? allow(place(state, side, setup.value)) : setup;
  },

  end(state, result) {
    if (state.stage !== 'battle' || state.position.result) return state;
    return { ...state, position: { ...state.position, toMove: null, result } };
  },

  progress(state) {
    if (state.stage === 'placement') {
      return {
        stage: 'setup',
        turn: 0,
        waitingOn: SIDES.filter((side) => !state.setups[side]),
        result: null,
      };
    }
    const { ply, toMove, result } = state.position;
    return { stage: result ? 'over' : 'play', turn: ply, waitingOn: toMove ? [toMove] : [], result };
  },

  view(state, viewer) {
    if (state.stage === 'battle') return battleView(state, viewer);
    const side = sideOf(viewer);
    const ready = bySide((each) => state.setups[each] !== null);
    return { stage: 'placement', viewer, ready, army: side && state.setups[side] };
  },
};
