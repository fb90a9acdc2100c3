import { formatSetup } from '../../src/games/assault/input/notation.js';
import { ARMY } from '../../src/games/assault/rules/pieces.js';
import type { Chance } from './chance.js';

/** A subcommand that takes free text, and the `Input.id` under which the game gets it. */
interface TypedCommand {
  readonly name: string;
  readonly option: string;
  readonly inputId: string;
}

/** One input: typed text, the label of a button, or an option of the panel's menu. */
export type Choice =
  | { readonly command: TypedCommand; readonly text: string }
  | { readonly label: string }
  | { readonly option: string };

/** What an awaited player has in front of them. */
export interface Screen {
  readonly content: string;
  readonly isSetup: boolean;
  /** They have not yet given an input since the setup. */
  readonly isFirstTurn: boolean;
  /** The labels of the live buttons that match. */
  buttons(pattern: RegExp): Choice[];
  /** The options of the menu whose placeholder matches. */
  options(pattern: RegExp): Choice[];
  /** What autocomplete offers for an empty option. */
  suggestions(command: TypedCommand): Promise<Choice[]>;
}

/** All that the soak knows of one game, besides the `Game` itself. */
export interface Habits {
  /** Options of the challenge. */
  readonly terms?: Readonly<Record<string, string>>;
  /** About how many inputs take a match past its least number of rated turns. */
  readonly ratedInputs: number;
  /** Text that would end a turn, for a game whose panel opens a form. */
  readonly formText?: string;
  /** The player draws one of these. */
  choices(screen: Screen, chance: Chance): Choice[] | Promise<Choice[]>;
}

const ORDERS = { name: 'orders', option: 'orders', inputId: 'orders' };
const ORDER = { name: 'order', option: 'orders', inputId: 'order' };
const MOVE = { name: 'move', option: 'move', inputId: 'move' };
const MARCH = { name: 'march', option: 'orders', inputId: 'march' };
const SETUP = { name: 'setup', option: 'army', inputId: 'army' };

const MARCHES = { South: ['C2-C6, H2-H5', 'E2-E7'], North: ['D9-D5, G9-G6', 'E9-E4'] };

function typed(command: TypedCommand, ...texts: string[]): Choice[] {
  return texts.map((text) => ({ command, text }));
}

/** Orders are given with Ready, or first by themselves. */
function ordersAndReady(screen: Screen, [first = '', ...others]: readonly string[]): Choice[] {
  const finished = [first, ...others].map((orders) => `${orders}; ready`);
  return [...typed(ORDERS, first, ...finished), ...screen.buttons(/^Ready$/)];
}

function shuffledArmy(chance: Chance): string {
  const left = [...ARMY];
  return formatSetup(ARMY.flatMap(() => left.splice(chance.below(left.length), 1)));
}

export const HABITS: Readonly<Record<string, Habits>> = {
  assault: {
    ratedInputs: 28,
    async choices(screen, chance) {
      const ready = screen.buttons(/^Ready$/);
      if (screen.isSetup) return ready.length > 0 ? ready : typed(SETUP, shuffledArmy(chance));
      if (screen.isFirstTurn && chance.oneIn(2))
        return typed(MARCH, ...MARCHES[screen.content.includes('you are South') ? 'South' : 'North']);
      const taps = screen.buttons(/^(March on|. (Attack )?[A-J]\d+\??)$/);
      if (taps.length > 0 && chance.oneIn(3)) return taps;
      const pieces = screen.options(/piece/);
      if (pieces.length > 0 && chance.oneIn(8)) return pieces;
      // Attacks come first, and then the moves that end furthest forward.
      return (await screen.suggestions(MOVE)).slice(0, 3);
    },
  },
  navy: {
    ratedInputs: 14,
    formText: 'all move east 1; ready',
    choices: (screen) => ordersAndReady(screen, ['all goto M12', 'all goto L13']),
  },
  korea: {
    terms: { scenario: 'inchon' },
    ratedInputs: 16,
    formText: 'all advance; done',
    choices(screen) {
      const taps = screen.buttons(/^(Moves done|Yes, moves done|Confirm|Fight|End turn|Retreat|Lose)/);
      const isMoving = screen.buttons(/^Moves done$/).length > 0;
      return [...taps, ...typed(ORDER, isMoving ? 'all advance; done' : 'done')];
    },
  },
  shiloh: {
    ratedInputs: 12,
    formText: 'all hold; ready',
    choices: (screen) => ordersAndReady(screen, ['all advance G5', 'all advance F6']),
  },
  company: {
    ratedInputs: 14,
    formText: 'ready',
    choices: (screen) =>
      screen.isSetup
        ? [...typed(ORDERS, 'ready'), ...screen.buttons(/^Ready$/)]
        : [...ordersAndReady(screen, ['1 seize F6', '2 seize F6']), ...typed(ORDERS, 'ready')],
  },
};
