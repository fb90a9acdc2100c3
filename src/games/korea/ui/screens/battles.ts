import { sumBy } from 'es-toolkit/math/sumBy';
import type { Button, Menu, MenuOption } from '../../../../kit/ui/panel.js';
import { allow, type Checked, refuse } from '../../../../lib/checked.js';
import { drawnBattles, mapContentOf } from '../../picture/content-of-view.js';
import { formatOdds, needsDie } from '../../rules/battles/combat.js';
import { DIVISION_RULE, membersOf, oddsOfBattle } from '../../rules/battles/division.js';
import { BattleDivider, type DivisionChange } from '../../rules/battles/proposal.js';
import { type Battle, battleNumbers, type KoreaView, numberFought } from '../../rules/position.js';
import { nameOfId, sideOfId } from '../../rules/units.js';
import { lastBattleWordings, small, type Wordings } from '../../text/brief.js';
import { describeChances, describeChancesBriefly } from '../../text/words.js';
import { cachedProposal } from '../caches.js';
import { selectedBattleOf } from '../camera.js';
import { controls } from '../controls.js';
import { describeBattle, describeBattleInFull, remarksOn } from '../describe.js';
import type { MapScreen } from '../fit.js';
import type { PanelContext } from '../state.js';
import { toneOfEnding, warningsOf } from '../warnings.js';
import { BATTLES, MAP, pagedMenu, REPORT, TYPE, viewButton } from '../widgets.js';

const sizeOf = (battles: readonly Battle[]): number =>
  sumBy(battles, ({ attackers, defenders }) => attackers.length + defenders.length);
const isAcrossRiver = ({ added, removed }: DivisionChange): boolean => sizeOf(added) > sizeOf(removed);
export const formatChangeKey = ({ kind, unit, enemy }: DivisionChange): string => `${kind} ${unit} ${enemy}`;

/** Finds a battle by its number, and gives its index among those still to be fought. */
export function findBattle(view: KoreaView, number: number): Checked<number> {
  const index = battleNumbers(view).indexOf(number);
  if (index >= 0) return allow(index);
  const isFought = numberFought(view.fought).some((battle) => battle.number === number);
  return refuse(
    isFought ? `Battle ${number} has been fought.` : `There is no battle ${number}.`,
    DIVISION_RULE,
  );
}

function describeChange({ side }: PanelContext, change: DivisionChange): string {
  const { kind, unit, enemy } = change;
  const isOwn = sideOfId(unit) === side;
  const [attacker, defender] = (isOwn ? [unit, enemy] : [enemy, unit]).map(nameOfId);
  if (kind === 'leave') return isOwn ? `${attacker} stays out` : `Leave ${defender} alone`;
  if (kind === 'merge') return `Merge the battles of ${attacker} and ${defender}`;
  if (kind === 'split') return `${attacker} fights ${defender} alone`;
  const joining = `${defender} joins the battle of ${attacker}`;
  if (!isAcrossRiver(change)) return isOwn ? `${attacker} turns on ${defender}` : joining;
  const isJoining = !isOwn && change.removed.length > 0;
  return `🌊 ${isJoining ? `${joining},` : `${attacker} attacks ${defender}`} across the river`;
}

/** Offers changes to the selected battle, and every attack that could be added across a river. */
function changeOptions(panelContext: PanelContext, selected?: Battle): MenuOption[] {
  const { view, field, side } = panelContext;
  const divider = new BattleDivider(field, side);
  const changes = divider
    .changes(view.battles)
    .filter((change) => isAcrossRiver(change) || change.removed.some((battle) => battle === selected))
    .sort((one, other) => Number(isAcrossRiver(other)) - Number(isAcrossRiver(one)) || other.gain - one.gain);
  const byResult = new Map<string, DivisionChange>();
  for (const change of changes) {
    const result = [change.added, change.removed]
      .map((battles) => battles.map((battle) => membersOf(battle).join()).sort())
      .join('|');
    if (!byResult.has(result)) byResult.set(result, change);
  }
  const oddsOf = (battles: readonly Battle[]): string =>
    battles.map((battle) => formatOdds(oddsOfBattle(field, battle))).join(' and ') || 'no battle';
  const options = [...byResult.values()].map((change) => ({
    value: formatChangeKey(change),
    label: describeChange(panelContext, change),
    description: `Makes ${oddsOf(change.added)}${change.removed.length > 0 ? `, from ${oddsOf(change.removed)}` : ''}`,
  }));
  const hasGoodCrossing =
    changes.some(isAcrossRiver) && sizeOf(divider.withRiverAttacks(view.battles)) > sizeOf(view.battles);
  const isChanged = JSON.stringify(cachedProposal(field, side)) !== JSON.stringify(view.battles);
  return [
    ...(hasGoodCrossing ? [{ value: 'rivers', label: '🌊 Add each river attack that pays' }] : []),
    ...(isChanged ? [{ value: 'reset', label: 'Go back to the proposed division' }] : []),
    ...options,
  ];
}

function battleWordings({ field }: PanelContext, battle: Battle, number: number): Wordings {
  const odds = oddsOfBattle(field, battle);
  const [chances, briefly] = [small(describeChances(odds)), describeChancesBriefly(odds)];
  const full = describeBattleInFull(field, battle, number);
  const usual = `**Battle ${number}**: ${describeBattle(field, battle)}`;
  const remarked = [`${usual}.`, ...remarksOn(field, battle)].join(' ');
  return [
    ...[full, remarked].flatMap((line) => [`${line}\n${chances}`, `${line}\n${small(briefly)}`]),
    ...[small(remarked), usual].map((line) => `${line}\n${small(briefly)}`),
    small(`**Battle ${number}**, ${formatOdds(odds)}: ${briefly}`),
  ];
}

function fightButtons(
  { view, field }: PanelContext,
  battle: Battle | undefined,
  number: number,
  tone: Button['tone'],
): Button[] {
  if (!battle) return [{ input: controls.id('fight', 'all'), label: 'End turn', tone }];
  const label = `${needsDie(oddsOfBattle(field, battle)) ? 'Roll' : 'Fight'} battle ${number}`;
  const all = view.battles.length > 1 ? `Fight all ${view.battles.length}` : 'Fight and end turn';
  return [
    { input: controls.id('fight', number), label, tone: 'primary' },
    { input: controls.id('fight', 'all'), label: all, tone },
  ];
}

export function battleMenu({ view, uiState, field }: PanelContext): Menu[] {
  const numbers = battleNumbers(view);
  return pagedMenu(
    uiState,
    { input: controls.partialId('jump-battles'), anyStep: true, placeholder: 'Choose the next battle…' },
    view.battles.map((battle, index) => ({
      value: `battle ${numbers[index]}`,
      label: `${numbers[index]}: ${describeBattle(field, battle)}`,
      description: describeChances(oddsOfBattle(field, battle)),
    })),
  );
}

/** A menu stands where Moves done was, so that a second tap on that fights nothing. */
export function battlesScreen(panelContext: PanelContext): MapScreen {
  const { view, uiState, field } = panelContext;
  const battle = selectedBattleOf(panelContext);
  const index = battle ? view.battles.indexOf(battle) : 0;
  const numbers = battleNumbers(view);
  const number = numbers[index] ?? 0;
  const changes = view.fought.length === 0 ? changeOptions(panelContext, battle) : [];
  const canCross = changes.some(({ label }) => label.startsWith('🌊'));
  const placeholder = battle ? 'Change who fights whom…' : 'Attack across a river…';
  const next = viewButton(controls.id('look', `battle ${numbers[index + 1] ?? numbers[0] ?? 1}`), 'Next');
  const warnings = warningsOf(panelContext);
  return {
    content: { ...mapContentOf(field, view), battles: drawnBattles(field, view, battle) },
    lines: [
      // The last result keeps to one line, which leaves room for the chances of the next.
      ...lastBattleWordings(view.fought).map((wordings) => wordings.slice(1)),
      battle ? battleWordings(panelContext, battle, number) : ['No unit has to attack.'],
    ],
    extras: canCross ? [[small('🌊 You may also attack across a river: see the menu.')]] : [],
    warnings,
    rows: [
      fightButtons(panelContext, battle, number, toneOfEnding(warnings)),
      ...(changes.length > 0
        ? pagedMenu(uiState, { input: controls.partialId('change'), placeholder }, changes)
        : battleMenu(panelContext)),
      [MAP, REPORT, BATTLES, { ...next, disabled: view.battles.length < 2 }],
    ],
    aside: TYPE,
  };
}
