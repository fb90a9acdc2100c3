import { nameHex } from '../../../kit/hex/words.js';
import { roundOf } from '../../../kit/sides.js';
import { listOf, present } from '../../../lib/text.js';
import { isDecidedByScore } from '../rules/score.js';
import { enemyOf, SIDE_ADJECTIVES, SIDE_NAMES, SIDES } from '../rules/sides.js';
import { type ShilohView, VERDICTS } from '../rules/view/types.js';
import { signed, VERDICT_NAMES } from './names.js';

function figure(value: number): string {
  return value < 0 ? signed(value) : String(value);
}

function describeCause({ result, turn, setting, objectives }: ShilohView): string {
  if (result && !isDecidedByScore(result)) return `The battle ended by ${result.reason}, whatever the score.`;
  const holder = objectives[0]?.holder;
  return roundOf(turn) > setting.turns || !holder
    ? 'The last turn is over.'
    : `The ${SIDE_ADJECTIVES[enemyOf(holder)]} army has no troops or objectives left.`;
}

/** Gives text such as `Objectives 60 + Union losses 70 − Confederate losses 38 = 92`. */
export function describeSum({ score: { objectives, lost, leaders, total } }: ShilohView): string {
  const [confederate, union] = SIDES.map(
    (side) => `${SIDE_ADJECTIVES[side]} losses ${lost[side] + leaders[side]}`,
  );
  return `Objectives ${objectives} + ${union} − ${confederate} = **${figure(total)}**`;
}

function describeBand({ score: { verdict }, setting: { thresholds } }: ShilohView): string {
  const band = VERDICTS.indexOf(verdict);
  const [lowest, next] = [thresholds[band - 1], thresholds[band]];
  const from = lowest === undefined ? null : figure(lowest);
  const to = next === undefined ? null : figure(next - 1);
  const range = from && to ? `${from} to ${to}` : from ? `${from} or more` : `${to} or less`;
  return `A ${VERDICT_NAMES[verdict]} is ${range}.`;
}

/** Says in one line why the battle ended, and how the score adds up. Null until then. */
export function endingLine(view: ShilohView): string | null {
  return view.result && `${describeCause(view)} ${describeSum(view)}.`;
}

/** Gives the cause, the sum, what that sum means, and what was not known until the end. */
export function endingLines(view: ShilohView): string[] {
  const { result, objectives, unseenCaptures, setting } = view;
  if (!result) return [];
  const captures = SIDES.map((side) => {
    const hexes = objectives.filter(({ hex, holder }) => holder === side && unseenCaptures.includes(hex));
    const places = hexes.map(({ hex }) => nameHex(setting.field, hex));
    return places.length > 0 && `Out of sight, the ${SIDE_NAMES[side]} had taken ${listOf(places)}.`;
  });
  return present([
    `**${describeCause(view)}**`,
    ...captures,
    `${describeSum(view)}.`,
    isDecidedByScore(result) && describeBand(view),
  ]);
}
