import type { PlayerWithSetups } from '../../../kit/setup-history.js';
import type { Form } from '../../../kit/ui/panel.js';
import { allow, refuse } from '../../../lib/checked.js';
import { formatSetup, parseSetup } from '../input/notation.js';
import {
  type Draft,
  EMPTY_DRAFT,
  filled,
  isComplete,
  NAMED_SETUPS,
  nextToPlace,
  swapped,
  varied,
} from '../input/setups.js';
import { HOME_HEXES, isHex, type Side } from '../rules/board.js';
import type { Setup } from '../rules/pieces.js';
import type { PlacementView } from '../rules/view.js';
import { warningAbout } from './placement.js';
import type { Outcome, UiState } from './state.js';

const VARIATION_TRIES = 20;
const NOT_COMPLETE = refuse('Your army must fill both home rows first. Shuffle does that in one tap.', 7);

interface Placing {
  readonly view: PlacementView;
  readonly side: Side;
  readonly uiState: UiState;
  readonly player: PlayerWithSetups;
}

/** Any change to a ready army takes it back, so that nobody starts with one they have not confirmed. */
function edit({ view, uiState }: Placing, draft: Draft, byHand: UiState['byHand'] = null): Outcome {
  const changed = { ...uiState, draft, byHand: isComplete(draft) ? null : byHand };
  return allow({ uiState: changed, edited: true, action: view.army ? { type: 'withdraw' } : undefined });
}

function editWritten(placing: Placing, written: string): Outcome {
  const setup = parseSetup(written);
  return setup.ok ? edit(placing, setup.value) : setup;
}

function homeIndex(side: Side, hex = ''): number {
  return isHex(hex) ? HOME_HEXES[side].indexOf(hex) : -1;
}

function put(placing: Placing, hex: string | undefined): Outcome {
  const { draft, byHand } = placing.uiState;
  const index = homeIndex(placing.side, hex);
  if (draft[index] !== null) return refuse('Choose an empty hex of your two home rows.', 7);
  return edit(placing, draft.with(index, nextToPlace(draft)), [...(byHand ?? []), index]);
}

function undo(placing: Placing): Outcome {
  const { draft, byHand, setAside } = placing.uiState;
  const index = byHand?.at(-1);
  if (!byHand || index === undefined) return edit(placing, setAside);
  return edit(placing, draft.with(index, null), byHand.slice(0, -1));
}

function swap(placing: Placing, hexes: readonly string[]): Outcome {
  const [first = -1, second = -1] = hexes.map((hex) => homeIndex(placing.side, hex));
  if (first < 0 || second < 0) return refuse('Choose two hexes of your home rows to swap.', 7);
  return edit(placing, swapped(placing.uiState.draft, first, second));
}

function freshVariation(setup: Setup, player: PlayerWithSetups): Setup {
  let variation = varied(setup, player.random);
  for (let tries = 0; tries < VARIATION_TRIES && warningAbout(variation, player); tries++) {
    variation = varied(variation, player.random);
  }
  return variation;
}

function pasteForm(draft: Draft): Form {
  return {
    input: 'army',
    title: 'Paste an army',
    label: 'Front row, then back row, from your left',
    hint: NAMED_SETUPS[0].written,
    text: isComplete(draft) ? formatSetup(draft) : '',
  };
}

/** Returns null for a verb that is not about placing. */
export function pressInPlacement(placing: Placing, verb: string, values: readonly string[]): Outcome | null {
  const { view, uiState, player } = placing;
  const { draft } = uiState;
  switch (verb) {
    case 'army':
      return editWritten(placing, values.join(' '));
    case 'paste':
      return allow({ uiState, form: pasteForm(draft) });
    case 'named':
      return editWritten(placing, NAMED_SETUPS.find(({ name }) => name === values[0])?.written ?? '');
    case 'last':
      return editWritten(placing, player.setups.last() ?? '');
    case 'shuffle':
      return edit(placing, filled(EMPTY_DRAFT, player.random));
    case 'fill':
      return edit(placing, filled(draft, player.random));
    case 'hand':
      return edit({ ...placing, uiState: { ...uiState, setAside: draft } }, EMPTY_DRAFT, []);
    case 'put':
      return put(placing, values[0]);
    case 'undo':
      return undo(placing);
    case 'swap':
      return swap(placing, values);
    case 'vary':
      return isComplete(draft) ? edit(placing, freshVariation(draft, player)) : NOT_COMPLETE;
    case 'withdraw':
      return edit(placing, view.army ?? draft);
    case 'ready':
      return isComplete(draft)
        ? allow({ uiState, edited: true, action: { type: 'place', setup: draft } })
        : NOT_COMPLETE;
    default:
      return null;
  }
}
