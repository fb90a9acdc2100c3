import type { Checked } from '../lib/checked.js';
import { capitalised } from '../lib/text.js';
import { TIME_BANKS } from './clock.js';
import type { About, Game, Ui, Words } from './game.js';
import { parseRulesVersion } from './records/record.js';
import type { Replay } from './records/replay.js';
import { sideOfRole } from './roles.js';
import type { HiddenState, Rules, View } from './rules.js';
import { explainerOf } from './ui/wording.js';

/** Only the listed members must be given. */
type Requiring<Whole, Key extends keyof Whole> = Pick<Whole, Key> & Partial<Whole>;

/** What a game supplies. Whatever is optional here has a default in `defineGame`. */
export interface GameDefinition<
  Seat extends string,
  State extends HiddenState,
  Action,
  V extends View,
  UiState,
> extends Requiring<
    Omit<Game<Seat, State, Action, V, UiState>, 'rules' | 'ui' | 'about' | 'words' | 'toRecord' | 'replay'>,
    'id' | 'title' | 'parseAction'
  > {
  readonly rules: Requiring<
    Rules<Seat, State, Action, V>,
    'seats' | 'start' | 'apply' | 'end' | 'progress' | 'view'
  >;
  readonly ui: Requiring<Ui<Action, V, UiState>, 'picture' | 'panel' | 'press' | 'guide'>;
  readonly about?: Partial<About>;
  readonly words?: Partial<Words>;
  /** The game's own keys of a record. The kit adds `game` and `rules`. */
  toRecord(state: State): Record<string, unknown>;
  /** The kit has already read `rulesVersion` from the record, and checked it. */
  replay(record: unknown, rulesVersion: number): Checked<Replay<State>>;
}

const USUAL_ABOUT: About = { tagline: '', sentence: '', length: '', players: '2 players' };

const USUAL_WORDS: Words = {
  turn: 'turn',
  task: 'give orders',
  prompt: 'Your orders',
  forces: 'armies',
  highlight: 'a fight',
};

/** Fills in the defaults. A game that keeps no UI state has `null` for one. */
export function defineGame<
  Seat extends string,
  State extends HiddenState,
  Action,
  V extends View,
  UiState = null,
>(definition: GameDefinition<Seat, State, Action, V, UiState>): Game<Seat, State, Action, V, UiState> {
  const { id, timing = TIME_BANKS, ui } = definition;
  const rules = { version: 1, stateVersion: 1, ...definition.rules };
  if (!definition.silence && Object.values(timing).some(({ clock }) => clock.kind === 'deadline'))
    throw new Error(
      `${definition.title} has deadlines, so it must say what a missed turn does, in "silence"`,
    );
  return {
    fewestRatedTurns: 4,
    hasLosses: () => false,
    seatName: (side) => capitalised(sideOfRole(side)),
    ...definition,
    timing,
    rules,
    about: { ...USUAL_ABOUT, ...definition.about },
    words: { ...USUAL_WORDS, ...definition.words },
    ui: {
      parseUiState: () => null as UiState,
      plainText: (view) => ui.picture(view).description.join('\n'),
      pages: () => [],
      observe: (_before, _after, uiState) => ({ uiState, lines: [] }),
      suggest: () => [],
      summary: () => [],
      report: () => null,
      explainEnding: explainerOf({}),
      coach: () => [],
      ...ui,
    },
    toRecord: (state) => ({ game: id, rules: state.rulesVersion, ...definition.toRecord(state) }),
    replay(record) {
      const version = parseRulesVersion(record, rules.version);
      return version.ok ? definition.replay(record, version.value) : version;
    },
  };
}
