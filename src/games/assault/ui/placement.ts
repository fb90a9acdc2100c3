import type { PlayerWithSetups } from '../../../kit/setup-history.js';
import {
  type Button,
  inRowsOf,
  type Menu,
  MOST_BUTTONS_A_ROW,
  type Panel,
  type Row,
} from '../../../kit/ui/panel.js';
import { formatSetup } from '../input/notation.js';
import { type Draft, isComplete, NAMED_SETUPS, nextToPlace } from '../input/setups.js';
import { drawPlacement } from '../picture/index.js';
import { HOME_HEXES, type Side } from '../rules/board.js';
import { countLeft, PIECES, type PieceType, type Setup } from '../rules/pieces.js';
import type { PlacementView } from '../rules/view.js';
import { placementControls } from './controls.js';
import type { PanelBody, UiState } from './state.js';

const WARNINGS = {
  named: 'Anyone can look this setup up.',
  published: 'This setup is public, in the record of a finished match.',
  'in-use': 'You use this setup in another match, whose record will show it.',
};

export function findSetupWarning(setup: Setup, player: PlayerWithSetups): string | null {
  const written = formatSetup(setup);
  const exposure = NAMED_SETUPS.some((named) => named.written === written)
    ? 'named'
    : player.setups.exposureOf(written);
  return exposure && WARNINGS[exposure];
}

function askForHex(draft: Draft, next: PieceType): string {
  const { name, count } = PIECES[next];
  const which = count > 1 ? ` (${count - countLeft(next, draft) + 1} of ${count})` : '';
  return `Where does your **${name}**${which} go?`;
}

function byHandScreen(side: Side, { draft, byHand }: UiState, next: PieceType | null): PanelBody {
  const undo = placementControls.id('undo');
  const latest = byHand?.at(-1);
  // The twenty hexes fill all four rows, so Undo takes the place of the hex that it would clear.
  const hexes = HOME_HEXES[side].map(
    (hex, index): Button =>
      index === latest
        ? { input: undo, label: 'Undo', tone: 'primary' }
        : { input: placementControls.id('put', hex), label: hex, disabled: draft[index] !== null },
  );
  return {
    lines: [next ? askForHex(draft, next) : 'All twenty are placed.'],
    rows: inRowsOf(MOST_BUTTONS_A_ROW, hexes),
    aside:
      latest === undefined
        ? { input: undo, label: 'Back' }
        : { input: placementControls.id('fill'), label: next ? 'Fill the rest' : 'Done', tone: 'primary' },
  };
}

function swapMenu(side: Side, draft: Draft): Menu {
  const options = HOME_HEXES[side].map((hex, index) => {
    const type = draft[index];
    return { value: hex, label: `${hex} · ${type ? PIECES[type].name : 'empty'}` };
  });
  return {
    input: placementControls.partialId('swap'),
    placeholder: 'Swap two hexes…',
    options,
    picks: 2,
    disabled: !isComplete(draft),
  };
}

function draftScreen(side: Side, draft: Draft, player: PlayerWithSetups): PanelBody {
  const complete = isComplete(draft);
  const warning = complete ? findSetupWarning(draft, player) : null;
  const named: Menu = {
    input: placementControls.partialId('named'),
    placeholder: 'Pick a named setup…',
    options: NAMED_SETUPS.map(({ name, idea }) => ({ value: name, label: name, description: idea })),
  };
  const sources: Button[] = [
    { input: placementControls.id('hand'), label: 'Piece by piece' },
    { input: placementControls.id('paste'), label: 'Paste', anyStep: true },
    ...(player.setups.last() ? [{ input: placementControls.id('last'), label: 'Reuse my last' }] : []),
  ];
  const main: Button[] = [
    { input: placementControls.id('ready'), label: 'Ready', tone: 'go', disabled: !complete },
    { input: placementControls.id('shuffle'), label: 'Shuffle', tone: complete ? 'plain' : 'primary' },
    ...(warning ? [{ input: placementControls.id('vary'), label: 'Vary it', tone: 'primary' } as const] : []),
  ];
  const rows: Row[] = [main, named, swapMenu(side, draft), sources];
  if (!complete)
    return { lines: ['Place your army in secret. In a hurry? **Shuffle**, then **Ready**.'], rows };
  const codes = `-# \`${formatSetup(draft)}\``;
  if (!warning) return { lines: ['Press **Ready** when you like it.', codes], rows };
  return { lines: [codes], warnings: [`⚠️ ${warning} **Vary it** keeps the plan.`], rows };
}

export function placementPanel(
  view: PlacementView,
  side: Side,
  uiState: UiState,
  player: PlayerWithSetups,
): Panel {
  if (view.army) {
    return {
      lines: ['Your army is ready. You can change it until your opponent is ready too.'],
      rows: [[{ input: placementControls.id('withdraw'), label: 'Change my army' }]],
      picture: drawPlacement({ side, army: view.army, next: null, ready: true }),
    };
  }
  const next = uiState.byHand ? nextToPlace(uiState.draft) : null;
  return {
    ...(uiState.byHand ? byHandScreen(side, uiState, next) : draftScreen(side, uiState.draft, player)),
    picture: drawPlacement({ side, army: uiState.draft, next, ready: false }),
  };
}
