import { countOf } from '../../../../lib/text.js';
import { mapContentOf, sitesOf } from '../../picture/content-of-view.js';
import { placeOf } from '../../picture/places.js';
import { defaultLosses } from '../../rules/battles/exchange.js';
import { defaultRetreats, rankRetreats } from '../../rules/battles/retreats.js';
import {
  factorOf,
  formatSquare,
  nameOf,
  numberOf,
  totalFactor,
  type Unit,
  type UnitId,
} from '../../rules/units.js';
import { fieldOf } from '../../scenarios/index.js';
import { lastBattleWordings, orSmall, small } from '../../text/brief.js';
import { describeSideGroup } from '../../text/words.js';
import { controls } from '../controls.js';
import type { MapScreen } from '../fit.js';
import type { PanelContext } from '../state.js';
import { BATTLES, MAP, pagedMenu, REPORT, TYPE, viewButton } from '../widgets.js';

const LETTERS = 'ABCDEFGHIJKLMNOP';
/** A longer list would stretch its button to where Moves done comes up. */
const MOST_LOSSES_NAMED = 2;

export function retreatScreen(panelContext: PanelContext, ids: readonly UnitId[]): MapScreen {
  const { view, uiState, field } = panelContext;
  const proposed = defaultRetreats(fieldOf(view), ids);
  const movable = field.listed(ids).filter((unit) => rankRetreats(field, unit).length > 0);
  const unit = movable.find(({ id }) => id === uiState.picked[0]) ?? field.unit(proposed[0]?.unit ?? 0);
  const ends = (unit ? rankRetreats(field, unit) : []).map(({ path: [, square] }, index) => ({
    square,
    label: LETTERS.charAt(index),
  }));
  const trapped = ids.filter((id) => !proposed.some((retreat) => retreat.unit === id));
  const number = numberOf(unit?.id ?? 0);
  const next = unit && (movable[movable.indexOf(unit) + 1] ?? movable[0]);
  const must = `**${describeSideGroup(ids)}** must retreat`;
  return {
    content: {
      ...mapContentOf(field, view, unit ? [unit.id] : []),
      battles: [],
      sites: [],
      choices: ends,
      routes: proposed.map(({ unit: id, path }) => [field.unit(id)?.at ?? 0, ...path]),
    },
    lines: [
      ...lastBattleWordings(view.fought),
      [
        `${must} two squares. The arrows show my choice.`,
        ...orSmall(`${must} two squares.`),
        small(`${must}.`),
      ],
    ],
    warnings: trapped.length > 0 ? [`⚠️ That leaves no way out for ${describeSideGroup(trapped)}.`] : [],
    rows: [
      ...pagedMenu(
        uiState,
        { input: controls.partialId('retreat'), placeholder: `Or send ${number} to…` },
        ends.map(({ square, label }) => ({
          value: `${number} to ${formatSquare(square)}`,
          label: `${label}: ${formatSquare(square)}, ${placeOf(square)}`,
        })),
      ),
      [
        { input: controls.id('accept'), label: 'Retreat as shown', tone: 'primary' },
        {
          ...viewButton(controls.id('pick', String(numberOf(next?.id ?? 0))), 'Next unit'),
          disabled: next === unit,
        },
      ],
      [MAP, REPORT, BATTLES],
    ],
    aside: TYPE,
  };
}

export function chosenLosses(
  { uiState, field }: PanelContext,
  attackers: readonly UnitId[],
  owed: number,
): Unit[] {
  return uiState.losses ? field.listed(uiState.losses) : defaultLosses(field.listed(attackers), owed);
}

function canBeSpared(attackers: readonly Unit[], owed: number, unit: Unit): boolean {
  return totalFactor(attackers) - factorOf(unit) >= owed;
}

/**
 * Moves `unit` into or out of the losses, and adjusts the others to just pay the exchange. The latest choices
 * are kept first.
 */
export function lossesSwapping(
  attackers: readonly Unit[],
  owed: number,
  chosen: readonly Unit[],
  unit: Unit,
): Unit[] {
  const losses = chosen.includes(unit) && canBeSpared(attackers, owed, unit) ? [] : [unit];
  const unpaid = (): number => owed - totalFactor(losses);
  for (const other of chosen) if (other !== unit && factorOf(other) <= unpaid()) losses.push(other);
  const others = attackers.filter((other) => other !== unit && !losses.includes(other));
  return [...losses, ...defaultLosses(others, unpaid())];
}

export function exchangeScreen(panelContext: PanelContext, ids: readonly UnitId[], owed: number): MapScreen {
  const { view, uiState, field } = panelContext;
  const losses = chosenLosses(panelContext, ids, owed);
  const [lostIds, paid] = [losses.map(({ id }) => id), totalFactor(losses)];
  const attackers = field.listed(ids);
  const swappable = attackers.filter((unit) => !losses.includes(unit) || canBeSpared(attackers, owed, unit));
  const options = swappable.map((unit) => ({
    value: String(unit.id),
    label: `${lostIds.includes(unit.id) ? 'Keep' : 'Lose'} ${nameOf(unit)}`,
    description: `Factor ${factorOf(unit)}, on ${formatSquare(unit.at)}`,
  }));
  const [cost, payers] = [countOf(owed, 'factor'), describeSideGroup(lostIds)];
  const named = losses.length > MOST_LOSSES_NAMED ? countOf(losses.length, 'unit') : payers;
  return {
    content: { ...mapContentOf(field, view, lostIds), battles: [], sites: sitesOf(view).slice(-1) },
    lines: [
      ...lastBattleWordings(view.fought),
      [
        ...orSmall(
          `The exchange costs you **${cost}**. **${payers}** would pay it${paid > owed ? `, with ${paid}` : ''}.`,
        ),
        ...orSmall(`It costs you **${cost}**: ${payers}.`),
      ],
    ],
    rows: [
      ...pagedMenu(
        uiState,
        { input: controls.partialId('spare'), placeholder: 'Choose other losses…' },
        options,
      ),
      [{ input: controls.id('accept'), label: `Lose ${named}`, tone: 'primary' }],
      [MAP, REPORT, BATTLES],
    ],
    aside: TYPE,
  };
}
