import type { TextPage } from '../../../kit/ui/panel.js';
import { capitalised, listing } from '../../../lib/text.js';
import type { Field } from '../rules/field.js';
import { type FoughtBattle, type KoreaView, numberFought, type TurnSummary } from '../rules/position.js';
import { SIDE_NAMES, SIDES } from '../rules/units.js';
import { fieldOf } from '../scenarios/index.js';
import { describeCaptures, describeFought, describeTurn, explainResult, scoreLine } from './news.js';
import { describeAims, describeMix, describeSideGroup, turnName } from './words.js';

/** A battle's working is joined to its line, so that no page ends between them. */
function battleAccounts(fought: readonly FoughtBattle[]): string[] {
  return numberFought(fought).map((battle) => {
    const { attackers, defenders, odds } = battle;
    const sides = `${describeSideGroup(attackers)} against ${describeSideGroup(defenders)}`;
    return `${describeFought(battle)}\n-# ${sides}: strength ${odds.attack} to ${odds.defence}.`;
  });
}

const headingOf = (turn: number): string => `**${capitalised(turnName(turn + 1))}.**`;

export function turnAccount(field: Field, turnSummary: TurnSummary): string[] {
  return [
    `${headingOf(turnSummary.turn)} ${describeTurn(turnSummary)}`,
    ...describeCaptures(field, turnSummary, Infinity),
    ...battleAccounts(turnSummary.fought),
  ];
}

/** How the match ended, the battles of the turn under way, and then the last whole turn. */
export function latestAccount(field: Field, view: KoreaView): string[] {
  const last = view.accounts.at(-1);
  return [
    ...explainResult(field, view),
    ...(view.fought.length > 0 ? [`${headingOf(view.turn)} So far:`, ...battleAccounts(view.fought)] : []),
    ...(last ? turnAccount(field, last) : [field.theatre.scenario.briefing]),
  ];
}

export function scoreLines(field: Field, view: KoreaView): string[] {
  return [
    `**${scoreLine(field, view)}**`,
    describeAims(field),
    ...SIDES.flatMap((side) => [
      `**${SIDE_NAMES[side]}** has ${describeMix(field.unitsOf(side)) || 'no units'}.`,
      ...listing(
        '-# Cities',
        field.citiesOf(side).map(({ name }) => name),
      ),
    ]),
  ];
}

export function pages(view: KoreaView): TextPage[] {
  const field = fieldOf(view);
  return [
    { title: 'Report', lines: latestAccount(field, view) },
    { title: 'Score', lines: scoreLines(field, view) },
  ];
}
