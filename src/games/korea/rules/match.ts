import type { Rules } from '../../../kit/rules.js';
import { allow } from '../../../lib/checked.js';
import { DIE_FACES } from './battles/combat.js';
import { play, startingPosition } from './play.js';
import { awaitedIn, type KoreaAction, type KoreaView, type Position } from './position.js';
import { recordAction } from './record-action.js';
import type { Theatre } from './theatre.js';
import { SIDES, type Side } from './units.js';

/** Version 2 differs only in the scenario files that it starts from. */
const RULES_VERSION = 2;

export interface KoreaState {
  readonly stage: 'play';
  readonly rulesVersion: number;
  readonly position: Position;
  /** The actions as the record writes them, without those that were taken back. */
  readonly actions: readonly string[];
  /** Every die cast so far. Their count is the number of the next roll. */
  readonly rolls: readonly number[];
}

type KoreaRules = Rules<Side, KoreaState, KoreaAction, KoreaView>;

/** `chooseFile` gives the default scenario when it is asked for none. */
export function createRules(
  theatreFor: (file: string) => Theatre,
  chooseFile: (rulesVersion: number, scenario?: string) => string,
): KoreaRules {
  return {
    version: RULES_VERSION,
    stateVersion: 3,
    seats: SIDES,
    start(_dice, rulesVersion = RULES_VERSION, settings) {
      const scenario = typeof settings?.scenario === 'string' ? settings.scenario : undefined;
      const theatre = theatreFor(chooseFile(rulesVersion, scenario));
      const position = startingPosition(theatre, settings?.['ask-retreats'] === true);
      return { stage: 'play', rulesVersion, position, actions: [], rolls: [] };
    },
    apply(state, side, action, dice) {
      const rolls = [...state.rolls];
      const roll = (): number => {
        const face = dice(rolls.length, DIE_FACES);
        rolls.push(face);
        return face;
      };
      const played = play(theatreFor(state.position.scenario), state.position, side, action, roll);
      if (!played.ok) return played;
      const actions = recordAction(state.actions, action, state.position, played.value);
      return allow({ ...state, position: played.value, actions, rolls });
    },
    end: (state, result) =>
      state.position.result ? state : { ...state, position: { ...state.position, result } },
    progress({ position }) {
      const awaited = awaitedIn(position);
      const { turn, result } = position;
      return { stage: result ? 'over' : 'play', turn, waitingOn: awaited ? [awaited] : [], result };
    },
    view: ({ position }, viewer) => ({ ...position, viewer }),
  };
}
