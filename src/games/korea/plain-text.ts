import { outcomeOf } from '../face.js';
import { withoutMarkup } from '../text.js';
import { standingLine, turnReport } from './news.js';
import { plainMap } from './picture/index.js';
import type { KoreaView } from './rules/position.js';
import { formatSquare, numberOf, SIDE_NAMES, SIDES } from './rules/units.js';
import { fieldOf } from './setup.js';
import { sheetOf } from './sheet.js';
import { describeAims, explainEnding, turnName } from './words.js';

export function plainText(view: KoreaView): string {
  const field = fieldOf(view);
  const { result, accounts } = view;
  const standing = result ? outcomeOf(result, SIDE_NAMES, explainEnding) : `It is ${turnName(view.turn + 1)}`;
  const forces = SIDES.flatMap((side) => {
    const units = field
      .unitsOf(side)
      .map(({ id, type, at }) => `${numberOf(id)} ${type} ${formatSquare(at)}`);
    const cities = field.citiesOf(side).map(({ name }) => name);
    return [
      `${SIDE_NAMES[side]}'s units: ${units.join('; ') || 'none'}`,
      `${SIDE_NAMES[side]}'s cities: ${cities.join(', ') || 'none'}`,
    ];
  });
  const news = accounts.slice(-1).flatMap((account) => turnReport(field, account));
  return [
    `${field.theatre.scenario.title}. ${standing}.`,
    standingLine(field, view),
    describeAims(field),
    ...news.map(withoutMarkup),
    ...forces,
    plainMap(sheetOf(field, view)),
  ].join('\n');
}
