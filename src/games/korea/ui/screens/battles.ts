import { sumBy } from 'es-toolkit/math/sumBy';
import type { Button, MenuOption } from '../../../../kit/ui/panel.js';
import { allow, type Checked, refuse } from '../../../../lib/checked.js';
import { countOf } from '../../../../lib/text.js';
import { drawnBattles, mapContentOf } from '../../picture/content-of-view.js';
import { chancesOf, formatOdds, isDoubled, needsDie } from '../../rules/battles/combat.js';
import { DIVISION_RULE, membersOf, oddsOfBattle } from '../../rules/battles/division.js';
import { BattleDivider, type DivisionChange } from '../../rules/battles/proposal.js';
import { findRetreats } from '../../rules/battles/retreats.js';
import { type Battle, battleNumbers, type KoreaView, numberFought } from '../../rules/position.js';
import { nameOfId, sideOfId, type Unit } from '../../rules/units.js';
import { lastBattleLines } from '../../text/news.js';
import { describeChances, describeLocation, describeSideGroup } from '../../text/words.js';
import { cachedProposal } from '../caches.js';
import { cameraOf, selectedBattleOf } from '../camera.js';
import { controls } from '../controls.js';
import { describeBattle } from '../describe.js';
import type { PanelContext } from '../state.js';
import { pagedMenu, type Screen, TYPE, viewButton, zoomButtons } from '../widgets.js';

const MOST_BATTLES_LISTED = 6;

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

function detailLines({ field }: PanelContext, battle: Battle, number: number): string[] {
  const odds = oddsOfBattle(field, battle);
  const [attackers, defenders] = [field.listed(battle.attackers), field.listed(battle.defenders)];
  const remark = (units: readonly Unit[], what: string): string[] =>
    units.length > 0 ? [`${describeSideGroup(units.map(({ id }) => id))} ${what}.`] : [];
  const hemmedIn = (units: readonly Unit[]): Unit[] =>
    units.filter((unit) => findRetreats(field, unit).length === 0);
  const remarks = [
    ...remark(
      defenders.filter((unit) => isDoubled(field, attackers, unit)),
      'doubled by the river',
    ),
    ...remark(hemmedIn(defenders), 'hemmed in'),
    ...remark(chancesOf(odds).AR > 0 ? hemmedIn(attackers) : [], 'hemmed in'),
  ];
  return [
    [
      `**Battle ${number}**, ${describeLocation(defenders[0]?.at ?? 0)}: ${odds.attack} against ${odds.defence}.`,
      ...remarks,
    ].join(' '),
    `-# ${describeChances(odds)}`,
  ];
}

function listLines({ view, field }: PanelContext, current: number): string[] {
  const first = Math.floor(current / MOST_BATTLES_LISTED) * MOST_BATTLES_LISTED;
  const listed = view.battles.slice(first, first + MOST_BATTLES_LISTED);
  const numbers = battleNumbers(view);
  const others = view.battles.length - listed.length;
  return [
    ...listed.map(
      (battle, index) =>
        `${first + index === current ? '▸' : '·'} **${numbers[first + index]}:** ${describeBattle(field, battle)}`,
    ),
    ...(others > 0 ? [`-# and ${countOf(others, 'more battle')} in the menu`] : []),
  ];
}

function fightButtons({ view, field }: PanelContext, battle: Battle | undefined, number: number): Button[] {
  if (!battle) return [{ input: controls.id('fight', 'all'), label: 'End turn', tone: 'go' }];
  const label = `${needsDie(oddsOfBattle(field, battle)) ? 'Roll' : 'Fight'} battle ${number}`;
  const all = view.battles.length > 1 ? `Fight all ${view.battles.length}` : 'Fight and end turn';
  return [
    { input: controls.id('fight', number), label, tone: 'primary' },
    { input: controls.id('fight', 'all'), label: all, tone: 'go' },
  ];
}

export function battlesScreen(panelContext: PanelContext): Screen {
  const { view, uiState, field } = panelContext;
  const battle = selectedBattleOf(panelContext);
  const index = battle ? view.battles.indexOf(battle) : 0;
  const numbers = battleNumbers(view);
  const number = numbers[index] ?? 0;
  const changes = view.fought.length === 0 ? changeOptions(panelContext, battle) : [];
  const canCross = changes.some(({ label }) => label.startsWith('🌊'));
  const battles = view.battles.map((each, place) => ({
    value: `battle ${numbers[place]}`,
    label: `${numbers[place]}: ${describeBattle(field, each)}`,
    description: describeChances(oddsOfBattle(field, each)),
  }));
  return {
    content: { ...mapContentOf(field, view), battles: drawnBattles(field, view, battle) },
    lines: [
      ...lastBattleLines(view),
      ...(battle
        ? [...listLines(panelContext, index), ...detailLines(panelContext, battle, number)]
        : ['No unit has to attack.']),
      ...(canCross ? ['-# 🌊 You may also attack across a river: see the menu.'] : []),
    ],
    rows: [
      fightButtons(panelContext, battle, number),
      ...pagedMenu(
        uiState,
        { input: controls.partialId('jump-battles'), anyStep: true, placeholder: 'Choose the next battle…' },
        battles.length > 1 ? battles : [],
      ),
      ...pagedMenu(
        uiState,
        {
          input: controls.partialId('change'),
          placeholder: battle ? 'Change who fights whom…' : 'Attack across a river…',
        },
        changes,
      ),
      [...zoomButtons(cameraOf(panelContext)), viewButton(controls.id('screen', 'map'), 'Map…')],
    ],
    aside: TYPE,
  };
}
