import { sumOf } from '../../../lib/numbers.js';
import { capitalised, countOf, listOf, present } from '../../../lib/text.js';
import { opposite, SIDE_NAMES, SIDES, type Side } from '../rules/troops.js';
import { isDecidedByScore, MAJOR_LEAD, MINOR_LEAD } from '../rules/victory.js';
import type { CompanyView } from '../rules/view.js';
import { type Perspective, perspectiveOf, possessiveOf } from './perspective.js';

interface Tally {
  readonly side: Side;
  readonly objectives: number;
  readonly kills: number;
  readonly total: number;
}

/** The viewer's own side comes first. There are none while the score is secret. */
function listTallies({ view: { score, objectives }, own }: Perspective): Tally[] {
  if (!score) return [];
  return (own ? [own, opposite(own)] : SIDES).map((side) => {
    const held = sumOf(objectives, ({ holder, points }) => (holder === side ? points : 0));
    return { side, objectives: held, kills: score[side] - held, total: score[side] };
  });
}

function nameSide({ own }: Perspective, side: Side): string {
  if (own === null) return SIDE_NAMES[side];
  return side === own ? 'Us' : 'Enemy';
}

/** Gives a line such as `Us: objectives 12 + kills 6 = 18` for each side. */
export function sumLines(view: CompanyView): string[] {
  const perspective = perspectiveOf(view);
  return listTallies(perspective).map(
    ({ side, objectives, kills, total }) =>
      `${nameSide(perspective, side)}: objectives ${objectives} + kills ${kills} = **${total}**`,
  );
}

function describeCause(perspective: Perspective): string {
  const { result, report } = perspective.view;
  if (result && !isDecidedByScore(result)) return `The battle ended by ${result.reason}, whatever the score.`;
  const [first, second] = report.filter(({ type }) => type === 'collapse');
  if (!first) return 'The last turn is over.';
  if (second) return 'Neither side has an unbroken infantry platoon left.';
  const owner = capitalised(possessiveOf(perspective, first.side));
  return `${owner} infantry is all broken or gone, which forfeits every objective.`;
}

function forfeitLine(perspective: Perspective): string | null {
  const { report, objectives } = perspective.view;
  const collapse = report.find((event) => event.type === 'collapse');
  const lost = objectives.filter(({ hex }) => collapse?.forfeited.includes(hex));
  if (!collapse || lost.length === 0) return null;
  const points = countOf(
    sumOf(lost, (objective) => objective.points),
    'point',
  );
  const winner = perspective.own === collapse.side ? 'the enemy' : `the ${opposite(collapse.side)}`;
  const taker = perspective.own === opposite(collapse.side) ? 'us' : winner;
  return `That handed ${listOf(lost.map(({ name }) => name))} (${points}) to ${taker}.`;
}

function leadLine({ score }: CompanyView): string | null {
  if (!score) return null;
  const lead = Math.abs(score.attacker - score.defender);
  if (lead < MINOR_LEAD) return `A lead of less than ${MINOR_LEAD} is a draw.`;
  return lead < MAJOR_LEAD
    ? `A lead of ${lead} is a minor victory (${MINOR_LEAD} to ${MAJOR_LEAD - 1}).`
    : `A lead of ${lead} is a major victory (${MAJOR_LEAD} or more).`;
}

function describeSums(perspective: Perspective): string {
  const tallies = listTallies(perspective);
  const pair = (part: Exclude<keyof Tally, 'side'>): string => tallies.map((tally) => tally[part]).join('–');
  const opening = perspective.own ? 'Objectives' : 'Attacker first: objectives';
  return `${opening} ${pair('objectives')} and kills ${pair('kills')} make **${pair('total')}**.`;
}

/** Says in one line why the battle ended, and how the score adds up. Null until then. */
export function endingLine(view: CompanyView): string | null {
  const perspective = perspectiveOf(view);
  return view.result && `${describeCause(perspective)} ${describeSums(perspective)}`;
}

/** Says the same in the little room that a replay has under its map. */
export function briefEndingLines(view: CompanyView): string[] {
  const perspective = perspectiveOf(view);
  const [first, second] = view.report.filter(({ type }) => type === 'collapse');
  const isForfeit = first && !second && view.result && isDecidedByScore(view.result);
  return [
    isForfeit ? `The ${first.side} broke and lost all objectives.` : describeCause(perspective),
    `-# ${describeSums(perspective)}`,
  ];
}

/** Gives the cause, what it cost, each side's sum and what the lead means. */
export function endingLines(view: CompanyView): string[] {
  if (!view.result) return [];
  const perspective = perspectiveOf(view);
  return present([
    `🏁 ${describeCause(perspective)}`,
    forfeitLine(perspective),
    ...sumLines(view),
    isDecidedByScore(view.result) && leadLine(view),
    perspective.own && '-# This includes any kills and captures that you did not see.',
  ]);
}
